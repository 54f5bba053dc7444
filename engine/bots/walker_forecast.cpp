#include "engine/bots/walker_forecast.hpp"

#include <algorithm>

namespace snakelab {

WalkerForecast::WalkerForecast(const Rules& rules) : rules_(rules) {
    for (int kind = 0; kind < rules.kind_count(); ++kind) {
        first_walker_.push_back(static_cast<int>(tracks_.size()));
        for (const std::vector<Index>& round : rules.kind(kind).rounds) {
            for (const Index cell : round) crossings_.push_back({cell, static_cast<int>(tracks_.size())});
            tracks_.emplace_back();
        }
    }
    std::ranges::sort(crossings_);
    crossings_.erase(std::ranges::unique(crossings_).begin(), crossings_.end());
}

void WalkerForecast::look(const Game& game, const Snake& snake) {
    game_ = &game;
    if (tracks_.empty()) return;
    for (Track& track : tracks_) track.item = -1;
    for (int position = 0; position < std::ssize(game.items); ++position) {
        const Item& item = game.items[position];
        if (!follows(item)) continue;
        const KindRules& kind = rules_.kind(item.kind);
        Track& track = tracks_[first_walker_[item.kind] + (kind.round_for(item.entry) - kind.rounds.data())];
        track.item = position;
        track.step = item.step;
        track.cells.assign(1, item.cell);
    }
    left_on_.clear();

    for (int i = 0; i < snake.length(); ++i)
        if ((game.squares[snake.body[i]] & square::no_spawn) != 0)
            left_on_.emplace_back(snake.body[i], snake.length() - i + snake.growth);
}

std::span<const WalkerForecast::Crossing> WalkerForecast::crossings(Index cell) const {
    return std::ranges::equal_range(crossings_, cell, {}, &Crossing::cell);
}

bool WalkerForecast::is_open(Index from, Index to, int tick) const {
    if (square::has_body(game_->squares[to]))
        return std::ranges::none_of(left_on_,
                                    [&](auto& body) { return body.first == to && tick < body.second; });
    if (const Item* other = game_->item_at(to)) return other->step >= 0;
    const Board& board = rules_.board();
    return std::ranges::any_of(all_headings, [&](Heading heading) {
        return from + board.indexer().delta(heading) == to && board.takes_item(to, heading, game_->ground());
    });
}

Index WalkerForecast::cell_after(int walker, int ticks) {
    Track& track = tracks_[walker];
    while (std::ssize(track.cells) <= ticks) {
        const Item& item = game_->items[track.item];
        const std::vector<Index>& round = *rules_.kind(item.kind).round_for(item.entry);
        const int tick = static_cast<int>(track.cells.size());
        const int next = (track.step + 1) % static_cast<int>(round.size());
        if ((game_->tick + tick) % rules_.level().items[item.kind].every == 0 &&
            is_open(round[track.step], round[next], tick))
            track.step = next;
        track.cells.push_back(round[track.step]);
    }
    return track.cells[ticks];
}

}  // namespace snakelab
