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
    for (Index at = 0; at < std::ssize(game.tiles); ++at) {
        const bool outside = (game.squares[at] & square::outside) != 0;
        if (tiles_.empty() || tiles_.back().tile != game.tiles[at] || tiles_.back().outside != outside)
            tiles_.push_back({at, game.tiles[at], outside});
        tiles_.back().end = at + 1;
    }
}

std::size_t Snapshot::bytes() const {
    std::size_t total = sizeof(Snapshot) + tiles_.capacity() * sizeof(TileRun) +
                        state_.items.size() * sizeof(Item) + state_.walkers.size() * sizeof(Walker) +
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
    const GameUpdate update{rules, game};
    lay_out_board(update);
    for (Index at = 0; const TileRun& run : tiles_) {
        for (; at < run.end; ++at) {
            if (game.tiles[at] != run.tile) set_tile(update, at, run.tile);
            if (((game.squares[at] & square::outside) != 0) != run.outside)
                set_square(update, at, game.squares[at] ^ square::outside);
        }
    }
    lay_out_snakes(update);
    lay_out_items_and_blocks(update);
    // Laying out has freed cells that the game never saw free.
    game.supplies = state_.supplies;
}

}  // namespace snakelab
