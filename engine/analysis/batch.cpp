#include "engine/analysis/batch.hpp"

#include <mutex>
#include <thread>

#include "engine/bots/lineup.hpp"

namespace snakelab {
namespace {

void play_game(const Rules& rules, Lineup& bots, BotKind kind, Game& game, std::span<std::uint32_t> traffic,
               const std::stop_token& stop) {
    bots.begin(game);
    CutOff cut_off(rules, kind);
    // The body's ring holds the cells that the head has passed, until it has gone all the way round.
    const Tick stretch = traffic.empty() ? 1 << 16 : std::ssize(game.player().body.ring);
    for (Tick left = 0; game.playing() && (left = cut_off.ticks_left(game)) > 0 && !stop.stop_requested();) {
        std::uint32_t passed = game.player().body.front;
        bots.play(game, std::min(left, stretch));
        for (; !traffic.empty() && passed != game.player().body.front; ++passed)
            ++traffic[game.player().body.ring[passed & game.player().body.mask()]];
    }
}

}  // namespace

Outcome outcome_of(const Game& game) {
    const Snake& player = game.player();
    Outcome outcome{game.seed,          game.status, game.cause,   player.length(), player.eaten,
                    game.player_head(), game.tick,   game.time_ms, player.score,    game.winners};
    if (player.alive()) return outcome;
    // Another person may have played on.
    outcome.status = Status::lost;
    outcome.cause = player.fate;
    outcome.time_ms = player.left_ms;
    outcome.ticks = player.left_tick;
    return outcome;
}

CutOff::CutOff(const Rules& rules, BotKind bot)
    : rules_(rules), fills_(fills_boards(bot) && !rules.has_rivals()) {
    const Level& level = rules.level();
    const bool rivals = rules.has_rivals();
    counts_ = {level.goal_eaten || fills_,
               level.goal_score || fills_ || (rivals && rules.lose_when().uses(Variable::rival_score)),
               level.goal_length || rivals, level.survive_ms || (rivals && level.time_limit_ms)};
    if (has_mechanics(rules)) aims_.emplace(rules);
    nearest_.fill(std::numeric_limits<double>::infinity());
    // With mechanics a tick costs far more, and a game can be stuck for good behind a door. Snakes that have
    // stopped growing can keep out of each other's way for ever.
    most_idle_ = (rivals ? 2000 : aims_ ? 20'000 : 200'000) + Tick{2} * level.width() * level.height();
}

/// The best of any person. A rival's score counts too where that can lose the game.
CutOff::Standing CutOff::standing_in(const Game& game) const {
    Standing best{0, 0, 0, game.time_ms};
    for (int number = 0; const Snake& snake : game.snakes) {
        if (rules_.is_human(number++))
            best = {std::max<std::int64_t>(best[0], snake.eaten), std::max(best[1], snake.score),
                    std::max<std::int64_t>(best[2], snake.length()), game.time_ms};
        else if (rules_.lose_when().uses(Variable::rival_score))
            best[1] = std::max(best[1], snake.score);
    }
    return best;
}

// Any bot gets on while it comes nearer to a goal, or to opening a tile, than it has been, and one that fills
// boards also while it grows or scores. Among rivals growth counts too, since it leads to an end.
Tick CutOff::ticks_left(const Game& game) {
    const Standing now = standing_in(game);
    for (std::size_t i = 0; i < now.size(); ++i) {
        if (!counts_[i] || now[i] <= best_[i]) continue;
        best_[i] = now[i];
        advanced_at_ = game.tick;
    }
    const bool nearer = aims_ && aims_->note_nearest(game.variables(), nearest_);
    if (nearer) advanced_at_ = game.tick;
    return std::min<Tick>(fills_ ? 100'000'000 : max_recorded_ticks, advanced_at_ + most_idle_) - game.tick;
}

void on_threads(const BatchPlan& plan, int most, const std::function<void()>& work) {
    const int threads =
        plan.threads > 0 ? plan.threads : static_cast<int>(std::thread::hardware_concurrency());
    std::vector<std::jthread> others;
    for (int i = 1; i < std::min(threads, most); ++i) others.emplace_back(work);
    work();
}

Result<Batch> run_batch(const Rules& rules, const BatchPlan& plan, const std::stop_token& stop,
                        const BatchProgress& progress) {
    return BotMaker::prepare(rules, plan.bot, stop).transform([&](const BotMaker& maker) {
        return run_batch(rules, maker, plan, stop, progress);
    });
}

Batch run_batch(const Rules& rules, const BotMaker& maker, const BatchPlan& plan, const std::stop_token& stop,
                const BatchProgress& progress) {
    const CellIndexer& indexer = rules.board().indexer();
    Batch batch{.outcomes = std::vector<Outcome>(plan.games), .caveat = std::string(maker.caveat())};
    if (plan.count_traffic) batch.traffic = Grid<std::uint32_t>(indexer.width, indexer.height);
    std::vector<bool> finished(plan.games);
    std::size_t in_order = 0;
    std::atomic<int> taken = 0;
    std::mutex mutex;

    const auto work = [&] {
        Lineup bots(rules, maker);
        std::vector<std::uint32_t> traffic(plan.count_traffic ? indexer.size() : 0);
        Game game;
        for (int number = taken++; number < plan.games; number = taken++) {
            start(rules, game, {plan.seed + number});
            play_game(rules, bots, maker.kind(), game, traffic, stop);
            if (stop.stop_requested()) return;
            const std::scoped_lock lock(mutex);
            batch.outcomes[number] = outcome_of(game);
            finished[number] = true;
            if (number != in_order) continue;
            while (in_order < finished.size() && finished[in_order]) ++in_order;
            if (progress) progress({batch.outcomes.data(), in_order});
        }
        const std::scoped_lock lock(mutex);
        batch.futures_tried += bots.futures_tried();
        for_each_cell(batch.traffic.bounds(),
                      [&](Cell cell) { batch.traffic[cell] += traffic[indexer.index(cell)]; });
    };
    on_threads(plan, plan.games, work);
    batch.outcomes.resize(in_order);
    return batch;
}

Recording record_game(const Rules& rules, const BotMaker& maker, std::uint64_t seed,
                      const std::stop_token& stop) {
    Recording recording{
        .level = rules.level(), .opening = {seed}, .player = std::string(name_of(maker.choice()))};
    Game game = new_game(rules, seed);
    Lineup bots(rules, maker);
    bots.begin(game);
    CutOff cut_off(rules, maker.kind());
    while (game.playing() && cut_off.ticks_left(game) > 0 && game.tick < max_recorded_ticks &&
           !stop.stop_requested()) {
        const std::span<const Press> keys = bots.keys(game);
        recording.add_tick(keys);
        step(rules, game, keys);
    }
    return recording;
}

}  // namespace snakelab
