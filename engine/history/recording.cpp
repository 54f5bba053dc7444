#include "engine/history/recording.hpp"

#include "engine/base/random.hpp"
#include "engine/game/edit.hpp"
#include "engine/game/step.hpp"

namespace snakelab {

void Recording::add_tick(std::span<const Press> keys) {
    ++ticks;
    presses.insert(presses.end(), keys.begin(), keys.end());
    press_ticks.resize(presses.size(), static_cast<std::int32_t>(ticks));
}

void Recording::cut_after(Tick tick) {
    ticks = tick;
    press_ticks.erase(std::ranges::upper_bound(press_ticks, tick), press_ticks.end());
    presses.resize(press_ticks.size());
    edits.erase(std::ranges::upper_bound(edits, tick, {}, &LiveEdit::tick), edits.end());
}

std::span<const Press> Recording::keys_of(Tick tick) const {
    const auto [first, last] = std::equal_range(press_ticks.begin(), press_ticks.end(), tick);
    return std::span(presses).subspan(first - press_ticks.begin(), last - first);
}

const LiveEdit* Recording::edit_of(Tick tick) const {
    const auto found = std::ranges::lower_bound(edits, tick, {}, &LiveEdit::tick);
    return found != edits.end() && found->tick == tick ? &*found : nullptr;
}

const Level& Recording::level_at(Tick tick) const {
    const auto later = std::ranges::upper_bound(edits, tick, {}, &LiveEdit::tick);
    return later == edits.begin() ? level : std::prev(later)->level;
}

Playback::Playback(const Recording& recording) : recording_(recording), rules_(recording.level) {
    start(rules_, game_, recording.opening, &events_);
}

bool play_recorded_tick(const Recording& recording, Rules& rules, Game& game, Events& events,
                        const std::shared_ptr<const Board>& board) {
    const LiveEdit* edit = recording.edit_of(game.tick + 1);
    if (game.tick >= recording.ticks || !game.playing() || (edit != nullptr && !fits(game, edit->level)))
        return false;
    events.clear();
    if (edit != nullptr)
        change_rules(rules, Rules(edit->level, board ? board : rules.shared_board()), game, &events);
    const Tick next = game.tick + 1;
    step(rules, game, recording.keys_of(next), &events);
    return game.tick == next;
}

std::uint64_t checksum(const Game& game) {
    std::uint64_t hash = std::bit_cast<std::uint64_t>(game.speed);
    const auto add = [&](auto... values) {
        ((hash = combine(hash, static_cast<std::uint64_t>(values))), ...);
    };
    const auto place = [&](Index at) { return game.indexer.cell(at).y * max_side + game.indexer.cell(at).x; };
    add(game.tick, game.time_ms, game.tick_ms, game.cause);
    for (const Snake& snake : game.snakes)
        add(snake.heading, snake.growth, snake.score, snake.eaten, snake.length(), place(snake.head()),
            place(snake.body.tail()));
    if (game.has_rivals())
        for (const Snake& snake : game.snakes) add(snake.fate, snake.presence);
    add(game.dropped_blocks.size());
    for (const TileCounts& counts : game.tile_counts) add(game.solid, counts.on, counts.entered);
    if (!game.dropped_blocks.empty()) add(place(game.dropped_blocks.back()));
    // A sum, so that the order in which items are stored does not matter.
    std::uint64_t items = 0;
    for (const Item& item : game.items) items += combine(item.kind, place(item.cell));
    add(items);
    return hash;
}

}  // namespace snakelab
