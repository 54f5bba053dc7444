#pragma once

#include <ostream>

#include "engine/analysis/summary.hpp"
#include "engine/formats/files.hpp"

namespace snakelab {

/// Throws with the error's text.
template <class T>
T must(const Result<T>& result) {
    if (!result) throw std::runtime_error(result.error().describe());
    if constexpr (!std::is_void_v<T>) return *result;
}

template <class T>
std::string error_of(const Result<T>& result) {
    return result ? "no error" : result.error().describe();
}

inline Path source_path(std::string_view relative) { return Path(SNAKELAB_SOURCE) / relative; }

/// `rows` are separated by spaces or line ends. `toml` follows the map, inside [board].
Level drawn(std::string_view rows, std::string_view toml = {});
Level sized(int width, int height, std::string_view toml = {});
Level shipped(std::string_view name);
/// With settings as for `--set`.
Level with(Level level, std::initializer_list<std::string> assignments);
/// The map as `drawn` takes it.
std::string rows_of(const Level& level);
Summary simulate(const Level& level, BotKind bot, int games);

/// An item kind that never spawns, for levels that need none.
inline constexpr std::string_view no_food = "\n[[item]]\nname = 'nothing'\n";

/// A game, with the shorthand of `--keys`.
struct Match {
    explicit Match(const Level& level, std::uint64_t seed = 1) : rules(level), game(new_game(rules, seed)) {}

    Match& keys(std::string_view script);
    Match& ticks(int count);
    void edit(const Level& level);
    /// Moves an item of the kind in front of the head, and plays a tick.
    void feed(std::string_view kind);
    /// Rows separated by spaces: H the head, o the body, # a block, a tile's letter, and an item's first
    /// letter.
    std::string picture() const;
    int count(std::string_view kind) const;

    Rules rules;
    Game game;
    Events events;  ///< Of the latest tick.
};

inline std::ostream& operator<<(std::ostream& out, Cell cell) { return out << cell.x << ',' << cell.y; }
inline std::ostream& operator<<(std::ostream& out, Cause cause) { return out << name_of(cause); }

}  // namespace snakelab
