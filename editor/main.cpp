#include <fmt/core.h>
#include <CLI/CLI.hpp>
#include <csignal>

#include "editor/cli/terminal.hpp"
#include "editor/shell/launch.hpp"
#include "engine/analysis/player_file.hpp"
#include "engine/analysis/target_layouts.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/convert.hpp"

namespace snakelab {
namespace {

/// In decimal, where CLI11 would take 010 for octal.
CLI::Validator whole_number(std::int64_t least, std::int64_t most) {
    const auto read = [=](std::string& text) {
        const auto number =
            parse_integer<std::int64_t>(trimmed(text).substr(trimmed(text).starts_with('+') ? 1 : 0));
        if (!number || *number < least || *number > most)
            return fmt::format("expected a whole number from {} to {}, not {}", least, most, in_quotes(text));
        text = std::to_string(*number);
        return std::string();
    };
    return {read, ""};
}

/// Describes the command line. `chosen` is set to what the subcommand does.
class Parser {
public:
    using Command = Result<Exit> (*)(const Arguments&);

    Parser() {
        app_.set_version_flag("--version", "snakelab " SNAKELAB_VERSION);
        app_.require_subcommand(0, 1);
        app_.footer("Exit status: 0 fine, 1 a check found a problem, 2 bad input or usage.");
        app_.add_option("LEVEL", given_.input, "A level, replay or campaign folder to open in the editor");
        add_settings(app_);

        add("play", "Play a level or a campaign, without the editor", play)
            .add_option("LEVEL|FOLDER", given_.input,
                        "A level, or a folder of levels; by default the campaign that comes with Snakelab");

        CLI::App& run = add_for_level("run", "Play with given keys or a bot, and print one JSON line a tick",
                                      run_command);
        run.add_option(
               "--keys", given_.keys,
               "The keys before each tick, such as R,,UL,D. Each further --keys steers the next rival")
            ->type_name("KEYS")
            ->allow_extra_args(false);
        add_bot(run);
        run.add_option("--ticks", given_.ticks, "Play this many ticks, unless the game ends")
            ->transform(whole_number(0, Tick{1} << 40))
            ->type_name("N");
        run.add_option("--record", given_.record, "Write a replay")->type_name("FILE");

        CLI::App& convert =
            add("convert", "Import, export or rewrite a level, by file extension", convert_command);
        convert.add_option("IN", given_.input, "Reads " + std::string(readable_kinds))->required();
        convert.add_option("OUT", given_.output, ".toml, .txt or .png")->required();
        convert.add_flag("--rivals", given_.keep_starts, "Keep a Nibbles level's other starts, as rivals");

        CLI::App& check = add("check", "Find layout problems, and whether a level can be won", check_command);
        check.add_option("LEVEL", given_.inputs, "Level files")->required();
        check.add_flag("--json", given_.json, "Print a JSON list");
        add_seconds(check, given_.seconds, "How long to look for a win in each level (default 5)");
        check.add_option("--record", given_.record, "Write the winning replay")->type_name("FILE");

        CLI::App& solve =
            add_for_level("solve", "Find the fewest moves that win, or prove that none do", solve_command);
        solve.add_flag("--json", given_.json, "Print one JSON object");
        add_seconds(solve, given_.solve_seconds, "Give up after this long (default 60)");
        add_count(solve, "--memory", given_.memory_mib, "Give up at this many MiB (default 2048)", 1,
                  1 << 20);
        solve.add_option("--record", given_.record, "Write the solution as a replay")->type_name("FILE");

        CLI::App& simulate =
            add_for_level("simulate", "Let a bot play many games, and sum them up", simulate_command);
        add_batch(simulate, "Games to play (default 1000)");
        simulate.add_flag("--json", given_.json, "Print one JSON object");
        simulate.add_option("--csv", given_.csv, "Write one row a game")->type_name("FILE");

        CLI::App& rate = add_for_level(
            "rate", "Show the three player models' win rates, for a level or a campaign", rate_command);
        rate.get_option("LEVEL")->description("A level file, or a campaign's folder");
        add_games(rate, "Games for each model (default 1000)");
        rate.add_flag("--json", given_.json, "Print one JSON list");

        CLI::App& tune =
            add_for_level("tune", "Search for the value of a key that gives a win rate", tune_command);
        tune.add_option("--vary", given_.vary, "Such as speed.start=5..40")
            ->required()
            ->type_name("KEY=MIN..MAX");
        add_win_rate(tune);
        tune.add_option("--out", given_.output, "Where the tuned level goes")->required()->type_name("FILE");
        add_batch(tune, "Games for each value tried (default 1000)");

        CLI::App& advise =
            add_for_level("advise", "List single changes that bring a win rate to a target", advise_command);
        add_target(advise);
        advise.add_option("--out", given_.output, "Write the level with the first change made")
            ->type_name("FILE");

        CLI::App& generate =
            add_for_level("generate", "Search for layouts that give a win rate", generate_command);
        add_target(generate);
        generate.add_option("--out", given_.output, "Where the best layout goes")
            ->required()
            ->type_name("FILE");
        add_count(generate, "--count", given_.count, "Write this many; the second as NAME-2.toml (default 1)",
                  1, most_target_layouts);

        CLI::App& replay = add("replay", "Print, verify or animate a replay", replay_command);
        replay.add_option("FILE", given_.input, "A .replay file")->required();
        replay.add_flag("--verify", given_.verify, "Only check that each tick goes as recorded");
        replay.add_option("--gif", given_.gif, "Write an animation")->type_name("FILE");

        CLI::App& fit = add("fit", "Fit a player model to recorded runs", fit_command);
        fit.add_option("REPLAY|FOLDER", given_.inputs, "Replays, and folders of them")->required();
        fit.add_option("--out", given_.output, "The player file, for --bot")
            ->required()
            ->type_name("NAME.player");
        fit.add_flag("--json", given_.json, "Print one JSON object");
        fit.add_flag("--assisted", given_.assisted,
                     "Also use runs that were rewound, slowed or given as --keys");
        fit.add_option("--seed", seed_, "For the trial games (default 1)")->type_name("N");
        add_count(fit, "--threads", given_.threads, "Worker threads (default: one a core)", 1, 256);
    }

