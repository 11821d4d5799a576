// The C++ wrapper with exceptions off: errors, saving, pictures and puzzles.
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "check.h"
#include "domino.hpp"

using namespace domino;

static_assert(!DOMINO_EXCEPTIONS);

static bool has(const std::string &text, const char *part) { return text.find(part) != text.npos; }

static void errors_are_values() {
    const Result<Rules> rules = Rules::create("frogy");
    CHECK(!rules && rules.status() == DOMINO_ERROR_RULES && has(rules.error().what(), "froggy"));

    const pid_t child = fork();
    if (child == 0) _exit(static_cast<int>(rules->tiles().size()));
    int ending = 0;
    CHECK(waitpid(child, &ending, 0) == child && WIFSIGNALED(ending) && WTERMSIG(ending) == SIGABRT);
}

static void saving_and_pictures() {
    const Rules rules = *Rules::from_text(Rules::create("muggins", {{"players", 3}})->to_toml());
    CHECK(has(rules.to_json(), "muggins") && *rules.number("players") == 3);
    Game game = *Game::create(rules, 1);
    Bot first = Bot::custom([](const View &view) { return view.legal_moves().front(); });
    CHECK(first.play(game));
    CHECK(Game::from_text(game.to_transcript())->to_json() == game.to_json());
    CHECK(Game::from_text("{").status() == DOMINO_ERROR_LOAD);

    const View view = *game.view(0);
    CHECK(has(*game.update_to_json(0, 0), view.to_json().c_str()));
    const Geometry laid = geometry(view);
    CHECK(laid.tiles.size() == 1 && laid.ends.size() == 2 && laid.top_left.x < -Geometry::half);
    PictureOptions options;
    options.names = {"Ann"};
    CHECK(has(*picture(view, Format::svg, options), "Ann") && has(*board_picture(view), "Seat 2"));
    CHECK(has(*table_picture(view, Format::svg), "<svg") && has(*hand_picture(view, 0), "|"));
    CHECK(*picture(*parse_tiles("6-4")) == "[6|4]\n" && !hand_picture(view, 3));
}

static void chains() {
    const std::vector<Tile> hand = *parse_tiles("1-0 0-0 2-0 12-1 12-11");
    CHECK(full_line(hand)->size() == 5 && full_ring(hand).status() == DOMINO_ERROR_NO_SOLUTION);
    const BestLine longest = *longest_line(hand, 1);
    CHECK(longest.chain.size() == 3 && !longest.stopped && check_chain(longest.chain));
    CHECK(heaviest_line(hand, 1)->chain.size() == 2 && longest_line({})->chain.empty());
    CHECK(count_full_lines(hand)->low == 2 && has(*picture(longest.chain), "2"));
}

static void squares() {
    const std::vector<Tile> copies(8, Square::known().tiles_left()[0]);
    CHECK(!Square::create(copies) && Square::with_repeats(copies)->tiles_left().size() == 8);
    CHECK(full_ring(copies)->size() == 8 && full_ring({})->empty());
    Square square = *Square::create(Square::known().tiles_left());
    CHECK(square.side() == 4 && square.sum() == 15 && *square.count() == 168);
    CHECK(square.solutions(DOMINO_DISTINCT_GRIDS)->size() == 72);
    CHECK(square.place(*square.hint()) && square.placements().size() == 1 && !square.check());
    CHECK(square.remove(square.placements()[0].cells[0]) && square.grid()[0] == DOMINO_NONE);

    const GeneratedSquare made = *generate_square(4, 12, 1);
    CHECK(made.solution.check() && *made.puzzle().count() == size_t(*made.arrangements));
    const Family family = *Family::generate(1);
    CHECK(family.square(family.known_index())->solution.sum() == 15 && !family.square(9));
    CHECK(family.grid().size() == 144 && family.placements().size() == 72);
    CHECK(has(*picture(family, Format::svg), "<svg") && has(*picture(square, Format::svg), "<svg"));
}

int main() {
    errors_are_values();
    saving_and_pictures();
    chains();
    squares();
}
