#include "tests/support/random_levels.hpp"

#include "engine/game/edit.hpp"
#include "engine/game/step.hpp"
#include "engine/level/keys.hpp"
#include "engine/level/validate.hpp"

namespace snakelab {

Level randomly_edited(const Level& level, Random& random) {
    const auto one_of = [&](std::initializer_list<std::string> list) {
        return list.begin()[random.below(static_cast<int>(list.size()))];
    };
    const auto cell = [&] { return Cell{random.below(level.width()), random.below(level.height())}; };
    const auto number = [&](int least, int most) {
        return std::to_string(least + random.below(most - least + 1));
    };
    Level changed = level;
    std::string setting;
    switch (random.below(10)) {
        case 0:
        case 1:
            changed.map.edit([&](Tiles& tiles) { tiles[cell()] = static_cast<Tile>(random.below(3)); });
            break;
        case 2: setting = one_of({"board.width=", "board.height="}) + number(5, 40); break;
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
            setting =
                one_of({"board.walls=wrap", "board.walls=wrap-x", "board.walls=solid", "snake.tail=solid",
                        "snake.tail=moves", "input.turns=last", "input.turns=queue", "input.step_on_key=true",
                        "snake.self_collision=false", "snake.self_collision=true",
                        "speed.start=" + number(1, 50), "speed.tick_ms=200 - seconds",
                        "snake.length=" + number(1, 9), "snake.heading=up", "notes=a'''b\"\"\"\n\\c"});
            break;
        default:
            if (level.items.empty()) break;
            setting =
                item_key(level.items[random.below(static_cast<int>(level.items.size()))].name) + '.' +
                one_of({"keep=" + number(0, 12), "grow=" + number(-3, 4), "per_minute=" + number(0, 200),
                        "quota=length", "delay_ms=0,900", "max=" + number(1, 9), "total=" + number(1, 30),
                        "lifetime_ms=" + number(100, 5000), "drop_blocks=" + number(0, 2), "speed=speed + 1",
                        "in_order=true", "area=1,1,4,4", "score=free"});
    }
    const bool good =
        setting.empty() ? validate(changed).has_value() : apply_settings(changed, {&setting, 1}).has_value();
    return good ? changed : level;
}

Level random_level(Random& random) {
    Level level{.map = Map(6 + random.below(10), 6 + random.below(10))};
    for (int edits = random.below(40); edits > 0; --edits) level = randomly_edited(level, random);
    return level;
}

void play_randomly(Timeline& timeline, Random& random) {
    const Game& game = timeline.game();
    const Rules& rules = timeline.rules();
    Level level = rules.level();
    if (random.below(12) == 0)
        if (Level edited = randomly_edited(level, random); fits(game, edited)) level = std::move(edited);
    Heading key = game.heading;
    for (int tries = 0;
         tries < 12 && (random.below(4) == 0 ||
                        collision(rules, game, rules.board().next(game.body.head(), key)) != Cause::none);
         ++tries)
        key = turned(game.heading, random.below(3) - 1);
    std::vector<Press> keys{{key, static_cast<std::int16_t>(random.below(50) - 1)}};
    if (random.below(20) == 0) keys.push_back({all_headings[random.below(4)]});
    timeline.play(level, keys);
}

}  // namespace snakelab
