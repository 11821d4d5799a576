// Where the hidden tiles are likely to be, and views with no game behind them.
#ifndef DOMINO_BELIEFS_HPP
#define DOMINO_BELIEFS_HPP

#include "game.hpp"

namespace domino {

#ifndef DOMINO_NO_ANALYSIS
/// One way that the tiles could lie.
struct World {
    /// By seat, the observer's too.
    std::vector<std::vector<Tile>> hands;
    /// The next tile to be drawn is the first.
    std::vector<Tile> boneyard;
};

/// What an observer can work out about the tiles that it cannot see. It does not need its view.
class Beliefs : public detail::Handle<domino_beliefs, domino_beliefs_free> {
public:
    static Result<Beliefs> create(const View &view, int32_t effort = 1) {
        auto raw = detail::get<domino_beliefs *>(domino_beliefs_new_with_effort, view.get(), effort);
        if (!raw) return raw.error();
        Beliefs beliefs(*raw);
        beliefs.hand_sizes_ = view.hand_sizes();
        return Result<Beliefs>(std::move(beliefs));
    }

    bool is_exact() const { return detail::get<bool>(domino_beliefs_is_exact, get()).value(); }
    Result<double> probability(int32_t seat, Tile tile) const {
        return detail::get<double>(domino_beliefs_probability, get(), seat, tile.code());
    }
    Result<double> boneyard_probability(Tile tile) const {
        return detail::get<double>(domino_beliefs_boneyard_probability, get(), tile.code());
    }

    World sample(uint64_t seed) const {
        const auto tiles = detail::list<domino_tile, Tile>(domino_beliefs_sample, get(), seed).value();
        World world;
        auto next = tiles.begin();
        for (int32_t size : hand_sizes_) {
            world.hands.emplace_back(next, next + size);
            next += size;
        }
        world.boneyard.assign(next, tiles.end());
        return world;
    }
    /// A game in the world of `sample(world_seed)`. `view` is the one that these were made from.
    Result<Game> sample_game(const View &view, uint64_t world_seed, uint64_t seed) const {
        return detail::get<domino_game *, Game>(domino_beliefs_sample_game, get(), view.get(),
                                                world_seed, seed);
    }

private:
    explicit Beliefs(domino_beliefs *raw) noexcept : Handle(raw) {}
    std::vector<int32_t> hand_sizes_;
};
#endif

#ifndef DOMINO_NO_FILES
/// What one player, or a spectator, has seen of a round that is being played elsewhere. The fields
/// are those of `domino_view_options`.
struct ViewBuilder {
    Observer observer = 0;
    std::vector<std::vector<Tile>> hands = {};
    std::string moves = {};
    std::vector<Tile> drawn = {};
    std::optional<int32_t> leader = {};
    std::optional<Tile> starter = {};
    std::vector<int32_t> scores = {};
    uint32_t round = 0;
    std::vector<int32_t> corner_owners = {};
    std::vector<std::vector<Tile>> left = {};
    std::string after = {};

    Result<View> build(const Rules &rules) const {
        const detail::Hands dealt(hands), shown(left);
        const auto drawn_codes = detail::codes(drawn);
        auto options = DOMINO_INIT(domino_view_options);
        options.hands = dealt.lists.data();
        options.hand_count = dealt.lists.size();
        options.moves = moves.c_str();
        options.after = after.c_str();
        options.drawn = {drawn_codes.data(), drawn_codes.size()};
        options.scores = scores.data();
        options.score_count = scores.size();
        options.corner_owners = corner_owners.data();
        options.corner_count = corner_owners.size();
        options.left = shown.lists.data();
        options.left_count = shown.lists.size();
        options.observer = observer;
        options.round = round;
        options.starter = starter ? starter->code() : 0;
        options.leader = leader.value_or(0);
        options.has_starter = starter.has_value();
        options.has_leader = leader.has_value();
        return detail::get<domino_view *, View>(domino_view_new, rules.get(), &options);
    }
};
#endif

} // namespace domino

#endif
