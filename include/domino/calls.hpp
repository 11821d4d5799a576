// The ways to call the C interface. Each helper takes a C function and its leading arguments, and
// supplies the outputs. Nothing here is for users.
#ifndef DOMINO_CALLS_HPP
#define DOMINO_CALLS_HPP

#include <memory>
#include <vector>

#include "result.hpp"

namespace domino::detail {

#if DOMINO_EXCEPTIONS
/// What a callback threw, while the C library unwinds by status. As an inline variable, it would be
/// defined twice in a MinGW program of two files.
inline std::exception_ptr &thrown() {
    thread_local std::exception_ptr exception;
    return exception;
}
/// Whether there is one, so that a thread on which nothing is thrown has nothing to destroy.
inline thread_local bool has_thrown = false;
#endif

/// Runs the body of a callback, which returns a status. No exception may cross the C library.
template <class Body> domino_status shield(Body body) noexcept {
#if DOMINO_EXCEPTIONS
    try {
        return body();
    } catch (...) {
        if (!std::exchange(has_thrown, true)) thrown() = std::current_exception();
        return DOMINO_ERROR_CALLBACK;
    }
#else
    return body();
#endif
}

/// Throws again whatever a callback threw during the call that has just returned.
inline void rethrow() {
#if DOMINO_EXCEPTIONS
    if (!has_thrown) return;
    has_thrown = false;
    std::rethrow_exception(std::exchange(thrown(), nullptr));
#endif
}

inline Result<> check(domino_status status) {
    rethrow();
    if (status == DOMINO_OK) return {};
    auto refusal = DOMINO_INIT(domino_refusal);
    if (domino_last_refusal(&refusal) == DOMINO_OK && *refusal.code) {
        return Error(status, domino_last_error(), refusal);
    }
    return Error(status, domino_last_error());
}

template <class T> Result<T> check(domino_status status, T value) {
    if (Result<> checked = check(status); !checked) return checked.error();
    return Result<T>(std::move(value));
}

template <class T, class = void> inline constexpr bool has_size = false;
template <class T> inline constexpr bool has_size<T, std::void_t<decltype(T::struct_size)>> = true;

/// One output of the C type `Raw`, as a `T`: a number, a struct, or a handle for `T` to own.
template <class Raw, class T = Raw, class Function, class... Args>
Result<T> get(Function function, Args... args) {
    Raw raw{};
    if constexpr (has_size<Raw>) raw.struct_size = sizeof raw;
    const domino_status status = function(args..., &raw);
    return check(status, T(raw));
}

/// The outputs of a function whose last argument is an index, from 0 up to `count`.
template <class Raw, class T = Raw, class Function, class... Args>
std::vector<T> each(size_t count, Function function, Args... args) {
    std::vector<T> all;
    while (all.size() < count) all.push_back(get<Raw, T>(function, args..., all.size()).value());
    return all;
}

/// Fills a vector or a string. The first try has `room`, so that most calls are made once.
template <class Buffer, class Function, class... Args>
Result<Buffer> fill(size_t room, Function function, Args... args) {
    Buffer buffer;
    size_t length = 0;
    domino_status status = DOMINO_ERROR_BUFFER;
    for (; status == DOMINO_ERROR_BUFFER; room = length + 1) {
        buffer.resize(room);
        status = function(args..., buffer.data(), buffer.size(), &length);
    }
    buffer.resize(status == DOMINO_OK ? length : 0);
    return check(status, std::move(buffer));
}

/// An array of the C type `Raw`, as a vector of `T`.
template <class Raw, class T = Raw, class Function, class... Args>
Result<std::vector<T>> list(Function function, Args... args) {
    auto raw = fill<std::vector<Raw>>(32, function, args...);
    if constexpr (std::is_same_v<Raw, T>) {
        return raw;
    } else {
        if (!raw) return raw.error();
        return std::vector<T>(raw->begin(), raw->end());
    }
}

template <class Function, class... Args> Result<std::string> text(Function function, Args... args) {
    return fill<std::string>(128, function, args...);
}

inline std::optional<int32_t> unless_none(int32_t number) {
    return number == DOMINO_NONE ? std::nullopt : std::optional<int32_t>(number);
}

template <class T> void destroy(void *object) { delete static_cast<T *>(object); }

/// Owns a C handle. One that has been moved from holds null, which every call refuses.
template <class Raw, domino_status (*Free)(Raw *)> class Handle {
public:
    /// Takes over a handle from the C interface.
    explicit Handle(Raw *raw) noexcept : raw_(raw) {}

    /// The handle, for the C interface. It stays this object's.
    Raw *get() noexcept { return raw_.get(); }
    const Raw *get() const noexcept { return raw_.get(); }
    /// Gives up the handle, which the caller must free.
    [[nodiscard]] Raw *release() noexcept { return raw_.release(); }

private:
    struct Deleter {
        void operator()(Raw *raw) const noexcept { Free(raw); }
    };
    std::unique_ptr<Raw, Deleter> raw_;
};

/// A handle with a `_copy` function, which makes it a value.
template <class Raw, domino_status (*Free)(Raw *), domino_status (*Copy)(const Raw *, Raw **)>
class Value : public Handle<Raw, Free> {
public:
    explicit Value(Raw *raw) noexcept : Handle<Raw, Free>(raw) {}
    Value(const Value &other) : Value(detail::get<Raw *>(Copy, other.get()).value()) {}
    Value(Value &&) noexcept = default;
    Value &operator=(const Value &other) { return *this = Value(other); }
    Value &operator=(Value &&) noexcept = default;
};

} // namespace domino::detail

#endif
