#include "editor/shell/command_table.hpp"
#include "editor/shell/window.hpp"

namespace snakelab {

void add_solver_commands(Commands& commands, EditorModel& s) {
    // An edit earlier in the frame may have outdated the answer, so each command catches up first.
    const auto with_solution = [&s](auto action) {
        return [&s, action] {
            s.catch_up();
            if (s.solver.solved()) action(*s.solver.solution());
        };
    };
    commands
        .add({Command::solve, "solver.solve", "Playtest", "Solve", "F7",
              "Finds the fewest moves for this seed, or proves that there is no win."},
             [&s] {
                 s.view.show(Tab::difficulty);
                 s.catch_up();
                 s.solver.solve();
             })
        .apart();
    commands
        .add({Command::stop_solving, "solver.stop", "Playtest", "Stop solving"}, [&s] { s.solver.stop(); })
        .when([&s] { return s.solver.searching(); });
    commands
        .add({Command::watch_solution, "solver.watch", "Playtest", "Watch the solution", "Shift+F7",
              "Plays it in the timeline. A direction key takes over."},
             with_solution([&s](const Solution& solution) {
                 s.session.open_timeline(Timeline(recording_of(s.document.level(), solution)), 0);
                 s.session.watch(Window::now());
             }))
        .when([&s] { return s.solver.solved(); });
    commands
        .add({Command::set_par, "solver.set_par", "Playtest", "Set par to the fewest moves", "",
              "Par is the number of moves for a player to beat."},
             with_solution([&s](const Solution& solution) {
                 s.report(s.document.edit(
                     "Set par", [&](Draft& draft) { draft.level.par = static_cast<int>(solution.moves()); }));
             }))
        .when([&s] { return s.solver.solved() && s.document.level().par != s.solver.solution()->moves(); });
}

}  // namespace snakelab
