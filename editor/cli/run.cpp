#include <fmt/core.h>

#include "editor/cli/terminal.hpp"
#include "engine/formats/key_script.hpp"
#include "engine/formats/replay_file.hpp"

namespace snakelab {
namespace {

/// A game that prints itself as it goes.
class PrintedGame {
public:
    PrintedGame(const Rules& rules, const Arguments& arguments, std::string_view player)
        : rules_(rules),
          recording_{.level = rules.level(), .opening = {arguments.seed}, .player = std::string(player)},
          records_(!arguments.record.empty()),
          limit_(std::min(arguments.ticks.value_or(never), records_ ? max_recorded_ticks : never)) {
        start(rules_, game_, recording_.opening, &events_);
        printer_.add(rules_.level(), game_, events_);
    }

    const Game& game() const { return game_; }
    const Recording& recording() const { return recording_; }
    bool goes_on() const { return game_.playing() && game_.tick < limit_; }

    void play(std::span<const Press> keys) {
        if (records_) recording_.add_tick(keys);
        events_.clear();
        step(rules_, game_, keys, &events_);
        printer_.add(rules_.level(), game_, events_);
    }

private:
    const Rules& rules_;
    Recording recording_;
    bool records_;
    Tick limit_;
    Game game_;
    Events events_;
    StatePrinter printer_;
};

/// Under `step_on_key` and in a turn-based level, each key that is accepted is a tick of its own.
Result<> play_group(PrintedGame& run, const Rules& rules, std::span<const Press> keys) {
    const Level& level = rules.level();
    bool ticked = level.turn_based;
    for (std::size_t i = 0, first = 0; i < keys.size() && run.goes_on(); ++i) {
        if (level.step_on_key && !level.turn_based && keys[i].after_ms > run.game().tick_ms)
            return fail_at("--keys",
                           fmt::format("{} falls after the end of tick {}, which is {} ms long",
                                       presses_text({&keys[i], 1}), run.game().tick + 1, run.game().tick_ms));
        if (!steps_at_once(rules, run.game(), keys[i].key)) continue;
        if (level.turn_based) first = i;
        run.play(keys.subspan(first, i + 1 - first));
        first = i + 1;
        ticked = true;
    }
    if (!ticked && run.goes_on()) run.play(keys);
    return {};
}

Result<Exit> finish(const PrintedGame& run, const Arguments& arguments) {
    if (arguments.record.empty()) return Exit::fine;
    return save_replay(arguments.record, run.recording()).transform([] { return Exit::fine; });
}

Result<Exit> run_keys(const Rules& rules, const Arguments& arguments) {
    const Result<KeyScript> script = parse_key_script(*arguments.keys);
    if (!script)
        return fail_at("--keys",
                       fmt::format("character {}: {}", script.error().column, script.error().cause));
    // Keys that were written out were not played against the clock.
    PrintedGame run(rules, arguments, assisted_person);
    for (const std::vector<Press>& keys : *script)
        if (auto played = play_group(run, rules, keys); !played) return fail(played.error());
    while (arguments.ticks && !rules.level().turn_based && run.goes_on()) run.play({});
    return finish(run, arguments);
}

Result<Exit> run_bot(const Rules& rules, const Arguments& arguments) {
    const Result<BatchPlan> plan = batch_plan(arguments);
    if (!plan) return fail(plan.error());
    const Result<BotMaker> maker = BotMaker::prepare(rules, plan->bot);
    if (!maker) {
        complain(maker.error().in_file(arguments.input).describe());
        return Exit::problem_found;
    }
    if (!maker->caveat().empty()) complain(maker->caveat());
    PrintedGame run(rules, arguments, name_of(plan->bot));
    const std::unique_ptr<Bot> bot = maker->make(rules);
    bot->begin(run.game());
    CutOff cut_off(rules, plan->bot.kind);
    while (run.goes_on() && (arguments.ticks || cut_off.ticks_left(run.game()) > 0))
        run.play(BotPress(*bot, run.game()).keys());
    if (run.game().playing() && run.game().tick != arguments.ticks)
        complain(fmt::format("the game was cut off after {} ticks", run.game().tick));
    return finish(run, arguments);
}

}  // namespace

Result<Exit> run_command(const Arguments& arguments) {
    if (arguments.keys.has_value() != arguments.bot.empty()) return fail("run needs either --keys or --bot");
    if (auto safe = check_optional_output(arguments.record, FileKind::replay); !safe)
        return fail(safe.error());
    return open_level(arguments.input, arguments).and_then([&](const LevelFile& file) {
        const Rules rules(file.level);
        return arguments.keys ? run_keys(rules, arguments) : run_bot(rules, arguments);
    });
}

}  // namespace snakelab
