#include "editor/panels/board/snake_marks.hpp"

#include <algorithm>
#include <string>

#include "editor/panels/board/board_marks.hpp"
#include "editor/tools/rival_tool.hpp"
#include "engine/game/shown_snakes.hpp"
#include "engine/level/people.hpp"
#include "engine/level/rivals.hpp"
#include "engine/level/snake_look.hpp"

namespace snakelab {
namespace {

constexpr int most_traced_cells = 300;

/// An outline, an arrow, and the number unless that is 0.
void mark_rival_start(const BoardView& view, const Level& level, const Rival& rival, int number,
                      Colour colour, float width = 2) {
    const std::vector<Cell> cells = start_cells(level, rival);
    // One outline for each stretch between wrapping edges.
    for (std::size_t first = 0, last = 0; last < cells.size(); ++last) {
        if (last + 1 < cells.size() && cells[last + 1] + offset(rival.heading) == cells[last]) continue;
        const Rect run = Rect::spanning(cells[first], cells[last]);
        stroke_rect(view.corner_of(run.corner()), view.corner_of({run.x1 + 1, run.y1 + 1}),
                    paint_of(colour, 0.8F), view.cell_size() * 0.45F, px(width));
        first = last + 1;
    }
    mark_arrow(view, rival.start, rival.heading, colour);
    if (number > 0 && view.cell_size() >= px(12))
        ui::draw_text(view.middle_of(rival.start), std::to_string(number), colour, {0.5F, 0.5F});
}

}  // namespace

Cell cross_cell(const Game& game, const Snake& snake) {
    return snake.fate == Cause::snake ? game.head_of(snake) : crash_cell(game, snake);
}

void mark_crashes(const BoardView& view, const Level& level, const Game& game) {
    for (const Snake& snake : game.snakes) {
        const auto opacity = static_cast<float>(crash_opacity(game, snake));
        if (snake.on_board() || opacity == 0) continue;
        const Colour colour = snake_colour(level, game.number_of(snake), view.theme());
        for (int i = 0; i < std::min(snake.length(), most_traced_cells); ++i)
            if (const Cell cell = game.indexer.cell(snake.body[i]); game.indexer.bounds().contains(cell))
                ui::canvas().AddCircle(view.middle_of(cell), view.cell_size() * 0.36F,
                                       paint_of(colour, 0.7F * opacity), 16, px(2));
        mark_cross(view, game.indexer.bounds().nearest(cross_cell(game, snake)), colour, opacity);
    }
}

void mark_absent_rivals(const BoardView& view, const Level& level, const Game& game) {
    for (int number = 1; number <= std::ssize(level.rivals); ++number)
        if (!game.snakes[number].on_board())
            mark_rival_start(view, level, level.rivals[number - 1], badge_of(level, number).digit,
                             snake_colour(level, number, view.theme()));
}

void mark_all_rival_starts(const BoardView& view, const Level& level, const Game& game, int chosen) {
    for (int number = 1; number <= std::ssize(level.rivals); ++number) {
        const Rival& rival = level.rivals[number - 1];
        // A number would hide the face of one that stands on its start.
        const bool at_start = std::ranges::any_of(game.snakes, [&](const Snake& snake) {
            return snake.on_board() && game.head_of(snake) == rival.start;
        });
        mark_rival_start(view, level, rival, at_start ? 0 : badge_of(level, number).digit,
                         snake_colour(level, number, view.theme()), number == chosen + 1 ? 3 : 1);
    }
}

void mark_rival_tool(const BoardView& view, const Level& level, const ToolOptions& options, Cell cell) {
    if (const std::optional<int> held = rival_at(level, cell))
        return mark_rival_start(view, level, level.rivals[*held], 0, ui::theme().text);
    const RivalPlan plan = plan_rival(level, options.rival, cell, std::nullopt, options.symmetry);
    if (!plan.room) {
        mark_rival_start(view, level, plan.rival, 0, ui::theme().danger);
        return mark_note(view, "No rival here: " + plan.room.error().cause);
    }
    int number = static_cast<int>(level.rivals.size()) + (has_several_people(level) ? 2 : 1);
    mark_rival_start(view, level, plan.rival, number, ui::theme().text);
    for (const Rival& twin : plan.twins) mark_rival_start(view, level, twin, ++number, ui::theme().text);
}

}  // namespace snakelab
