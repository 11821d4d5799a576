// Limits on a long search.
#ifndef DOMINO_BUDGET_HPP
#define DOMINO_BUDGET_HPP

#include <chrono>
#include <functional>

#include "calls.hpp"

namespace domino {

/// How much work a search may do, as in `Budget().nodes(1000000).time(50ms)`. It starts unlimited.
class Budget {
public:
    Budget &nodes(uint64_t count) {
        nodes_ = count > 0 ? count : 1;
        return *this;
    }
    /// Any time below a millisecond counts as one, so a frame that is already late stays bounded.
    Budget &time(std::chrono::milliseconds limit) {
        milliseconds_ = limit.count() > 0 ? static_cast<uint64_t>(limit.count()) : 1;
        return *this;
    }
    /// Stops once `cancel` returns true. What it throws reaches the caller of the search.
    Budget &cancel_when(std::function<bool()> cancel) {
        cancel_ = std::move(cancel);
        return *this;
    }

    /// The budget for the C interface, which must not outlive this one.
    domino_budget raw() const {
        auto budget = DOMINO_INIT(domino_budget);
        budget.nodes = nodes_;
        budget.milliseconds = milliseconds_;
        budget.user_data = const_cast<Budget *>(this);
        budget.cancel = [](void *self) {
            const auto &cancel = static_cast<const Budget *>(self)->cancel_;
            const auto ask = [&] { return cancel && cancel() ? DOMINO_ERROR_STOPPED : DOMINO_OK; };
            return detail::shield(ask) != DOMINO_OK;
        };
        return budget;
    }

private:
    uint64_t nodes_ = 0, milliseconds_ = 0;
    std::function<bool()> cancel_;
};

} // namespace domino

#endif
