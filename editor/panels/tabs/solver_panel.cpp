#include "editor/panels/tabs/solver_panel.hpp"

#include "editor/panels/board/board_marks.hpp"
#include "engine/base/text.hpp"

namespace snakelab {
namespace {

void show_answer(const Solution& solution, const Level& level) {
    if (solution.result == Solvable::solved) {
        ui::text(counted(solution.moves(), "move"), ui::theme().accent, Font::large);
        ui::paragraph(fmt::format("That is {}.", describe_fewest(solution)));
        ui::tip(fmt::format("The search went through {}.", counted(solution.search.states, "state")));
    } else {
        const bool proved = solution.result == Solvable::impossible;
        ui::remark(proved ? Icon::warning : Icon::dot, proved ? ui::theme().danger : ui::theme().muted,
                   describe(solution));
    }
    if (const std::optional<ParRemark> par = judge_par(level, solution))
        ui::remark(par->is_problem ? Icon::warning : Icon::tick,
                   par->is_problem ? ui::theme().warning : ui::theme().accent, par->text);
}

void solver_buttons(const LiveSolver& solver, Commands& commands) {
    const float half = (ui::room() - ImGui::GetStyle().ItemSpacing.x) / 2;
    if (solver.searching()) {
        commands.button(Command::stop_solving, "Stop", half);
    } else if (solver.solved()) {
        commands.button(Command::watch_solution, "Watch it", half, true);
        ImGui::SameLine();
        commands.button(Command::set_par, fmt::format("Set par to {}", solver.solution()->moves()).c_str(),
                        half);
    } else if (solver.worth_asking()) {
        commands.button(Command::solve, solver.solution() != nullptr ? "Search for longer" : nullptr, half);
    }
}

std::optional<Cell> list_unneeded(std::span<const Unneeded> things, bool keeps_fewest_moves) {
    constexpr int most_rows = 8;
    std::optional<Cell> asked;
    int count = 0;
    for (const Unneeded& thing : things) {
        if (thing.keeps_fewest_moves != keeps_fewest_moves) continue;
        ++count;
        if (count > most_rows) continue;
        if (count == 1) ui::paragraph(fmt::format("{}:", unneeded_claim(keeps_fewest_moves)));
        const ui::Id id(&thing);
        if (ui::remark(Icon::dot, ui::theme().info, describe(thing), true)) asked = thing.cells.front();
        ui::tip("Show it on the board.");
    }
    if (count > most_rows) ui::paragraph(fmt::format("and {} more, marked on the board", count - most_rows));
    return asked;
}

}  // namespace

std::optional<Cell> solver_panel(const LiveSolver& solver, const Level& level, Commands& commands) {
    if (ui::section("Solver")) {
        if (solver.solution() != nullptr)
            show_answer(*solver.solution(), level);
        else
            ui::paragraph(solver.searching()
                              ? "Solving…"
                              : "Finds the fewest moves for this seed, or proves that there is no win.");
        solver_buttons(solver, commands);
    }
    if (solver.unneeded() == nullptr || solver.unneeded()->empty()) return std::nullopt;
    if (!ui::section("Not needed by the solution")) return std::nullopt;
    const std::optional<Cell> proved = list_unneeded(*solver.unneeded(), true);
    const std::optional<Cell> other = list_unneeded(*solver.unneeded(), false);
    return proved ? proved : other;
}

void mark_unneeded(const BoardView& view, const LiveSolver& solver) {
    if (solver.unneeded() == nullptr) return;
    constexpr int most_marks = 1000;
    const Rect visible = view.visible();
    for (int left = most_marks; const Unneeded& thing : *solver.unneeded()) {
        for (const Cell cell : thing.cells) {
            if (left == 0 || !visible.contains(cell)) continue;
            --left;
            mark_rect(view, Rect::spanning(cell, cell), ui::theme().info);
        }
    }
}

std::string solver_line(const LiveSolver& solver) {
    const Solution* solution = solver.solution();
    if (solution == nullptr) return solver.searching() ? "Solving…" : "Not solved";
    if (solver.solved()) return "Solved in " + counted(solution->moves(), "move");
    if (solution->result == Solvable::gave_up) return "The solver gave up";
    return solution->for_every_seed ? "Impossible" : "Impossible with this seed";
}

}  // namespace snakelab
