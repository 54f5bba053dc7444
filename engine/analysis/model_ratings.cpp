#include "engine/analysis/model_ratings.hpp"

#include <cmath>

#include "engine/analysis/deadline.hpp"

namespace snakelab {
namespace {

Rating score_rating(std::span<const Outcome> outcomes, const Summary& summary) {
    double squares = 0;
    for (const Outcome& game : outcomes) {
        const double off = static_cast<double>(game.score) - summary.mean_score;
        squares += off * off;
    }
    const double margin =
        summary.games < 2 ? 0 : 1.96 * std::sqrt(squares / (summary.games - 1) / summary.games);
    return {summary.games, summary.mean_score, {summary.mean_score - margin, summary.mean_score + margin}};
}

}  // namespace

Result<ModelRatings> rate_models(const Rules& rules, const BatchPlan& plan, double seconds,
                                 const std::stop_token& stop, std::span<const Outcome> played) {
    const Result<BotMaker> maker = BotMaker::prepare(rules, {BotKind::regular}, stop);
    if (!maker) return fail(maker.error());
    ModelRatings wins;
    ModelRatings scores{.of_wins = false};
    bool has_wins = rules.level().has_goal();
    for (std::size_t i = 0; i < player_models.size(); ++i) {
        const auto play = [&](const std::stop_token& in_time) {
            return run_batch(rules, maker->with_skill(usual_skill(player_models[i])), plan, in_time).outcomes;
        };
        const bool known = !played.empty() && plan.bot == BotChoice{player_models[i]};
        const std::vector<Outcome> outcomes =
            known ? std::vector(played.begin(), played.end()) : within(seconds, stop, play);
        const Summary summary = summarise(outcomes);
        wins.ratings[i] = {summary.games, summary.win_rate(), summary.win_interval()};
        scores.ratings[i] = score_rating(outcomes, summary);
        has_wins = has_wins || summary.won > 0;
    }
    return has_wins ? wins : scores;
}

}  // namespace snakelab
