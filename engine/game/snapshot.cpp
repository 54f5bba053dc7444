#include "engine/game/snapshot.hpp"

#include "engine/game/referee.hpp"

namespace snakelab {

Snapshot::Snapshot(const Game& game)
    : state_(game), length_(game.length()), ring_size_(game.body.ring.size()), headings_((length_ + 3) / 4) {
    Index previous = -game.lattice.size();
    for (int segment = 0; segment < length_; ++segment) {
        const Index cell = game.body[length_ - 1 - segment];
        const auto* way = std::ranges::find(all_headings, cell - previous,
                                            [&](Heading heading) { return game.lattice.delta(heading); });
        if (way == all_headings.end())
            jumps_.push_back({segment, cell});
        else
            headings_[segment / 4] |= static_cast<int>(*way) << (segment % 4 * 2);
        previous = cell;
    }
}

std::size_t Snapshot::bytes() const {
    std::size_t total = sizeof(Snapshot) + headings_.size() + jumps_.capacity() * sizeof(Jump) +
                        state_.items.size() * sizeof(Item) + state_.orders.size() * sizeof(Order) +
                        state_.dropped_blocks.size() * sizeof(Index);
    for (const Supply& supply : state_.supplies) total += sizeof(Supply) + supply.placed_used.size();
    return total;
}

void Snapshot::restore(const Rules& rules, Game& game) const {
    static_cast<GameState&>(game) = state_;
    game.body.reset(static_cast<int>(ring_size_));
    auto jump = jumps_.begin();
    Index cell = 0;
    for (int segment = 0; segment < length_; ++segment) {
        if (jump != jumps_.end() && jump->segment == segment)
            cell = jump++->cell;
        else
            cell += game.lattice.delta(static_cast<Heading>(headings_[segment / 4] >> (segment % 4 * 2) & 3));
        game.body.push_head(cell);
    }
    Referee referee(rules, game, nullptr);
    referee.lay_out_body();
    referee.lay_out_items_and_blocks();
}

}  // namespace snakelab
