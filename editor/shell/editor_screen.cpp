#include "editor/shell/editor_screen.hpp"

#include "editor/panels/board/board_marks.hpp"
#include "editor/panels/board/hud.hpp"
#include "editor/panels/board/snake_marks.hpp"
#include "editor/panels/campaign_view.hpp"
#include "editor/panels/dialogs.hpp"
#include "editor/panels/tabs/checks_panel.hpp"
#include "editor/panels/tabs/difficulty_panel.hpp"
#include "editor/panels/tabs/fairness_panel.hpp"
#include "editor/panels/tabs/layout_panel.hpp"
#include "editor/panels/tabs/player_runs_panel.hpp"
#include "editor/panels/tabs/rivals_panel.hpp"
#include "editor/panels/tabs/solver_panel.hpp"
#include "editor/panels/tabs/tiles_panel.hpp"
#include "editor/panels/tabs/tuning_panel.hpp"
#include "editor/panels/toolbar.hpp"
#include "editor/panels/transport.hpp"
#include "engine/base/text.hpp"

namespace snakelab {
namespace {

constexpr int least_panel_width = 350;

void rule(ImVec2 from, ImVec2 to) {
    ui::canvas().AddRectFilled(from, to + ImVec2(1, 1), paint_of(ui::theme().line));
}

}  // namespace

EditorScreen::EditorScreen(ReadOnly<EditorModel> model, Commands& commands, Thumbnails& thumbnails)
    : fields(model.part(&EditorModel::document), model->toolbox.options, model->session, commands.actions),
      browser(model->folders.levels),
      model_(model),
      commands_(commands),
      thumbnails_(thumbnails) {}

void EditorScreen::follow_edit() {
    canvas.follow_edit();
    fields.follow_edit();
    level_panel_.follow_edit();
}

void EditorScreen::update() {
    const EditorModel& s = *model_;
    // The tint is of today's level, which a preview hides.
    const bool tints = pointed_offer_ == nullptr;
    canvas.update_tint(s.difficulty, s.session, tints ? s.view.heat : HeatMap::none,
                       tints && s.preferences.values.show_checks);
    if (has_goal_line(s.session.rules().level())) objective_.follow(s.session.rules().level());
    if (s.view.shows(Tab::rules)) level_panel_.update(s.session.today(), s.session.game());
    browser.update(s.prompts, thumbnails_);
    const bool shows_dialog = s.prompts.any() || s.view.show_shortcuts;
    if (showed_dialog_ && !shows_dialog) Gui::close_popups();
    showed_dialog_ = shows_dialog;
}

void EditorScreen::ending_card() {
    const Session& session = model_->session;
    // It is for the moment of the ending. Once the level is being changed, the board matters more.
    if (session.state() != Session::State::over || session.showing_past() ||
        session.timeline().rules().level() != session.today().level())
        return;
    const Card card(canvas.view, session.game().head_of(session.game().leader()),
                    ending_card_size(session.view(), px(340)));
    ending_lines(session.view(), model_->new_best && !session.disqualification());
    const float half = (ui::room() - ImGui::GetStyle().ItemSpacing.x) / 2;
    commands_.button(Command::play_or_pause, "Play again", half, true);
    ImGui::SameLine();
    if (session.can_undo_move())
        commands_.button(Command::undo_move, "Take back", half);
    else
        commands_.button(Command::rewind, "Rewind 2 s", half);
}

void EditorScreen::goal(ImVec2 corner, ImVec2 size) {
    const ui::Area area("goal", corner, size, px(8, 0));
    const Session& session = model_->session;
    const float button = session.today().level().turn_based ? px(90) : 0;
    goal_line(objective_, session.game(), ui::room() - button - px(8));
    if (button == 0) return;
    ui::align_right(button);
    commands_.button(Command::undo_move, "Take back", button);
}

void EditorScreen::board_picture() {
    const EditorModel& s = *model_;
    const Session& session = s.session;
    // A whole new layout needs no marks on what has changed.
    if (pointed_offer_ != nullptr)
        return preview_.draw(canvas.view, *pointed_offer_,
                             s.view.shows(Tab::layout) ? nullptr : &s.document.level(),
                             s.preferences.values.grid);
    canvas.view.draw(session.view(), s.preferences.values.grid);
    if (!session.moving()) mark_hatched(canvas.view, s.locked.runs(), ui::theme().warning, "Locked");
    canvas.mark(s.document, s.toolbox, session, s.view.placement);
    if (s.toolbox.tool() == Tool::rival || s.view.shows(Tab::rivals))
        mark_all_rival_starts(canvas.view, s.document.level(), session.game(), s.toolbox.options.rival);
    else
        mark_absent_rivals(canvas.view, session.rules().level(), session.game());
    if (row_of(s.toolbox.tool()).controls.ink || s.view.shows(Tab::tiles))
        canvas.mark_what_opens(s.toolbox.options.ink, s.document.level(), session);
    if (s.ghost.ghost())
        mark_ghost(canvas.view, session.today().level(), *s.ghost.ghost(), session.timeline().tick());
    if (s.view.heat == HeatMap::deaths) canvas.mark_real_deaths(s.player_runs);
    if (s.view.shows(Tab::difficulty) && session.rules().board().matches(s.document.level()))
        mark_unneeded(canvas.view, s.solver);
    if (session.showing_past() && session.rules().level() != session.today().level())
        mark_note(canvas.view, "The level as it was at this tick. Playing on or editing uses today's.");
}

void EditorScreen::board(Pass pass, ImVec2 corner, ImVec2 size, std::span<const ImVec2> pointer_path) {
    const ui::Area area("board", corner, size, {});
    canvas.take_pointer(model_.part(&EditorModel::document), model_.part(&EditorModel::toolbox),
                        model_.part(&EditorModel::session),
                        model_.part(&EditorModel::view).part(&ViewOptions::placement), pointer_path,
                        commands_.actions);
    if (pass == Pass::picture) board_picture();
    if (model_->view.heat == HeatMap::deaths && model_->toolbox.tool() == Tool::deaths)
        canvas.offer_deaths(model_->difficulty, model_->player_runs,
                            model_.part(&EditorModel::recorded_games), commands_.actions);
    if (pointed_offer_ == nullptr) ending_card();
}

void EditorScreen::controls(ImVec2 corner, ImVec2 size, double now) {
    const float side = px(28);
    {
        const ui::Area area("pad", corner + px(2, 8), {3 * side, 3 * side}, {});
        const PadPress press = direction_pad(model_->session.view(), side,
                                             commands_.with_keys("Play or pause", {Command::play_or_pause}));
        if (press.heading)
            commands_.actions.add(
                [heading = *press.heading, now](Session& session) { session.press(heading, now); },
                model_.part(&EditorModel::session));
        if (press.middle) commands_.choose(Command::play_or_pause);
    }
    const ImVec2 inset{3 * side + px(12), px(8)};
    const ui::Area area("transport", corner + inset, {size.x - inset.x - px(8), 3 * side - px(2)}, {});
    transport(model_.part(&EditorModel::session), commands_);
    timeline_bar(model_.part(&EditorModel::session), commands_.actions);
}

OfferParts EditorScreen::offer_parts(OfferSearch EditorModel::* search) const {
    return {model_.part(search), model_.part(&EditorModel::document),
            model_.part(&EditorModel::tuner).part(&Tuner::target), model_->difficulty.plan.bot};
}

void EditorScreen::layout_tab() {
    const ReadOnly document = model_.part(&EditorModel::document);
    generators_panel(document, model_.part(&EditorModel::generation), commands_);
    pointed_offer_ =
        target_layouts_panel(offer_parts(&EditorModel::layouts), model_->locked, thumbnails_, commands_);
    layout_panel(document, fields, commands_);
}

void EditorScreen::difficulty_tab() {
    const EditorModel& s = *model_;
    const Level& level = s.document.level();
    const ReadOnly recorded_games = model_.part(&EditorModel::recorded_games);
    const auto show = [this](std::optional<Cell> cell) {
        if (cell) canvas.point_at(*cell);
    };
    player_runs_panel(model_.part(&EditorModel::player_runs), s.fitter, s.difficulty.figures().summary,
                      level.has_goal(), commands_);
    // The solver comes first on a turn-based level, which bots do not play, and wherever it has been asked.
    const bool solver_first = level.turn_based || s.solver.searching() || s.solver.solution() != nullptr;
    if (solver_first) show(solver_panel(s.solver, level, commands_));
    if (!level.turn_based)
        difficulty_panel(model_.part(&EditorModel::difficulty), level, s.view.heat, canvas.hottest(),
                         recorded_games, s.player_files.players(), commands_);
    if (!level.turn_based) fairness_panel(s.difficulty.fairness(), level, s.difficulty.plan.bot);
    if (!level.turn_based) pointed_offer_ = advice_panel(offer_parts(&EditorModel::advice), commands_);
    show(checks_panel(s.difficulty, !level.turn_based, recorded_games, commands_.actions));
    if (level.turn_based) return;
    tuning_panel(model_.part(&EditorModel::tuner), level, s.difficulty.plan.bot, commands_);
    distribution_panel(s.difficulty);
    if (!solver_first) show(solver_panel(s.solver, level, commands_));
}

void EditorScreen::tab_contents() {
    const EditorModel& s = *model_;
    const Level& level = s.document.level();
    const ReadOnly options = model_.part(&EditorModel::toolbox).part(&Toolbox::options);
    switch (s.view.tab) {
        case Tab::rules:
            return level_panel_.draw(model_.part(&EditorModel::document), fields,
                                     options.part(&ToolOptions::anchor), s.session.game(), commands_);
        case Tab::items:
            return items_panel_.draw(level, fields, commands_, options.part(&ToolOptions::item_kind),
                                     s.session.game());
        case Tab::tiles:
            return tiles_panel(model_.part(&EditorModel::document), model_.part(&EditorModel::toolbox),
                               palette_, fields, commands_);
        case Tab::rivals: return rivals_panel(level, options.part(&ToolOptions::rival), fields, commands_);
        case Tab::layout: return layout_tab();
        case Tab::debug:
            return debug_panel_.draw(model_.part(&EditorModel::session), s.ghost,
                                     s.preferences.values.show_ghost, s.player_files.players(),
                                     fields.formula_box, commands_);
        case Tab::difficulty: return difficulty_tab();
    }
}

void EditorScreen::side_panel(ImVec2 corner, ImVec2 size) {
    rule(corner, {corner.x, corner.y + size.y});
    ImGui::SetCursorScreenPos(corner);
    ImGui::InvisibleButton("splitter", {px(6), std::max(size.y, 1.0F)});
    if (ImGui::IsItemHovered() || ImGui::IsItemActive())
        ui::canvas().AddRectFilled(corner, corner + ImVec2(px(2), size.y), paint_of(ui::theme().accent));
    ui::tip("Drag to resize the panel.");
    if (ImGui::IsItemActive()) {
        const float width = (corner.x + size.x - ImGui::GetMousePos().x + px(3)) / Gui::current().scale();
        commands_.actions.set(model_.part(&EditorModel::preferences)
                                  .part(&PreferencesFile::values)
                                  .part(&Preferences::panel_width),
                              std::max(static_cast<int>(width), least_panel_width));
    }

    const ImVec2 inside = corner + px(6, 0);
    {
        const ui::Area area("tabs", inside, {size.x - px(6), px(36)}, px(6, 6));
        const std::string help =
            fmt::format("Keys {} to {} choose a tab, and {} hides the panel.", commands_.keys(Tab::rules),
                        commands_.keys(Tab::debug), commands_.keys(Command::side_panel));
        if (Tab tab = model_->view.tab; ui::choose("tab", tab, tab_names, ui::room() - px(6), help))
            commands_.choose(tab);
    }
    const ui::Id id(static_cast<int>(model_->view.tab));
    const ui::Area area("contents", inside + px(0, 36), size - px(8, 36), px(6, 2),
                        ImGuiWindowFlags_AlwaysVerticalScrollbar);
    tab_contents();
    ImGui::Dummy(px(1, 2));
}

void EditorScreen::status_bar(ImVec2 corner, ImVec2 size) {
    rule(corner, {corner.x + size.x, corner.y});
    const ui::Area area("status", corner, size, px(10, 5));
    const Level& level = model_->document.level();
    const std::optional<Cell> cell = canvas.hovered();
    ui::text(cell ? fmt::format("Cell {}, {}", cell->x, cell->y)
                  : fmt::format("{} × {} cells", level.width(), level.height()),
             ui::theme().muted);
    ImGui::SameLine(px(138));

    const float right = px(330);
    const std::string trouble = model_->refusal.empty() ? model_->files.trouble() : model_->refusal;
    const std::string notice = model_->files.busy() ? "Working…"
                               : model_->files.notice.empty() && !message_fits_
                                   ? message_line(model_->session.view())
                                   : model_->files.notice;
    if (const std::string_view task = model_->recorded_games.task(); !task.empty()) {
        if (ui::link(
                fmt::format("{}: {:.0f}%. Click to cancel.", task, 100 * model_->recorded_games.progress()),
                ui::theme().info, ""))
            commands_.actions.add(&RecordedGames::cancel, model_.part(&EditorModel::recorded_games));
    } else {
        const std::string cut = describe(model_->document.draft().off_board);
        const auto [line, colour] =
            !trouble.empty() ? std::pair(trouble, ui::theme().danger)
            : cut.empty() || !model_->files.notice.empty()
                ? std::pair(notice, ui::theme().text)
                : std::pair("Off the board, and not saved until there is room: " + cut, ui::theme().warning);
        ui::text(ui::fitted(line, ui::room() - right), colour);
        ui::tip(line);
    }

    const Checks* checks = model_->difficulty.checks();
    const int problems = checks != nullptr ? checks->problem_count() : 0;
    const std::string found = checks == nullptr ? "Checking…"
                              : problems == 0   ? "No problems"
                                                : counted(problems, "problem");
    const std::string estimate = level.turn_based ? solver_line(model_->solver)
                                                  : difficulty_line(model_->difficulty, level.has_goal());
    const bool muted = level.turn_based ? !model_->solver.solved() : model_->difficulty.stale();
    ui::align_right(ui::measure(found).x + px(20) + ui::measure(estimate).x);
    bool asked = ui::link(found, problems > 0 ? ui::theme().warning : ui::theme().muted,
                          commands_.with_keys("Show the checks.", {Tab::difficulty}));
    ImGui::SameLine(0, px(20));
    asked |= ui::link(estimate, muted ? ui::theme().muted : ui::theme().accent,
                      commands_.with_keys(level.turn_based ? "Show the solver." : "Show the bot playtest.",
                                          {Tab::difficulty}));
    if (asked) commands_.choose(Tab::difficulty);
}

void EditorScreen::dialogs() {
    question_dialog(model_.part(&EditorModel::prompts), commands_);
    browser.draw(model_.part(&EditorModel::prompts), model_->preferences.values.recent, thumbnails_,
                 commands_);
    if (model_->view.show_shortcuts && !model_->prompts.any()) shortcuts_dialog(commands_);
}

void EditorScreen::draw(Pass pass, std::span<const ImVec2> pointer_path, double now) {
    pointed_offer_ = nullptr;
    if (ImGui::BeginMenuBar()) {
        commands_.menu_bar();
        ImGui::EndMenuBar();
    }
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float menu = ImGui::GetFrameHeight();
    if (model_->campaign.campaign()) {
        const ui::Area area("campaign", {0, menu}, {screen.x, screen.y - menu}, px(20, 12), 0);
        campaign_view(model_.part(&EditorModel::campaign), model_->difficulty.plan.bot, thumbnails_,
                      model_.part(&EditorModel::files), model_.part(&EditorModel::prompts), commands_);
    } else {
        const float top = menu + px(36);
        const float bottom = screen.y - px(26);
        const float left = px(44);
        const float panel =
            model_->view.show_panel
                ? std::max(std::min(px(model_->preferences.values.panel_width), std::floor(screen.x * 0.42F)),
                           px(least_panel_width))
                : 0;
        const float width = screen.x - panel - left;
        const bool shows_goal = has_goal_line(model_->session.rules().level());
        const float board_top = top + px(shows_goal ? 58 : 32);
        const float board_bottom = bottom - px(98);

        rule({0, top}, {screen.x, top});
        if (model_->view.show_panel) side_panel({screen.x - panel, top}, {panel, bottom - top});
        controls({left, board_bottom}, {width, bottom - board_bottom}, now);
        board(pass, {left, board_top}, {width, board_bottom - board_top}, pointer_path);
        {
            const ui::Area area("options", {0, menu}, {screen.x, top - menu}, px(10, 5));
            tool_options(model_.part(&EditorModel::toolbox), model_->document.level(),
                         model_.part(&EditorModel::view).part(&ViewOptions::placement), palette_, commands_);
        }
        {
            const ui::Area area("tools", {0, top}, {left, bottom - top}, px(6, 6));
            toolbar(commands_);
        }
        {
            const ui::Area area("score", {left, top}, {width, px(32)}, px(8, 8));
            message_fits_ = score_line(model_->session.view(), model_->record, true);
        }
        if (shows_goal) goal({left, top + px(30)}, {width, px(28)});
        status_bar({0, bottom}, {screen.x, screen.y - bottom});
    }
    fields.end_pass();
    dialogs();
}

}  // namespace snakelab
