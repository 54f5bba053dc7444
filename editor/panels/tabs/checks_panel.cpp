#include "editor/panels/tabs/checks_panel.hpp"

#include "editor/widgets/widgets.hpp"

namespace snakelab {

std::optional<Cell> checks_panel(const LiveDifficulty& difficulty, bool with_winnable,
                                 ReadOnly<RecordedGames> recorded_games, Actions& actions) {
    std::optional<Cell> asked;
    if (difficulty.checks() == nullptr || !ui::section("Checks")) return asked;
    if (difficulty.checks()->problem_count() == 0)
        ui::remark(Icon::tick, ui::theme().accent, "No problems found");
    for (int i = 0; const Finding& finding : difficulty.checks()->findings) {
        const ui::Id id(i++);
        if (ui::remark(finding.is_problem ? Icon::warning : Icon::dot,
                       finding.is_problem ? ui::theme().warning : ui::theme().muted, finding.message,
                       finding.cell.has_value()))
            asked = finding.cell;
        if (finding.cell) ui::tip(fmt::format("Show cell {}, {}.", finding.cell->x, finding.cell->y));
    }

    if (!with_winnable) return asked;
    const Winnable* winnable = difficulty.winnable();
    if (winnable == nullptr) {
        ui::remark(Icon::dot, ui::theme().muted, "Can it be won? Looking…");
    } else if (winnable->answer == Answer::yes) {
        if (ui::remark(Icon::play, ui::theme().accent, "It can be won: watch a winning game", true))
            actions.add([win = winnable->win](RecordedGames& games) { games.show_from_start(win); },
                        recorded_games);
        ui::tip(winnable->reason);
    } else if (winnable->answer == Answer::no) {
        ui::remark(Icon::warning, ui::theme().danger, "It cannot be won: " + winnable->reason);
    } else {
        ui::remark(Icon::dot, ui::theme().muted, "Can it be won? Not found: " + winnable->reason);
    }
    return asked;
}

}  // namespace snakelab
