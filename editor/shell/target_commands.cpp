#include "editor/files/fresh_seed.hpp"
#include "editor/shell/command_table.hpp"

namespace snakelab {

void add_target_commands(Commands& commands, EditorModel& s) {
    const auto has_win_rate = [&s] { return why_no_win_rate(s.document.level()).empty(); };
    commands
        .add({Command::advise, "playtest.advise", "Playtest", "Advise", "",
              "Lists single changes that bring the win rate to the target."},
             [&s] {
                 s.view.show(Tab::difficulty);
                 s.advice.start(s.document.draft(), s.offer_request(), s.difficulty.plan.seed);
             })
        .when(has_win_rate)
        .apart();
    commands
        .add({Command::generate_to_target, "playtest.generate_to_target", "Playtest", "Find layouts", "",
              "Searches for a few layouts that give the target win rate. Each search finds others."},
             [&s] {
                 s.view.show(Tab::layout);
                 s.generation.cancel(s.document);
                 s.layouts.start(s.document.draft(), s.offer_request(), fresh_seed());
             })
        .when(has_win_rate);
    commands
        .add({Command::lock_cells, "level.lock_cells", "Level", "Lock the selection", "",
              "Generators and advice leave locked cells as they are. Select some cells first."},
             [&s] {
                 s.locked.lock(s.document.selection().cells());
                 s.document.select({});
             })
        .when([&s] { return !s.document.selection().empty(); })
        .after_drag()
        .apart();
    commands
        .add({Command::unlock_cells, "level.unlock_cells", "Level", "Unlock", "",
              "Unlocks the selected cells or, with no selection, all of them."},
             [&s] {
                 const Selection& selection = s.document.selection();
                 selection.empty() ? s.locked.unlock_all() : s.locked.unlock(selection.cells());
             })
        .when([&s] { return !s.locked.empty(); });
}

}  // namespace snakelab
