#include "engine/formats/replay_migration.hpp"

#include <set>

#include "engine/game/edit.hpp"

namespace snakelab {
namespace {

/// Placed items that the snake drove over, by the tick from which their level was in force.
using Crossed = std::set<std::pair<Tick, Cell>>;

/// A placed item outside the region goes. In a game with edits it gets a block on top instead, unless the
/// snake went there: so it is used up at the same tick as it was, whatever a later edit opens.
void confine_to(Zone region, const Board& board, Level& level, const auto& gets_block) {
    const auto outside = [&](Cell cell) {
        const Zone zone = board.zones().of(board.lattice().index(cell));
        return zone != no_zone && zone != region;
    };
    level.map.edit([&](Tiles& tiles) {
        for (const Zones::Run& run : board.zones().runs())
            if (run.zone != region)
                std::fill_n(&tiles[board.lattice().cell(run.first)], run.last - run.first + 1,
                            Tile::no_spawn);
        for (ItemKind& item : level.items) {
            std::erase_if(item.at, [&](Cell cell) { return outside(cell) && !gets_block(cell); });
            for (const Cell cell : item.at)
                if (outside(cell)) tiles[cell] = Tile::block;
        }
    });
    if (level.start && outside(*level.start)) {
        level.start_area = start_area_of(level);
        level.start.reset();
    }
}

/// Migrates the levels one by one, as the game reaches them. Returns a block of its own making that the snake
/// ran into, if there is one.
std::optional<std::pair<Tick, Cell>> confine_all(Recording& recording, const Crossed& crossed) {
    Tick since = 0;
    Map original = recording.level.map;
    const auto confine = [&](Level& level, const Board& board, Zone region) {
        original = level.map;
        const Rect start = start_area_of(level);
        confine_to(region, board, level, [&](Cell cell) {
            return !recording.edits.empty() && !crossed.contains({since, cell}) &&
                   start != Rect::spanning(cell, cell);
        });
    };
    {
        const Playback opening(recording);
        confine(recording.level, opening.rules().board(), opening.game().region);
    }
    Playback playback(recording);
    const Game& game = playback.game();
    auto edit = recording.edits.begin();
    do {
        if (edit == recording.edits.end() || edit->tick != game.tick + 1 || !game.playing() ||
            !fits(game, edit->level))
            continue;
        since = edit->tick;
        const Board board(edit->level);
        confine(edit++->level, board, region_after_edit(board, game.head(), game.heading));
    } while (playback.advance());

    if (game.cause != Cause::block || (game.squares[game.crash] & square::dropped) != 0) return std::nullopt;
    const Cell crash = game.lattice.cell(game.crash);
    if (original[crash] == Tile::block) return std::nullopt;
    return std::pair(since, crash);
}

}  // namespace

void migrate_format_1(Replay& replay) {
    if (replay.recording.edits.empty() && Board(replay.recording.level).zones().count() == 1) return;
    if (!first_difference(replay)) return;
    const Recording written = replay.recording;
    Crossed crossed;
    while (const auto crash = confine_all(replay.recording, crossed)) {
        crossed.insert(*crash);
        replay.recording = written;
    }
}

}  // namespace snakelab
