#include "editor/panels/board/hud.hpp"

#include <bit>
#include <functional>
#include <ranges>

#include "editor/panels/board/snake_labels.hpp"
#include "engine/base/text.hpp"
#include "engine/game/contest.hpp"
#include "engine/game/narrate.hpp"
#include "engine/level/people.hpp"
#include "engine/level/snake_look.hpp"

namespace snakelab {
namespace {

/// Each figure has room for a few digits, so that the line stands still as they change.
void figure(std::string_view name, const std::string& value, std::string_view help = {},
            Colour colour = ui::theme().text) {
    ui::text(name, ui::theme().muted);
    ui::tip(help);
    ImGui::SameLine(0, px(5));
    const float start = ImGui::GetCursorPosX();
    ui::text(value, colour, Font::strong);
    ui::tip(help);
    ImGui::SameLine();
    ImGui::SetCursorPosX(start + px(9) * static_cast<float>(std::max<std::size_t>(value.size(), 2)) + px(10));
}

void goals(const Level& level, const Game& game) {
    const auto towards = [&](std::string_view name, auto measure, std::optional<int> goal) {
        if (!goal) return;
        std::vector<double> values;
        for (const int snake : people_of(level))
            values.push_back(static_cast<double>(std::invoke(measure, game.snakes[snake])));
        // The scores of several people are beside this already.
        if (name == "Points" && values.size() > 1)
            return figure("First to", std::to_string(*goal), "The goal.", ui::theme().accent);
        figure(name, progress_text(values, *goal), "The goal.", ui::theme().accent);
    };
    towards("Eat", &Snake::eaten, level.goal_eaten);
    // Among rivals the badges give the scores, and a goal line gives the goal.
    if (!game.has_rivals() || !has_goal_line(level)) towards("Points", &Snake::score, level.goal_score);
    towards("Grow", &Snake::length, level.goal_length);
    const auto left = [&](int limit_ms) {
        return (std::max<Milliseconds>(limit_ms - game.time_ms, 0) + 999) / 1000;
    };
    if (level.survive_ms)
        figure("Survive", fmt::format("{} s", left(*level.survive_ms)), "The goal.", ui::theme().accent);
    if (level.time_limit_ms)
        figure("Time", fmt::format("{} s", left(*level.time_limit_ms)), "The time left.",
               left(*level.time_limit_ms) <= 10 ? ui::theme().danger : ui::theme().warning);
}

/// Unless the line counts moves.
void tick_figure(const GameView& shown) {
    const Level& level = shown.rules.level();
    if (!level.turn_based && !level.par) figure("Tick", std::to_string(shown.game.tick));
}

void score_and_best(const GameView& shown, const Record& record, bool details) {
    const Level& level = shown.rules.level();
    const Game& game = shown.game;
    if (game.has_rivals())
        snake_scores(shown);
    else if (!level.turn_based || game.player().score != 0)
        figure("Score", std::to_string(game.player().score));
    // Stepping needs the tick, so it comes before whatever the badges may crowd out.
    if (details && game.has_rivals()) tick_figure(shown);
    if (level.turn_based || level.par)
        figure("Moves", std::to_string(game.tick), {},
               level.par && game.tick > *level.par ? ui::theme().warning : ui::theme().text);
    if (level.par) figure("Par", std::to_string(*level.par), "The moves to beat.");
    if (has_several_people(level)) return;
    const std::optional<std::int64_t> best = level.turn_based ? record.fewest_moves : record.best;
    const bool counts = shown.why_no_record.empty();
    figure("Best", best ? std::to_string(*best) : "–",
           !counts            ? fmt::format("This game sets no best score: it is {}.", shown.why_no_record)
           : level.turn_based ? "The fewest moves that have won, under this layout and these rules."
                              : "The best score under this layout and these rules.",
           counts ? ui::theme().text : ui::theme().muted);
}

/// The plain colour of text, unless one snake has won.
Colour winners_colour(const GameView& shown) {
    const Level& level = shown.rules.level();
    const SnakeSet winners = contest_of(shown.rules, shown.game).winners;
    return std::has_single_bit(winners)
               ? snake_colour(level, std::countr_zero(winners), board_theme_of(level))
               : ui::theme().text;
}

}  // namespace

void card_text(std::string_view words, Colour colour) {
    if (ui::measure(words).x <= ui::room() && !words.contains('\n'))
        ui::centred(words, colour);
    else
        ui::paragraph(words, colour);
}

float card_text_height(std::string_view words, float card_width) {
    return words.empty()
               ? 0
               : ui::measure(words, Font::regular, card_width - px(36)).y + ImGui::GetStyle().ItemSpacing.y;
}

bool has_goal_line(const Level& level) {
    return level.turn_based || !level.goal_when.empty() || !level.lose_when.empty();
}

void goal_line(const Objective& objective, const Game& game, float width) {
    const float end = ImGui::GetCursorPosX() + width;
    const auto left = [&] { return end - ImGui::GetCursorPosX(); };
    const auto width_of = [](const Objective::Progress& part) {
        return ui::measure(part.name).x + px(9) * static_cast<float>(part.figure.size()) + px(24);
    };
    const std::vector<Objective::Progress> progress = objective.progress(game);
    float figures = 0;
    for (const Objective::Progress& part : progress) figures += width_of(part);
    const std::string all =
        objective.task() + (objective.warning().empty() ? "" : ".\n" + objective.warning() + ".");
    ImGui::AlignTextToFramePadding();
    ui::text(ui::fitted(objective.task(), std::max(width - figures, width / 2) - px(16)), ui::theme().accent);
    ui::tip(all);
    ImGui::SameLine(0, px(16));
    for (const Objective::Progress& part : progress)
        if (width_of(part) <= left())
            figure(part.name, part.figure, {}, part.done ? ui::theme().accent : ui::theme().text);
    ui::text(left() > px(80) ? ui::fitted(objective.warning(), left()) : "", ui::theme().warning);
    ui::tip(all);
}

std::string message_line(const GameView& shown) {
    if (shown.state != PlayState::waiting || !shown.message.empty()) return std::string(shown.message);
    return has_several_people(shown.rules.level()) ? who_steers_line(shown) : "Press an arrow key to start";
}

bool score_line(const GameView& shown, const Record& record, bool details) {
    const Game& game = shown.game;
    score_and_best(shown, record, details);
    goals(shown.rules.level(), game);
    // Rivals' scores need the room more.
    const auto has_room = [&](float width) {
        return details && (!game.has_rivals() || ui::room() > px(width));
    };
    if (has_room(200) && !has_several_people(shown.rules.level()))
        figure("Length", std::to_string(game.player().length()));
    if (!shown.rules.level().turn_based) {
        if (has_room(110))
            figure("Speed", fmt::format("{:.4g}", game.speed), fmt::format("{} ms a tick", game.tick_ms));
        if (details && !game.has_rivals()) tick_figure(shown);
    }
    // The editor has its status line for a message that is too long.
    const std::string message = details ? message_line(shown) : ui::fitted(message_line(shown), ui::room());
    const float spare = ui::room() - ui::measure(message).x;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(spare, 0.0F));
    ui::text(spare < 0 ? "" : message,
             shown.state == PlayState::waiting ? ui::theme().accent : ui::theme().text);
    return spare >= 0;
}