    Result<Exit> run(int argc, char** argv) {
        try {
            app_.parse(argc, argv);
        } catch (const CLI::Success& done) {
            app_.exit(done);
            return Exit::fine;
        } catch (const CLI::ParseError& error) {
            if (app_.get_subcommands().empty() && app_.remaining_size() > 0 && !given_.input.empty() &&
                !given_.input.contains('.')) {
                std::vector<std::string_view> names;
                for (const CLI::App* command : app_.get_subcommands({}))
                    names.emplace_back(command->get_name());
                return fail("unknown command " + in_quotes(given_.input) + suggestion(given_.input, names));
            }
            return fail(std::string(error.what()) + " (see --help)");
        }
        const auto seed = parse_integer<std::uint64_t>(seed_);
        if (!seed)
            return fail_at("--seed", "expected a whole number from 0 to 2^64 - 1, not " + in_quotes(seed_));
        given_.seed = *seed;
        const auto assignments = with_player_files_read(given_.assignments);
        if (!assignments) return fail(assignments.error());
        given_.assignments = *assignments;
        return chosen_(given_);
    }

private:
    static Result<Exit> edit(const Arguments& given) {
        return launch({given.input, given.assignments, false}).transform([] { return Exit::fine; });
    }
    static Result<Exit> play(const Arguments& given) {
        return launch({given.input, given.assignments, true}).transform([] { return Exit::fine; });
    }

