#include "tests/support/readers.hpp"

#include <cmath>

#include "engine/analysis/checks.hpp"
#include "engine/analysis/player_file.hpp"
#include "engine/formats/importers.hpp"
#include "engine/formats/key_script.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/history/timeline.hpp"
#include "tests/support/boards.hpp"

namespace snakelab {
namespace {

void promise(bool kept, const char* what) {
    if (!kept) throw std::logic_error(what);
}

bool is_small(const Level& level) { return level.width() * level.height() <= 10'000; }

template <class T, class Use>
bool accepted(const Result<T>& result, Use use) {
    if (result)
        use(*result);
    else
        promise(!result.error().cause.empty(), "an error has no cause");
    return result.has_value();
}

void use_level(const LevelFile& file) {
    const std::string text = level_text(file.level, file.comments);
    const LevelFile again = must(parse_level(text));
    promise(again.level == file.level, "a saved level opens as another");
    if (!is_small(file.level)) return;
    const Rules rules(file.level);
    check_level(rules);
    Game game = new_game(rules, 1);
    const auto bot = must(BotMaker::prepare(rules, {BotKind::regular})).make(rules);
    bot->begin(game);
    while (game.playing() && game.tick < 30) bot->play(rules, game, 30);
}

void use_replay(const Replay& replay) {
    if (!is_small(replay.recording.level)) return;
    first_difference(replay);
    Timeline timeline(replay.recording);
    timeline.seek(timeline.last_tick() / 2);
}

void use_formula(std::string_view text, const Formula& formula) {
    if (text.size() + 2 > max_formula_length) return;
    const Variables inputs{{7, -20, 12.5, 0, 1.5, 90}};
    const double value = formula(inputs);
    const double bracketed = must(Formula::compile('(' + std::string(text) + ')'))(inputs);
    promise(value == bracketed || (std::isnan(value) && std::isnan(bracketed)), "brackets change a formula");
}

void use_player(const Skill& skill) {
    promise(must(parse_player(player_text(skill))) == skill, "a saved player opens as another");
    const Rules rules(sized(9, 9));
    Game game = new_game(rules, 1);
    const auto bot = must(BotMaker::prepare(rules, {.skill = skill})).make(rules);
    bot->begin(game);
    while (game.playing() && game.tick < 60) bot->play(rules, game, 60);
}

void use_keys(const KeyScript& script) {
    for (const std::vector<Press>& presses : script)
        promise(must(parse_presses(presses_text(presses))) == presses, "written keys read as others");
}

}  // namespace

bool try_reader(std::string_view reader, std::string_view bytes) {
    if (reader == "replay") return accepted(parse_replay(bytes), use_replay);
    if (reader == "keys") return accepted(parse_key_script(bytes), use_keys);
    if (reader == "player") return accepted(parse_player(bytes), use_player);
    if (reader == "formula")
        return accepted(Formula::compile(bytes),
                        [&](const Formula& formula) { use_formula(bytes, formula); });
    constexpr std::array<std::pair<std::string_view, Result<LevelFile> (*)(std::string_view)>, 9> readers{
        {{"level", parse_level},
         {"nibbles", import_nibbles},
         {"nsnake", import_nsnake},
         {"code", import_google_code},
         {"grid", import_text_grid},
         {"csv", import_csv},
         {"tmx", import_tiled_xml},
         {"tmj", import_tiled_json},
         {"png", import_png}}};
    for (const auto& [name, read] : readers)
        if (name == reader) return accepted(read(bytes), use_level);
    throw std::invalid_argument("there is no such reader");
}

}  // namespace snakelab
