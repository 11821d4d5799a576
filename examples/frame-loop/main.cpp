// A frame loop that never stalls: it animates events from the geometry, lets a bot think a slice
// per frame, and saves half way and resumes. Printing stands in for drawing.
#include <domino.hpp>

#include <fstream>
#include <iostream>
#include <optional>
#include <sstream>

namespace {

constexpr int frames_per_slide = 12;
constexpr uint64_t nodes_per_frame = 2000;
constexpr domino::Observer viewer = 0;

// A tile on its way from a hand to the table.
struct Slide {
    domino::TileSpot to;
    int frame = 0;
};

class Scene {
public:
    explicit Scene(domino::Game game, bool replay)
        : game_(std::move(game)), shown_(replay ? 0 : game_.event_count()),
          round_(game_.state().round) {}

    const domino::Game &game() const { return game_; }
    bool is_idle() const { return !slide_ && !search_ && shown_ == game_.event_count(); }

    // Does one frame's work.
    void tick() {
        if (slide_) {
            animate();
        } else if (shown_ < game_.event_count()) {
            show(game_.event(shown_++, viewer).value());
        } else if (!game_.is_over()) {
            think();
        }
    }

private:
    void show(const domino::Event &event) {
        std::cout << event.text << '\n';
        if (event.kind == DOMINO_EVENT_KIND_ROUND_STARTED) round_ = event.round;
        if (event.kind != DOMINO_EVENT_KIND_PLACED) return;
        // The game may have dealt again already, so ask for the round that is on the screen.
        const domino::View view = game_.view_after_round(round_, viewer).value();
        for (const domino::TileSpot &spot : domino::geometry(view).tiles) {
            if (spot.tile == event.laid.tile) slide_ = Slide{spot};
        }
    }

    void animate() {
        const domino::Point hand = {0, 8 * domino::Geometry::half}, to = slide_->to.centre;
        const int frame = ++slide_->frame;
        const int x = hand.x + (to.x - hand.x) * frame / frames_per_slide;
        const int y = hand.y + (to.y - hand.y) * frame / frames_per_slide;
        if (frame < frames_per_slide) return;
        std::cout << "  " << domino::Tile(slide_->to.tile) << " lands at " << x << ", " << y
                  << ", turned by " << slide_->to.rotation << '\n';
        slide_.reset();
    }

    void think() {
        if (!search_) {
            const domino::View view = game_.view(game_.state().to_move).value();
            search_ = domino::BotSearch::create(bot_, view).value();
        }
        if (!search_->advance(nodes_per_frame).value()) return;
        game_.play(search_->best().value()).value();
        search_.reset();
    }

    domino::Game game_;
    size_t shown_;
    int32_t round_;
    domino::Bot bot_ = domino::Bot::create("skilled", 1).value();
    std::optional<domino::BotSearch> search_;
    std::optional<Slide> slide_;
};

}  // namespace

int main() {
    const domino::Rules rules = domino::Rules::create("five-up").value();
    Scene first(domino::Game::create(rules, 1).value(), true);
    while (first.game().moves().size() < 10 || !first.is_idle()) first.tick();
    std::ofstream("saved.json") << first.game().to_json();

    std::ostringstream saved;
    saved << std::ifstream("saved.json").rdbuf();
    Scene resumed(domino::Game::from_text(saved.str()).value(), false);
    if (resumed.game().to_json() != first.game().to_json()) return 1;
    std::cout << "saved and resumed\n";
    while (!resumed.game().is_over() || !resumed.is_idle()) resumed.tick();
}
