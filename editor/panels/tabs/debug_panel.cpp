#include "editor/panels/tabs/debug_panel.hpp"

#include <cmath>

#include "editor/panels/controls/bot_rows.hpp"
#include "editor/panels/controls/formula_readout.hpp"
#include "editor/tools/tool_table.hpp"
#include "engine/base/text.hpp"
#include "engine/game/contest.hpp"
#include "engine/game/narrate.hpp"
#include "engine/level/people.hpp"
#include "engine/level/plain_words.hpp"
#include "engine/level/snake_look.hpp"

namespace snakelab {
namespace {

constexpr std::size_t most_lines = 40;

std::string in_seconds(double ms) { return fmt::format("{:.1f} s", ms / 1000); }

/// None for a snake that was off the board throughout the tick.
std::optional<std::string> move_words(const Game& game, const Snake& snake, const Events& events) {
    const int number = game.number_of(snake);
    const std::string cell = fmt::format("{}, {}", game.head_of(snake).x, game.head_of(snake).y);
    if (game.tick == 0) return "start at " + cell;
    if (snake.presence == Presence::crashed || has(deaths_in(events), number))
        return fmt::format("could not move {} from {}", name_of(snake.heading), cell);
    const auto is_entry = [&](const Event& event) {
        return event.type == Event::Type::entry && event.snake == number;
    };
    if (!snake.alive() || std::ranges::any_of(events, is_entry)) return std::nullopt;
    return fmt::format("moved {} to {}", name_of(snake.heading), cell);
}

void moves(const Timeline& timeline, bool of_people) {
    const Game& game = timeline.game();
    for (int number = 0; number < std::ssize(game.snakes); ++number) {
        const std::optional<std::string> words = move_words(game, game.snakes[number], timeline.events());
        if (words && timeline.rules().is_human(number) == of_people)
            ui::paragraph(snake_name(timeline.rules().level(), number) + ": " + *words,
                          of_people ? ui::theme().text : ui::theme().muted);
    }
}

void last_tick(const Timeline& timeline) {
    const Game& game = timeline.game();
    const Level& level = timeline.rules().level();
    if (game.has_rivals()) {
        ui::paragraph(fmt::format("Tick {}", game.tick), ui::theme().text);
        moves(timeline, true);
    } else {
        const std::string words = move_words(game, game.player(), timeline.events()).value_or("");
        ui::paragraph(game.tick == 0 ? capitalised(words) : fmt::format("Tick {}: {}", game.tick, words),
                      ui::theme().text);
    }
    if (timeline.recording().edit_of(game.tick) != nullptr)
        ui::paragraph("A live edit took effect", ui::theme().secondary);
    Events all = timeline.events();
    // A bot's move says as much as its key and its turn.
    std::erase_if(all, [&](const Event& event) {
        return (event.type == Event::Type::key || event.type == Event::Type::turn) &&
               !timeline.rules().is_human(event.snake);
    });
    const std::span<const Event> events = all;
    for (const Event& event : events.first(std::min(events.size(), most_lines)))
        ui::paragraph(describe(level, event), event.type == Event::Type::fault     ? ui::theme().danger
                                              : event.type == Event::Type::formula ? ui::theme().muted
                                                                                   : ui::theme().text);
    if (events.size() > most_lines) ui::paragraph(fmt::format("and {} more", events.size() - most_lines));
    if (!game.playing())
        ui::paragraph(ending_message(timeline.rules(), game),
                      is_won_by_a_person(timeline.rules(), game) ? ui::theme().accent : ui::theme().danger);
    moves(timeline, false);
}

void queued_turns(const Session& session, int snake) {
    const Level& level = session.rules().level();
    std::string turns;
    for (const Heading turn : session.game().snakes[snake].turns.waiting())
        turns += fmt::format("{} ", name_of(turn));
    for (const Press press : session.pending_keys())
        if (press.snake == snake) turns += fmt::format("{} (pressed) ", name_of(press.key));
    ui::value_row(has_several_people(level) ? snake_name(level, snake) + "'s turns" : "Queued turns",
                  ui::fitted(turns.empty() ? "none" : turns, ui::room() - ui::label_width()));
}

void snakes(const Rules& rules, const Game& game) {
    const Level& level = rules.level();
    for (int number = 0; const Snake& snake : game.snakes) {
        const std::string state =
            snake.alive() ? fmt::format("Length {}", snake.length()) : describe_life(rules, game, snake);
        const std::string line = fmt::format("{}, score {}, {} eaten", state, snake.score, snake.eaten);
        ui::label(snake_name(level, number),
                  rules.is_human(number) ? "A person" : level.rivals[number - 1].player,
                  snake_colour(level, number, board_theme_of(level)));
        ui::text(ui::fitted(line, ui::room()), snake.alive() ? ui::theme().text : ui::theme().muted);
        ui::tip(snake.fate == Cause::none ? fmt::format("{}, {} to grow", line, snake.growth)
                                          : describe_deaths(level, game, only(number))[0]);
        ++number;
    }
}

void state(const Session& session) {
    const Game& game = session.game();
    for (const int snake : people_of(session.rules().level())) queued_turns(session, snake);
    ui::value_row("Game time", fmt::format("{}, next tick in {} ms",
                                           in_seconds(static_cast<double>(game.time_ms)), game.tick_ms));
    ui::value_row("Counts", fmt::format("{} eaten, {} free, {} to grow", game.leader().eaten, game.free,
                                        game.leader().growth));
    ui::value_row("Seed", std::to_string(game.seed));
}

void counters(const Level& level, const Game& game) {
    const auto count = [&](Counter counter, int kind) {
        return fmt::format("{} {}", formula_counters()[static_cast<int>(counter)].word(),
                           value_text(game.count({counter, kind})));
    };
    const auto row = [](std::string_view name, const std::string& values) {
        ui::value_row(name, ui::fitted(values, ui::room() - ui::label_width()), name);
    };
    for (int kind = 0; kind < std::ssize(level.tile_kinds); ++kind)
        row(level.tile_kinds[kind].name,
            fmt::format("{}, {}, {}", (game.solid >> kind & 1) != 0 ? "Solid" : "Open",
                        count(Counter::on, kind), count(Counter::entered, kind)));
    for (int kind = 0; kind < std::ssize(level.items); ++kind)
        row(level.items[kind].name, fmt::format("{}, {}, {}", count(Counter::got, kind),
                                                count(Counter::left, kind), count(Counter::since, kind)));
}

void coming(const Level& level, const Game& game) {
    std::vector<std::pair<double, std::string>> lines;
    const auto add = [&](double due_ms, int kind, std::string_view what) {
        lines.emplace_back(due_ms - static_cast<double>(game.time_ms),
                           fmt::format("{} {}", level.items[kind].name, what));
    };
    for (const Order& order : game.orders)
        add(static_cast<double>(order.due_ms), order.kind, "arrives (ordered)");
    for (const Item& item : game.items)
        if (item.expires_ms != never) add(static_cast<double>(item.expires_ms), item.kind, "expires");
    for (int kind = 0; const Supply& supply : game.supplies) {
        if (std::isfinite(supply.next_arrival_ms())) add(supply.next_arrival_ms(), kind, "arrives (random)");
        if (supply.owed > 0 || supply.no_room) add(static_cast<double>(game.time_ms), kind, "waits for room");
        ++kind;
    }
    const auto shown = lines.begin() + std::min(std::ssize(lines), std::ptrdiff_t{10});
    std::partial_sort(lines.begin(), shown, lines.end());
    for (const auto& [wait_ms, what] : std::span(lines.begin(), shown))
        ui::value_row("in " + in_seconds(wait_ms), what);
    if (shown != lines.end()) ui::paragraph(fmt::format("and {} more", lines.end() - shown));
    if (lines.empty()) ui::paragraph("Nothing is waiting to spawn or expire.");
}

void autopilot(ReadOnly<Session> live, std::span<const BotChoice> player_files, Commands& commands) {
    const Session& session = *live;
    const std::optional<BotChoice>& choice = session.pilot().choice();
    const std::string_view chosen = choice ? name_of(*choice) : "off";
    ui::label("Autopilot");
    if (ui::begin_combo("##pilot", chosen)) {
        if (ui::list_row("off", !choice)) commands.choose(Command::autopilot_off);
        const std::optional<BotChoice> bot =
            bot_rows(choice, player_files, commands, Command::autopilot_from_file);
        if (bot && bot->file.empty()) {
            commands.choose(bot->kind);
        } else if (bot) {
            commands.actions.add([bot](Session& held) { held.hand_to(*bot); }, live);
            if (session.state() != Session::State::running) commands.choose(Command::play_or_pause);
        }
        ImGui::EndCombo();
    }
    ui::tip("A bot steers, and its planned path is drawn. Any direction key takes over.");
    if (!session.pilot().trouble().empty())
        ui::remark(Icon::warning, ui::theme().warning, session.pilot().trouble());
}

void futures(ReadOnly<Session> session, Commands& commands) {
    const Timeline& timeline = session->timeline();
    if (session->has_set_aside()) commands.button(Command::back_to_own_game);
    if (timeline.left_behind().empty())
        ui::paragraph("Rewind and play on, and the future that you left appears here.");
    for (int i = static_cast<int>(timeline.left_behind().size()) - 1; i >= 0; --i) {
        const Course& course = timeline.left_behind()[i];
        const ui::Id id(i);
        if (ui::list_row(fmt::format("Ticks {} to {}: {}", course.left_at, course.recording.ticks,
                                     lowered(describe(course.ending))),
                         false))
            commands.actions.add([i](Session& held) { held.return_to(i); }, session);
        ui::tip("Return to this future. The present one is kept in its place.");
    }
}

}  // namespace

void DebugPanel::breakpoints(ReadOnly<Session> session, FormulaBox& formula_box, Actions& actions) {
    const ReadOnly breakpoints = session.part(&Session::breakpoints);
    const Level& level = session->today().level();
    const auto toggle = [&](const char* label, bool Breakpoints::* member, std::string_view help) {
        if (bool on = (*breakpoints).*member; ui::checkbox(label, on, help))
            actions.set(breakpoints.part(member), on);
    };
    toggle(
        "Pickup", &Breakpoints::on_pickup,
        level.rivals.empty() ? "Pause when an item is picked up." : "Pause when a person picks up an item.");
    ImGui::SameLine();
    toggle("Spawn", &Breakpoints::on_spawn, "Pause when an item appears.");
    ImGui::SameLine();
    toggle("Just before death", &Breakpoints::before_death,
           "Pause one tick before a person would die or lose.");
    if (!level.rivals.empty()) {
        toggle("A bot's pickup", &Breakpoints::on_rival_pickup, "Pause when a bot picks up an item.");
        ImGui::SameLine();
        toggle("A rival's death", &Breakpoints::on_rival_death, "Pause in the tick in which a rival dies.");
    }
    ui::label("When true");
    if (formula_box.draw("##condition", condition_, level, 0, "length >= 20"))
        actions.add([text = condition_](Breakpoints& held) { held.set_condition(text); }, breakpoints);
    ui::tip("Pause when this formula turns true. It can use counters and parameters.");
    if (trimmed(condition_).empty()) return;
    if (const Result<Formula> formula = Formula::compile(condition_, level); !formula)
        ui::formula_error(condition_, formula.error());
}

void DebugPanel::draw(ReadOnly<Session> session, const GhostRun& ghost, bool show_ghost,
                      std::span<const BotChoice> player_files, FormulaBox& formula_box, Commands& commands) {
    if (ui::section("Inspector")) {
        // Boxes of one height, so that the controls below stand still while the game runs.
        ui::begin_box("events", {0, px(128)});
        last_tick(session->timeline());
        ImGui::EndChild();
        state(*session);
        ui::begin_box("coming", {0, px(60)});
        coming(session->rules().level(), session->game());
        ImGui::EndChild();
    }
    if (ui::section("Breakpoints")) breakpoints(session, formula_box, commands.actions);
    if (session->game().has_rivals() && ui::section("Snakes")) snakes(session->rules(), session->game());
    if (ui::section("Counters")) counters(session->rules().level(), session->game());
    if (ui::section("Try it another way")) {
        autopilot(session, player_files, commands);
        if (bool on = show_ghost;
            ui::checkbox("Ghost", on, commands.with_keys(commands[Command::ghost].help, {Command::ghost})))
            commands.choose(Command::ghost);
        ImGui::SameLine(ImGui::GetCursorPosX() + ui::label_width());
        commands.button(Tool::play_from, "Play from any cell…", ui::room());
        if (show_ghost)
            ui::paragraph(ghost.ghost() ? ghost.report() : "Change the level after a run to see its ghost.",
                          ghost.ghost() ? ui::theme().secondary : ui::theme().muted);
    }

    if (ui::section("Other futures")) futures(session, commands);
}

}  // namespace snakelab
