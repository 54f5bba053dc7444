#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "engine/base/text.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/process.hpp"

namespace snakelab {
namespace {

using nlohmann::json;

/// The snakes' bodies must be straight.
std::string battlesnake_level(const json& game) {
    const auto keys_of = [](const json& body) {
        const Cell way{body[0][0].get<int>() - body[1][0].get<int>(),
                       body[0][1].get<int>() - body[1][1].get<int>()};
        return fmt::format("heading = '{}'\nlength = {}\n",
                           name_of(*std::ranges::find(all_headings, way, offset)), body.size());
    };
    const json& snakes = game["snakes"];
    std::string map;
    for_each_cell(Rect::sized({}, {game["width"], game["height"]}), [&](Cell cell) {
        map += cell.x == 0 ? "\n" : "";
        map += json{cell.x, cell.y} == snakes[0][0] ? '@' : '.';
    });
    std::string text =
        fmt::format("item = []\n[board]\nmap = \"\"\"{}\n\"\"\"\n[snake]\n{}", map, keys_of(snakes[0]));
    for (std::size_t i = 1; i < snakes.size(); ++i)
        text += fmt::format("[[rival]]\nplayer = 'human'\nstart = {}\n{}", snakes[i][0].dump(),
                            keys_of(snakes[i]));
    return text;
}

/// `game` has `width`, `height`, the `snakes`' bodies, and `turns`: a letter of `moves` for each snake, and
/// the `bodies` after them, with null for a dead one.
void expect_the_same_game(const json& game) {
    Scratch scratch;
    std::vector<std::string> words{SNAKELAB_PROGRAM, "run",
                                   scratch.write("game.toml", battlesnake_level(game))};
    for (std::size_t snake = 0; snake < game["snakes"].size(); ++snake) {
        std::vector<std::string> keys;
        for (const json& turn : game["turns"]) {
            const char move = turn["moves"].get<std::string>()[snake];
            keys.emplace_back(move == '-' ? 0 : 1, move);
        }
        words.insert(words.end(), {"--keys", fmt::format("{}", fmt::join(keys, ","))});
    }
    const Finished finished = run(words);
    ASSERT_EQ(finished.status, 0) << finished.err;
    std::string_view rest = finished.out;
    take_line(rest);
    for (const json& turn : game["turns"]) {
        const json line = json::parse(take_line(rest));
        json bodies = json::array({line["player_cause"].is_null() ? line["body"] : json()});
        for (const json& rival : line["rivals"])
            bodies.push_back(rival["body"].empty() ? json() : rival["body"]);
        ASSERT_EQ(bodies, turn["bodies"]) << "tick " << line["tick"] << " of " << game["snakes"];
    }
}

TEST(Battlesnake, EachFurtherKeysOptionSteersTheNextRival) {
    expect_the_same_game(json::parse(R"({"width": 6, "height": 4,
        "snakes": [[[1, 0], [0, 0]], [[3, 1], [4, 1], [5, 1]], [[1, 3], [0, 3]]],
        "turns": [{"moves": "RLU", "bodies": [[[2, 0], [1, 0]], [[2, 1], [3, 1], [4, 1]], [[1, 2], [1, 3]]]},
                  {"moves": "DLR", "bodies": [null, [[1, 1], [2, 1], [3, 1]], [[2, 2], [1, 2]]]},
                  {"moves": "-UD", "bodies": [null, [[1, 0], [1, 1], [2, 1]], [[2, 3], [2, 2]]]}]})"));
}

TEST(Battlesnake, GamesOfTheOfficialEngineAgreeOnEveryTick) {
    const char* file = std::getenv("SNAKELAB_BATTLESNAKE");
    if (file == nullptr) GTEST_SKIP() << "SNAKELAB_BATTLESNAKE names no file of games";
    const std::string games = must(read_file(file, std::size_t{1} << 28));
    ASSERT_FALSE(games.empty());
    for (std::string_view rest = games; !rest.empty();) expect_the_same_game(json::parse(take_line(rest)));
}

}  // namespace
}  // namespace snakelab
