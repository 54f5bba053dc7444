#include "tests/support/random_rivals.hpp"

#include "engine/game/step.hpp"
#include "engine/level/fields.hpp"
#include "engine/level/validate.hpp"

namespace snakelab {
namespace {

Rival random_rival(const Level& level, Random& random) {
    const auto players = find_field(rival_fields(), "player")->choices;
    Rival rival{.start = {random.below(level.width()), random.below(level.height())},
                .heading = all_headings[random.below(4)],
                .length = 1 + random.below(5),
                .player = std::string(random.below(3) == 0
                                          ? "human"
                                          : players[random.below(static_cast<int>(players.size()))])};
    if (random.below(2) == 0) rival.respawn_ms = 400 * random.below(5);
    if (random.below(2) == 0 && !level.items.empty())
        rival.remains = level.items[random.below(static_cast<int>(level.items.size()))].name;
    return rival;
}

}  // namespace

Level with_a_rival_edited(const Level& level, Random& random) {
    Level changed = level;
    const Rival fresh = random_rival(level, random);
    const auto some = changed.rivals.begin() + random.below(static_cast<int>(level.rivals.size()));
    switch (level.rivals.empty() ? 0 : random.below(6)) {
        case 0:
        case 1: changed.rivals.insert(some, fresh); break;
        case 2: changed.rivals.erase(some); break;
        case 3: *some = fresh; break;
        default:
            *some = {some->start, some->heading, fresh.length, fresh.player, fresh.respawn_ms, fresh.remains};
    }
    return validate(changed) ? changed : level;
}

Level with_random_rivals(Level level, Random& random) {
    for (int tries = 2 + random.below(9); tries > 0; --tries) {
        level.rivals.push_back(random_rival(level, random));
        if (!validate(level)) level.rivals.pop_back();
    }
    if (random.below(4) == 0) level.head_on = HeadOn::both;
    if (random.below(6) == 0) level.goal_when = "rivals == 0";
    if (random.below(6) == 0) level.lose_when = "rival_score >= 3";
    return level;
}

std::vector<Press> random_keys(const Rules& rules, const Game& game, Random& random) {
    std::vector<Press> keys;
    for (const Snake& snake : game.snakes) {
        const auto is_fatal = [&](Heading key) {
            return collision(rules, game, snake, rules.board().landing(snake.head(), key, game.ground())) !=
                   Cause::none;
        };
        Heading key = snake.heading;
        for (int tries = 0; tries < 8 && snake.alive() && (random.below(4) == 0 || is_fatal(key)); ++tries)
            key = turned(snake.heading, random.below(3) - 1);
        keys.push_back({.key = key, .snake = static_cast<std::uint8_t>(game.number_of(snake))});
    }
    return keys;
}

}  // namespace snakelab
