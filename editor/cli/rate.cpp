#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "editor/cli/terminal.hpp"
#include "engine/analysis/model_ratings.hpp"
#include "engine/formats/campaign.hpp"

namespace snakelab {
namespace {

Result<std::vector<Path>> levels_to_rate(const Path& input) {
    if (std::error_code ignored; !std::filesystem::is_directory(input, ignored)) return std::vector{input};
    return load_campaign(input).transform([](const Campaign& campaign) {
        std::vector<Path> paths;
        paths.reserve(campaign.levels.size());
        for (const std::string& file : campaign.levels) paths.push_back(campaign.folder / file);
        return paths;
    });
}

nlohmann::ordered_json ratings_json(const Path& path, const Result<ModelRatings>& rated) {
    nlohmann::ordered_json json{{"file", path.string()}};
    if (!rated) {
        json["refusal"] = rated.error().cause;
        return json;
    }
    const std::string figure = rated->of_wins ? "win_rate" : "mean_score";
    for (std::size_t i = 0; const Rating& rating : rated->ratings)
        json[std::string(name_of(player_models[i++]))] = {
            {"games", rating.games},
            {figure, rating.value},
            {figure + "_interval", {rating.interval.min, rating.interval.max}}};
    return json;
}

std::string ratings_row(const Path& path, const Result<ModelRatings>& rated) {
    if (!rated)
        return fmt::format("{:<78}{}: {}\n", "No estimate", path.filename().string(), rated.error().cause);
    std::string row;
    for (const auto& [games, value, interval] : rated->ratings)
        row += fmt::format("{:<26}", rated->of_wins ? fmt::format("{:5.1f}% ({:.1f} to {:.1f})", 100 * value,
                                                                  100 * interval.min, 100 * interval.max)
                                                    : fmt::format("{:6.1f} ({:.1f} to {:.1f})", value,
                                                                  interval.min, interval.max));
    return fmt::format("{}{}{}\n", row, path.filename().string(), rated->of_wins ? "" : " (mean score)");
}

}  // namespace

Result<Exit> rate_command(const Arguments& arguments) {
    constexpr double a_year = 365 * 86'400;
    const Result<std::vector<Path>> paths = levels_to_rate(arguments.input);
    if (!paths) return fail(paths.error());
    std::vector<Level> levels;
    for (const Path& path : *paths) {
        const Result<LevelFile> file = open_level(path.string(), arguments);
        if (!file) return fail(file.error());
        levels.push_back(file->level);
    }
    if (!arguments.json)
        print(fmt::format("Model estimates from {} games each, with 95% intervals\n{:<26}{:<26}{:<26}level\n",
                          arguments.games, name_of(player_models[0]), name_of(player_models[1]),
                          name_of(player_models[2])));
    const BatchPlan plan{.games = arguments.games, .seed = arguments.seed, .threads = arguments.threads};
    nlohmann::ordered_json json = nlohmann::ordered_json::array();
    Exit exit = Exit::fine;
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const Result<ModelRatings> rated = rate_models(Rules(levels[i]), plan, a_year);
        if (!rated) exit = Exit::problem_found;
        if (arguments.json)
            json.push_back(ratings_json((*paths)[i], rated));
        else
            print(ratings_row((*paths)[i], rated));
    }
    if (arguments.json)
        print(json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + '\n');
    return exit;
}

}  // namespace snakelab
