#include "editor/shell/command_table.hpp"
#include "engine/analysis/player_file.hpp"
#include "engine/generate/new_rivals.hpp"

namespace snakelab {

void add_rival_commands(Commands& commands, EditorModel& s) {
    const auto count = [&s] { return static_cast<int>(s.document.level().rivals.size()); };
    int& chosen = s.toolbox.options.rival;
    commands
        .add({Command::add_rival, "rival.add", "Level", "Add rival", "",
              "Like the chosen one, on clear floor away from the other snakes."},
             [&s, &chosen, count] {
                 const Result<> added = s.document.edit("Add rival", [&](Draft& draft) {
                     return add_rival_anywhere(draft.level, rival_like(draft.level, chosen));
                 });
                 if (!added) return s.report(added);
                 chosen = count() - 1;
                 s.view.show(Tab::rivals);
             })
        .when([count] { return count() < max_rivals; })
        .apart()
        .after_drag();
    commands
        .add({Command::remove_rival, "rival.remove", "Level", "Remove rival"},
             [&s, &chosen] {
                 s.report(s.document.edit("Remove rival", [&](Draft& draft) {
                     if (chosen < std::ssize(draft.level.rivals)) remove_rival(draft, chosen);
                 }));
             })
        .when([count] { return count() > 0; })
        .after_drag();

    const auto copy_player = [&s, &chosen](const BotChoice& player) {
        s.report(s.document.edit("Copy a player", [&](Draft& draft) {
            return apply_settings(draft.level, rival_assignments(rival_table(chosen), player.skill));
        }));
        s.view.show(Tab::rivals);
    };
    commands
        .add({Command::rival_from_file, "rival.from_file", "Level", "Rival from a player file…", "",
              "The chosen rival plays as a fitted player. The values are copied into the level."},
             [&s, copy_player] { s.ask_for_player(copy_player); })
        .when([&chosen, count] { return chosen < count(); })
        .after_drag();

    const auto goal = [&](const CommandRow& row, ContestGoal contest) -> CommandRow& {
        return commands
            .add(row,
                 [&s, contest, label = row.label] {
                     const Result<> done = s.document.edit(
                         label, [&](Draft& draft) { return set_contest(draft.level, contest); });
                     if (!done) return s.report(done);
                     s.view.show(Tab::rivals);
                     s.files.notice = "The goal is now: " + label + ".";
                 })
            .after_drag();
    };
    goal({Command::goal_last_one_alive, "goal.last_one_alive", "Add", "Last one alive", "",
          "Outlive every rival. It replaces the level's goals, and adds a rival if there is none."},
         ContestGoal::last_one_alive)
        .apart();
    goal({Command::goal_first_to_twenty, "goal.first_to_twenty", "Add", "First to 20", "",
          "Score 20 before a rival does. It replaces the level's goals, and adds a rival if there is none."},
         ContestGoal::first_to_twenty);
}

}  // namespace snakelab