PadPress direction_pad(const GameView& shown, float side, std::string_view middle_help) {
    constexpr std::array<std::string_view, 4> names{"Up", "Right", "Down", "Left"};
    constexpr std::array places_in_wasd{0, 3, 2, 1};
    const std::string steering = ui::keys("WASD");
    std::vector<std::string_view> letters = split(steering, ' ');
    letters.resize(names.size());
    const ui::Id id("pad");
    const ImVec2 middle = ImGui::GetCursorScreenPos() + ImVec2(side, side);
    const auto own =
        std::ranges::find(shown.pending_keys | std::views::reverse, shown.game.lead, &Press::snake);
    const bool has_letters = !has_several_people(shown.rules.level());
    PadPress press;
    for (const Heading heading : all_headings) {
        ImGui::SetCursorScreenPos(middle + ImVec2(offset(heading).x * side, offset(heading).y * side));
        const int i = static_cast<int>(heading);
        ui::icon_button(arrow_icon(heading),
                        has_letters ? fmt::format("{0}  ({0} or {1})", names[i], letters[places_in_wasd[i]])
                                    : fmt::format("{}, for {}", names[i],
                                                  snake_name(shown.rules.level(), shown.game.lead)),
                        own != shown.pending_keys.rend() && own->key == heading, side - px(2));
        // On the press and not the release, as with a key.
        if (ImGui::IsItemActivated()) press.heading = heading;
    }
    ImGui::SetCursorScreenPos(middle);
    press.middle =
        ui::icon_button(shown.moving() ? Icon::pause : Icon::play, middle_help, true, side - px(2));
    return press;
}

Card::Card(const BoardView& view, Cell head, ImVec2 size) {
    size = {std::min(size.x, view.size().x), std::min(size.y, view.size().y)};
    const bool head_is_high = view.middle_of(head).y < view.corner().y + view.size().y / 2;
    const ImVec2 spare = view.size() - size;
    const ImVec2 corner =
        view.corner() + ImVec2(std::round(spare.x / 2), std::round(spare.y * (head_is_high ? 0.84F : 0.16F)));
    ui::canvas().AddRectFilled(corner, corner + size, paint_of(ui::theme().raised, 0.96F), px(10));
    stroke_rect(corner, corner + size, paint_of(ui::theme().hover), px(10), px(1));
    ImGui::SetCursorScreenPos(corner);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(18, 14));
    begin_child("card", size, true, ui::Area::fixed);
    ImGui::PopStyleVar();
}

Card::~Card() { ImGui::EndChild(); }

ImVec2 ending_card_size(const GameView& shown, float width) {
    return {width, px(114) + card_text_height(ending_words(shown.rules, shown.game).reason, width)};
}

void ending_lines(const GameView& shown, bool new_best) {
    const Game& game = shown.game;
    const Level& level = shown.rules.level();
    const bool won = is_won_by_a_person(shown.rules, game);
    const bool several = has_several_people(level);
    const EndingWords words = ending_words(shown.rules, game);
    ui::centred(words.title,
                several ? winners_colour(shown)
                : won   ? ui::theme().accent
                        : ui::theme().danger,
                Font::large);
    card_text(words.reason, ui::theme().text);
    std::vector<double> scores;
    for (const int snake : people_of(level)) scores.push_back(static_cast<double>(game.snakes[snake].score));
    const std::string points =
        several ? progress_text(scores, std::nullopt) + " points" : counted(game.player().score, "point");
    const std::string moves = moves_against_par(game.tick, won ? level.par : std::nullopt);
    const std::string result =
        level.turn_based ? moves
                         : fmt::format("{} in {:.0f} s{}", points, static_cast<double>(game.time_ms) / 1000,
                                       won && level.par ? " and " + moves : "");
    ui::centred(result + (new_best ? ": a new best" : ""),
                new_best ? ui::theme().warning : ui::theme().muted);
    ImGui::Spacing();
}

}  // namespace snakelab
