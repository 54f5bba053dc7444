#include "engine/game/survey.hpp"

#include <bit>
#include <map>

#include "engine/game/start.hpp"

namespace snakelab {
namespace {

/// The moves between cells that are in reach. A snake cannot reverse, so where it can go depends on how it
/// came.
class Moves {
public:
    Moves(const Board& board, std::span<const Square> squares)
        : board_(board), out_(board.indexer().size()), in_(out_.size()) {
        for (Index at = 0; at < std::ssize(out_); ++at) {
            if (!square::in_region(squares[at])) continue;
            for (const Heading h : all_headings) {
                const auto [to, meets] = board.landing(at, h, {squares.data(), board.widest().tiles});
                if (!square::in_region(meets)) continue;
                out_[at] |= bit(h);
                in_[to] |= bit(h);
                if (to != board.beside(at, h)) leaps_.insert({{to, h}, at});
            }
        }
    }

    Sides out(Index at) const { return out_[at]; }
    /// Whether the cell's only way in is its only way out, reversed.
    bool is_tip(Index at) const {
        const auto* way = std::ranges::find(all_headings, out_[at], bit);
        return way != all_headings.end() && in_[at] == bit(opposite(*way)) &&
               !leaps_.contains({at, opposite(*way)});
    }

    /// Takes away every move that nothing can follow, or that can follow nothing, until only moves are left
    /// that a snake can make again and again.
    void keep_lasting() {
        for (Index at = 0; at < std::ssize(out_); ++at) {
            if (std::popcount(out_[at]) > 1 && std::popcount(in_[at]) > 1) continue;
            for (open_.assign(1, at); !open_.empty();) {
                const Index cell = open_.back();
                open_.pop_back();
                for (const Heading h : all_headings) {
                    if ((in_[cell] & ~bit(opposite(h))) == 0) remove(cell, h);
                    if ((in_[cell] & bit(h)) != 0 && (out_[cell] & ~bit(opposite(h))) == 0)
                        for_sources(cell, h, [&](Index from) { remove(from, h); });
                }
            }
        }
    }

private:
    template <class Visit>
    void for_sources(Index to, Heading h, Visit visit) const {
        if (const Index behind = board_.beside(to, opposite(h)); (out_[behind] & bit(h)) != 0) visit(behind);
        for (auto [leap, end] = leaps_.equal_range({to, h}); leap != end; ++leap)
            if ((out_[leap->second] & bit(h)) != 0) visit(leap->second);
    }

    void remove(Index from, Heading h) {
        if ((out_[from] & bit(h)) == 0) return;
        const Index to = board_.landing(from, h).cell;
        out_[from] &= ~bit(h);
        in_[to] &= ~bit(h);
        for_sources(to, h, [&](Index) { in_[to] |= bit(h); });
        open_.insert(open_.end(), {from, to});
    }

