// What the other headers share: positions, lists, errors and ownership.
#pragma once

#include <gridway/enums.hpp>

#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <iterator>
#include <optional>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
#define GRIDWAY_EXCEPTIONS
#endif

inline bool operator==(gw_point a, gw_point b) { return a.x == b.x && a.y == b.y; }
inline bool operator!=(gw_point a, gw_point b) { return !(a == b); }

namespace gridway {

using Point = gw_point;

/// A list that is passed to a call: a vector, an array, a std::span or a list in braces.
template <class T> class Span {
  public:
    Span() = default;
    Span(const T *first, size_t count) : first_(first), count_(count) {}
    Span(std::initializer_list<T> items) : Span(std::data(items), items.size()) {}
    template <class List, class = std::enable_if_t<std::is_convertible_v<
                              decltype(std::data(std::declval<const List &>())), const T *>>>
    Span(const List &items) : Span(std::data(items), std::size(items)) {}

    const T *data() const { return first_; }
    size_t size() const { return count_; }
    bool empty() const { return count_ == 0; }
    const T *begin() const { return first_; }
    const T *end() const { return first_ + count_; }
    const T &operator[](size_t index) const { return first_[index]; }

  private:
    const T *first_ = nullptr;
    size_t count_ = 0;
};

/// A refused call, which has changed nothing.
class Exception : public std::runtime_error {
  public:
    Exception(Error error, const char *message) : std::runtime_error(message), error_(error) {}
    Error error() const { return error_; }

  private:
    Error error_;
};

namespace detail {

/// Where exceptions are turned off, this ends the program, as the standard library would.
[[noreturn]] inline void fail(gw_error error) {
#ifdef GRIDWAY_EXCEPTIONS
    throw Exception(static_cast<Error>(error), gw_last_error());
#else
    std::fprintf(stderr, "gridway error %u: %s\n", static_cast<unsigned>(error), gw_last_error());
    std::abort();
#endif
}

/// Not named `check`, which is a macro in Unreal Engine.
inline void succeed(gw_error error) {
    if (error != GW_ERROR_NONE) {
        fail(error);
    }
}

/// What a C function stores through its last argument.
template <class T, class Function, class... Arguments>
T get(Function function, Arguments... arguments) {
    T result{};
    succeed(function(arguments..., &result));
    return result;
}

/// Fills `items` from a C function that ends with a buffer, its capacity and a count.
template <class List, class Function, class... Arguments>
void fetch(List &items, size_t guess, Function function, Arguments... arguments) {
    size_t count = 0;
    // A null buffer would ask for the count alone.
    items.resize(guess > 0 ? guess : 1);
    gw_error error = function(arguments..., items.data(), items.size(), &count);
    while (error == GW_ERROR_SHORT_BUFFER) {
        items.resize(count);
        error = function(arguments..., items.data(), items.size(), &count);
    }
    succeed(error);
    items.resize(count);
}

template <class T, class Function, class... Arguments>
std::vector<T> list(Function function, Arguments... arguments) {
    std::vector<T> items;
    fetch(items, 16, function, arguments...);
    return items;
}

template <class Function, class... Arguments>
std::string text(Function function, Arguments... arguments) {
    std::string text;
    fetch(text, 64, function, arguments...);
    text.pop_back();
    return text;
}

inline std::optional<Point> unless_negative(Point at) {
    return at.x < 0 ? std::nullopt : std::optional<Point>(at);
}

inline std::optional<double> unless_infinite(double value) {
    // Not std::isinf, which fast-math builds take to be false.
    return value > 1e300 ? std::nullopt : std::optional<double>(value);
}

/// Frees a handle. One that was moved from holds zero, so using it throws.
template <class Handle, gw_error (*release)(Handle)> class Owner {
  public:
    /// Takes over a handle from the C interface.
    explicit Owner(Handle handle) : handle_(handle) {}
    Owner(Owner &&other) noexcept : handle_(std::exchange(other.handle_, Handle{})) {}
    Owner &operator=(Owner &&other) noexcept {
        release(std::exchange(handle_, std::exchange(other.handle_, Handle{})));
        return *this;
    }
    ~Owner() { release(handle_); }

    /// For calls to the C interface.
    Handle handle() const { return handle_; }

  private:
    Handle handle_;
};

} // namespace detail
} // namespace gridway
