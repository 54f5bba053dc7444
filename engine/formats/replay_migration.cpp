#include "engine/formats/replay_migration.hpp"

#include <map>

#include "engine/game/edit.hpp"
#include "engine/level/validate.hpp"

namespace snakelab {
namespace {

/// Placed cells that can take no block, each with the tick of the edit from which it is left out of its list.
using Unlisted = std::map<Cell, Tick>;

/// Makes the floor outside `region` no-spawn floor, and puts a block on each placed item there. Such an item
/// is then used up at the same tick as it was, whatever a later edit opens.
void confine(Level& level, const Board& board, Zone region, const Unlisted& unlisted, Tick since) {
    const auto outside = [&](Cell cell) {
        const Zone zone = board.zones().of(board.indexer().index(cell));
        return zone != no_zone && zone != region;
    };
    level.map.edit([&](Tiles& tiles) {
        for (const Zones::Run& run : board.zones().runs())
            if (run.zone != region)
                std::fill_n(&tiles[board.indexer().cell(run.first)], run.last - run.first + 1,
                            Tile::no_spawn);
        for (ItemKind& item : level.items) {
            std::erase_if(item.at,
                          [&](Cell cell) { return unlisted.contains(cell) && unlisted.at(cell) <= since; });
            for (const Cell cell : item.at)
                if (outside(cell)) tiles[cell] = Tile::block;
        }
    });
    // A start that this game does not use may lie out there.
    if (level.start && outside(*level.start)) level.start.reset();
}

/// Where no edit follows, or a block would move a random start, the items outside are simply left out.
Unlisted unlisted_at_start(const Recording& recording) {
    const Playback opening(recording);
    const Game& game = opening.game();
    if (!recording.edits.empty()) {
        Recording blocked{.level = recording.level, .opening = recording.opening};
        confine(blocked.level, opening.rules().board(), game.region, {}, 0);
        if (validate(blocked.level) && Playback(blocked).game().player_head() == game.player_head())
            return {};
    }
    Unlisted unlisted;
    for (const ItemKind& item : recording.level.items)
        for (const Cell cell : item.at)
            if ((game.at(cell) & square::outside) != 0) unlisted[cell] = 0;
    return unlisted;
}

/// Migrates the levels one by one, as the game reaches them. If the snake runs into a block that was not
/// there, this adds its cell to `unlisted` and returns false.
bool confine_all(Recording& recording, Unlisted& unlisted) {
    Tick since = 0;
    Map written = recording.level.map;
    {
        const Playback opening(recording);
        confine(recording.level, opening.rules().board(), opening.game().region, unlisted, since);
    }
    Playback playback(recording);
    const Game& game = playback.game();
    auto edit = recording.edits.begin();
    do {
        if (edit == recording.edits.end() || edit->tick != game.tick + 1 || !game.playing() ||
            !fits(game, edit->level))
            continue;
        since = edit->tick;
        written = edit->level.map;
        const Board board(edit->level);
        confine(edit->level, board, region_after_edit(board, game.player_head(), game.player().heading),
                unlisted, since);
        if (!validate(edit->level)) edit->level.start_area.reset();
        ++edit;
    } while (playback.advance());

    if (game.cause != Cause::block || (game.squares[game.player().crash] & square::dropped) != 0) return true;
    const Cell crash = game.indexer.cell(game.player().crash);
    if (written[crash] == Tile::block) return true;
    unlisted[crash] = since;
    return false;
}

}  // namespace

void migrate_format_1(Replay& replay) {
    if (replay.recording.edits.empty() && Board(replay.recording.level).zones().count() == 1) return;
    if (!first_difference(replay)) return;
    const Recording written = replay.recording;
    Unlisted unlisted = unlisted_at_start(written);
    while (!confine_all(replay.recording, unlisted)) replay.recording = written;
}

}  // namespace snakelab
