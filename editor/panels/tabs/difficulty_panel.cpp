#include "editor/panels/tabs/difficulty_panel.hpp"

#include "editor/panels/controls/bot_rows.hpp"
#include "editor/panels/controls/model_figures.hpp"
#include "editor/widgets/plot.hpp"
#include "engine/analysis/comparison.hpp"
#include "engine/base/text.hpp"
#include "engine/game/narrate.hpp"

namespace snakelab {
namespace {

bool rates_wins(const Summary& summary, bool has_goal) { return has_goal || summary.won > 0; }

void choose_bot(BatchPlan& plan, std::span<const BotChoice> player_files, Commands& commands) {
    ui::label("Player", "Who plays the games.");
    if (ui::begin_combo("##bot", name_of(plan.bot))) {
        if (const auto bot = bot_rows(plan.bot, player_files, commands)) plan.bot = *bot;
        ImGui::EndCombo();
    }
    ui::tip(describe(plan.bot));
}

void skill_sliders(Skill& skill, const Level& level) {
    for (const SkillParameter& parameter : skill_parameters) {
        const std::string format = parameter.unit == "%" ? "%d%%" : fmt::format("%d {}", parameter.unit);
        if (level.step_on_key && parameter.needs_clock)
            ui::value_row(parameter.label, "Not with step on key");
        else
            ui::slider(std::string(parameter.label).c_str(), skill.*parameter.member, parameter.least,
                       parameter.plausible, format.c_str(), parameter.help);
    }
}

void model_settings(BatchPlan& plan, const Level& level) {
    if (!ImGui::TreeNode("Model and batch size")) return;
    ImGui::Unindent();
    if (is_player_model(plan.bot.kind)) skill_sliders(plan.bot.skill, level);
    ui::slider("Games", plan.games, 100, 10'000, "%d games", "More games give a narrower interval.");
    ImGui::Indent();
    ImGui::TreePop();
}

/// The headline for one batch, in a column of its own.
void headline(std::string_view title, const Summary& summary, bool wins, Colour colour) {
    ImGui::BeginGroup();
    ui::text(title, ui::theme().muted);
    const Range interval = summary.win_interval();
    ui::text(summary.games == 0 ? "–"
             : wins             ? ui::percent(summary.win_rate())
                                : fmt::format("{:.1f}", summary.mean_score),
             colour, Font::large);
    if (wins && summary.games > 0) {
        ui::draw_text(ImGui::GetItemRectMax() + px(8, -3),
                      fmt::format("{:.0f}–{:.0f}%", 100 * interval.min, 100 * interval.max),
                      ui::theme().muted, {0, 1});
    }
    ui::text(summary.games == 0 ? "No games"
                                : fmt::format("{}{:.0f} s alive",
                                              wins ? fmt::format("{:.1f} points, ", summary.mean_score) : "",
                                              summary.mean_seconds),
             ui::theme().muted);
    ui::tip("Means over the games.");
    ImGui::EndGroup();
}

void verdict(const LiveDifficulty& difficulty, bool wins) {
    // Whoever looks again and again while the games come in will see chance pass the test.
    if (!difficulty.compared()) return ui::text("Comparing…", ui::theme().muted);
    const BatchDifference change = (wins ? compare_wins : compare_scores)(difficulty.baseline()->outcomes,
                                                                          difficulty.figures().outcomes);
    if (change.games == 0) return;
    ui::paragraph(
        fmt::format("{:+.1f} points: {} ({})", change.difference * (wins ? 100 : 1),
                    change.is_more_than_chance() ? "more than chance" : "could be chance",
                    change.p_value < 0.001 ? "p < 0.001" : fmt::format("p = {:.3f}", change.p_value)),
        change.is_more_than_chance() ? ui::theme().text : ui::theme().muted);
    ui::tip(
        "p is how often chance alone would give so large a difference, with the games paired by seed. Under "
        "0.05 counts as more than chance.");
}

void headlines(const LiveDifficulty& difficulty, bool has_goal) {
    const Figures& now = difficulty.figures();
    const bool wins = rates_wins(now.summary, has_goal);
    const Colour colour = difficulty.stale() ? ui::theme().muted : ui::theme().accent;
    const Figures* before = difficulty.baseline();
    if (before == nullptr || !before->refusal.empty())
        return headline(wins ? "Win rate, with its 95% interval" : "Mean score (the level has no goal)",
                        now.summary, wins, colour);
    const std::size_t shared = std::min(now.outcomes.size(), before->outcomes.size());
    const float second = ImGui::GetCursorPosX() + ui::room() / 2;
    headline(wins ? "Baseline wins" : "Baseline score", summarise({before->outcomes.data(), shared}), wins,
             ui::theme().info);
    ImGui::SameLine(second);
    headline("Now, on the same seeds", summarise({now.outcomes.data(), shared}), wins, colour);
    verdict(difficulty, wins);
}

void legend_row(std::string_view words, const auto& colour_of) {
    const ImVec2 corner = ImGui::GetCursorScreenPos() + ImVec2(ui::label_width(), 0);
    ImGui::Dummy({1, ImGui::GetTextLineHeight()});
    ui::draw_text(corner, "1", ui::theme().muted);
    for (int step = 0; step < 8; ++step) {
        const ImVec2 at = corner + ImVec2(px(12) + step * px(10), px(3));
        ui::canvas().AddRectFilled(at, at + px(10, 10), colour_of(step / 7.0));
    }
    ui::draw_text(corner + px(98, 0), words, ui::theme().muted);
}

void heat_legend(HeatMap heat, std::uint32_t hottest, const Level& level) {
    const BoardTheme theme = board_theme_of(level);
    legend_row(fmt::format("{} {} a cell", hottest, heat == HeatMap::deaths ? "deaths" : "visits"),
               [&](double share) { return heat_colour(heat, share, theme); });
    if (heat == HeatMap::deaths && !level.rivals.empty())
        legend_row("mostly by a rival", [&](double share) { return rival_death_colour(share, theme); });
}

void endings(const LiveDifficulty& difficulty, ReadOnly<RecordedGames> recorded_games, Actions& actions) {
    const Figures& figures = difficulty.figures();
    // Their words are the longest.
    const float indent = figures.summary.causes[static_cast<int>(Cause::snake)] +
                                     figures.summary.causes[static_cast<int>(Cause::beaten)] >
                                 0
                             ? 170
                             : 140;
    for (int cause = 0; cause < std::ssize(cause_names); ++cause) {
        const int count = figures.summary.causes[cause];
        if (count == 0) continue;
        const ui::Id id(cause);
        const Outcome& first =
            *std::ranges::find(figures.outcomes, static_cast<Cause>(cause), &Outcome::cause);
        const ImVec2 at = ImGui::GetCursorScreenPos();
        const float width = ui::room();
        const double share = static_cast<double>(count) / figures.summary.games;
        if (ui::list_row(cause == 0 ? "Cut off" : describe(first.cause), false) && !difficulty.stale())
            actions.add([bot = difficulty.plan.bot,
                         seed = first.seed](RecordedGames& games) { games.show_death(bot, seed); },
                        recorded_games);
        ui::tip(fmt::format("{}. Click to open one in the timeline.", counted(count, "game")));
        const Colour colour = first.status == Status::won    ? ui::theme().accent
                              : first.status == Status::lost ? ui::theme().danger
                                                             : ui::theme().muted;
        const ImVec2 bar = at + px(indent, 4);
        ui::canvas().AddRectFilled(
            bar, bar + ImVec2(std::max(static_cast<float>(share) * (width - px(indent + 50)), px(2)), px(9)),
            paint_of(colour, 0.8F), px(2));
        ui::draw_text({at.x + width, at.y}, ui::percent(share), ui::theme().muted, {1, 0});
    }
}

void histogram_plot(const char* id, std::string_view title, const Histogram& bars, const Histogram* before) {
    if (bars.counts.empty()) return;
    const auto end_of = [](const Histogram& h) {
        return h.first + h.width * static_cast<double>(h.counts.size());
    };
    Range span{bars.first, end_of(bars)};
    double top = std::ranges::max(bars.counts);
    // The baseline is a line, scaled to the same bar width.
    std::vector<Point> outline;
    for (int i = 0; before != nullptr && i < std::ssize(before->counts); ++i) {
        outline.push_back(
            {before->first + (i + 0.5) * before->width, before->counts[i] * bars.width / before->width});
        span = {std::min(span.min, before->first), std::max(span.max, end_of(*before))};
        top = std::max(top, outline.back().y);
    }
    const Plot plot(id, {span, title}, {{0, top}, "Games", true}, px(130));
    for (int i = 0; const int count : bars.counts) {
        const Range across{bars.first + i * bars.width, bars.first + (i + 1) * bars.width};
        const bool hovered = plot.hovered() >= across.min && plot.hovered() < across.max;
        plot.bar(across, {0, static_cast<double>(count)}, hovered ? ui::theme().text : ui::theme().accent,
                 0.8F);
        if (hovered)
            ui::show_tip(fmt::format("{} from {:g} to under {:g}: {}", title, across.min, across.max,
                                     counted(count, "game")));
        ++i;
    }
    plot.line(outline, ui::theme().info);
}

std::vector<Point> in_percent(std::vector<Point> curve) {
    for (Point& point : curve) point.y *= 100;
    return curve;
}

}  // namespace

std::string difficulty_line(const LiveDifficulty& difficulty, bool has_goal) {
    const Summary& summary = difficulty.figures().summary;
    const std::string_view bot = name_of(difficulty.plan.bot);
    if (!difficulty.figures().refusal.empty()) return fmt::format("No estimate: {} cannot play this", bot);
    if (summary.games == 0) return difficulty.playing() ? "Bots are playing…" : "No estimate";
    if (rates_wins(summary, has_goal))
        return fmt::format("Estimate: {} wins {}", bot, ui::percent(summary.win_rate()));
    return fmt::format("Estimate: {} scores {:.0f}", bot, summary.mean_score);
}

void difficulty_panel(ReadOnly<LiveDifficulty> live, const Level& level, HeatMap heat, std::uint32_t hottest,
                      ReadOnly<RecordedGames> recorded_games, std::span<const BotChoice> player_files,
                      Commands& commands) {
    if (!ui::section("Bot playtest")) return;
    const LiveDifficulty& difficulty = *live;
    BatchPlan plan = difficulty.plan;
    choose_bot(plan, player_files, commands);
    if (const std::string& refusal = difficulty.figures().refusal; !refusal.empty()) {
        ui::remark(Icon::warning, ui::theme().warning, fmt::format("No estimate: {}.", refusal));
        return commands.actions.set(live.part(&LiveDifficulty::plan), plan);
    }
    headlines(difficulty, level.has_goal());
    const int games = difficulty.figures().summary.games;
    ui::paragraph(
        fmt::format("{}{} games. A model estimate, not human data.", games,
                    games < difficulty.plan.games ? fmt::format(" of {}", difficulty.plan.games) : ""));
    if (!difficulty.caveat().empty()) ui::remark(Icon::warning, ui::theme().warning, difficulty.caveat());
    if (const Figures* before = difficulty.baseline(); before != nullptr && !before->refusal.empty())
        ui::remark(Icon::warning, ui::theme().warning, fmt::format("No baseline: {}.", before->refusal));
    commands.button(Command::pin_baseline,
                    difficulty.baseline() != nullptr ? "Pin again" : "Pin as baseline");
    if (difficulty.baseline() != nullptr) {
        ImGui::SameLine();
        commands.button(Command::drop_baseline, "Drop it");
    }
    if (!difficulty.playing() && games < difficulty.plan.games) {
        ImGui::SameLine();
        if (ui::button("Play them all", "A long batch stops early unless you ask for all of it."))
            commands.actions.add(&LiveDifficulty::finish_batch, live);
    }
    model_columns(difficulty.models(), true, difficulty.models_stale());
    ui::label("Heat map");
    if (ui::choose(
            "heat", heat, heat_map_names, ui::room(),
            commands.with_keys("Where the games ended, or where the snake went.", {Command::next_heat_map})))
        commands.choose(heat);
    if (heat != HeatMap::none) heat_legend(heat, hottest, level);
    endings(difficulty, recorded_games, commands.actions);
    model_settings(plan, level);
    commands.actions.set(live.part(&LiveDifficulty::plan), plan);
}

void distribution_panel(const LiveDifficulty& difficulty) {
    const Figures& now = difficulty.figures();
    const Figures* before = difficulty.baseline();
    if (!now.refusal.empty() || !ui::section("Scores and survival") || now.outcomes.empty()) return;
    if (before != nullptr) ui::paragraph("The blue lines are the baseline.");
    histogram_plot("scores", "Score (points)", now.scores, before != nullptr ? &before->scores : nullptr);
    histogram_plot("durations", "Duration (s)", now.durations,
                   before != nullptr ? &before->durations : nullptr);

    const std::vector<Point> alive = in_percent(now.survival);
    const std::vector<Point> old = before != nullptr ? in_percent(before->survival) : std::vector<Point>{};
    const Plot plot("survival",
                    {{0, std::max(alive.back().x, old.empty() ? 0 : old.back().x)}, "Game time (s)"},
                    {{0, 100}, "Not yet lost (%)"}, px(130));
    plot.line(old, ui::theme().info);
    plot.line(alive, ui::theme().accent);
    if (const auto i = plot.pick(alive))
        ui::show_tip(fmt::format("After {:.1f} s, {:.0f}% have not lost", alive[*i].x, alive[*i].y));
}

}  // namespace snakelab
