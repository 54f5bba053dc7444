#include "editor/panels/board/canvas.hpp"

#include "editor/panels/board/board_marks.hpp"
#include "editor/panels/board/snake_marks.hpp"
#include "editor/panels/board/tool_marks.hpp"
#include "editor/playtest/play_from.hpp"
#include "engine/base/text.hpp"
#include "engine/game/shown_snakes.hpp"
#include "engine/level/people.hpp"

namespace snakelab {

void Canvas::point_at(Cell cell) {
    pointed_ = cell;
    view.reveal(cell);
}

void Canvas::take_pointer(ReadOnly<Document> document, ReadOnly<Toolbox> toolbox, ReadOnly<Session> session,
                          ReadOnly<Placement> placement, std::span<const ImVec2> path, Actions& actions) {
    const ImGuiIO& io = ImGui::GetIO();
    ImGui::InvisibleButton("board", ImGui::GetWindowSize(),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    const bool over = ImGui::IsItemHovered();
    const bool held = ImGui::IsItemActive();
    const Rect board = document->level().map.bounds();
    const auto cell_at = [&](ImVec2 point) {
        return board.grown(max_brush_size).nearest(view.cell_at(point));
    };
    const Cell cell = over || pressed_ ? cell_at(io.MousePos) : Cell{-1, -1};
    hovered_ = board.contains(cell) ? std::optional(cell) : std::nullopt;
    clicked_ = false;

    if (over && io.MouseWheel != 0) view.zoom(std::pow(1.2F, io.MouseWheel), io.MousePos);
    if (held && ImGui::IsMouseDragging(ImGuiMouseButton_Middle, 0) && !ImGui::IsItemActivated())
        view.pan(io.MouseDelta);

    if (!pressed_) {
        if (!ImGui::IsItemActivated() || ImGui::IsMouseDown(ImGuiMouseButton_Middle)) return;
        pressed_ = cell;
        pointed_.reset();
        return actions.add(
            [cell, erasing = ImGui::IsMouseDown(ImGuiMouseButton_Right)](Toolbox& tools, Document& edited) {
                if (erasing && row_of(tools.tool()).group == ToolGroup::game)
                    tools.choose(edited, Tool::brush);
                return tools.press(edited, cell, erasing);
            },
            toolbox, document);
    }
    std::vector<Cell> cells;
    std::ranges::transform(path, std::back_inserter(cells), cell_at);
    if (!cells.empty())
        actions.add([cells](Toolbox& tools, Document& edited) { return tools.drag(edited, cells); }, toolbox,
                    document);
    if (held) return;
    actions.add(&Toolbox::release, toolbox, document);
    if (toolbox->tool() == Tool::play_from && board.contains(*pressed_)) {
        Placement placed = *placement;
        placed.head = *pressed_;
        placed.heading = heading_of_drag(*pressed_, cell).value_or(placed.heading);
        actions.set(placement, placed);
        actions.add(play_from, session, placement);
    }
    clicked_ = pressed_ == cell;
    pressed_.reset();
}

const Patch& Canvas::flood_at(const Level& level, const Toolbox& toolbox, Cell cell) {
    const Symmetry symmetry = toolbox.tool() == Tool::fill ? toolbox.options.symmetry : Symmetry::none;
    if (!flood_ || flood_->symmetry != symmetry ||
        std::ranges::none_of(flood_->patch, [&](Rect rect) { return rect.contains(cell); }))
        flood_ = {toolbox.preview(level, cell), symmetry};
    return flood_->patch;
}

void Canvas::mark(const Document& document, const Toolbox& toolbox, const Session& session,
                  const Placement& placement) {
    const Level& level = document.level();
    const Game& game = session.game();
    const Tool tool = toolbox.tool();
    mark_symmetry(view, level.map.bounds().size(), toolbox.options.symmetry);
    if (!session.moving()) mark_item_paths(view, session.rules().level());
    mark_places(view, level, tool, toolbox.options.item_kind);
    mark_selection(view, document.selection());

    if (tool == Tool::path) mark_path_tool(view, level, toolbox, hovered_);
    if (pointed_) mark_rect(view, Rect::spanning(*pointed_, *pointed_).grown(1), ui::theme().warning);

    if (session.pilot().choice() && !session.showing_past() && game.player().alive()) {
        std::vector<Cell> planned{game.player_head()};
        for (const Move move : session.pilot().intent(game)) planned.push_back(game.indexer.cell(move.cell));
        mark_path(view, planned, ui::theme().info, 0.8F);
    }
    for (const int snake : people_of(session.rules().level())) {
        if (session.moving() || !game.playing() || !game.snakes[snake].alive()) continue;
        const bool chosen = std::ranges::count(session.pending_keys(), snake, &Press::snake) > 0;
        mark_arrow(view, game.head_of(game.snakes[snake]), session.next_heading(snake),
                   chosen ? ui::theme().accent : ui::theme().muted);
    }
    for (const Snake& snake : game.snakes)
        if (snake.presence == Presence::crashed)
            mark_cross(view, cross_cell(game, snake), ui::theme().danger);

    if (const auto begun = toolbox.portal_begun()) {
        const Colour colour = view.theme().portal(static_cast<int>(level.portals.size()));
        mark_rect(view, *begun, colour);
        if (hovered_)
            ui::canvas().AddLine(view.middle_of(begun->corner()), view.middle_of(*hovered_),
                                 paint_of(colour, 0.6F), px(2));
    }
    if (tool == Tool::play_from && (pressed_ || hovered_)) {
        const Cell head = pressed_.value_or(hovered_.value_or(Cell{}));
        mark_arrow(view, head, heading_of_drag(head, hovered_.value_or(head)).value_or(placement.heading),
                   ui::theme().accent);
    }
    if (tool == Tool::rival) {
        if (hovered_ && !pressed_) mark_rival_tool(view, level, toolbox.options, *hovered_);
        return;
    }
    const bool floods = tool == Tool::fill || tool == Tool::wand;
    const bool selects = row_of(tool).group == ToolGroup::select;
    if (!hovered_ || (floods && pressed_) || (selects && document.selection().contains(*hovered_))) return;
    const Colour colour = tool == Tool::eraser ? ui::theme().danger : ui::theme().text;
    if (floods)
        mark_patch(view, flood_at(level, toolbox, *hovered_), colour);
    else
        mark_patch(view, toolbox.preview(level, *hovered_), colour);
}

void Canvas::mark_what_opens(Tile tile, const Level& level, const Session& session) {
    if (!openers_ || openers_->first != tile) openers_ = {tile, openers_of(level, tile)};
    if (openers_->second.doors.empty() && openers_->second.cells.empty()) return;
    // A game in the past may have other kinds.
    const bool same_kinds =
        names_of(session.rules().level(), Named::Type::item) == names_of(level, Named::Type::item);
    mark_openers(view, openers_->second, same_kinds ? &session.game() : nullptr);
}

void Canvas::update_tint(const LiveDifficulty& difficulty, const Session& session, HeatMap heat,
                         bool checks) {
    // The checks are of today's level, so they would mislead on a past that had another.
    checks = checks && session.rules().board().matches(session.today().level());
    const BoardTheme theme = board_theme_of(session.rules().level());
    const std::tuple wanted{heat, checks, session.game().indexer.bounds().size(), theme};
    if (tinted_for_ == wanted) return;
    tinted_for_ = wanted;
    Overlay overlay = overlay_of(difficulty, std::get<Cell>(wanted), heat, checks, theme);
    if (overlay.tint != overlay_.tint) view.set_tint(overlay.tint);
    overlay_ = std::move(overlay);
}

void Canvas::mark_real_deaths(const PlayerRuns& player_runs) const {
    const std::vector<Outcome>& real = player_runs.runs().outcomes;
    for (const Outcome& run : std::span(real).last(std::min<std::size_t>(real.size(), 1000)))
        if (run.status == Status::lost) mark_cross(view, run.head, ui::theme().text);
}

void Canvas::offer_deaths(const LiveDifficulty& difficulty, const PlayerRuns& player_runs,
                          ReadOnly<RecordedGames> recorded_games, Actions& actions) const {
    if (!hovered_ || difficulty.stale()) return;
    const std::vector<Outcome>& real = player_runs.runs().outcomes;
    const auto died_here = [&](const Outcome& outcome) {
        return outcome.status == Status::lost && outcome.head == *hovered_;
    };
    const std::vector<Outcome>& bots = difficulty.figures().outcomes;
    const auto by_bots = std::ranges::count_if(bots, died_here);
    const auto by_people = std::ranges::count_if(real, died_here);
    if (by_bots + by_people == 0) return;
    ui::show_tip(fmt::format("{}{} here.\nClick to open {}.", counted(by_bots, "bot death"),
                             by_people > 0 ? " and " + counted(by_people, "real death") : "",
                             by_people > 0 ? "a real one" : "one"));
    if (!clicked_) return;
    if (by_people > 0) {
        const Path path = player_runs.runs().paths[std::ranges::find_if(real, died_here) - real.begin()];
        actions.add([path](RecordedGames& games) { games.show_death(path); }, recorded_games);
    } else {
        const std::uint64_t seed = std::ranges::find_if(bots, died_here)->seed;
        actions.add([bot = difficulty.plan.bot, seed](RecordedGames& games) { games.show_death(bot, seed); },
                    recorded_games);
    }
}

}  // namespace snakelab
