#pragma once

#include "editor/panels/controls/commands.hpp"
#include "editor/panels/controls/field_editor.hpp"
#include "engine/analysis/summary.hpp"

namespace snakelab {

/// The level's rules: board, speed, parameters, goal, snake, input, and what is said about it.
class LevelPanel {
public:
    void follow_edit() { longest_ = 0; }
    /// Works the plot out again, if the level has changed or the snake has outgrown it.
    void update(const Rules& today, const Game& game);
    void draw(ReadOnly<Document> document, FieldEditor& fields, ReadOnly<Anchor> anchor, const Game& game,
              Commands& commands) const;

private:
    void speed_plot(const Game& game) const;

    int longest_ = 0;  ///< The length that `pace_` goes up to; 0 if it is out of date.
    std::vector<Point> pace_;
    std::string left_out_;  ///< What bears on the tick's length and is not in `pace_`.
};

/// The variables, functions and operators of formulas, behind a button.
void formula_help();

}  // namespace snakelab
