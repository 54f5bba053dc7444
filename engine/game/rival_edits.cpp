#include "engine/game/rival_edits.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "engine/game/rival_lives.hpp"

namespace snakelab {

std::vector<int> match_rivals(const std::vector<Rival>& before, const std::vector<Rival>& after) {
    std::vector<int> was;
    for (const Rival& rival : after) {
        const auto same = std::ranges::find(before, rival.start, &Rival::start);
        was.push_back(same == before.end() ? -1 : static_cast<int>(same - before.begin()));
    }
    for (int i = 0; i < std::ssize(was) && before.size() == after.size(); ++i)
        if (was[i] < 0 && std::ranges::count(was, i) == 0) was[i] = i;
    return was;
}

bool lies_on(const Game& game, const Snake& snake, const Level& level) {
    for (int i = 0; i < snake.length(); ++i)
        if (!level.map.bounds().contains(game.indexer.cell(snake.body[i]))) return false;
    // Only a snake that crosses itself can be longer than the board is large.
    return snake.length() <= level.width() * level.height();
}

std::array<int, max_snakes> carry_rivals(const Level& before, const Rules& after, Game& game) {
    std::array<int, max_snakes> longer_by{};
    const Level& level = after.level();
    if (before.rivals.empty() && level.rivals.empty()) return longer_by;
    const bool shrinks = !level.map.bounds().contains(game.indexer.bounds());
    std::vector<Snake> old = std::exchange(game.snakes, {});
    game.snakes.push_back(std::move(old[0]));
    const std::vector<int> matches = match_rivals(before.rivals, level.rivals);
    for (const int was : matches) {
        const Rival& now = level.rivals[game.snakes.size() - 1];
        Snake& snake = game.snakes.emplace_back(was < 0 ? Snake{} : std::move(old[was + 1]));
        if (was >= 0 && before.rivals[was].start == now.start && before.rivals[was].heading == now.heading &&
            (!shrinks || !snake.on_board() || lies_on(game, snake, level))) {
            longer_by[game.number_of(snake)] = now.length - before.rivals[was].length;
            continue;
        }
        snake.presence = Presence::gone;
        snake.fate = Cause::none;
    }
    const auto renumbered = [&](SnakeSet old_set) {
        SnakeSet set = old_set & only(0);
        for (int number = 1; const int was : matches) {
            set |= was >= 0 && has(old_set, was + 1) ? only(number) : 0;
            ++number;
        }
        return set;
    };
    game.winners = renumbered(game.winners);
    for (Snake& snake : game.snakes) snake.hit = renumbered(snake.hit);
    game.lead = 0;
    choose_leader(after, game);
    // With no person left the next tick ends the game, and until then the region needs a head on the board.
    if (Snake& player = game.player(); shrinks && !player.on_board() && !lies_on(game, player, level)) {
        player.body.reset(1);
        player.body.push_head(game.indexer.index({0, 0}));
    }
    return longer_by;
}

}  // namespace snakelab
