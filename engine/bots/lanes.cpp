#include "engine/bots/lanes.hpp"

namespace snakelab {
namespace {

/// The top left cells of the tiles, if the region is made of them and they hang together.
std::optional<std::vector<Index>> find_tiles(const Board& board) {
    const CellIndexer& indexer = board.indexer();
    const auto first = std::ranges::find_if(board.squares(), square::in_region);
    std::vector<Index> tiles{static_cast<Index>(first - board.squares().begin())};
    std::vector<bool> seen(indexer.size());
    seen[tiles[0]] = true;
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        const Index corner = tiles[i];
        for (const int part : {1, indexer.stride(), indexer.stride() + 1})
            if (!square::in_region(board[corner + part])) return std::nullopt;
        for (const Heading heading : all_headings) {
            const Cell other = indexer.cell(corner) + offset(heading) + offset(heading);
            if (!indexer.bounds().contains(other)) continue;
            const Index at = indexer.index(other);
            if (!square::in_region(board[at]) || seen[at]) continue;
            seen[at] = true;
            tiles.push_back(at);
        }
    }
    if (4 * std::ssize(tiles) != board.zones().size(board.home())) return std::nullopt;
    return tiles;
}

Lanes lay_lanes(const Board& board, std::span<const Index> tiles, int spin) {
    const CellIndexer& indexer = board.indexer();
    Lanes lanes{.spots = std::vector<Lanes::Spot>(indexer.size())};
    std::vector<Index> cells;
    for (Index at : tiles) {
        ++lanes.rings;
        Heading round = spin > 0 ? Heading::right : Heading::down;
        for (int side = 0; side < 4; ++side, at += indexer.delta(round), round = turned(round, spin)) {
            cells.push_back(at);
            Lanes::Spot& spot = lanes.spots[at];
            spot.tile = lanes.rings;
            spot.exits[0] = {.to = at + indexer.delta(round), .heading = round};
            const Heading out = turned(round, -spin);
            if (square::in_region(board[at + indexer.delta(out)]))
                spot.exits[1] = {.to = at + indexer.delta(out), .heading = out};
        }
    }

    const auto round_gap = [&](Index at) {
        return lanes.spots[at].exits[lanes.spots[at].exits[1].to != 0 ? 1 : 0].to;
    };
    for (const bool long_ones : {false, true}) {
        lanes.first_long_ring = lanes.rings + 1;
        for (const Index first : cells) {
            if (lanes.spots[first].gap != 0) continue;
            if (!long_ones && round_gap(round_gap(round_gap(round_gap(first)))) != first) continue;
            ++lanes.rings;
            for (Index at = first; lanes.spots[at].gap == 0; at = round_gap(at))
                lanes.spots[at].gap = lanes.rings;
        }
    }
    for (const Index at : cells) {
        auto& [round, out] = lanes.spots[at].exits;
        if (out.to == 0) continue;
        round.before = out.before = round.to + out.to - at;
        round.ring = lanes.spots[round.to].gap;
        out.ring = lanes.spots[out.to].tile;
    }
    return lanes;
}

}  // namespace

std::optional<std::array<Lanes, 2>> find_lanes(const Board& board) {
    const auto tiles = find_tiles(board);
    if (!tiles) return std::nullopt;
    return std::array{lay_lanes(board, *tiles, 1), lay_lanes(board, *tiles, -1)};
}

}  // namespace snakelab
