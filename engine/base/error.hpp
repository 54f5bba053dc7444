#pragma once

#include <expected>
#include <string>
#include <utility>

namespace snakelab {

/// Something that a user can put right, with as much of its place as is known.
struct Error {
    std::string cause;
    int line = 0;    ///< From 1; 0 where there is none.
    int column = 0;  ///< From 1; 0 where there is none.
    std::string file;
    std::string setting;  ///< The level setting at fault, such as "item.food.keep".

    /// "file:line:column: setting: cause", less the parts that are not known.
    std::string describe() const;

    Error in_file(std::string name) const {
        Error placed = *this;
        placed.file = std::move(name);
        return placed;
    }
};

/// `std::expected`, with the two ways to chain it that GCC 12 lacks.
template <class T = void>
struct Result : std::expected<T, Error> {
    using std::expected<T, Error>::expected;

    /// What `next(value)` returns, which is a Result itself, or this error.
    template <class Next>
    auto and_then(Next next) const {
        using Then = decltype(call(next));
        return *this ? call(next) : Then(std::unexpected(this->error()));
    }
    /// What `next(value)` returns, as a Result, or this error.
    template <class Next>
    auto transform(Next next) const {
        using Then = Result<decltype(call(next))>;
        if (!*this) return Then(std::unexpected(this->error()));
        if constexpr (std::is_void_v<decltype(call(next))>)
            return call(next), Then();
        else
            return Then(call(next));
    }

private:
    template <class Next>
    auto call(Next& next) const {
        if constexpr (std::is_void_v<T>)
            return next();
        else
            return next(**this);
    }
};

inline std::unexpected<Error> fail(std::string cause, int line = 0, int column = 0) {
    return std::unexpected(Error{.cause = std::move(cause), .line = line, .column = column});
}
inline std::unexpected<Error> fail(Error error) { return std::unexpected(std::move(error)); }
inline std::unexpected<Error> fail_at(std::string setting, std::string cause) {
    return std::unexpected(Error{.cause = std::move(cause), .setting = std::move(setting)});
}

}  // namespace snakelab
