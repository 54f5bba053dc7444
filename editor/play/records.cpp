#include "editor/play/records.hpp"

#include "engine/game/contest.hpp"
#include "engine/level/people.hpp"

namespace snakelab {

Record best_of(const Record& a, const Record& b) {
    const bool a_is_shorter = !b.fewest_moves || (a.fewest_moves && a.fewest_moves < b.fewest_moves);
    return {std::max(a.best, b.best), a.won || b.won, a_is_shorter ? a.fewest_moves : b.fewest_moves};
}

Submission submit_game(RecordStore& records, const Timeline& timeline) {
    const Level& level = timeline.recording().level;
    const Game& game = timeline.game();
    const bool won = is_won_by_a_person(timeline.rules(), game);
    if (has_several_people(level)) return {false, records.merge(level, {.won = won})};
    const Record before = records.of(level);
    const Record now{game.player().score, won,
                     won && level.turn_based ? std::optional(game.tick) : std::nullopt};
    const bool new_best = level.turn_based ? best_of(before, now).fewest_moves != before.fewest_moves
                                           : game.player().score > before.best.value_or(0);
    return {new_best, records.merge(level, now)};
}

Level without_looks(Level level) {
    level.name = level.author = level.notes = "";
    level.look = {};
    level.par.reset();
    for (Parameter& parameter : level.parameters) parameter.min = parameter.max = std::nullopt;
    for (Rival& rival : level.rivals) rival.colour = "";
    for (TileKind& tile : level.tile_kinds) {
        tile.colour = "";
        tile.pattern = {};
    }
    for (ItemKind& item : level.items) {
        item.colour = item.message = item.message_unchanged = "";
        item.shape = {};
    }
    return level;
}

}  // namespace snakelab