    const Board& board_;
    std::vector<Sides> out_;
    std::vector<Sides> in_;  ///< The headings with which the head can arrive.
    std::multimap<std::pair<Index, Heading>, Index> leaps_;
    std::vector<Index> open_;
};

bool is_corridor(const Board& board, Index at, Sides out) {
    if (std::popcount(out) != 2) return false;
    if (out == (bit(Heading::up) | bit(Heading::down)) || out == (bit(Heading::left) | bit(Heading::right)))
        return true;
    // A bend, as opposed to the corner of a room.
    Index diagonal = at;
    for (const Heading h : all_headings)
        if ((out & bit(h)) != 0 && square::is_floor(board[diagonal]))
            diagonal = board.landing(diagonal, h).cell;
    return !square::is_floor(board[diagonal]);
}

bool keeps_colour(const Board& board, Cell cell, Sides out) {
    const Index at = board.indexer().index(cell);
    return std::ranges::any_of(all_headings, [&](Heading h) {
        if ((out & bit(h)) == 0 || board.landing(at, h).cell == at + board.indexer().delta(h)) return false;
        const Cell by = board.indexer().cell(board.landing(at, h).cell) - cell;
        return (by.x + by.y) % 2 == 0;
    });
}

/// Calls `visit(zone, room, index, cell)` for each cell of the rooms.
template <class Visit>
void for_each_room_cell(const Board& board, std::map<Zone, Room>& rooms, Visit visit) {
    for (const Zones::Run& run : board.zones().runs()) {
        const auto room = rooms.find(run.zone);
        if (room == rooms.end()) continue;
        Cell cell = board.indexer().cell(run.first);
        for (Index at = run.first; at <= run.last; ++at, ++cell.x) visit(run.zone, room->second, at, cell);
    }
}

/// A zone with a way on and no loop is a passage: the snake goes through it once, and is not trapped.
void mark_dead_ends(const Board& board, Moves& moves, Survey& found) {
    moves.keep_lasting();
    std::set<Zone> passages;
    for (const auto& [zone, room] : found.rooms)
        if (board.zones().has_exit(zone)) passages.insert(zone);
    if (!passages.empty())
        for_each_room_cell(board, found.rooms, [&](Zone zone, Room&, Index at, Cell) {
            if (moves.out(at) != 0) passages.erase(zone);
        });
    for_each_room_cell(board, found.rooms, [&](Zone zone, Room&, Index at, Cell cell) {
        if (moves.out(at) == 0 && !passages.contains(zone)) found.terrain[cell] = Terrain::dead_end;
    });
}

}  // namespace

Survey survey(const Board& board, const Level& level) {
    const CellIndexer& indexer = board.indexer();
    Survey found{.terrain = Grid<Terrain>(indexer.width, indexer.height)};
    std::set<Zone> starts = start_zones(board, level);
    for (const Rival& rival : level.rivals)
        if (const Zone zone = board.zones().of(indexer.index(rival.start)); zone != no_zone)
            starts.insert(zone);
    for (const Zone start : starts) {
        found.rooms[start];
        for (const Zone zone : board.zones().beyond(start)) found.rooms[zone];
    }
    std::vector<Square> squares(board.squares().begin(), board.squares().end());
    for (const Zones::Run& run : board.zones().runs()) {
        const Square flag = found.rooms.contains(run.zone) ? 0 : square::outside;
        for (Index at = run.first; at <= run.last; ++at)
            squares[at] = (squares[at] & ~square::outside) | flag;
    }

    Moves moves(board, squares);
    for_each_room_cell(board, found.rooms, [&](Zone, Room& room, Index at, Cell cell) {
        ++room.cells;
        if (keeps_colour(board, cell, moves.out(at))) room.colour_surplus.reset();
        if (room.colour_surplus) *room.colour_surplus += (cell.x + cell.y) % 2 == 0 ? 1 : -1;
        if (std::popcount(moves.out(at)) == 1 && moves.is_tip(at)) room.tips.push_back(cell);
        if (is_corridor(board, at, moves.out(at))) found.terrain[cell] = Terrain::corridor;
    });
    for (auto& [zone, room] : found.rooms) {
        found.reachable += room.cells;
        if (room.colour_surplus) room.colour_surplus = std::abs(*room.colour_surplus);
    }
    mark_dead_ends(board, moves, found);

    for_each_cell(indexer.bounds(), [&](Cell cell) {
        const Square there = squares[indexer.index(cell)];
        Terrain& terrain = found.terrain[cell];
        if ((there & square::outside) != 0) terrain = Terrain::unreachable;
        found.blocks += (there & square::block) != 0 ? 1 : 0;
        found.unreachable += terrain == Terrain::unreachable ? 1 : 0;
        found.dead_ends += terrain == Terrain::dead_end ? 1 : 0;
        found.corridors += terrain == Terrain::corridor ? 1 : 0;
    });
    return found;
}

}  // namespace snakelab
