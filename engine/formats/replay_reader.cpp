#include <fmt/core.h>

#include "engine/base/text.hpp"
#include "engine/formats/key_script.hpp"
#include "engine/formats/level_file.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/formats/replay_migration.hpp"
#include "engine/formats/toml.hpp"
#include "engine/level/validate.hpp"

namespace snakelab {
namespace {

/// Reads typed values from a table, and keeps the first fault.
class Entries {
public:
    Entries(const toml::table& table, std::optional<Error>& fault,
            std::initializer_list<std::string_view> known)
        : table_(table), fault_(fault) {
        for (const auto& [key, node] : table)
            if (std::ranges::find(known, key.str()) == known.end())
                complain(key.str(), "unknown key" + suggestion(key.str(), known));
    }

    bool has(std::string_view key) const { return table_.contains(key); }

    void complain(std::string_view key, const std::string& cause) {
        const toml::node* node = table_.get(key);
        if (!fault_)
            fault_ =
                Error{.cause = node != nullptr ? cause : "it is missing; the replay is damaged or cut short",
                      .line = std::max(1, line_of(node != nullptr ? *node : table_)),
                      .setting = std::string(key.substr(0, 40))};
    }

    int integer(std::string_view key, std::int64_t low, std::int64_t high) {
        const auto value = table_[key].value<std::int64_t>();
        if (value && *value >= low && *value <= high) return static_cast<int>(*value);
        complain(key, fmt::format("expected a whole number from {} to {}", low, high));
        return static_cast<int>(low);
    }

    double number(std::string_view key) {
        const double value = table_[key].value_or(std::numeric_limits<double>::infinity());
        if (!std::isfinite(value)) complain(key, "expected a number");
        return value;
    }

    std::string_view text(std::string_view key) {
        if (const auto* value = table_[key].as_string()) return value->get();
        complain(key, "expected text");
        return {};
    }

    Cell cell(std::string_view key) {
        const Cell cell{table_[key][0].value_or(-1), table_[key][1].value_or(-1)};
        if (!Rect::sized({}, {max_side, max_side}).contains(cell)) complain(key, "expected [x, y]");
        return cell;
    }

    const toml::table& table(std::string_view key) {
        static const toml::table none;
        if (const auto* inner = table_[key].as_table()) return *inner;
        complain(key, "expected a table");
        return none;
    }

    Level level(std::string_view key) {
        Result<LevelFile> file = parse_level(text(key));
        if (file) return std::move(file->level);
        complain(key, "in this level, " + file.error().describe());
        return {};
    }

private:
    const toml::table& table_;
    std::optional<Error>& fault_;
};

void read_keys(Entries& root, Recording& recording) {
    Tick tick = 0;
    std::string_view rest = root.text("keys");
    for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest)) {
        const std::size_t letters = std::min(word.find_first_not_of("0123456789"), word.size());
        const auto gap = parse_integer<int>(word.substr(0, letters));
        const auto presses = parse_presses_of_snakes(word.substr(letters));
        if (!gap || *gap == 0 || !presses || presses->empty() || tick + *gap > recording.ticks)
            return root.complain("keys", fmt::format("cannot use {} after tick {}", in_quotes(word), tick));
        tick += *gap;
        recording.presses.insert(recording.presses.end(), presses->begin(), presses->end());
        recording.press_ticks.resize(recording.presses.size(), static_cast<std::int32_t>(tick));
    }
}

Placement read_placement(Entries place) {
    const auto* heading = std::ranges::find(heading_names, lowered(place.text("heading")));
    if (heading == heading_names.end()) place.complain("heading", "expected up, right, down or left");
    return {.head = place.cell("head"),
            .heading = all_headings[(heading - heading_names.begin()) % all_headings.size()],
            .length = place.integer("length", 1, max_side * max_side),
            .speed = place.number("speed"),
            .eaten = place.integer("eaten", 0, 1'000'000'000)};
}

bool paint_run(std::string_view word, std::string_view letters, Tiles& tiles) {
    const std::size_t tile = letters.find(word[0]);
    const auto parts = split(word.substr(1, 32), ':');
    if (tile == std::string_view::npos || parts.size() != 3) return false;
    const auto number = [&](int i) { return int{parse_integer<std::int16_t>(parts[i]).value_or(-1)}; };
    const Rect run = Rect::sized({number(0), number(1)}, {number(2), 1});
    if (run.empty() || !tiles.bounds().contains(run)) return false;
    std::fill_n(&tiles[run.corner()], run.width(), static_cast<Tile>(tile));
    return true;
}

LiveEdit read_edit(Entries entries, const Recording& so_far) {
    const Level& before = so_far.level_at(so_far.ticks);
    LiveEdit edit{
        entries.integer("tick", so_far.edits.empty() ? 1 : so_far.edits.back().tick + 1, so_far.ticks),
        entries.has("settings") ? entries.level("settings") : before};
    Tiles tiles(edit.level.width(), edit.level.height());
    tiles.paste(before.map.tiles(), {});
    std::string_view rest = entries.has("tiles") ? entries.text("tiles") : "";
    for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest))
        if (!paint_run(word, edit.level.letters(), tiles))
            entries.complain("tiles", "cannot use " + in_quotes(word));
    edit.level.map = Map(tiles, &before.map);
    edit.level.start = entries.has("start") ? std::optional(entries.cell("start")) : std::nullopt;
    if (const auto good = validate(edit.level); !good)
        entries.complain("tick", "after this edit, " + good.error().describe());
    return edit;
}

