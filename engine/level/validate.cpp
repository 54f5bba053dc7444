#include "engine/level/validate.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include <cmath>

#include "engine/base/text.hpp"
#include "engine/level/formula.hpp"
#include "engine/level/paths.hpp"
#include "engine/level/rivals.hpp"
#include "engine/level/settings.hpp"

namespace snakelab {
namespace {

std::string outside(const Level& level, std::string_view what) {
    return fmt::format("{} lies outside the {}×{} board", what, level.width(), level.height());
}

std::string cell_text(Cell cell) { return fmt::format("[{}, {}]", cell.x, cell.y); }

Result<> validate_walls(const Level& level) {
    if ((wraps_x(level.walls) && level.width() < min_wrapping_side) ||
        (wraps_y(level.walls) && level.height() < min_wrapping_side))
        return fail_at("board.walls", fmt::format("a board needs {} cells or more along a wrapping axis",
                                                  min_wrapping_side));
    return {};
}

Result<> validate_portals(const Level& level) {
    const Rect board = level.map.bounds();
    std::vector<std::pair<Rect, int>> mouths;
    for (int i = 0; const Portal& portal : level.portals) {
        if (!board.contains(portal.entrance()))
            return fail_at(portal_table(i) + ".from", outside(level, "it"));
        if (!board.contains(portal.exit())) return fail_at(portal_table(i) + ".to", outside(level, "it"));
        mouths.emplace_back(portal.entrance(), i);
        if (portal.two_way)
            mouths.emplace_back(portal.exit(), i);
        else if (level.has_mouth_at(portal.to))
            return fail_at(portal_table(i) + ".to", "the exit is in a portal's mouth");
        ++i;
    }
    for (std::size_t a = 0; a < mouths.size(); ++a)
        for (std::size_t b = 0; b < a; ++b)
            if (!mouths[a].first.clipped(mouths[b].first).empty())
                return fail_at(portal_table(mouths[a].second),
                               mouths[a].second == mouths[b].second
                                   ? "its two mouths overlap"
                                   : fmt::format("it overlaps portal {}", mouths[b].second + 1));
    return {};
}

Result<> validate_start(const Level& level) {
    const Rect board = level.map.bounds();
    if (level.start) {
        const std::string start = "the start at " + cell_text(*level.start);
        if (level.start_area)
            return fail_at("snake.start_area", "the map has an @ too; keep either the @ or the area");
        if (!board.contains(*level.start)) return fail_at("board.map", outside(level, start));
        if (level.map[*level.start] != Tile::empty)
            return fail_at("board.map", start + " is not on an empty tile");
        if (level.has_mouth_at(*level.start)) return fail_at("board.map", start + " is in a portal's mouth");
        return {};
    }
    const Rect area = level.start_area.value_or(board);
    if (!board.contains(area)) return fail_at("snake.start_area", outside(level, "part of it"));
    for (int y = area.y0; y <= area.y1; ++y)
        for (int x = area.x0; x <= area.x1; ++x)
            if (level.map[{x, y}] < Tile::block && !level.has_mouth_at({x, y})) return {};
    return fail_at(level.start_area ? "snake.start_area" : "board.map", "there is no free cell to start on");
}

Result<> validate_items(const Level& level) {
    const Rect board = level.map.bounds();
    for (int i = 0; const ItemKind& item : level.items) {
        const std::string setting = item_table(item.name);
        if (trimmed(item.name).empty()) return fail_at(setting + ".name", "an item needs a name");
        if (level.find_item(item.name) != i++)
            return fail_at(setting + ".name", "two kinds are called " + in_quotes(item.name));
        if (item.area && !board.contains(*item.area))
            return fail_at(setting + ".area", outside(level, "part of it"));
        for (const Cell cell : item.at)
            if (!board.contains(cell)) return fail_at(setting + ".at", outside(level, cell_text(cell)));
    }
    return {};
}

Result<> validate_parameters(const Level& level) {
    for (int i = 0; const Parameter& parameter : level.parameters) {
        const std::string setting = "params." + parameter.name;
        if (!is_plain_word(parameter.name))
            return fail_at(setting, "a parameter's name has only letters, digits and _, and no digit first");
        if (is_reserved_word(parameter.name))
            return fail_at(setting, "formulas have a word " + in_quotes(parameter.name) + " already");
        if (positions_called(level, Named::Type::parameter, parameter.name)[0] != i++)
            return fail_at(setting, "two parameters have this name");
        if (parameter.min && parameter.max && *parameter.min >= *parameter.max)
            return fail_at(setting, "min must be less than max");
    }
    return {};
}

Result<> validate_formulas(const Level& level) {
    for (const auto& [setting, text] : formulas_of(level)) {
        const Result<Formula> formula = Formula::compile(text, level);
        if (!formula) return fail(blame(setting.name(), formula.error()));
        // Parameters may have made it a number.
        if (!formula->is_constant() || setting.field().type == FieldType::condition) continue;
        const double value = (*formula)({});
        if (!std::isfinite(value)) return fail_at(setting.name(), "with these parameters it gives no number");
        if (const Result<Value> good = checked(setting.field(), value); !good)
            return fail(blame(setting.name(), good.error()));
    }
    return {};
}

Result<> validate_paths(const Level& level) {
    std::int64_t steps = 0;
    for (const ItemKind& item : level.items) {
        for (int number = 1; const ItemPath& path : item.paths) {
            const auto refuse = [&](const std::string& cause) {
                return fail_at(item_table(item.name) + ".paths", fmt::format("path {}: {}", number, cause));
            };
            for (Cell from = path.front(); const Cell cell : path) {
                if (!level.map.bounds().contains(cell)) return refuse(outside(level, cell_text(cell)));
                steps += std::abs(cell.x - from.x) + std::abs(cell.y - from.y);
                from = cell;
            }
            if (steps > max_path_steps)
                return refuse(
                    fmt::format("a level's paths may have at most {} steps in all", max_path_steps));
            if (const std::string obstacle = obstacle_on(level, path); !obstacle.empty())
                return refuse("it goes through " + obstacle);
            ++number;
        }
    }
    return {};
}

}  // namespace

Error blame(std::string setting, Error error) {
    if (error.column > 0) error.cause += fmt::format(" (character {} of the formula)", error.column);
    error.column = 0;
    error.setting = std::move(setting);
    return error;
}

Result<> validate_tile_kinds(const Level& level) {
    const std::string letters = level.letters();
    for (int i = 0; const TileKind& kind : level.tile_kinds) {
        const std::string table = tile_table(kind.name);
        if (trimmed(kind.name).empty()) return fail_at(table + ".name", "a tile needs a name");
        if (positions_called(level, Named::Type::tile, kind.name)[0] != i)
            return fail_at(table + ".name", "two tiles are called " + in_quotes(kind.name));
        // A ' could end the map's text.
        if (kind.letter.size() != 1 || kind.letter[0] <= ' ' || kind.letter[0] > '~' || kind.letter == "'")
            return fail_at(table + ".letter", "expected one letter, digit or sign from ASCII, other than '");
        if (plain_letters.contains(kind.letter) || kind.letter == "@")
            return fail_at(table + ".letter", ". , # and @ are taken");
        if (const int first = kind_of(static_cast<Tile>(letters.find(kind.letter))); first != i++)
            return fail_at(table + ".letter",
                           fmt::format("{} is the letter of {} already", in_quotes(kind.letter),
                                       in_quotes(level.tile_kinds[first].name)));
        if (kind.becomes.size() > 1 || !letters.contains(kind.becomes))
            return fail_at(table + ".becomes", fmt::format("{} is no tile's letter; the letters are {}",
                                                           in_quotes(kind.becomes), fmt::join(letters, " ")));
    }
    if (static_cast<std::size_t>(level.map.highest()) >= letters.size())
        return fail_at("board.map", "it has a tile of no kind");
    return {};
}

Result<> validate(const Level& level) {
    if (level.items.size() > max_item_kinds)
        return fail_at("item", fmt::format("a level may have at most {} item kinds", max_item_kinds));
    if (level.portals.size() > max_portals)
        return fail_at("portal", fmt::format("a level may have at most {} portals", max_portals));
    if (level.rivals.size() > max_rivals)
        return fail_at("rival", fmt::format("a level may have at most {} rivals", max_rivals));
    if (level.tile_kinds.size() > max_tile_kinds)
        return fail_at("tile", fmt::format("a level may have at most {} tile kinds", max_tile_kinds));
    if (level.parameters.size() > max_parameters)
        return fail_at("params", fmt::format("a level may have at most {} parameters", max_parameters));
    for (const Setting& setting : Setting::all(level))
        if (const auto good = checked(setting.field(), setting.get(level)); !good)
            return fail(blame(setting.name(), good.error()));
    for (const auto check :
         {validate_walls, validate_portals, validate_tile_kinds, validate_start, validate_items,
          validate_rivals, validate_paths, validate_parameters, validate_formulas})
        if (auto good = check(level); !good) return good;
    return {};
}

}  // namespace snakelab
