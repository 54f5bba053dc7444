#include "engine/level/tile_turns.hpp"

#include <bit>
#include <map>

#include "engine/base/text.hpp"
#include "engine/level/names.hpp"
#include "engine/level/tile_kinds.hpp"
#include "engine/level/validate.hpp"

namespace snakelab {
namespace {

/// Letters that point, each four in the order of `Heading`: those of arrows, and those of gates.
constexpr std::string_view pointing_letters = "^>v<n)u(";

std::optional<char> turned_letter(const std::string& letter, const Transform& transform) {
    const std::size_t at = pointing_letters.find(letter);
    if (at == std::string_view::npos) return std::nullopt;
    return pointing_letters[at / 4 * 4 + static_cast<int>(transform(all_headings[at % 4]))];
}

bool has_direction(const TileKind& kind) { return kind.turn || (kind.enter != 0 && kind.enter != all_sides); }

/// The one way that it points, if there is one.
std::optional<Heading> way_of(const TileKind& kind) {
    if (kind.turn || !std::has_single_bit(kind.enter)) return kind.turn;
    return all_headings[std::countr_zero(kind.enter)];
}

/// With each word that is a heading turned: "Arrow left" may become "Arrow up".
std::string turned_words(const std::string& name, const Transform& transform) {
    const std::string lower = lowered(name);
    std::string turned;
    for (std::size_t at = 0; at < name.size();) {
        const std::size_t end =
            std::min(lower.find_first_not_of("abcdefghijklmnopqrstuvwxyz", at), name.size());
        const std::size_t length = std::max<std::size_t>(end - at, 1);
        std::string word = name.substr(at, length);
        const auto* heading = std::ranges::find(heading_names, lower.substr(at, length));
        if (heading != heading_names.end()) {
            word = name_of(transform(all_headings[heading - heading_names.begin()]));
            if (name[at] != lower[at]) word[0] = static_cast<char>(word[0] - 'a' + 'A');
        }
        turned += word;
        at += length;
    }
    return turned;
}

/// A new kind for the turned `kind`, with the name and letter that it would like.
TileKind turned_copy(const TileKind& kind, const Transform& transform) {
    TileKind copy = pointed(kind, transform);
    if (copy == kind) return copy;
    copy.name = turned_words(kind.name, transform);
    if (const std::optional<Heading> way = way_of(copy)) {
        copy.letter = turned_letter(kind.letter, transform)
                          .value_or(pointing_letters[static_cast<int>(*way) + (copy.turn ? 0 : 4)]);
        if (copy.name == kind.name && way != way_of(kind)) copy.name.append(" ").append(name_of(*way));
    }
    return copy;
}

bool same_rules(TileKind a, const TileKind& b) {
    a.name = b.name;
    a.letter = b.letter;
    a.becomes = b.becomes;
    return a == b;
}

/// Whether `image` is `tile` turned, and stays so through all that the two become. Each has one successor, so
/// two such sequences that agree for as many steps as both have tiles agree for ever (Fine and Wilf).
bool is_turned(const Level& level, Tile tile, Tile image, const Transform& transform) {
    for (int steps = 2 * tile_count(level); steps > 0; --steps) {
        if (!has_kind(tile) || !has_kind(image)) return tile == image;
        if (!same_rules(pointed(level.tile_kinds[kind_of(tile)], transform),
                        level.tile_kinds[kind_of(image)]))
            return false;
        tile = successor_of(level, tile);
        image = successor_of(level, image);
    }
    return true;
}

/// Of several that would do: the tile itself, or else the one with the name that a new one would get.
std::optional<Tile> find_turned(const Level& level, Tile tile, const Transform& transform) {
    if (is_turned(level, tile, tile, transform)) return tile;
    const std::string name = turned_copy(level.tile_kinds[kind_of(tile)], transform).name;
    std::optional<Tile> found;
    for (int kind = 0; kind < std::ssize(level.tile_kinds); ++kind)
        if ((!found || level.tile_kinds[kind].name == name) &&
            is_turned(level, tile, tile_of_kind(kind), transform))
            found = tile_of_kind(kind);
    return found;
}

void turn_kind_names(Level& level, const Transform& transform) {
    std::vector<std::pair<Named, std::string>> renamed;
    for (int i = 0; i < std::ssize(level.tile_kinds); ++i) {
        const TileKind& kind = level.tile_kinds[i];
        std::string name = turned_words(kind.name, transform);
        if (has_direction(kind) && name != kind.name)
            renamed.emplace_back(Named{Named::Type::tile, i}, std::move(name));
    }
    // Kinds may swap names, so each first takes one that none has.
    for (const auto& [named, name] : renamed) rename(level, named, free_name(level, Named::Type::tile, "?"));
    for (const auto& [named, name] : renamed) rename(level, named, name);
}

void turn_kind_letters(Level& level, const Transform& transform) {
    std::map<std::string, std::string> turned;
    for (const TileKind& kind : level.tile_kinds)
        if (const std::optional<char> letter = turned_letter(kind.letter, transform);
            letter && has_direction(kind))
            turned[kind.letter] = *letter;
    for (TileKind& kind : level.tile_kinds)
        for (std::string* letter : {&kind.letter, &kind.becomes})
            if (turned.contains(*letter)) *letter = turned[*letter];
}

}  // namespace

TileKind pointed(TileKind kind, const Transform& transform) {
    Sides enter = 0;
    for (const Heading heading : all_headings)
        if ((kind.enter & bit(heading)) != 0) enter |= bit(transform(heading));
    kind.enter = enter;
    if (kind.turn) kind.turn = transform(*kind.turn);
    return kind;
}

Result<Tile> turned_tile(Level& level, Tile tile, const Transform& transform) {
    // What it becomes must turn too. The search is in the level as it was, where no kind is half made.
    const Level before = level;
    std::map<Tile, Tile> images;
    for (Tile next = tile; !images.contains(next); next = successor_of(before, next)) {
        const std::optional<Tile> found = find_turned(before, next, transform);
        const Result<Tile> image =
            found ? *found : add_tile_kind(level, turned_copy(before.tile_kinds[kind_of(next)], transform));
        if (!image) return image;
        images[next] = *image;
    }
    for (const auto& [original, image] : images)
        if (static_cast<int>(image) >= tile_count(before) &&
            !before.tile_kinds[kind_of(original)].becomes.empty())
            level.tile_kinds[kind_of(image)].becomes =
                letter_of(level, images.at(successor_of(before, original)));
    return images.at(tile);
}

void turn_tile_kinds(Level& level, const Transform& transform) {
    if (transform == Transform::move(transform.shift)) return;
    for (TileKind& kind : level.tile_kinds) kind = pointed(kind, transform);
    for (const auto follow : {turn_kind_names, turn_kind_letters}) {
        Level trial = level;
        follow(trial, transform);
        if (validate_tile_kinds(trial)) level = std::move(trial);
    }
}

}  // namespace snakelab
