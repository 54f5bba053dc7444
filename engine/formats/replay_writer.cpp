#include <fmt/compile.h>

#include "engine/base/text.hpp"
#include "engine/formats/key_script.hpp"
#include "engine/formats/level_file.hpp"
#include "engine/formats/outputs.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/formats/toml.hpp"

namespace snakelab {
namespace {

/// Words in a TOML string, on lines of a readable length.
class WordBlock {
public:
    void add(std::string_view word, std::string_view separator = " ") {
        constexpr std::size_t line_length = 100;
        const bool breaks = text_.size() - line_start_ >= line_length;
        if (!text_.empty()) text_ += breaks ? "\n" : separator;
        if (breaks) line_start_ = text_.size();
        text_ += word;
    }
    std::string text() const { return text_.empty() ? "''" : "'''\n" + text_ + "\n'''"; }

private:
    std::string text_;
    std::size_t line_start_ = 0;
};

std::string keys_text(const Recording& recording) {
    WordBlock words;
    Tick previous = 0;
    for (std::size_t i = 0; i < recording.presses.size();) {
        const Tick tick = recording.press_ticks[i];
        const auto presses = recording.keys_of(tick);
        words.add(fmt::format("{}{}", tick - previous, presses_text(presses)));
        previous = tick;
        i += presses.size();
    }
    return words.text();
}

/// The runs of tiles in `after` that differ from `before`, cut or padded to the same size.
std::string tile_changes(const Map& before, const Map& after, std::string_view letters) {
    const Tiles now = after.tiles();
    Tiles was(now.width(), now.height());
    was.paste(before.tiles(), {});
    WordBlock words;
    for (int y = 0; y < now.height(); ++y) {
        if (std::ranges::equal(now.row(y), was.row(y))) continue;
        for (int x = 0; x < now.width(); ++x) {
            const Tile tile = now[{x, y}];
            if (tile == was[{x, y}]) continue;
            const int first = x;
            while (x + 1 < now.width() && now[{x + 1, y}] == tile) ++x;
            words.add(fmt::format("{}{}:{}:{}", letters[static_cast<int>(tile)], first, y, x - first + 1));
        }
    }
    return words.text();
}

}  // namespace

std::string replay_text(const Recording& recording) {
    std::string text = fmt::format("replay = {}\n", replay_format);
    if (!recording.player.empty()) text += fmt::format("player = {}\n", toml_string(recording.player));
    text += fmt::format("seed = \"{}\"\nticks = {}\nkeys = {}\nlevel = ", recording.opening.seed,
                        recording.ticks, keys_text(recording));
    text += toml_paragraph(level_text(recording.level)) + '\n';
    if (const auto& place = recording.opening.placement)
        text += fmt::format(
            "\n[placement]\nhead = [{}, {}]\nheading = \"{}\"\nlength = {}\nspeed = {}\neaten = {}\n",
            place->head.x, place->head.y, name_of(place->heading), place->length, number_text(place->speed),
            place->eaten);

    const Level* before = &recording.level;
    for (const auto& [tick, level] : recording.edits) {
        text += fmt::format("\n[[edit]]\ntick = {}\n", tick);
        if (level.start) text += fmt::format("start = [{}, {}]\n", level.start->x, level.start->y);
        if (level.map != before->map)
            text += fmt::format("tiles = {}\n", tile_changes(before->map, level.map, level.letters()));
        if (const std::string settings = settings_text(level); settings != settings_text(*before))
            text += fmt::format("settings = {}\n", toml_paragraph(settings));
        before = &level;
    }

    WordBlock checksums;
    Playback playback(recording);
    do
        checksums.add(
            fmt::format(FMT_COMPILE("{:04x}"), static_cast<std::uint16_t>(checksum(playback.game()))), "");
    while (playback.advance());
    return text + fmt::format("\n[check]\nstates = {}\n", checksums.text());
}

Result<> save_replay(const Path& path, const Recording& recording) {
    const std::string text = replay_text(recording);
    if (text.size() > max_replay_bytes || recording.edits.size() > max_replay_edits)
        return fail(
            Error{.cause = fmt::format("the game is over the limit for a replay: {} MiB, or {} live edits",
                                       max_replay_bytes >> 20, max_replay_edits),
                  .file = path.string()});
    return write_output(path, FileKind::replay, text);
}

}  // namespace snakelab
