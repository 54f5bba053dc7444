#include "editor/panels/tabs/player_runs_panel.hpp"

#include <fmt/format.h>

#include "editor/panels/tabs/fit_panel.hpp"
#include "engine/base/text.hpp"

namespace snakelab {

void player_runs_panel(ReadOnly<PlayerRuns> player_runs, const PlayerFitter& fitter, const Summary& bots,
                       bool has_goal, Commands& commands) {
    if (player_runs->folder().empty() || !ui::section("Real playtests")) return;
    ui::value_row("Folder", player_runs->folder().filename().string());
    ui::tip(player_runs->folder().string());
    if (player_runs->busy()) return ui::progress(player_runs->progress());

    const PlayerRuns::Runs& runs = player_runs->runs();
    const auto figures = [&](const Summary& summary) {
        if (!has_goal && summary.won == 0)
            return fmt::format("{:.1f} points, {:.0f} s alive ({} games)", summary.mean_score,
                               summary.mean_seconds, summary.games);
        const Range interval = summary.win_interval();
        return fmt::format("{} of {} won ({:.0f}–{:.0f}%), {:.1f} points", ui::percent(summary.win_rate()),
                           summary.games, 100 * interval.min, 100 * interval.max, summary.mean_score);
    };
    ui::value_row("People", runs.summary.games > 0 ? figures(runs.summary) : "No finished runs of this level",
                  "In brackets, the 95% interval.");
    if (bots.games > 0) ui::value_row("Bots", figures(bots));
    if (runs.summary.lost > 0) ui::paragraph("Real deaths are the white crosses on the deaths heat map.");
    std::vector<std::string> left_out;
    for (const auto& [count, what] : {std::pair{runs.not_people, "by bots or with rewinds or edits"},
                                      {runs.several_people, "by several people"},
                                      {runs.unfinished, "unfinished"},
                                      {runs.other_levels, "of other levels"}})
        if (count > 0) left_out.push_back(fmt::format("{} {}", count, what));
    if (!left_out.empty()) ui::paragraph(fmt::format("Left out: {}.", fmt::join(left_out, ", ")));
    PlayerRuns::Counting counting = player_runs->counting();
    if (runs.anonymous > 0)
        ui::checkbox(
            fmt::format("Count {} by unknown players###anonymous", counted(runs.anonymous, "run")).c_str(),
            counting.anonymous, "A format 1 replay does not say whether a person or a bot played.");
    if (runs.other_versions > 0)
        ui::checkbox(
            fmt::format("Count {} of other versions###versions", counted(runs.other_versions, "run")).c_str(),
            counting.other_versions, "Runs of an earlier or later state of this level.");
    if (counting != player_runs->counting())
        commands.actions.add([counting](PlayerRuns& held) { held.set_counting(counting); }, player_runs);
    if (const std::span<const std::string> unusable = player_runs->unusable(); !unusable.empty()) {
        ui::remark(Icon::warning, ui::theme().warning,
                   counted(std::ssize(unusable), "file") + " could not be used");
        ui::tip(
            fmt::format("{}", fmt::join(unusable.first(std::min<std::size_t>(unusable.size(), 6)), "\n")));
    }
    commands.button(Command::fit_player, "Fit a player");
    ImGui::SameLine();
    if (ui::button("Read again", "Looks for new replays in the folder."))
        commands.actions.add([](PlayerRuns& held) { held.open(held.folder()); }, player_runs);
    ImGui::SameLine();
    commands.button(Command::close_runs, "Close");
    fit_panel(fitter, commands);
}

}  // namespace snakelab
