#pragma once

#include "engine/base/random.hpp"
#include "engine/game/squares.hpp"

namespace snakelab {

/// A cell of `area` that `legal(Index)` accepts, each as likely as the next; 0 if there is none.
///
/// This is rejection sampling on a fixed list of candidates, which depends on `stream` alone. Taking "the
/// n-th free cell" would move the result with every change to the board; here it moves only if an earlier
/// candidate comes free or the chosen one is taken. It costs area / legal cells tries on average. On a nearly
/// full board it gives up after half the area, and one scan takes the legal cell with the highest hash, which
/// is as even and as steady.
template <class Legal>
Index draw_cell(const CellIndexer& indexer, Rect area, std::uint64_t stream, Legal legal) {
    const int attempts = 32 + area.width() * area.height() / 2;
    const Index corner = indexer.index(area.corner());
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const std::uint64_t bits = combine(stream, attempt);
        const Index cell = corner + scaled(static_cast<std::uint32_t>(bits), area.width()) +
                           scaled(static_cast<std::uint32_t>(bits >> 32), area.height()) * indexer.stride();
        if (legal(cell)) return cell;
    }
    Index best = 0;
    std::uint64_t best_lot = 0;
    for_each_cell(area, [&](Cell cell) {
        const Index index = indexer.index(cell);
        if (!legal(index)) return;
        if (const std::uint64_t lot = combine(~stream, index); lot >= best_lot) {
            best = index;
            best_lot = lot;
        }
    });
    return best;
}

}  // namespace snakelab
