// Action numbers, masks, observations, keys and batches, for learning programs.
#ifndef DOMINO_LEARNING_HPP
#define DOMINO_LEARNING_HPP

#include "game.hpp"

namespace domino {

using Action = domino_action;
using Encoding = domino_encoding;
using Segment = domino_segment;

inline std::string information_key(const View &view) {
    return detail::text(domino_view_information_key, view.get()).value();
}

/// Turns the moves and views of one set of rules into numbers.
class Encoder : public detail::Handle<domino_encoder, domino_encoder_free> {
public:
    using Handle::Handle;

    static Encoder create(const Rules &rules, bool history = false) {
        return detail::get<domino_encoder *, Encoder>(domino_encoder_new, rules.get(), history)
            .value();
    }

    Encoding encoding() const { return detail::get<Encoding>(domino_encoder_encoding, get()).value(); }
    std::vector<Segment> segments() const {
        std::vector<Segment> all(encoding().segment_count);
        for (size_t number = 0; number < all.size(); ++number) {
            all[number] = detail::get<Segment>(domino_encoder_segment, get(), number).value();
        }
        return all;
    }

    Result<Action> action_of(Move move) const {
        return detail::get<Action>(domino_encoder_action_of, get(), move.code());
    }
    Result<Move> move_of(Action action) const {
        return detail::get<domino_move, Move>(domino_encoder_move_of, get(), action);
    }
    Result<std::vector<uint8_t>> mask(const View &view) const {
        return detail::fill<std::vector<uint8_t>>(encoding().action_count, domino_encoder_mask,
                                                  get(), view.get());
    }
    Result<std::vector<float>> observe(const View &view) const {
        return detail::fill<std::vector<float>>(encoding().observation_size, domino_encoder_observe,
                                                get(), view.get());
    }
};

/// Many matches under the same rules, stepped together.
class Batch : public detail::Handle<domino_batch, domino_batch_free> {
public:
    using Handle::Handle;

    static Result<Batch> create(const Rules &rules, size_t games, uint64_t seed,
                                const std::string &reward = "outcome", bool history = false) {
        return detail::get<domino_batch *, Batch>(domino_batch_new, rules.get(), games,
                                                  reward.c_str(), history, seed);
    }

    /// Steps and observes on up to this many threads; 0 for one per core.
    Result<> set_threads(size_t threads) {
        return detail::check(domino_batch_set_threads(get(), threads));
    }

    void reset(uint64_t seed) { detail::check(domino_batch_reset(get(), seed)).value(); }
    Result<> step(const std::vector<Action> &actions) {
        return detail::check(domino_batch_step(get(), actions.data(), actions.size()));
    }
    /// Fills vectors that already have a row for each game.
    Result<> observe(std::vector<float> &observations, std::vector<uint8_t> &masks) const {
        return detail::check(domino_batch_observe(get(), observations.data(), observations.size(),
                                                  masks.data(), masks.size()));
    }
    Result<View> view(size_t game) const {
        return detail::get<domino_view *, View>(domino_batch_view, get(), game);
    }

    std::vector<int32_t> to_move() const { return all<int32_t>(domino_batch_to_move); }
    std::vector<uint64_t> seeds() const { return all<uint64_t>(domino_batch_seeds); }
    std::vector<float> rewards() const { return all<float>(domino_batch_rewards); }
    std::vector<size_t> finished() const { return all<size_t>(domino_batch_finished); }
    std::vector<int32_t> final_scores() const { return all<int32_t>(domino_batch_final_scores); }
    std::vector<float> final_observations() const {
        return all<float>(domino_batch_final_observations);
    }

private:
    template <class T, class Function> std::vector<T> all(Function function) const {
        return detail::list<T>(function, get()).value();
    }
};

} // namespace domino

#endif
