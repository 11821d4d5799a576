// The C++ wrapper: a batch against a single game with the same seed.
#include <algorithm>

#include "check.h"
#include "domino.hpp"

using namespace domino;

int main() {
    const Rules rules = Rules::create("muggins").value();
    const Encoder encoder = Encoder::create(rules, true);
    Batch batch = Batch::create(rules, 1, 9, "points", true).value();
    CHECK(batch.set_threads(2) && !batch.set_threads(65));
    batch.reset(4);
    Game game = Game::create(rules, batch.seeds().at(0)).value();
    std::vector<float> observation(encoder.encoding().observation_size);
    std::vector<uint8_t> mask(encoder.encoding().action_count);
    float paid = 0;
    while (!game.is_over()) {
        const View view = game.view(batch.to_move().at(0)).value();
        batch.observe(observation, mask).value();
        CHECK(observation == *encoder.observe(view) && mask == *encoder.mask(view));
        CHECK(information_key(view) == information_key(batch.view(0).value()));
        const Move move = game.legal_moves().back();
        const Action action = encoder.action_of(move).value();
        CHECK(mask.at(action) && *encoder.move_of(action) == move);
        game.play(move).value();
        batch.step({action}).value();
        paid += batch.rewards().at(0);
    }
    CHECK(batch.finished().size() == 1 && batch.final_scores() == game.scores());
    CHECK(paid == game.scores()[0] - game.scores()[1]);
    const std::vector<float> last = encoder.observe(game.view(0).value()).value();
    CHECK(std::equal(last.begin(), last.end(), batch.final_observations().begin()));
    SAME_TEXT(encoder.segments().at(0).name, "hand");
    CHECK(batch.step({0, 0}).status() == DOMINO_ERROR_RANGE);
}
