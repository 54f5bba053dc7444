#pragma once

#include "editor/panels/field_editor.hpp"
#include "engine/analysis/summary.hpp"

namespace snakelab {

/// The level's rules: board, speed, goal, snake, input, and what is said about it.
class LevelPanel {
public:
    void follow_edit() { longest_ = 0; }
    /// Works the plot out again, if the level has changed or the snake has outgrown it.
    void update(const Rules& today, const Game& game);
    void draw(FieldEditor& fields, ReadOnly<Anchor> anchor, const Game& game, Actions& actions) const;

private:
    void speed_plot(const Game& game) const;

    int longest_ = 0;  ///< The length that `pace_` goes up to; 0 if it is out of date.
    std::vector<Point> pace_;
};

/// The variables, functions and operators of formulas, behind a button.
void formula_help();

}  // namespace snakelab
