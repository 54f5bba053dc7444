#include "editor/playtest/player_files.hpp"

#include "engine/analysis/player_file.hpp"
#include "engine/base/text.hpp"

namespace snakelab {
namespace {

constexpr std::size_t most_player_files = 6;

}  // namespace

PlayerFiles::PlayerFiles(Preferences& preferences) : paths_(preferences.players) {
    for (const std::string& path : paths_)
        if (const Result<BotChoice> player = load_player(path)) players_.push_back(*player);
}

Result<BotChoice> PlayerFiles::open(const Path& path) {
    Result<BotChoice> player = load_player(path);
    if (!player) return player;
    const auto put_first = [](auto& list, const auto& entry, const auto& is_replaced) {
        std::erase_if(list, is_replaced);
        list.insert(list.begin(), entry);
        if (list.size() > most_player_files) list.pop_back();
    };
    put_first(players_, *player, [&](const BotChoice& other) { return other.file == player->file; });
    std::error_code error;
    if (const std::string whole = absolute(path, error).string(); is_utf8(whole))
        put_first(paths_, whole, [&](const Path& other) { return other.filename() == path.filename(); });
    return player;
}

}  // namespace snakelab
