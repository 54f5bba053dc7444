#include "engine/history/snapshot.hpp"

#include "engine/game/occupancy.hpp"

namespace snakelab {

Snapshot::PackedBody::PackedBody(const Body& body, const CellIndexer& indexer)
    : length_(body.length()), ring_size_(body.ring.size()), headings_((length_ + 3) / 4) {
    Index previous = -indexer.size();
    for (int segment = 0; segment < length_; ++segment) {
        const Index cell = body[length_ - 1 - segment];
        const auto* way = std::ranges::find(all_headings, cell - previous,
                                            [&](Heading heading) { return indexer.delta(heading); });
        if (way == all_headings.end())
            jumps_.push_back({segment, cell});
        else
            headings_[segment / 4] |= static_cast<int>(*way) << (segment % 4 * 2);
        previous = cell;
    }
}

void Snapshot::PackedBody::unpack(Body& body, const CellIndexer& indexer) const {
    body.reset(static_cast<int>(ring_size_));
    auto jump = jumps_.begin();
    Index cell = 0;
    for (int segment = 0; segment < length_; ++segment) {
        if (jump != jumps_.end() && jump->segment == segment)
            cell = jump++->cell;
        else
            cell += indexer.delta(static_cast<Heading>(headings_[segment / 4] >> (segment % 4 * 2) & 3));
        body.push_head(cell);
    }
}

Snapshot::Snapshot(const Game& game) : state_(game) {
    snakes_.reserve(game.snakes.size());
    for (const Snake& snake : game.snakes) snakes_.emplace_back(snake, PackedBody(snake.body, game.indexer));
}

std::size_t Snapshot::bytes() const {
    std::size_t total = sizeof(Snapshot) + state_.items.size() * sizeof(Item) +
                        state_.orders.size() * sizeof(Order) + state_.dropped_blocks.size() * sizeof(Index);
    for (const auto& snake : snakes_) total += sizeof(snake) + snake.second.bytes();
    for (const Supply& supply : state_.supplies) total += sizeof(Supply) + supply.placed_used.size();
    return total;
}

void Snapshot::restore(const Rules& rules, Game& game) const {
    static_cast<GameState&>(game) = state_;
    game.snakes.resize(snakes_.size());
    for (auto snake = game.snakes.begin(); const auto& [state, body] : snakes_) {
        static_cast<SnakeState&>(*snake) = state;
        body.unpack(snake++->body, game.indexer);
    }
    lay_out_snakes({rules, game});
    lay_out_items_and_blocks({rules, game});
}

}  // namespace snakelab
