#include "editor/play/records.hpp"

namespace snakelab {

Record best_of(const Record& a, const Record& b) { return {std::max(a.best, b.best), a.won || b.won}; }

Submission submit_game(RecordStore& records, const Timeline& timeline) {
    const Level& level = timeline.recording().level;
    const Game& game = timeline.game();
    const bool new_best = game.player().score > records.of(level).best.value_or(0);
    return {new_best, records.merge(level, {game.player().score, game.status == Status::won})};
}

Level without_looks(Level level) {
    level.name = level.author = level.notes = "";
    level.look = {};
    level.par.reset();
    for (Parameter& parameter : level.parameters) parameter.min = parameter.max = std::nullopt;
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
