// Errors, with or without exceptions.
#ifndef DOMINO_RESULT_HPP
#define DOMINO_RESULT_HPP

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>

#include "../domino.h"

#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
#define DOMINO_EXCEPTIONS 1
#else
#define DOMINO_EXCEPTIONS 0
#endif

namespace domino {

using Refusal = domino_refusal;

/// Why a call failed.
class Error : public std::exception {
public:
    Error(domino_status status, std::string message)
        : status_(status), message_(std::move(message)) {}
    Error(domino_status status, std::string message, const Refusal &refusal)
        : status_(status), message_(std::move(message)), refusal_(refusal) {}

    domino_status status() const noexcept { return status_; }
    const char *what() const noexcept override { return message_.c_str(); }
    /// The code and the data, if a move was refused.
    const std::optional<Refusal> &refusal() const noexcept { return refusal_; }

    /// Throws the error. With exceptions off, it prints the message and aborts.
    [[noreturn]] void raise() const {
#if DOMINO_EXCEPTIONS
        throw *this;
#else
        std::fprintf(stderr, "domino: %s\n", what());
        std::abort();
#endif
    }

private:
    domino_status status_;
    std::string message_;
    std::optional<Refusal> refusal_;
};

/// A value or an Error. Test it as a bool, or take the value, which raises the error if it has one.
template <class T = void> class [[nodiscard]] Result {
public:
    Result(T value) : state_(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : state_(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const noexcept { return state_.index() == 0; }
    domino_status status() const noexcept { return *this ? DOMINO_OK : error().status(); }
    /// Only for a result that is false.
    const Error &error() const { return std::get<1>(state_); }

    T &value() & { return require(), std::get<0>(state_); }
    const T &value() const & { return require(), std::get<0>(state_); }
    /// By value, so that `for (auto x : call().value())` does not dangle.
    T value() && { return require(), std::get<0>(std::move(state_)); }

    T &operator*() & { return value(); }
    const T &operator*() const & { return value(); }
    T operator*() && { return std::move(*this).value(); }
    T *operator->() { return &value(); }
    const T *operator->() const { return &value(); }

private:
    void require() const {
        if (!*this) error().raise();
    }

    std::variant<T, Error> state_;
};

/// Success or an Error.
template <> class [[nodiscard]] Result<void> {
public:
    Result() = default;
    Result(Error error) : error_(std::move(error)) {}

    explicit operator bool() const noexcept { return !error_; }
    domino_status status() const noexcept { return error_ ? error_->status() : DOMINO_OK; }
    /// Only for a result that is false.
    const Error &error() const { return error_.value(); }

    /// Raises the error, if there is one.
    void value() const {
        if (error_) error_->raise();
    }

private:
    std::optional<Error> error_;
};

} // namespace domino

#endif
