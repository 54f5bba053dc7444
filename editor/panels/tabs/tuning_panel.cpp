#include "editor/panels/tabs/tuning_panel.hpp"

#include "editor/panels/controls/search_rows.hpp"
#include "editor/widgets/plot.hpp"

namespace snakelab {
namespace {

void sweep_plot(const Tuner& tuner, const Level& level) {
    const std::vector<Probe>& probes = tuner.probes();
    const bool wins = level.has_goal() ||
                      std::ranges::any_of(probes, [](const Probe& probe) { return probe.summary.won > 0; });
    std::vector<Point> points;
    points.reserve(probes.size());
    for (const Probe& probe : probes)
        points.push_back({probe.value, wins ? 100 * probe.summary.win_rate() : probe.summary.mean_score});
    const Range across{points.front().x, points.back().x};
    const auto [low, high] = std::ranges::minmax(points, {}, &Point::y);
    const Plot plot("sweep", {across, tuner.probed_setting()},
                    wins ? Plot::Axis{{0, 100}, "Win rate (%)"}
                         : Plot::Axis{{std::min(low.y, 0.0), high.y}, "Mean score (points)"},
                    px(150));
    if (wins) {
        plot.line(std::array<Point, 2>{{{across.min, 100 * tuner.target}, {across.max, 100 * tuner.target}}},
                  ui::theme().hover);
        for (const Probe& probe : probes)
            plot.bar({probe.value, probe.value},
                     {100 * probe.summary.win_interval().min, 100 * probe.summary.win_interval().max},
                     ui::theme().text);
    }
    plot.line(points, ui::theme().accent);
    if (const auto i = plot.pick(points))
        ui::show_tip(fmt::format("{} = {:g}\n{} wins, {:.1f} points on average", tuner.probed_setting(),
                                 probes[*i].value, ui::percent(probes[*i].summary.win_rate()),
                                 probes[*i].summary.mean_score));
}

}  // namespace

void tuning_panel(ReadOnly<Tuner> tuner, const Level& level, const BotChoice& bot, Commands& commands) {
    if (!ui::section("Sweep and auto-tune")) return;
    {
        const ui::Enabled idle(!tuner->busy());
        ui::label("Key", "The number to vary.");
        if (ui::begin_combo("##key", tuner->variation.setting)) {
            for (int i = 0; const Setting& setting : settings_to_vary(level))
                if (const ui::Id id(i++);

                    ui::list_row(setting.name(), setting.name() == tuner->variation.setting))
                    commands.actions.add([level, setting](Tuner& held) { held.vary(level, setting); }, tuner);
            ImGui::EndCombo();
        }
        ui::label("Range",
                  "The smallest and the largest value to try. A formula is scaled to start at each.");
        Range range = tuner->variation.range;
        if (ImGui::InputScalarN("##range", ImGuiDataType_Double, &range, 2, nullptr, nullptr, "%.10g"))
            commands.actions.add([range](Tuner& held) { held.variation.range = range; }, tuner);
        const ui::Enabled aims(level.has_goal());
        target_slider(tuner.part(&Tuner::target), bot, commands.actions);
    }
    if (tuner->busy()) {
        if (progress_row(tuner->progress())) commands.actions.add(&Tuner::cancel, tuner);
    } else {
        const float half = (ui::room() - ImGui::GetStyle().ItemSpacing.x) / 2;
        commands.button(Command::sweep, nullptr, half);
        ImGui::SameLine();
        commands.button(Command::auto_tune, nullptr, half, level.has_goal());
    }
    if (!level.has_goal()) ui::paragraph("Auto-tune needs a goal. Set one in the Rules tab.");
    const bool current = tuner->is_current();
    if (!current && !tuner->probes().empty())
        ui::paragraph("From before your latest edits:", ui::theme().warning);
    if (!tuner->report().empty())
        ui::paragraph(tuner->report(), !current          ? ui::theme().muted
                                       : tuner->failed() ? ui::theme().warning
                                                         : ui::theme().text);
    if (!tuner->probes().empty()) sweep_plot(*tuner, level);

    keep_results_in_view(&*tuner, tuner->busy());
}

}  // namespace snakelab