    void add_settings(CLI::App& command) {
        command.add_option("--set", given_.assignments, "Change a level key, such as board.walls=wrap")
            ->type_name("KEY=VALUE")
            ->allow_extra_args(false);
    }
    CLI::App& add(const std::string& name, const std::string& help, Command action) {
        CLI::App& command = *app_.add_subcommand(name, help);
        command.callback([this, action] { chosen_ = action; });
        add_settings(command);
        return command;
    }
    CLI::App& add_for_level(const std::string& name, const std::string& help, Command action) {
        CLI::App& command = add(name, help, action);
        command.add_option("LEVEL", given_.input, "A level file")->required();
        command.add_option("--seed", seed_, "The first game's seed (default 1)")->type_name("N");
        return command;
    }
    static void add_count(CLI::App& command, const std::string& name, auto& count, const std::string& help,
                          int least, int most) {
        command.add_option(name, count, help)->transform(whole_number(least, most))->type_name("N");
    }
    static void add_seconds(CLI::App& command, double& limit, const std::string& help) {
        command.add_option("--seconds", limit, help)
            ->check([](const std::string& text) {
                const double seconds = parse_number(text).value_or(-1);
                return seconds >= 0 && seconds <= 86'400
                           ? ""
                           : "expected a number from 0 to 86400, not " + in_quotes(text);
            })
            ->type_name("S");
    }
    CLI::Option* add_bot(CLI::App& command) {
        CLI::Option* bot =
            command
                .add_option("--bot", given_.bot, CLI::detail::join(bot_names, ", ") + ", or a .player file")
                ->type_name("NAME");
        for (std::size_t i = 0; const SkillParameter& parameter : skill_parameters)
            add_count(command, std::string(parameter.option), given_.skill[i++],
                      fmt::format("For a player model ({}). {}", parameter.unit, parameter.help),
                      parameter.least, parameter.most);
        return bot;
    }
    void add_batch(CLI::App& command, const std::string& games_help) {
        add_bot(command)->required();
        add_games(command, games_help);
    }
    void add_games(CLI::App& command, const std::string& games_help) {
        add_count(command, "--games", given_.games, games_help, 1, max_batch_games);
        add_threads(command);
    }
    void add_threads(CLI::App& command) {
        add_count(command, "--threads", given_.threads, "Worker threads (default: one a core)", 1, 256);
    }
    void add_win_rate(CLI::App& command) {
        command.add_option("--win-rate", given_.win_rate, "Such as 0.6 or 60%")->required()->type_name("P");
    }
    void add_target(CLI::App& command) {
        add_bot(command)->required();
        add_win_rate(command);
        command.add_flag("--json", given_.json, "Print a JSON list, best first");
        command.add_option("--lock", given_.locks, "Cells that stay as they are")
            ->type_name("X0,Y0[,X1,Y1]")
            ->allow_extra_args(false);
        command
            .add_option("--symmetry", given_.symmetry,
                        "left-right, top-bottom, four-way or half-turn (default: that of the blocks)")
            ->type_name("NAME");
        add_count(command, "--games", given_.fresh_games,
                  "The most fresh games that confirm a result (default 2000)", 100, 100'000);
        add_threads(command);
    }

    CLI::App app_{"Snakelab: an editor and sandbox for Snake levels. With no subcommand, opens the editor.",
                  "snakelab"};
    Arguments given_;
    std::string seed_ = "1";
    Command chosen_ = edit;
};

}  // namespace
}  // namespace snakelab

int main(int argc, char** argv) {
    using namespace snakelab;
    // A write past the file size limit must fail like any other, not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
    Result<Exit> exit = Exit::fine;
    try {
        exit = Parser().run(argc, argv);
    } catch (const std::bad_alloc&) {
        exit = fail("out of memory");
    } catch (const std::exception& error) {
        exit = fail(error.what());
    }
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) exit = fail("cannot write to standard output");
    if (!exit) complain(exit.error().describe());
    return static_cast<int>(exit.value_or(Exit::bad_input));
}
