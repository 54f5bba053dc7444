#include "editor/files/scores.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "editor/files/folders.hpp"
#include "engine/base/random.hpp"
#include "engine/level/settings.hpp"

namespace snakelab {
namespace {

using Json = nlohmann::json;

/// Only settings that differ from their defaults count, so that a setting added in a later release moves no
/// record.
std::uint64_t identity_of(const Level& whole) {
    const Level level = without_looks(whole);
    const Level defaults{.parameters = std::vector<Parameter>(level.parameters.size()),
                         .portals = std::vector<Portal>(level.portals.size()),
                         .tile_kinds = std::vector<TileKind>(level.tile_kinds.size()),
                         .rivals = std::vector<Rival>(level.rivals.size()),
                         .items = std::vector<ItemKind>(level.items.size())};
    const int bits = has_kind(level.map.highest()) ? 8 : 2;
    const Tiles tiles = level.map.tiles();
    std::uint64_t hash = level.start ? combine(level.start->x, level.start->y) : 0;
    for (std::size_t at = 0; at < tiles.values().size();) {
        std::uint64_t word = 0;
        for (const std::size_t end = std::min(at + 64 / bits, tiles.values().size()); at < end; ++at)
            word = word << bits | static_cast<unsigned>(tiles.values()[at]);
        hash = combine(hash, word);
    }
    if (!level.rivals.empty()) hash = combine(hash, level.rivals.size());
    for (const Setting& setting : Setting::all(level)) {
        const Value value = setting.get(level);
        if (value == setting.get(defaults)) continue;
        const Json text = std::visit(
            []<class T>(const T& held) {
                if constexpr (std::is_same_v<T, std::monostate>)
                    return Json();
                else
                    return Json(held);
            },
            value);
        hash = combine(hash, hash_text(setting.name() + text.dump()));
    }
    return hash;
}

Path path_of(const Path& folder, const Level& level) {
    return folder / fmt::format("{:016x}.json", identity_of(level));
}

Record read_record(const Path& path) {
    const Json json = Json::parse(read_file(path).value_or(""), nullptr, false);
    if (!json.contains("best") || !json["best"].is_number_integer()) return {};
    Record record{json["best"].get<std::int64_t>(), json.contains("won") && json["won"] == true};
    if (json.contains("moves") && json["moves"].is_number_unsigned())
        record.fewest_moves = json["moves"].get<Tick>();
    return record;
}

}  // namespace

Record Scores::of(const Level& level) { return read_record(path_of(folder_, level)); }

Result<> Scores::merge(const Level& level, const Record& record) {
    const Path path = path_of(folder_, level);
    const FileLock lock = FileLock::on_folder(folder_);
    const Record old = read_record(path);
    const Record now = best_of(old, record);
    if (now == old) return {};
    Json json{{"format", 1}, {"best", now.best.value_or(0)}, {"won", now.won}};
    if (now.fewest_moves) json["moves"] = *now.fewest_moves;
    return write_file(path, json.dump() + '\n');
}

}  // namespace snakelab
