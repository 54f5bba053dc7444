#include <fmt/core.h>

#include "engine/history/timeline.hpp"
#include "engine/level/reframe.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/boards.hpp"

namespace snakelab {
namespace {

/// The yardstick: fills a 30×30 board along a fixed cycle with no rules at all. Returns the steps taken.
Tick fill_without_rules(const std::array<std::int8_t, 1024>& deltas, std::uint64_t lot) {
    std::array<std::uint8_t, 1024> taken;
    std::ranges::transform(deltas, taken.begin(), [](int delta) { return delta == 0; });
    std::array<std::uint16_t, 1024> track{33};
    int head = 33;
    taken[head] = 1;
    std::uint64_t steps = 0;
    for (std::uint64_t length = 1; length < 900; ++length) {
        int food = head;
        while (taken[food] != 0) food = static_cast<int>((lot = lot * 0xd1342543de82ef95U + 1) >> 54);
        while (head != food) {
            head += deltas[head];
            taken[head] = 1;
            track[++steps % 1024] = static_cast<std::uint16_t>(head);
            if (head != food) taken[track[(steps - length) % 1024]] = 0;
        }
    }
    return static_cast<Tick>(steps);
}

double yardstick_rate(const Level& level) {
    const Board board(level);
    const Cycle cycle = find_cycle(board, board.home()).value();
    std::array<std::int8_t, 1024> deltas{};
    for (Index at = cycle.moves.back().cell; const Move move : cycle.moves)
        deltas[std::exchange(at, move.cell)] = static_cast<std::int8_t>(board.indexer().delta(move.heading));
    Tick steps = 0;
    const double seconds = seconds_for([&] {
        for (int game = 0; game < 1000; ++game) steps += fill_without_rules(deltas, game);
    });
    return static_cast<double>(steps) / seconds;
}

struct Timed {
    Summary summary;
    double seconds;

    double rate() const { return static_cast<double>(summary.steps) / seconds; }
};

Timed time_batch(const Level& level, BotKind bot, int games, int threads) {
    Summary summary;
    const double seconds = seconds_for(
        [&] { summary = summarise(must(run_batch(Rules(level), {{bot}, games, 1, threads})).outcomes); });
    return {summary, seconds};
}

/// A snake that winds down an empty board for ever.
Heading winding(Cell head, Cell size) {
    if (head.y % 2 == 0) return head.x == size.x - 1 ? Heading::down : Heading::right;
    return head.x == 0 ? Heading::down : Heading::left;
}

Level endless(Cell size, int length) {
    return with(sized(size.x, size.y, "walls = 'wrap-y'\n[[item]]\nname = 'coin'\nkeep = 1\nscore = 1"),
                {"snake.start_area=0,0,0,0", fmt::format("snake.length={}", length)});
}

/// Ten doors, each with its key, and ten patrols, beside the part of the board that the snake winds down.
Level with_doors_and_patrols(Level level) {
    const int x = level.width();
    level.map = resized(level.map, {x + 20, level.height()});
    level.items.push_back({.name = "patrol", .fatal = true});
    for (int i = 0; i < 10; ++i) {
        const std::string key = fmt::format("key{}", i);
        level.items[1].paths.push_back({{x + 2, 2 * i}, {x + 10 + i, 2 * i}});
        level.items.push_back({.name = key, .at = {{x + 1, 2 * i}}});
        level.tile_kinds.push_back({.name = fmt::format("door{}", i),
                                    .letter = std::to_string(i),
                                    .solid = fmt::format("got({}) == 0", key)});
        level.map.edit([&](Tiles& tiles) { tiles[{x, 2 * i}] = tile_of_kind(i); });
    }
    level.items[0].area = Rect{0, 0, x - 1, level.height() - 1};
    return level;
}

double single_step_ns(Cell size, int length, bool with_mechanics = false) {
    Match match(with_mechanics ? with_doors_and_patrols(endless(size, length)) : endless(size, length));
    std::vector<Heading> ways(match.game.squares.size());
    for_each_cell(match.game.indexer.bounds(),
                  [&](Cell cell) { ways[match.game.indexer.index(cell)] = winding(cell, size); });
    const auto play = [&](int ticks) {
        for (; ticks > 0; --ticks) step(match.rules, match.game, ways[match.game.player().head()]);
    };
    play(length);
    constexpr int ticks = 20'000'000;
    const double seconds = seconds_for([&] { play(ticks); });
    if (match.game.tick != length + ticks) throw std::logic_error("the snake died");
    return seconds / ticks * 1e9;
}

void time_seeks(Cell size, int length) {
    const Level level = endless(size, length);
    Timeline timeline(Rules(level), {});
    Random random(1);
    for (const int ticks : {200'000, 1'000'000}) {
        while (timeline.tick() < ticks && timeline.game().playing())
            timeline.play(level, std::array{Press{winding(timeline.game().player_head(), size)}});
        std::vector<double> times(300);
        for (double& time : times)
            time = 1000 * seconds_for([&] { timeline.seek(ticks / 2 + random.below(ticks / 2)); });
        fmt::print(
            "Seek, {}×{}, length {}, {} ticks: median {:.2f} ms, worst {:.2f} ms; history {:.1f} MiB\n",
            size.x, size.y, length, timeline.last_tick(), quantile(times, 0.5), quantile(times, 1),
            static_cast<double>(timeline.bytes()) / (1 << 20));
        timeline.seek(ticks);
    }
}

}  // namespace

double steps_without_rules_a_second() { return yardstick_rate(sized(30, 30)); }

void compare_engine() {
    const Level board = with(sized(30, 30), {"snake.length=1", "snake.tail=solid"});
    double yardstick = 0;
    double one = 0;
    double two = 0;
    for (int round = 0; round < 5; ++round) {
        yardstick = std::max(yardstick, yardstick_rate(board));
        one = std::max(one, time_batch(board, BotKind::cycle, 1000, 1).rate());
        two = std::max(two, time_batch(board, BotKind::cycle, 2000, 2).rate());
    }
    fmt::print(
        "30×30, best of 5: no rules {:.0f} M steps/s; cycle {:.0f} M ({:.2f} of it); two threads {:.2f} "
        "times one\n",
        yardstick / 1e6, one / 1e6, one / yardstick, two / one);
    const Timed filler = time_batch(board, BotKind::filler, 200, 1);
    fmt::print(
        "30×30 filler: won {} of 200, {} steps a game, {:.2f} µs a move ({:.0f} steps without rules)\n",
        filler.summary.won, filler.summary.steps / 200, 1e6 / filler.rate(), yardstick / filler.rate());
    fmt::print(
        "One call of step: {:.1f} ns on 30×30; on 1024×1024, {:.1f} ns at length 10 and {:.1f} ns at length "
        "500,000\n",
        single_step_ns({30, 30}, 10), single_step_ns({1024, 1024}, 10),
        single_step_ns({1024, 1024}, 500'000));
    const double plain_ns = single_step_ns({30, 30}, 10);
    const double busy_ns = single_step_ns({30, 30}, 10, true);
    fmt::print("With ten doors and ten patrols: {:.1f} ns, {:.2f} of the speed without\n", busy_ns,
               plain_ns / busy_ns);
    compare_rival_ticks(yardstick);
    compare_rival_batches();
    fmt::print("1,000 regular games of arcade on two threads: {:.2f} s\n",
               time_batch(shipped("arcade"), BotKind::regular, 1000, 2).seconds);
    time_seeks({50, 20}, 500);
    time_seeks({1024, 1024}, 100'000);
}

}  // namespace snakelab
