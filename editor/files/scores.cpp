#include "editor/files/scores.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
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

Path path_of(const Path& folder, std::uint64_t identity) {
    return folder / fmt::format("{:016x}.json", identity);
}

Path path_of(const Path& folder, const CampaignLevel& level) {
    return folder /
           fmt::format("won-{:016x}.json", combine(hash_text(level.campaign), hash_text(level.file)));
}

// Release 0.1.0 stored nothing but the identity with a win, so only this list can tie one to a level that has
// been retuned since. Later releases mark their wins, and the list never grows.
constexpr std::string_view first_campaign = "The long way round";
constexpr auto first_identities = std::to_array<std::pair<std::string_view, std::uint64_t>>({
    {"breadcrumbs.toml", 0xb10a74911af70c67},
    {"carousel.toml", 0xbf047f33aa1a87bd},
    {"citadel.toml", 0x545cd2f0c9fb9e6d},
    {"furnace.toml", 0xddd14d67e4648ec8},
    {"hourglass.toml", 0x0c2f00a293aae586},
    {"knot.toml", 0x6edbf5211514dc1c},
    {"meadow.toml", 0x545ff7590f37a3aa},
    {"minefield.toml", 0xbb1c920e4dc89558},
    {"orchard.toml", 0xc00c8227ef269262},
    {"rockfall.toml", 0x8c949e9466860e0e},
    {"twin-rooms.toml", 0x067d4a8447f6597f},
    {"waterfall.toml", 0x302feaf9b09a10c3},

});

Record read_record(const Path& path) {
    const Json json = Json::parse(read_file(path).value_or(""), nullptr, false);
    if (!json.contains("best") || !json["best"].is_number_integer()) return {};
    Record record{json["best"].get<std::int64_t>(), json.contains("won") && json["won"] == true};
    if (json.contains("moves") && json["moves"].is_number_unsigned())
        record.fewest_moves = json["moves"].get<Tick>();
    return record;
}

}  // namespace

Record Scores::of(const Level& level) { return read_record(path_of(folder_, identity_of(level))); }

Result<> Scores::merge(const Level& level, const Record& record) {
    const Path path = path_of(folder_, identity_of(level));
    const FileLock lock = FileLock::on_folder(folder_);
    const Record old = read_record(path);
    const Record now = best_of(old, record);
    if (now == old) return {};
    Json json{{"format", 1}, {"best", now.best.value_or(0)}, {"won", now.won}};
    if (now.fewest_moves) json["moves"] = *now.fewest_moves;
    return write_file(path, json.dump() + '\n');
}

bool Scores::was_won(const CampaignLevel& level) {
    std::error_code error;
    if (exists(path_of(folder_, level), error)) return true;
    return level.campaign == first_campaign && std::ranges::any_of(first_identities, [&](const auto& first) {
               return first.first == level.file && read_record(path_of(folder_, first.second)).won;
           });
}

Result<> Scores::mark_won(const CampaignLevel& level) {
    const FileLock lock = FileLock::on_folder(folder_);
    return write_file(path_of(folder_, level), Json{{"format", 1}, {"won", true}}.dump() + '\n');
}

}  // namespace snakelab
