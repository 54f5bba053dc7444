#include "editor/panels/play_screen.hpp"

#include <fmt/format.h>

#include "editor/panels/board/hud.hpp"
#include "editor/panels/board/snake_labels.hpp"
#include "engine/base/text.hpp"
#include "engine/game/contest.hpp"
#include "engine/level/people.hpp"

namespace snakelab {
namespace {

std::string record_text(const Level& level, const Record& record) {
    if (has_several_people(level)) return fmt::format("For {} people", people_of(level).size());
    if (!record.best) return record.won ? "Won before it was changed" : "Not played yet";
    if (!level.turn_based) return fmt::format("Best score {}", *record.best);
    if (record.fewest_moves) return moves_against_par(*record.fewest_moves, level.par);
    return record.won ? "Won before it was changed" : "Not solved yet";
}

}  // namespace

void PlayScreen::picker(ReadOnly<PlayMode> mode, Thumbnails& thumbnails, Commands& commands,
                        const char* leave_label) {
    const PlayMode& play = *mode;
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float width = std::min(screen.x, px(1100));
    const ui::Area area("picker", {(screen.x - width) / 2, std::max(screen.y - px(720), 0.0F) / 2},
                        {width, std::min(screen.y, px(720))}, px(24, 18), 0);
    const std::vector<Playlist::Entry>& entries = play.playlist().entries;
    ui::text(ui::fitted(play.playlist().name, ui::room() - px(260), Font::large), ui::theme().text,
             Font::large);
    ui::align_right(px(240));
    ImGui::AlignTextToFramePadding();
    ui::text(
        fmt::format("{} of {} won", std::ranges::count(play.records(), true, &Record::won), entries.size()),
        ui::theme().muted);
    ui::align_right(px(140));
    if (ui::button(leave_label, commands.keys(Command::play_back), px(140)))
        commands.choose(Command::play_back);

    columns_ = std::max(1, static_cast<int>(ui::room() / px(240)));
    const ImVec2 size{std::floor(ui::room() / columns_) - ImGui::GetStyle().ItemSpacing.x, px(194)};
    for (int i = 0; i < std::ssize(entries); ++i) {
        const Playlist::Entry& entry = entries[i];
        const Record& record = play.records()[i];
        const ui::Id id(i);
        if (i % columns_ != 0) ImGui::SameLine();
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        if (ImGui::InvisibleButton("level", size))
            commands.actions.add([i](PlayMode& held) { held.play(i); }, mode);
        const bool chosen = i == play.position();
        if (chosen && scrolled_to_ != i) {
            scrolled_to_ = i;
            ImGui::SetScrollHereY();
        }
        ui::canvas().AddRectFilled(corner, corner + size,
                                   paint_of(ImGui::IsItemHovered() ? ui::theme().hover : ui::theme().raised),
                                   px(8));
        if (chosen) stroke_rect(corner, corner + size, paint_of(ui::theme().accent), px(8), px(2));
        thumbnails.draw(entry.source, corner + px(10, 10), size - px(20, 62));
        const ImVec2 line = corner + ImVec2(px(12), size.y - px(45));
        ui::draw_text(line,
                      ui::fitted(fmt::format("{}. {}", i + 1, entry.title), size.x - px(50), Font::strong),
                      ui::theme().text, {}, Font::strong);
        ui::draw_text(line + px(0, 19), record_text(entry.level, record), ui::theme().muted);
        if (record.won)
            draw_icon(Icon::tick, corner + size - px(24, 27), px(22), paint_of(ui::theme().accent));
    }
    ui::paragraph(fmt::format("Arrows choose and {} plays. Your runs are kept in {}",
                              commands.every_key(Command::play_confirm).back(), play.runs_kept_in()));
}

void PlayScreen::start_card(const PlayMode& play, const Commands& commands) {
    const Level& level = play.entry().level;
    const Objective& objective = play.objective();
    const std::string task =
        objective.task() + (level.par ? fmt::format(". Par is {}.", counted(*level.par, "move")) : "");
    const std::string prompt =
        !level.turn_based
            ? (has_several_people(level) ? "Steer to start" : "Press an arrow key to start")
            : fmt::format("Arrows move, {} undoes, and {} hides this card", commands.keys(Command::play_undo),
                          commands.keys(Command::play_confirm));
    const float width = px(440);
    float height =
        px(58) + who_steers_height(level) + std::min(card_text_height(level.notes, width), px(134));
    for (const std::string& line : {task, objective.warning(), prompt})
        height += card_text_height(line, width);
    const Card card(view_, play.view().game.player_head(), {width, height});
    ui::centred(play.entry().title.empty() ? "Ready" : play.entry().title, ui::theme().text, Font::large);
    card_text(task, ui::theme().text);
    if (!objective.warning().empty()) card_text(objective.warning(), ui::theme().warning);
    who_steers_rows(play.view());
    card_text(prompt, ui::theme().accent);
    card_text(level.notes, ui::theme().muted);
}

void PlayScreen::card(const PlayMode& play, Commands& commands, const char* leave_label) {
    const GameView shown = play.view();
    if (shown.state == PlayState::waiting) return start_card(play, commands);
    const bool over = shown.state == PlayState::over;
    const bool campaign = play.is_campaign();
    const bool won = is_won_by_a_person(shown.rules, shown.game);
    const bool several = has_several_people(shown.rules.level());
    const bool onward = campaign && won;
    const Card card(view_, shown.game.head_of(shown.game.leader()),
                    over ? ending_card_size(shown, px(420))
                         : px(420, 86) + ImVec2(0, who_steers_height(shown.rules.level())));
    if (over)
        ending_lines(shown, play.is_new_best());
    else
        ui::centred("Paused", ui::theme().text, Font::large);

    if (!over) who_steers_rows(shown);

    const bool offers_undo = over && !won && play.can_undo();
    const int buttons = over && !onward && !offers_undo ? 2 : 3;
    const float width = (ui::room() - (buttons - 1) * ImGui::GetStyle().ItemSpacing.x) / buttons;
    if (ui::button(!over             ? "Resume"
                   : !onward         ? (several ? "Play again" : "Try again")
                   : play.has_next() ? "Next level"
                                     : "Finish",
                   fmt::format("{}", fmt::join(commands.every_key(Command::play_confirm), " or ")), width,
                   true))
        commands.choose(Command::play_confirm);
    ImGui::SameLine();
    if (offers_undo) {
        commands.button(Command::play_undo, "Undo", width);
        ImGui::SameLine();
    } else if (buttons == 3) {
        if (ui::button("Restart", commands.keys(Command::play_retry), width))
            commands.choose(Command::play_retry);
        ImGui::SameLine();
    }
    if (ui::button(campaign ? "Levels" : leave_label, commands.keys(Command::play_back), width))
        commands.choose(Command::play_back);
}

void PlayScreen::draw(Pass pass, ReadOnly<PlayMode> mode, Thumbnails& thumbnails, Commands& commands,
                      const char* leave_label, double now) {
    const PlayMode& play = *mode;
    if (play.picking()) return picker(mode, thumbnails, commands, leave_label);
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const Level& level = play.entry().level;
    const float top = px(has_goal_line(level) ? 66 : 38);
    const float side = px(36);
    const float margin = 3 * side + px(20);
    {
        const ui::Area area("score", {}, {screen.x, px(38)}, px(16, 11));
        ui::text(ui::fitted(play.entry().title, px(240), Font::strong), ui::theme().text, Font::strong);
        ImGui::SameLine(0, px(24));
        if (play.storage_error().empty())
            score_line(play.view(), play.records()[play.position()], false);
        else
            ui::text(play.storage_error(), ui::theme().danger);
    }
    if (has_goal_line(level)) {
        const ui::Area area("goal", px(0, 34), {screen.x, top - px(34)}, px(16, 2));
        const float button = px(84);
        const float buttons = level.turn_based ? 2 * button + ImGui::GetStyle().ItemSpacing.x : 0;
        goal_line(play.objective(), play.view().game, ui::room() - buttons - px(8));
        if (level.turn_based) {
            ui::align_right(buttons);
            commands.button(Command::play_undo, "Undo", button);
            ImGui::SameLine();
            commands.button(Command::play_retry, "Restart", button);
        }
    }
    const ui::Area area("board", {0, top}, {screen.x, screen.y - top}, {});
    if (pass == Pass::picture) view_.draw(play.view(), false, margin);
    if (const GameView shown = play.view();
        shown.game.has_rivals() && (shown.state == PlayState::waiting || shown.state == PlayState::paused))
        mark_people(view_, shown);
    {
        const ui::Area pad("pad", screen - ImVec2(margin, margin) + px(10, 10), {3 * side, 3 * side}, {});
        const PadPress press =
            direction_pad(play.view(), side, commands.with_keys("Play or pause", {Command::play_confirm}));
        if (press.heading)
            commands.actions.add([heading = *press.heading, now,
                                  this](PlayMode& held) { held.press(heading, now, false, columns_); },
                                 mode);
        if (press.middle) commands.choose(Command::play_confirm);
    }
    if (!play.moving() && play.view().state != PlayState::your_move) card(play, commands, leave_label);
}

}  // namespace snakelab
