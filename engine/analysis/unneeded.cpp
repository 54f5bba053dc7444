#include "engine/analysis/unneeded.hpp"

#include <fmt/core.h>
#include <functional>
#include <set>

#include "engine/base/text.hpp"
#include "engine/game/step.hpp"
#include "engine/level/paths.hpp"
#include "engine/level/validate.hpp"

namespace snakelab {
namespace {

/// A search for each thing would multiply the wait, so after a larger one than this there is none.
constexpr std::int64_t most_states_to_repeat = 500'000;

/// What a game has touched.
struct Touched {
    std::set<Cell> cells;                 ///< By the body or a pushed item. Mouths too.
    std::set<std::pair<int, int>> items;  ///< `Item::kind` and `Item::entry`.

    bool any_of(std::span<const Cell> some) const {
        return std::ranges::any_of(some, [this](Cell cell) { return cells.contains(cell); });
    }
};

Touched touched_by(const Rules& rules, const Solution& solution) {
    Touched touched;
    Game game = new_game(rules, solution.seed);
    const Snake& snake = game.player();
    for (int i = 0; i < snake.length(); ++i) touched.cells.insert(game.indexer.cell(snake.body[i]));
    Events events;
    std::vector<Item> items;
    const auto touch_item_at = [&](Index cell) {
        if (const auto item = std::ranges::find(items, cell, &Item::cell); item != items.end())
            touched.items.emplace(item->kind, item->entry);
    };
    for (const Heading key : solution.search.keys) {
        const Index from = snake.head();
        items = game.items;
        events.clear();
        step(rules, game, std::array{Press{key}}, &events);
        touched.cells.insert(
            {game.player_head(), game.indexer.cell(rules.board().beside(from, snake.heading))});
        touch_item_at(snake.head());
        for (const Event& event : events) {
            if (event.type == Event::Type::push) touched.cells.insert(event.cell);
            if (event.type == Event::Type::pickup) touch_item_at(game.indexer.index(event.cell));
        }
    }
    return touched;
}

struct Suspect {
    Unneeded thing;
    std::function<void(Level&)> remove;
};

std::vector<Cell> cells_of_path(const ItemPath& path) {
    std::vector<Cell> cells;
    std::set<Cell> seen;
    for (const Cell cell : round_of(path))
        if (const auto [place, added] = seen.insert(cell); added) cells.push_back(cell);
    return cells;
}

void add_untouched_items(const Level& level, const Touched& touched, std::vector<Suspect>& suspects) {
    for (int kind = 0; kind < std::ssize(level.items); ++kind) {
        const ItemKind& item = level.items[kind];
        const int standing = static_cast<int>(item.at.size());
        for (int i = 0; i < standing; ++i)
            if (!touched.items.contains({kind, i}))
                suspects.push_back({{"item", item.name, {item.at[i]}}, [kind, i](Level& changed) {
                                        changed.items[kind].at.erase(changed.items[kind].at.begin() + i);
                                    }});
        for (int i = 0; i < std::ssize(item.paths); ++i)
            if (!touched.items.contains({kind, standing + i}))
                suspects.push_back(
                    {{"path", item.name, cells_of_path(item.paths[i])}, [kind, i](Level& changed) {
                         changed.items[kind].paths.erase(changed.items[kind].paths.begin() + i);
                     }});
    }
}

void add_untouched_portals(const Level& level, const Touched& touched, std::vector<Suspect>& suspects) {
    for (int i = 0; i < std::ssize(level.portals); ++i) {
        const Portal& portal = level.portals[i];
        std::vector<Cell> mouths;
        const auto add = [&](Cell cell) { mouths.push_back(cell); };
        for_each_cell(portal.entrance(), add);
        if (portal.two_way) for_each_cell(portal.exit(), add);
        if (!touched.any_of(mouths))
            suspects.push_back({{"portal", std::to_string(i + 1), std::move(mouths)},
                                [i](Level& changed) { changed.portals.erase(changed.portals.begin() + i); }});
    }
}

/// Clears the cells of one tile that hang together with `first`, and returns them.
std::vector<Cell> take_patch(Tiles& tiles, Cell first) {
    const Tile tile = std::exchange(tiles[first], Tile::empty);
    std::vector patch{first};
    for (std::size_t i = 0; i < patch.size(); ++i)
        for (const Heading heading : all_headings)
            if (const Cell next = patch[i] + offset(heading); tiles.contains(next) && tiles[next] == tile) {
                tiles[next] = Tile::empty;
                patch.push_back(next);
            }
    return patch;
}

void add_untouched_tiles(const Level& level, const Touched& touched, std::vector<Suspect>& suspects) {
    Tiles left = level.map.tiles();
    for_each_cell(left.bounds(), [&](Cell first) {
        if (!has_kind(left[first])) return;
        const TileKind& kind = level.tile_kinds[kind_of(left[first])];
        const std::vector<Cell> patch = take_patch(left, first);
        if (touched.any_of(patch)) return;
        const Tile floor = kind.spawn ? Tile::empty : Tile::no_spawn;
        suspects.push_back({{"tile", kind.name, patch}, [patch, floor](Level& changed) {
                                changed.map.edit([&](Tiles& tiles) {
                                    for (const Cell cell : patch) tiles[cell] = floor;
                                });
                            }});
    });
}

/// None if that leaves no valid level.
std::optional<Rules> rules_without(const Rules& rules, const Suspect& suspect) {
    Level level = rules.level();
    suspect.remove(level);
    if (!validate(level)) return std::nullopt;
    return Rules(std::move(level), &rules);
}

bool wins_on_last_key(const Rules& rules, const Solution& solution) {
    Game game = new_game(rules, solution.seed);
    for (const Heading key : solution.search.keys) step(rules, game, key);
    return game.status == Status::won && game.tick == solution.moves();
}

}  // namespace

std::vector<Unneeded> find_unneeded(const Rules& rules, const Solution& solution,
                                    const std::stop_token& stop) {
    if (solution.result != Solvable::solved) return {};
    const Touched touched = touched_by(rules, solution);
    std::vector<Suspect> suspects;
    add_untouched_items(rules.level(), touched, suspects);
    add_untouched_portals(rules.level(), touched, suspects);
    add_untouched_tiles(rules.level(), touched, suspects);
    std::erase_if(suspects, [&](const Suspect& suspect) {
        if (stop.stop_requested()) return true;
        const std::optional<Rules> without = rules_without(rules, suspect);
        return !without || !wins_on_last_key(*without, solution);
    });

    const bool repeats = solution.complete && solution.search.states <= most_states_to_repeat;
    const SearchLimits limits{.bytes = 64 * most_states_to_repeat, .moves = solution.moves() - 1};
    std::vector<Unneeded> things;
    for (Suspect& suspect : suspects) {
        SearchEnd end = SearchEnd::stopped;
        if (repeats && !stop.stop_requested())
            end = search_for_win(rules_without(rules, suspect).value(), solution.seed, limits, stop).end;
        suspect.thing.keeps_fewest_moves = end == SearchEnd::out_of_moves;
        if (end != SearchEnd::won) things.push_back(std::move(suspect.thing));
    }
    return things;
}

std::string describe(const Unneeded& thing) {
    const Cell first = thing.cells.front();
    const std::string place = fmt::format("[{}, {}]", first.x, first.y);
    if (thing.type == "portal") return fmt::format("portal {} at {}", thing.name, place);
    if (thing.type == "path") return fmt::format("{} walking from {}", thing.name, place);
    if (thing.cells.size() == 1) return fmt::format("{} at {}", thing.name, place);
    return fmt::format("{}, {} from {}", thing.name, counted(std::ssize(thing.cells), "cell"), place);
}

std::string_view unneeded_claim(bool keeps_fewest_moves) {
    return keeps_fewest_moves ? "Never touched, and without any one of these the fewest moves are the same"
                              : "Never touched, and the same keys win without any one of these, though it "
                                "may bar a shorter way";
}

}  // namespace snakelab
