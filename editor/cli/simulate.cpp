#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "editor/cli/terminal.hpp"
#include "engine/analysis/fairness.hpp"
#include "engine/analysis/summary.hpp"
#include "engine/game/narrate.hpp"
#include "engine/level/people.hpp"

namespace snakelab {
namespace {

nlohmann::ordered_json fairness_json(const Level& level, const Fairness& fairness) {
    using nlohmann::ordered_json;
    ordered_json starts = ordered_json::array();
    for (int snake = 0; snake < std::ssize(fairness.wins); ++snake) {
        const std::optional<Cell> cell = snake == 0 ? level.start : level.rivals[snake - 1].start;
        const Range interval = fairness.win_interval(snake);
        starts.push_back({{"start", cell ? ordered_json{cell->x, cell->y} : ordered_json()},
                          {"won", fairness.wins[snake]},
                          {"win_rate", fairness.win_rate(snake)},
                          {"win_rate_interval", {interval.min, interval.max}}});
    }
    return {{"games", fairness.games}, {"draws", fairness.draws}, {"starts", starts}};
}

std::string win_rate_text(const Summary& summary) {
    return fmt::format("{:.1f}% (95% interval: {:.1f} to {:.1f}%)", 100 * summary.win_rate(),
                       100 * summary.win_interval().min, 100 * summary.win_interval().max);
}

std::string as_json(const Level& level, const BatchPlan& plan, const Summary& summary,
                    const std::optional<Fairness>& fairness, double seconds) {
    nlohmann::ordered_json causes = nlohmann::ordered_json::object();
    for (std::size_t cause = 1; cause < cause_names.size(); ++cause)
        if (const auto which = static_cast<Cause>(cause);
            !level.rivals.empty() ||
            (which < Cause::snake && (which != Cause::rule || !level.lose_when.empty())))
            causes[std::string(cause_names[cause])] = summary.causes[cause];
    nlohmann::ordered_json json{
        {"bot", name_of(plan.bot)},
        {"seed", plan.seed},
        {"games", summary.games},
        {"won", summary.won},
        {"lost", summary.lost},
        {"cut_off", summary.cut_off},
        {"win_rate", summary.win_rate()},
        {"win_rate_interval", {summary.win_interval().min, summary.win_interval().max}},
        {"steps", summary.steps},
        {"mean_score", summary.mean_score},
        {"mean_length", summary.mean_length},
        {"mean_game_seconds", summary.mean_seconds},
        {"causes", causes},
        {"seconds", seconds}};
    if (fairness) json["fairness"] = fairness_json(level, *fairness);
    return json.dump() + '\n';
}

std::string as_table(const Level& level, const BatchPlan& plan, const Summary& summary,
                     const std::optional<Fairness>& fairness, double seconds) {
    std::string text;
    const auto row = [&](std::string_view label, const std::string& value) {
        text += fmt::format("{:<{}}{}\n", label, level.rivals.empty() ? 22 : 25, value);
    };
    row("Bot", fmt::format("{}{}", name_of(plan.bot),
                           is_player_model(plan.bot.kind) ? " (a model estimate, not human data)" : ""));
    row("Games", fmt::format("{} from seed {}, in {:.2f} s", summary.games, plan.seed, seconds));
    if (level.has_goal() || summary.won > 0) row("Win rate", win_rate_text(summary));
    row("Mean score", fmt::format("{:.1f}", summary.mean_score));
    row("Mean length", fmt::format("{:.1f}", summary.mean_length));
    row("Mean survival", fmt::format("{:.1f} s, {:.0f} moves", summary.mean_seconds,
                                     static_cast<double>(summary.steps) / summary.games));
    for (int cause = 0; const int count : summary.causes) {
        if (count > 0)
            row(cause == 0 ? "Cut off" : describe(static_cast<Cause>(cause)),
                fmt::format("{} ({:.1f}%)", count, 100.0 * count / summary.games));
        ++cause;
    }
    if (!fairness) return text;
    row("Fairness", fmt::format("each start's win rate when {} plays them all", name_of(plan.bot)));
    for (int snake = 0; snake < std::ssize(fairness->wins); ++snake)
        row("  " + snake_name(level, snake), win_rate_text(fairness->of_start(snake)));
    row("  Draws", fmt::format("{:.1f}%", 100.0 * fairness->draws / fairness->games));
    return text;
}

std::string as_csv(std::span<const Outcome> outcomes) {
    std::string text = std::string(games_table_header) + '\n';
    for (const Outcome& game : outcomes) {
        const bool cut_off = game.status == Status::playing;
        text += fmt::format("{},{},{},{},{},{},{},{},{},{}\n", game.seed,
                            cut_off ? "cut_off" : name_of(game.status), cut_off ? "" : name_of(game.cause),
                            game.ticks, game.time_ms, game.score, game.length, game.eaten, game.head.x,
                            game.head.y);
    }
    return text;
}

}  // namespace

Result<Exit> simulate_command(const Arguments& arguments) {
    if (auto safe = check_optional_output(arguments.csv, FileKind::games_table); !safe)
        return fail(safe.error());
    const Result<BatchPlan> plan = batch_plan(arguments);
    if (!plan) return fail(plan.error());
    const Result<LevelFile> file = open_level(arguments.input, arguments);
    if (!file) return fail(file.error());

    const Rules rules(file->level);
    const auto with_bar = [&](const auto& play) {
        ProgressBar bar;
        return play(
            [&](std::span<const Outcome> done) { bar.show(static_cast<double>(done.size()) / plan->games); });
    };
    const auto began = std::chrono::steady_clock::now();
    const Result<Batch> batch =
        with_bar([&](const BatchProgress& progress) { return run_batch(rules, *plan, {}, progress); });
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
    if (!batch) {
        complain(batch.error().in_file(arguments.input).describe());
        return Exit::problem_found;
    }
    if (!batch->caveat.empty()) complain(batch->caveat);
    const Summary summary = summarise(batch->outcomes);
    std::optional<Fairness> fairness;
    if (rules.has_rivals()) {
        const Result<Fairness> measured = with_bar(
            [&](const BatchProgress& progress) { return measure_fairness(rules, *plan, {}, progress); });
        if (measured)
            fairness = *measured;
        else
            complain("no fairness: " + measured.error().cause);
    }
    print(arguments.json ? as_json(file->level, *plan, summary, fairness, took.count())
                         : as_table(file->level, *plan, summary, fairness, took.count()));
    if (arguments.csv.empty()) return Exit::fine;
    return write_output(arguments.csv, FileKind::games_table, as_csv(batch->outcomes)).transform([] {
        return Exit::fine;
    });
}

}  // namespace snakelab
