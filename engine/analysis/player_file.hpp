#pragma once

#include "engine/bots/bot_maker.hpp"
#include "engine/formats/file_kind.hpp"
#include "engine/formats/files.hpp"

namespace snakelab {

inline constexpr int player_format = 1;

/// What a player file says besides its values, as comments.
struct PlayerRemarks {
    std::vector<std::string> heading;
    std::array<std::string, skill_parameters.size()> beside;  ///< By `skill_parameters`.
};

std::string player_text(const Skill& skill, const PlayerRemarks& remarks = {});
/// A parameter that is left out is as for `regular`.
Result<Skill> parse_player(std::string_view text);

Result<BotChoice> load_player(const Path& path);
/// The bot of that name, or the player in the file at that path.
Result<BotChoice> find_player(std::string_view name_or_path);

}  // namespace snakelab
