#include "engine/analysis/player_file.hpp"

#include <fmt/core.h>
#include <cmath>
#include <set>

#include "engine/base/text.hpp"
#include "engine/formats/toml.hpp"

namespace snakelab {
namespace {

constexpr std::size_t max_player_bytes = 1 << 16;

bool looks_like_path(std::string_view text) { return text.find_first_of("./") != std::string_view::npos; }

/// Also one that is typed as 280.0 or "280".
std::optional<int> whole_number_in(const toml::node& node, int least, int most) {
    const std::optional<double> number = node.is_string()   ? parse_number(trimmed(node.as_string()->get()))
                                         : node.is_number() ? node.value<double>()
                                                            : std::nullopt;
    if (!number || *number != std::floor(*number) || *number < least || *number > most) return std::nullopt;
    return static_cast<int>(*number);
}

Result<> check_player_format(const toml::table& table) {
    for (const auto& [spelling, node] : table) {
        if (lowered(spelling.str()) != player_format_key) continue;
        const std::optional<int> format = whole_number_in(node, 1, 1'000'000);
        if (!format)
            return fail(
                fmt::format("{}: expected the format's version, {}", player_format_key, player_format),
                line_of(node));
        if (*format > player_format)
            return fail("this player has a newer format; use a newer Snakelab", line_of(node));
    }
    return {};
}

}  // namespace

std::string player_text(const Skill& skill, const PlayerRemarks& remarks) {
    std::string text;
    for (const std::string& line : remarks.heading) text += fmt::format("# {}\n", line);
    text += fmt::format("{} = {}\n\n", player_format_key, player_format);
    for (std::size_t i = 0; const SkillParameter& parameter : skill_parameters) {
        const std::string line = fmt::format("{} = {}", parameter.key, skill.*parameter.member);
        const std::string& remark = remarks.beside[i++];
        text += remark.empty() ? line + '\n' : fmt::format("{:<23} # {}\n", line, remark);
    }
    return text;
}

Result<Skill> parse_player(std::string_view text) {
    if (const auto kind = kind_of_content(text); kind && kind != FileKind::player)
        return fail(kind == FileKind::replay ? "this is a replay; snakelab fit makes a player of replays"
                                             : "this is not a player file",
                    1);
    const Result<toml::table> table = parse_toml(text);
    if (!table) return fail(table.error());
    if (table->empty()) return fail("the file holds no player", 1);
    if (const Result<> known = check_player_format(*table); !known) return fail(known.error());

    Skill skill = usual_skill(BotKind::regular);
    std::set<std::string> seen;
    for (const auto& [spelling, node] : *table) {
        const std::string key = lowered(spelling.str());
        if (const auto [where, is_new] = seen.insert(key); !is_new)
            return fail(key + ": it is given twice", line_of(node));
        if (key == player_format_key) continue;
        const auto* parameter = std::ranges::find(skill_parameters, key, &SkillParameter::key);
        if (parameter == skill_parameters.end()) {
            std::vector<std::string_view> keys{player_format_key};
            for (const SkillParameter& each : skill_parameters) keys.push_back(each.key);
            return fail("unknown key " + in_quotes(key) + suggestion(key, keys), line_of(node));
        }
        const std::optional<int> value = whole_number_in(node, parameter->least, parameter->most);
        if (!value)
            return fail(fmt::format("{}: expected a whole number from {} to {}", key, parameter->least,
                                    parameter->most),
                        line_of(node));
        skill.*parameter->member = *value;
    }
    return skill;
}

Result<BotChoice> load_player(const Path& path) {
    const Result<std::string> text = read_file(path, max_player_bytes);
    if (!text) return fail(text.error());
    const Result<Skill> skill = parse_player(*text);
    if (!skill) return fail(skill.error().in_file(path.string()));
    const std::string name = path.filename().string();
    // A replay holds this name, and there it must not be taken for a person or another bot.
    return BotChoice{.skill = *skill,
                     .file = !is_utf8(name)                           ? std::string(player_extension)
                             : extension_of(path) == player_extension ? name
                                                                      : name + std::string(player_extension)};
}

Result<BotChoice> find_player(std::string_view name_or_path) {
    const Result<BotKind> kind = find_bot(name_or_path);
    if (kind) return BotChoice{*kind};
    std::error_code error;
    if (looks_like_path(name_or_path) || is_regular_file(Path(name_or_path), error))
        return load_player(name_or_path);
    return fail(kind.error());
}

std::vector<std::string> rival_assignments(std::string_view table, const Skill& skill) {
    std::vector<std::string> assignments{fmt::format("{}.player={}", table, name_of(BotKind::regular))};
    for (const SkillParameter& parameter : skill_parameters)
        assignments.push_back(fmt::format("{}.{}={}", table, parameter.key, skill.*parameter.member));
    return assignments;
}

Result<std::vector<std::string>> with_player_files_read(std::span<const std::string> assignments) {
    std::vector<std::string> read;
    for (const std::string_view assignment : assignments) {
        const std::size_t equals = std::min(assignment.find('='), assignment.size());
        const std::string setting = lowered(trimmed(assignment.substr(0, equals)));
        const std::string_view value = trimmed(assignment.substr(std::min(equals + 1, assignment.size())));
        if (!setting.starts_with("rival.") || !setting.ends_with(".player") || !looks_like_path(value)) {
            read.emplace_back(assignment);
            continue;
        }
        const Result<BotChoice> player = load_player(value);
        if (!player) return fail(player.error());
        std::ranges::move(rival_assignments(setting.substr(0, setting.rfind('.')), player->skill),
                          std::back_inserter(read));
    }
    return read;
}

}  // namespace snakelab
