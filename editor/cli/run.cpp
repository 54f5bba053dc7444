#include <fmt/core.h>
#include <utility>

#include "editor/cli/terminal.hpp"
#include "engine/base/text.hpp"
#include "engine/bots/lineup.hpp"
#include "engine/bots/rival_caveat.hpp"
#include "engine/formats/key_script.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/level/people.hpp"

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

    /// They go with the next tick that is played.
    void set_rival_keys(std::vector<Press> keys) { rival_keys_ = std::move(keys); }
    /// From now on the rivals' bots play them, but for those in `steered`.
    void use_rival_bots(SnakeSet steered) { rival_bots_.emplace(rules_, steered); }

    void play(std::span<const Press> own_keys) {
        std::vector<Press> keys = std::exchange(rival_keys_, {});
        keys.insert(keys.begin(), own_keys.begin(), own_keys.end());
        if (rival_bots_) rival_bots_->add_keys(game_, keys);
        events_.clear();
        const Tick before = game_.tick;
        step(rules_, game_, keys, &events_);
        if (game_.tick == before) return;
        if (records_) recording_.add_tick(keys);
        printer_.add(rules_.level(), game_, events_);
    }

private:
    const Rules& rules_;
    Recording recording_;
    bool records_;
    Tick limit_;
    Game game_;
    Events events_;
    std::vector<Press> rival_keys_;
    std::optional<RivalBots> rival_bots_;
    StatePrinter printer_;
};

/// Under `step_on_key` and in a turn-based level, each key that is accepted is a tick of its own.
Result<> play_group(PrintedGame& run, const Rules& rules, std::span<const Press> keys) {
    const Level& level = rules.level();
    bool ticked = level.turn_based && run.game().lead == 0;
    for (std::size_t i = 0, first = 0; i < keys.size() && run.goes_on(); ++i) {
        if (level.step_on_key && !level.turn_based && keys[i].after_ms > run.game().tick_ms)
            return fail_at("--keys",
                           fmt::format("{} falls after the end of tick {}, which is {} ms long",
                                       presses_text({&keys[i], 1}), run.game().tick + 1, run.game().tick_ms));
        if (!steps_at_once(rules, run.game(), keys[i].key, 0)) continue;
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

Result<std::vector<KeyScript>> parse_scripts(const Level& level, std::span<const std::string> texts) {
    if (texts.size() > 1 + level.rivals.size())
        return fail_at("--keys", fmt::format("it is given {} times, and the level has {}", texts.size(),
                                             counted(std::ssize(level.rivals) + 1, "snake")));
    std::vector<KeyScript> scripts;
    for (const std::string& text : texts) {
        const Result<KeyScript> script = parse_key_script(text);
        if (!script)
            return fail_at(scripts.empty()
                               ? "--keys"
                               : "--keys for " + snake_name(level, static_cast<int>(scripts.size())),
                           fmt::format("character {}: {}", script.error().column, script.error().cause));
        scripts.push_back(*script);
    }
    return scripts;
}

Result<Exit> run_keys(const Rules& rules, const Arguments& arguments) {
    Result<std::vector<KeyScript>> scripts = parse_scripts(rules.level(), arguments.keys);
    if (!scripts) return fail(scripts.error());
    const std::size_t groups = std::ranges::max_element(*scripts, {}, &KeyScript::size)->size();
    for (KeyScript& script : *scripts) script.resize(groups);

    // Keys that were written out were not played against the clock.
    PrintedGame run(rules, arguments, assisted_person);
    const auto steered = static_cast<SnakeSet>((1U << scripts->size()) - 1);
    run.use_rival_bots(steered);
    if (const std::string_view caveat = rival_caveat(rules.level(), steered); !caveat.empty())
        complain(caveat);
    for (std::size_t group = 0; group < groups; ++group) {
        std::vector<Press> rival_keys;
        for (std::size_t snake = 1; snake < scripts->size(); ++snake)
            for (const Press press : (*scripts)[snake][group])
                rival_keys.push_back({.key = press.key, .snake = static_cast<std::uint8_t>(snake)});
        run.set_rival_keys(std::move(rival_keys));
        if (auto played = play_group(run, rules, scripts->front()[group]); !played)
            return fail(played.error());
    }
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
    Lineup bots(rules, *maker);
    bots.begin(run.game());
    CutOff cut_off(rules, plan->bot.kind);
    while (run.goes_on() && (arguments.ticks || cut_off.ticks_left(run.game()) > 0))
        run.play(bots.keys(run.game()));
    if (run.game().playing() && run.game().tick != arguments.ticks)
        complain("the game was cut off after " + counted(run.game().tick, "tick"));
    return finish(run, arguments);
}

}  // namespace

Result<Exit> run_command(const Arguments& arguments) {
    if (arguments.keys.empty() == arguments.bot.empty()) return fail("run needs either --keys or --bot");
    if (auto safe = check_optional_output(arguments.record, FileKind::replay); !safe)
        return fail(safe.error());
    return open_level(arguments.input, arguments).and_then([&](const LevelFile& file) {
        const Rules rules(file.level);
        return !arguments.keys.empty() ? run_keys(rules, arguments) : run_bot(rules, arguments);
    });
}

}  // namespace snakelab
