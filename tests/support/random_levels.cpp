#include "tests/support/random_levels.hpp"

#include "engine/base/text.hpp"
#include "engine/game/edit.hpp"
#include "engine/game/step.hpp"
#include "engine/level/names.hpp"
#include "engine/level/settings.hpp"
#include "engine/level/validate.hpp"

namespace snakelab {
namespace {

/// A test on the game, with the level's own names.
std::string random_test(const Level& level, Random& random) {
    std::vector<std::string> tests{"length > 3", "moves % 4 < 2", "floor(seconds) % 2 == 1",
                                   "eaten > 0",  "score < 2",     "moves > 5",
                                   "free < 6"};
    for (int kind = 0; kind < std::ssize(level.items); ++kind)
        for (const auto& [counter, rest] : {std::pair{Counter::got, " == 0"},
                                            {Counter::got, " % 2"},
                                            {Counter::left, " == 0"},
                                            {Counter::since, " < 1"}})
            tests.push_back(counter_text(level, {counter, kind}) + rest);
    for (int kind = 0; kind < std::ssize(level.tile_kinds); ++kind)
        for (const auto& [counter, rest] : {std::pair{Counter::on, " == 0"},
                                            {Counter::on, " > 0"},
                                            {Counter::entered, " % 2 == 0"},
                                            {Counter::entered, " > 1"}})
            tests.push_back(counter_text(level, {counter, kind}) + rest);
    for (const Parameter& parameter : level.parameters) tests.push_back("length >= " + parameter.name);
    return tests[random.below(static_cast<int>(tests.size()))];
}

/// Keeps the change only if the level stays valid.
template <class Change>
void attempt_change(Level& level, const Change& change) {
    Level changed = level;
    change(changed);
    if (validate(changed)) level = std::move(changed);
}

TileKind random_tile(Random& random, int position) {
    TileKind tile{.name = "tile " + std::to_string(position),
                  .letter = std::string(1, static_cast<char>('A' + position))};
    for (int traits = 1 + random.below(2); traits > 0; --traits) switch (random.below(10)) {
            case 0: tile.enter = static_cast<Sides>(1 + random.below(all_sides)); break;
            case 1: tile.turn = all_headings[random.below(4)]; break;
            case 2: tile.steer = false; break;
            case 3: tile.pace = random.below(2) == 0 ? "0.5" : "length / 2"; break;
            case 4: tile.becomes = std::string(1, ".,#AB"[random.below(position > 0 ? 5 : 3)]); break;
            case 5: tile.spawn = true; break;
            default: break;
        }
    return tile;
}

}  // namespace

Level randomly_edited(const Level& level, Random& random) {
    const auto one_of = [&](std::initializer_list<std::string> list) {
        return list.begin()[random.below(static_cast<int>(list.size()))];
    };
    const auto cell = [&] { return Cell{random.below(level.width()), random.below(level.height())}; };
    const auto number = [&](int least, int most) {
        return std::to_string(least + random.below(most - least + 1));
    };
    Level changed = level;
    std::string assignment;
    switch (random.below(10)) {
        case 0:
        case 1:
            changed.map.edit([&](Tiles& tiles) {
                tiles[cell()] = static_cast<Tile>(random.below(static_cast<int>(level.letters().size())));
            });
            break;
        case 2: assignment = one_of({"board.width=", "board.height="}) + number(5, 40); break;
        case 3:
            if (random.below(3) == 0 && !changed.portals.empty())
                changed.portals.pop_back();
            else
                changed.portals.push_back(
                    {cell(), cell(), {1 + random.below(2), 1 + random.below(2)}, random.below(2) == 0});
            break;
        case 4:
            if (random.below(3) == 0 && !changed.items.empty())
                changed.items.erase(changed.items.begin());
            else
                changed.items.push_back(
                    {.name = "kind \"" + number(0, 9) + "\" é", .keep = "1", .at = {cell()}, .grow = "1"});
            break;
        case 5: changed.start = random.below(2) == 0 ? std::optional(cell()) : std::nullopt; break;
        case 6:
            assignment =
                one_of({"board.walls=wrap", "board.walls=wrap-x", "board.walls=solid", "snake.tail=solid",
                        "snake.tail=moves", "input.turns=last", "input.turns=queue", "input.step_on_key=true",
                        "snake.self_collision=false", "snake.self_collision=true",
                        "speed.start=" + number(1, 50), "speed.tick_ms=200 - seconds",
                        "snake.length=" + number(1, 9), "snake.heading=up", "notes=a'''b\"\"\"\n\\c"});
            break;
        default:
            if (level.items.empty()) break;
            assignment =
                item_table(level.items[random.below(static_cast<int>(level.items.size()))].name) + '.' +
                one_of({"keep=" + number(0, 12), "grow=" + number(-3, 4), "per_minute=" + number(0, 200),
                        "quota=length", "delay_ms=0,900", "max=" + number(1, 9), "total=" + number(1, 30),
                        "lifetime_ms=" + number(100, 5000), "drop_blocks=" + number(0, 2), "speed=speed + 1",
                        "in_order=true", "area=1,1,4,4", "score=free"});
    }
    const bool good = assignment.empty() ? validate(changed).has_value()
                                         : apply_settings(changed, {&assignment, 1}).has_value();
    return good ? changed : level;
}

Level random_level(Random& random) {
    Level level{.map = Map(6 + random.below(10), 6 + random.below(10))};
    for (int edits = random.below(40); edits > 0; --edits) level = randomly_edited(level, random);
    return level;
}

Value random_value(const Field& field, const Level& level, Random& random) {
    const auto upto = [&](int most) { return static_cast<double>(random.below(most + 1)); };
    const auto cells = [&](int count) {
        std::vector<double> numbers;
        for (; count > 0; --count)
            numbers.insert(numbers.end(), {upto(level.width() - 1), upto(level.height() - 1)});
        return numbers;
    };
    constexpr std::array formulas{"length % 3", "2 - eaten", "score < 2",       "floor(seconds) % 3",
                                  "free / 4",   "speed / 5", "1 / (eaten - 1)", "0.0"};
    const int scale = field.unit == "ms" ? 150 : field.unit == "a minute" ? 20 : 1;
    switch (field.type) {
        case FieldType::toggle: return random.below(2) == 0;
        case FieldType::condition:
            return random.below(2) == 0 ? Value(random.below(2) == 0) : Value(random_test(level, random));
        case FieldType::headings: return sides_text(static_cast<Sides>(1 + random.below(all_sides)));
        case FieldType::paths: {
            const std::vector<double> ends = cells(2);
            std::vector<double> path{ends[0], ends[1], ends[2], ends[1]};
            if (random.below(2) == 0) path.insert(path.end(), {ends[2], ends[3]});
            if (random.below(4) == 0) path.insert(path.end(), {ends[0], path.back(), ends[0], ends[1]});
            return std::vector<std::vector<double>>{path};
        }
        case FieldType::formula:
            if (random.below(4) == 0)
                return std::to_string(scale) + " * (" + formulas[random.below(formulas.size())] + ")";
            return scale * (upto(4) - (field.limits.min < 0 ? 1 : 0));
        case FieldType::integer:
        case FieldType::number:
            return scale * upto(random.below(2) == 0 ? 4 : level.width() * level.height() + 2);
        case FieldType::choice:
            return std::string(field.choices[random.below(static_cast<int>(field.choices.size()))]);
        case FieldType::text:
        case FieldType::paragraph: return "text " + std::to_string(random.below(99));
        case FieldType::colour: return "orange";
        case FieldType::cell: return cells(1);
        case FieldType::size: return std::vector{1 + upto(1), 1 + upto(1)};
        case FieldType::interval: return std::vector{upto(300), 300 + upto(900)};
        case FieldType::cells: return cells(1 + random.below(4));
        case FieldType::rect: break;
    }
    std::vector<double> corners = cells(2);
    for (const int axis : {0, 1})
        if (corners[axis] > corners[axis + 2]) std::swap(corners[axis], corners[axis + 2]);
    return corners;
}

Level random_level_of_size(Random& random, int least, int most) {
    Level level{.map = Map(least + random.below(most - least + 1), least + random.below(most - least + 1))};
    const auto cell = [&] { return Cell{random.below(level.width()), random.below(level.height())}; };
    const auto attempt = [&](const auto& change) { attempt_change(level, change); };
    attempt([&](Level& changed) {
        changed.map.edit([&](Tiles& tiles) {
            const int blocks = random.below(30);
            const int bare = random.below(4) == 0 ? random.below(100) : 0;
            for (Tile& tile : tiles.values())
                tile = random.below(100) < blocks ? Tile::block
                       : random.below(100) < bare ? Tile::no_spawn
                                                  : Tile::empty;
            // A wall across, so that portals lead to other rooms.
            if (const int x = cell().x; random.below(3) == 0)
                for (int y = 0; y < tiles.height(); ++y) tiles[{x, y}] = Tile::block;
        });
    });
    if (random.below(3) > 0) attempt([&](Level& changed) { changed.start = cell(); });
    for (int portals = random.below(4); portals > 0; --portals)
        attempt([&](Level& changed) {
            changed.portals.push_back({cell(), cell(), {1, 1}, random.below(3) == 0});
        });
    if (random.below(3) == 0) level.items[0].keep = "0";
    for (int kinds = random.below(3); kinds > 0; --kinds)
        level.items.push_back({.name = "kind " + std::to_string(kinds),
                               .keep = std::to_string(random.below(2)),
                               .at = {cell()}});
    const int chance = 5 + random.below(25);
    for (const Setting& setting : Setting::all(level))
        if (random.below(100) < chance && setting.field().format == 1 && setting.name() != "board.width" &&
            setting.name() != "board.height")
            attempt([&](Level& changed) {
                std::ignore = setting.set(changed, setting.field().type == FieldType::condition
                                                       ? Value(random.below(2) == 0)
                                                       : random_value(setting.field(), level, random));
            });
    return level;
}

Level with_random_mechanics(Level level, Random& random) {
    const auto attempt = [&](const auto& change) { attempt_change(level, change); };
    const auto cell = [&] { return Cell{random.below(level.width()), random.below(level.height())}; };
    const auto set = [&](const std::string& name) {
        const Setting setting = Setting::find(level, name).value();
        attempt([&](Level& changed) {
            std::ignore = setting.set(changed, random_value(setting.field(), level, random));
        });
    };
    if (random.below(3) == 0) level.parameters.push_back({"size", 2.0 + random.below(4)});
    for (int position = 0, kinds = random.below(4); position < kinds; ++position)
        level.tile_kinds.push_back(random_tile(random, position));
    for (int kind = 0; kind < std::ssize(level.tile_kinds); ++kind) {
        for (int cells = 1 + random.below(1 + level.width() * level.height() / 8); cells > 0; --cells)
            attempt([&](Level& changed) {
                changed.map.edit([&](Tiles& tiles) { tiles[cell()] = tile_of_kind(kind); });
            });
        // A line across, so that a door or a gate parts the board.
        if (const int x = cell().x; random.below(4) == 0)
            attempt([&](Level& changed) {
                changed.map.edit([&](Tiles& tiles) {
                    for (int y = 0; y < tiles.height(); ++y) tiles[{x, y}] = tile_of_kind(kind);
                });
            });
    }
    if (random.below(3) == 0)
        attempt(
            [&](Level& changed) { changed.items.push_back({.name = "box", .at = {cell()}, .push = true}); });
    if (random.below(3) == 0) {
        level.items.push_back({.name = "walker",
                               .every = 1 + random.below(2),
                               .push = random.below(8) == 0,
                               .grow = std::to_string(random.below(3) - 1),
                               .score = "1"});
        level.items.back().fatal = !level.items.back().push && random.below(2) == 0;
        for (int tries = 0; tries < 4 && level.items.back().paths.empty(); ++tries) set("item.walker.paths");
    }
    for (int kind = 0; kind < std::ssize(level.tile_kinds); ++kind)
        if (random.below(2) == 0)
            attempt([&](Level& changed) { changed.tile_kinds[kind].solid = random_test(level, random); });
    for (const auto& [formula, odds] :
         {std::pair{&Level::goal_when, 3}, {&Level::lose_when, 10}, {&Level::self_collision, 10}})
        if (random.below(odds) == 0)
            attempt([&](Level& changed) { changed.*formula = random_test(level, random); });
    if (!level.items.empty() && random.below(6) == 0)
        attempt([&](Level& changed) { changed.items[0].keep = "1 + (" + random_test(level, random) + ")"; });
    // So that no key escapes the tests.
    for (const Setting& setting : Setting::all(level))
        if (setting.field().format > 1 && random.below(40) == 0)
            attempt([&](Level& changed) {
                std::ignore = setting.set(changed, random_value(setting.field(), level, random));
            });
    level.turn_based = random.below(6) == 0;
    return level;
}

Level random_level_of_any_sort(Random& random, int least, int most) {
    Level level = random_level_of_size(random, least, most);
    return random.below(2) == 0 ? level : with_random_mechanics(std::move(level), random);
}

Level limited_to(Level level, int ticks) {
    level.time_limit_ms = ticks * new_game(Rules(level), 1).plain_tick_ms;
    return level;
}

void play_randomly(Timeline& timeline, Random& random) {
    const Game& game = timeline.game();
    const Rules& rules = timeline.rules();
    Level level = rules.level();
    if (random.below(12) == 0)
        if (Level edited = randomly_edited(level, random); fits(game, edited)) level = std::move(edited);
    Heading key = game.player().heading;
    for (int tries = 0;
         tries < 12 && (random.below(4) == 0 || collision(rules, game, game.player(),
                                                          landing_after(rules, game, key)) != Cause::none);
         ++tries)
        key = turned(game.player().heading, random.below(3) - 1);
    std::vector<Press> keys{{key, static_cast<std::int16_t>(random.below(50) - 1)}};
    if (random.below(20) == 0) keys.push_back({all_headings[random.below(4)]});
    timeline.play(level, keys);
}

std::uint64_t levels_to_try(std::uint64_t usual) {
    const char* asked = std::getenv("SNAKELAB_LEVELS");
    return asked != nullptr ? parse_integer<std::uint64_t>(asked).value() : usual;
}

}  // namespace snakelab
