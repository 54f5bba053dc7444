#pragma once

#include "editor/panels/field_editor.hpp"
#include "engine/analysis/summary.hpp"

namespace snakelab {

/// The level's rules: board, speed, goal, snake, input, and what is said about it.
class LevelPanel {
public:
    void draw(FieldEditor& fields, Anchor& anchor, const Rules& today, const Game& game);

private:
    void speed_plot(const Rules& today, const Game& game);

    std::optional<Level> plotted_;
    int longest_ = 0;
    std::vector<Point> pace_;
};

/// The variables, functions and operators of formulas, behind a button.
void formula_help();

}  // namespace snakelab
