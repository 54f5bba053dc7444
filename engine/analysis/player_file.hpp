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

// A level needs no other file, so a rival takes a copy of a player's values.

/// The `--set` assignments that make the rival with this table's name, such as "rival.1", play with that
/// skill.
std::vector<std::string> rival_assignments(std::string_view table, const Skill& skill);
/// `assignments`, with those in place of each such as "rival.1.player=ann.player".
Result<std::vector<std::string>> with_player_files_read(std::span<const std::string> assignments);

}  // namespace snakelab