std::vector<std::uint16_t> read_checksums(Entries check, Tick ticks) {
    constexpr std::size_t digits = 4;
    std::vector<std::uint16_t> checksums;
    std::string_view rest = check.text("states");
    for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest)) {
        for (const char* at = word.begin(); at != word.end(); at += digits) {
            if (word.end() - at < digits ||
                std::from_chars(at, at + digits, checksums.emplace_back(), 16).ptr != at + digits) {
                check.complain("states", "cannot read " + in_quotes({at, word.end()}));
                return {};
            }
        }
    }
    if (std::ssize(checksums) != ticks + 1)
        check.complain("states", fmt::format("there are {} checksums, and {} ticks need {}", checksums.size(),
                                             ticks, ticks + 1));
    return checksums;
}

}  // namespace

Result<Replay> parse_replay(std::string_view text) {
    const Result<toml::table> table = parse_toml(text);
    if (!table)
        return fail("the replay is damaged: " + table.error().cause, table.error().line,
                    table.error().column);
    const toml::node* format = table->get("replay");
    if (format == nullptr) return fail("this is not a replay: it has no \"replay\" key", 1);
    if (format->value_or(0) > replay_format)
        return fail("this replay has a newer format; use a newer Snakelab", line_of(*format));

    std::optional<Error> fault;
    Entries root(*table, fault,
                 {"replay", "player", "seed", "ticks", "keys", "level", "placement", "edit", "check"});
    const int version = root.integer("replay", 1, replay_format);
    Replay replay;
    Recording& recording = replay.recording;
    if (root.has("player")) recording.player = lowered(trimmed(root.text("player")));
    const auto seed = parse_integer<std::uint64_t>(root.text("seed"));
    if (!seed) root.complain("seed", "expected a whole number in quotes");
    recording.opening.seed = seed.value_or(0);
    recording.ticks = root.integer("ticks", 0, max_recorded_ticks);
    recording.level = root.level("level");
    read_keys(root, recording);
    if (root.has("placement"))
        recording.opening.placement =
            read_placement({root.table("placement"), fault, {"head", "heading", "length", "speed", "eaten"}});

    if (root.has("edit")) {
        const toml::array* edits = (*table)["edit"].as_array();
        if (edits == nullptr || !edits->is_array_of_tables() || edits->size() > max_replay_edits)
            root.complain("edit", fmt::format("expected at most {} [[edit]] tables", max_replay_edits));
        for (std::size_t i = 0; !fault && i < edits->size(); ++i)
            recording.edits.push_back(read_edit(
                {*(*edits)[i].as_table(), fault, {"tick", "start", "tiles", "settings"}}, recording));
    }
    replay.checksums = read_checksums({root.table("check"), fault, {"states"}}, recording.ticks);
    if (fault) return fail(*fault);
    if (version == 1) migrate_format_1(replay);
    return replay;
}

Result<Replay> load_replay(const Path& path) {
    const Result<std::string> text = read_file(path, max_replay_bytes);
    if (!text) return fail(text.error());
    Result<Replay> replay = parse_replay(*text);
    if (!replay) return fail(replay.error().in_file(path.string()));
    return replay;
}

std::vector<Path> replays_in(const Path& folder, std::error_code& error) {
    std::vector<Path> paths;
    for (const auto& entry : std::filesystem::directory_iterator(folder, error))
        if (extension_of(entry.path()) == replay_extension) paths.push_back(entry.path());
    std::ranges::sort(paths);
    return paths;
}

std::optional<Tick> first_difference(const Replay& replay) {
    Playback playback(replay.recording);
    do {
        if (!replay.agrees_with(playback.game())) return playback.game().tick;
    } while (playback.advance());
    if (playback.game().tick < replay.recording.ticks) return playback.game().tick + 1;
    return std::nullopt;
}

}  // namespace snakelab
