#pragma once

#include <functional>

#include "engine/bots/aims.hpp"
#include "engine/bots/bot_maker.hpp"
#include "engine/history/recording.hpp"

namespace snakelab {

inline constexpr int max_batch_games = 10'000'000;

/// How one game ended for the player.
struct Outcome {
    std::uint64_t seed = 0;
    Status status = Status::playing;  ///< Still `playing` for a game that was cut off.
    Cause cause = Cause::none;
    int length = 0;
    int eaten = 0;
    Cell head;
    Tick ticks = 0;
    Milliseconds time_ms = 0;
    std::int64_t score = 0;
    SnakeSet winners = 0;

    friend bool operator==(const Outcome&, const Outcome&) = default;
};
Outcome outcome_of(const Game& game);

/// Decides when a bot's game has gone on for too long: in all, or without getting anywhere.
class CutOff {
public:
    CutOff(const Rules& rules, BotKind bot);
    /// How many more ticks may be played. Call it after each tick that did more than move the snake.
    Tick ticks_left(const Game& game);

private:
    /// Pickups that grew the snake, points, cells, and game time.
    using Standing = std::array<std::int64_t, 4>;

    Standing standing_in(const Game& game) const;

    const Rules& rules_;
    bool fills_;
    std::array<bool, 4> counts_;  ///< For each part of the standing, whether a new best is progress.
    Tick most_idle_;
    Tick advanced_at_ = 0;
    Standing best_{};
    std::optional<Aims> aims_;  ///< In a level with mechanics.
    Aims::Distances nearest_{};
};

struct BatchPlan {
    BotChoice bot;
    int games = 1000;
    std::uint64_t seed = 1;  ///< Of the first game; each next game takes the next seed.
    int threads = 0;         ///< 0 for one a core. It never changes the results.
    bool count_traffic = false;

    friend bool operator==(const BatchPlan&, const BatchPlan&) = default;
};

struct Batch {
    std::vector<Outcome> outcomes;  ///< In seed order. A batch that was stopped has fewer than planned.
    Grid<std::uint32_t> traffic;    ///< How often a head entered each cell.
    std::string caveat;
    std::int64_t futures_tried = 0;  ///< By the first snake's bot.
};

/// Runs `work` at once on each of the plan's threads, but on no more than `most`, and waits for them.
void on_threads(const BatchPlan& plan, int most, const std::function<void()>& work);

/// Gets the games so far, from the first seed on without gaps. Calls come from any worker, one at a time.
using BatchProgress = std::function<void(std::span<const Outcome>)>;

Result<Batch> run_batch(const Rules& rules, const BatchPlan& plan, const std::stop_token& stop = {},
                        const BatchProgress& progress = {});
Batch run_batch(const Rules& rules, const BotMaker& maker, const BatchPlan& plan,
                const std::stop_token& stop = {}, const BatchProgress& progress = {});

/// The very game that a batch plays with this seed, up to the longest that can be recorded.
Recording record_game(const Rules& rules, const BotMaker& maker, std::uint64_t seed,
                      const std::stop_token& stop = {});

}  // namespace snakelab
