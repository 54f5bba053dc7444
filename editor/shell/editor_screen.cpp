#include "editor/shell/editor_screen.hpp"

#include "editor/panels/board_marks.hpp"
#include "editor/panels/campaign_view.hpp"
#include "editor/panels/checks_panel.hpp"
#include "editor/panels/dialogs.hpp"
#include "editor/panels/difficulty_panel.hpp"
#include "editor/panels/hud.hpp"
#include "editor/panels/layout_panel.hpp"
#include "editor/panels/player_runs_panel.hpp"
#include "editor/panels/toolbar.hpp"
#include "editor/panels/transport.hpp"
#include "editor/panels/tuning_panel.hpp"
#include "engine/base/text.hpp"

namespace snakelab {
namespace {

constexpr int least_panel_width = 350;

void rule(ImVec2 from, ImVec2 to) {
    ui::canvas().AddRectFilled(from, to + ImVec2(1, 1), paint_of(ui::theme().line));
}

}  // namespace

EditorScreen::EditorScreen(EditorModel& model, Commands& commands, Thumbnails& thumbnails)
    : fields(model.document, model.toolbox.options),
      browser(model.folders.levels),
      model_(model),
      commands_(commands),
      thumbnails_(thumbnails) {}

void EditorScreen::ending_card() {
    const Session& session = model_.session;
    // It is for the moment of the ending. Once the level is being changed, the board matters more.
    if (session.state() != Session::State::over || session.showing_past() ||
        session.timeline().rules().level() != session.today().level())
        return;
    const Card card(canvas.view, session.game().player_head(), px(340, 136));
    ending_lines(session.view(), model_.new_best && !session.unfair());
    const float half = (ui::room() - ImGui::GetStyle().ItemSpacing.x) / 2;
    commands_.button(Command::play_or_pause, "Play again", half, true);
    ImGui::SameLine();
    commands_.button(Command::rewind, "Rewind 2 s", half);
}

void EditorScreen::board(ImVec2 corner, ImVec2 size, std::span<const ImVec2> pointer_path) {
    Session& session = model_.session;
    const ui::Area area("board", corner, size, {});
    if (std::exchange(documents_seen_, model_.documents_opened) != documents_seen_) canvas.view.fit();
    // The pointer goes first, so that this very frame shows what it drew.
    model_.report(canvas.edit(model_.document, model_.toolbox, session, model_.view.placement, pointer_path));
    model_.follow_edits(model_.view.shows(Tab::difficulty));
    canvas.tint(model_.difficulty, session, model_.view.heat, model_.preferences.values.show_checks);
    canvas.view.draw(session.view(), model_.preferences.values.grid);
    canvas.mark(model_.document, model_.toolbox, session, model_.view.placement);
    if (model_.ghost.ghost()) mark_ghost(canvas.view, *model_.ghost.ghost(), session.timeline().tick());
    if (model_.view.heat == HeatMap::deaths)
        canvas.mark_heat(model_.difficulty, model_.player_runs, model_.toolbox.tool() == Tool::deaths,
                         model_.recorded_games);
    if (session.showing_past() && session.rules().level() != session.today().level())
        mark_note(canvas.view, "The level as it was at this tick. Playing on or editing uses today's.");
    ending_card();
}

void EditorScreen::controls(ImVec2 corner, ImVec2 size, double now) {
    const float side = px(28);
    {
        const ui::Area area("pad", corner + px(2, 8), {3 * side, 3 * side}, {});
        const PadPress press = direction_pad(model_.session.view(), side);
        if (press.heading) model_.session.press(*press.heading, now);
        if (press.middle) commands_.choose(Command::play_or_pause);
    }
    const ImVec2 inset{3 * side + px(12), px(8)};
    const ui::Area area("transport", corner + inset, {size.x - inset.x - px(8), 3 * side - px(2)}, {});
    transport(model_.session, commands_);
    timeline_bar(model_.session);
}

void EditorScreen::tab_contents() {
    EditorModel& s = model_;
    switch (model_.view.tab) {
        case Tab::rules:
            return level_panel_.draw(fields, s.toolbox.options.anchor, s.session.today(), s.session.game());
        case Tab::items:
            return items_panel_.draw(s.document, fields, commands_, s.toolbox.options.item_kind,
                                     s.session.game());
        case Tab::layout: return layout_panel(s.document, fields, s.generation, commands_);
        case Tab::debug:
            return debug_panel_.draw(s.session, s.ghost, s.preferences.values.show_ghost, commands_);
        case Tab::difficulty:
            player_runs_panel(s.player_runs, s.difficulty.figures().summary, s.document.level().has_goal(),
                              commands_);
            difficulty_panel(s.difficulty, s.document.level(), model_.view.heat, canvas.hottest(),
                             s.recorded_games, commands_);
            if (const auto cell = checks_panel(s.difficulty, s.recorded_games)) canvas.point_at(*cell);
            tuning_panel(s.tuner, s.document.level(), s.difficulty.plan.bot.kind, commands_);
            distribution_panel(s.difficulty);
    }
}

void EditorScreen::side_panel(ImVec2 corner, ImVec2 size) {
    rule(corner, {corner.x, corner.y + size.y});
    ImGui::SetCursorScreenPos(corner);
    ImGui::InvisibleButton("splitter", {px(6), std::max(size.y, 1.0F)});
    if (ImGui::IsItemHovered() || ImGui::IsItemActive())
        ui::canvas().AddRectFilled(corner, corner + ImVec2(px(2), size.y), paint_of(ui::theme().accent));
    ui::tip("Drag to resize the panel.");
    if (ImGui::IsItemActive())
        model_.preferences.values.panel_width = std::max(
            static_cast<int>((corner.x + size.x - ImGui::GetMousePos().x + px(3)) / Gui::current().scale()),
            least_panel_width);

    const ImVec2 inside = corner + px(6, 0);
    {
        const ui::Area area("tabs", inside, {size.x - px(6), px(36)}, px(6, 6));
        ui::choose(
            "tab", model_.view.tab, tab_names, ui::room() - px(6),
            fmt::format("Keys {} to {} choose a tab, and {} hides the panel.", commands_.keys(Tab::rules),
                        commands_.keys(Tab::debug), commands_.keys(Command::side_panel)));
    }
    const ui::Id id(static_cast<int>(model_.view.tab));
    const ui::Area area("contents", inside + px(0, 36), size - px(8, 36), px(6, 2),
                        ImGuiWindowFlags_AlwaysVerticalScrollbar);
    tab_contents();
    ImGui::Dummy(px(1, 2));
}

void EditorScreen::status_bar(ImVec2 corner, ImVec2 size) {
    rule(corner, {corner.x + size.x, corner.y});
    const ui::Area area("status", corner, size, px(10, 5));
    const Level& level = model_.document.level();
    const std::optional<Cell> cell = canvas.hovered();
    ui::text(cell ? fmt::format("Cell {}, {}", cell->x, cell->y)
                  : fmt::format("{} × {} cells", level.width(), level.height()),
             ui::theme().muted);
    ImGui::SameLine(px(138));

    const float right = px(330);
    const std::string trouble = model_.refusal.empty() ? model_.files.trouble() : model_.refusal;
    const std::string notice = model_.files.busy() ? "Working…"
                               : model_.files.notice.empty() && !message_fits_
                                   ? message_line(model_.session.view())
                                   : model_.files.notice;
    if (const std::string_view task = model_.recorded_games.task(); !task.empty()) {
        if (ui::link(
                fmt::format("{}: {:.0f}%. Click to cancel.", task, 100 * model_.recorded_games.progress()),
                ui::theme().info, ""))
            model_.recorded_games.cancel();
    } else {
        const std::string cut = describe(model_.document.draft().off_board);
        const auto [line, colour] =
            !trouble.empty() ? std::pair(trouble, ui::theme().danger)
            : cut.empty() || !model_.files.notice.empty()
                ? std::pair(notice, ui::theme().text)
                : std::pair("Off the board, and not saved until there is room: " + cut, ui::theme().warning);
        ui::text(ui::fitted(line, ui::room() - right), colour);
        ui::tip(line);
    }

    const Checks* checks = model_.difficulty.checks();
    const int problems = checks != nullptr ? checks->problem_count() : 0;
    const std::string found = checks == nullptr ? "Checking…"
                              : problems == 0   ? "No problems"
                                                : counted(problems, "problem");
    const std::string estimate = difficulty_line(model_.difficulty, level.has_goal());
    ui::align_right(ui::measure(found).x + px(20) + ui::measure(estimate).x);
    bool asked = ui::link(found, problems > 0 ? ui::theme().warning : ui::theme().muted,
                          commands_.with_keys("Show the checks.", {Tab::difficulty}));
    ImGui::SameLine(0, px(20));
    asked |= ui::link(estimate, model_.difficulty.stale() ? ui::theme().muted : ui::theme().accent,
                      commands_.with_keys("Show the bot playtest.", {Tab::difficulty}));
    if (asked) commands_.choose(Tab::difficulty);
}

void EditorScreen::dialogs() {
    if (std::exchange(showed_dialog_, shows_dialog()) && !shows_dialog()) Gui::close_popups();
    question_dialog(model_.prompts, commands_);
    browser.draw(model_.prompts, model_.preferences.values.recent, thumbnails_, commands_);
    if (model_.view.show_shortcuts && !model_.prompts.any()) shortcuts_dialog(commands_);
}

void EditorScreen::draw(std::span<const ImVec2> pointer_path, double now) {
    if (ImGui::BeginMenuBar()) {
        commands_.menu_bar();
        ImGui::EndMenuBar();
    }
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float menu = ImGui::GetFrameHeight();
    if (model_.campaign.campaign()) {
        const ui::Area area("campaign", {0, menu}, {screen.x, screen.y - menu}, px(20, 12), 0);
        campaign_view(model_.campaign, model_.difficulty.plan.bot.kind, thumbnails_, model_.files,
                      model_.prompts, commands_);
    } else {
        const float top = menu + px(36);
        const float bottom = screen.y - px(26);
        const float left = px(44);
        const float panel =
            model_.view.show_panel
                ? std::max(std::min(px(model_.preferences.values.panel_width), std::floor(screen.x * 0.42F)),
                           px(least_panel_width))
                : 0;
        const float width = screen.x - panel - left;
        const float board_top = top + px(32);
        const float board_bottom = bottom - px(98);

        rule({0, top}, {screen.x, top});
        if (model_.view.show_panel) side_panel({screen.x - panel, top}, {panel, bottom - top});
        controls({left, board_bottom}, {width, bottom - board_bottom}, now);
        board({left, board_top}, {width, board_bottom - board_top}, pointer_path);
        {
            const ui::Area area("options", {0, menu}, {screen.x, top - menu}, px(10, 5));
            tool_options(model_.toolbox, model_.document.level(), model_.view.placement, commands_);
        }
        {
            const ui::Area area("tools", {0, top}, {left, bottom - top}, px(6, 6));
            toolbar(commands_);
        }
        {
            const ui::Area area("score", {left, top}, {width, board_top - top}, px(8, 8));
            message_fits_ = score_line(
                model_.session.view(),
                model_.document.in_gesture() ? Record{} : model_.scores.of(model_.document.level()), true);
        }
        status_bar({0, bottom}, {screen.x, screen.y - bottom});
    }
    fields.end_frame();
    dialogs();
}

}  // namespace snakelab
