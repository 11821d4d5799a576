// Following a trick game from a server's messages.
#ifndef DOMINO_TRICKS_CLIENT_HPP
#define DOMINO_TRICKS_CLIENT_HPP

#include "game.hpp"

namespace domino::tricks {

/// Follows one game as one observer, from the messages of Game::delta_since.
class Client : public detail::Value<domino_tricks_client, domino_tricks_client_free,
                                    domino_tricks_client_copy> {
public:
    using Value::Value;

    Client() : Value(detail::get<domino_tricks_client *>(domino_tricks_client_new).value()) {}

    /// The events that are new, each with its place in this list as its `index`. On
    /// DOMINO_ERROR_GAP, ask the server for the delta since revision().
    Result<std::vector<Event>> apply(const std::string &message) {
        const auto count = detail::get<size_t>(domino_tricks_client_apply, get(), message.c_str());
        if (!count) return count.error();
        std::vector<Event> events;
        while (events.size() < *count) events.push_back(event(events.size()));
        return events;
    }
    uint64_t revision() const {
        return detail::get<uint64_t>(domino_tricks_client_revision, get()).value();
    }
    Result<View> view() const {
        return detail::get<domino_tricks_view *, View>(domino_tricks_client_view, get());
    }
    /// The last round that has ended, on which to animate the move that ended it.
    Result<View> finished_view() const {
        return detail::get<domino_tricks_view *, View>(domino_tricks_client_finished_view, get());
    }

private:
    Event event(size_t index) const {
        const auto raw = detail::get<domino_tricks_event>(domino_tricks_client_event, get(), index);
        auto words = detail::text(domino_tricks_client_event_to_text, get(), index);
        return Event(raw.value(), index, std::move(*words));
    }
};

} // namespace domino::tricks

#endif
