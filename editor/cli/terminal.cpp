#include "editor/cli/terminal.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include "engine/analysis/player_file.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/convert.hpp"
#include "engine/formats/importers.hpp"
#include "engine/formats/state_line.hpp"
#include "engine/game/narrate.hpp"
#include "engine/level/settings.hpp"

namespace snakelab {

void complain(std::string_view message) { fmt::print(stderr, "snakelab: {}\n", message); }
void print(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stdout); }

void report_dropped(const std::string& path, const OffBoard& dropped) {
    if (const std::string warning = dropped_warning(dropped); !warning.empty())
        complain(path + ": " + warning);
}

Result<LevelFile> open_level(const std::string& path, const Arguments& arguments) {
    Result<LevelFile> file = load_level(path);
    if (!file) return file;
    if (arguments.keep_starts && file->other_starts.empty())
        complain(path + ": --rivals: it has no starts for other players");
    if (arguments.keep_starts) keep_other_starts(*file);
    for (const std::string& guess : file->guesses) complain(fmt::format("{}: assumed: {}", path, guess));
    for (const std::string& lost : file->left_out)
        complain(fmt::format("{}: not carried over: {}", path, lost));
    OffBoard dropped;
    if (auto set = apply_settings(file->level, arguments.assignments, file->comments, dropped); !set)
        return fail(set.error().in_file(path + " with --set"));
    report_dropped(path, dropped);
    return file;
}

Result<BatchPlan> batch_plan(const Arguments& arguments) {
    Result<BotChoice> bot = find_player(arguments.bot);
    if (!bot) return fail(bot.error());
    for (std::size_t i = 0; const SkillParameter& parameter : skill_parameters) {
        const std::optional<int> given = arguments.skill[i++];
        if (!given) continue;
        if (!is_player_model(bot->kind))
            return fail(
                fmt::format("{} applies only to novice, regular, expert and player files", parameter.option));
        bot->skill.*parameter.member = *given;
    }
    return BatchPlan{
        .bot = *bot, .games = arguments.games, .seed = arguments.seed, .threads = arguments.threads};
}

Result<> check_optional_output(const std::string& path, FileKind kind) {
    return path.empty() ? Result<>() : check_output(path, kind);
}

Result<double> parse_share(std::string_view text) {
    const bool percent = text.ends_with('%');
    const std::optional<double> number =
        parse_number(trimmed(text.substr(0, text.size() - (percent ? 1 : 0))));
    if (!number || *number < 0 || *number > (percent ? 100 : 1))
        return fail_at("--win-rate",
                       "expected a share such as 0.6, or a percentage such as 60%, not " + in_quotes(text));
    return percent ? *number / 100 : *number;
}

Result<> check_level_output(const std::string& path) {
    if (extension_of(path) != level_extension)
        return fail_at("--out", "the level needs a name that ends in .toml");
    return check_output(path, FileKind::level);
}

void StatePrinter::add(const Level& level, const Game& game, const Events& events) {
    for (const Event& event : events) {
        if (event.type != Event::Type::fault) continue;
        const bool first = faults_.emplace(event.kind, event.setting).second;
        if (first) complain(fmt::format("warning: tick {}: {}", game.tick, describe(level, event)));
    }
    append_state_line(text_, level, game, events);
    if (text_.size() < 1 << 16) return;
    print(text_);
    text_.clear();
}

ProgressBar::~ProgressBar() {
    if (shown_) std::fputs("\r\033[K", stderr);
}

void ProgressBar::show(double share) {
    const auto now = std::chrono::steady_clock::now();
    if (now - last_ < std::chrono::milliseconds(100)) return;
    last_ = now;
    if (isatty(STDERR_FILENO) == 0) return;
    constexpr int width = 40;
    fmt::print(stderr, "\r[{:{}}] {:3.0f}%", std::string(static_cast<std::size_t>(share * width), '#'), width,
               100 * share);
    shown_ = true;
}

}  // namespace snakelab
