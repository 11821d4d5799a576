// Following a game from a server's messages.
#ifndef DOMINO_CLIENT_HPP
#define DOMINO_CLIENT_HPP

#include "game.hpp"

namespace domino {

/// Follows one game as one observer, from the messages of Game::delta_since.
class Client : public detail::Value<domino_client, domino_client_free, domino_client_copy> {
public:
    using Value::Value;

    Client() : Value(detail::get<domino_client *>(domino_client_new).value()) {}
    /// With a scorer of your own at hand, which `rules` must have.
    explicit Client(const Rules &rules)
        : Value(detail::get<domino_client *>(domino_client_new_with, rules.get()).value()) {}

    /// The events that are new, each with its place in this list as its `index`. On
    /// DOMINO_ERROR_GAP, ask the server for the delta since revision().
    Result<std::vector<Event>> apply(const std::string &message) {
        const auto count = detail::get<size_t>(domino_client_apply, get(), message.c_str());
        if (!count) return count.error();
        std::vector<Event> events;
        while (events.size() < *count) events.push_back(event(events.size()));
        return events;
    }
    uint64_t revision() const {
        return detail::get<uint64_t>(domino_client_revision, get()).value();
    }
    Result<View> view() const { return detail::get<domino_view *, View>(domino_client_view, get()); }
    /// The last round that has ended, on which to animate the tile that ended it.
    Result<View> finished_view() const {
        return detail::get<domino_view *, View>(domino_client_finished_view, get());
    }

private:
    Event event(size_t index) const {
        auto tiles = detail::list<domino_tile, Tile>(domino_client_event_tiles, get(), index);
        return Event{detail::get<domino_event>(domino_client_event, get(), index).value(), index,
                     tiles ? std::move(*tiles) : std::vector<Tile>(),
                     detail::text(domino_client_event_to_text, get(), index).value(),
                     detail::text(domino_client_event_label, get(), index).value()};
    }
};

} // namespace domino

#endif
