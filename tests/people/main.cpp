// Prints the table of docs/difficulty.md: the player models, and the people in each file that is named.
// A file has a line for each move, which starts with the head's x and y and the food's x and y, ten to a
// cell.
#include <fmt/core.h>

#include <algorithm>

#include "engine/base/text.hpp"
#include "engine/formats/files.hpp"
#include "tests/support/play_figures.hpp"

namespace snakelab {
namespace {

std::vector<PlayCounts> games_in(std::string_view text) {
    constexpr std::size_t fewest_moves = 30;
    std::vector<FoodTrack> tracks;
    Cell last{-9, -9};
    while (!text.empty()) {
        std::vector<int> cells;
        for (const std::string_view field : split(take_line(text), ',')) {
            const std::optional<double> number = parse_number(field);
            if (!number) break;
            cells.push_back(static_cast<int>(std::clamp(*number / 10, -1e4, 1e4)));
        }
        if (cells.size() < 4) continue;
        const Cell head{cells[0], cells[1]};
        const int moved = std::abs(head.x - last.x) + std::abs(head.y - last.y);
        if (moved > 1 || tracks.empty()) tracks.emplace_back();
        if (moved > 0) tracks.back().steps.push_back({last = head, {cells[2], cells[3]}});
    }
    std::vector<PlayCounts> games;
    for (const FoodTrack& track : tracks)
        if (track.steps.size() > fewest_moves) games.push_back(count_play(track));
    return games;
}

/// Each figure has the 95% interval of a bootstrap over the games.
void print_row(std::string_view who, std::span<const PlayCounts> games) {
    constexpr int samples = 2000;
    Random random(1);
    std::vector<PlayFigures> resampled(samples);
    std::vector<PlayCounts> drawn(games.size());
    for (PlayFigures& figures : resampled) {
        for (PlayCounts& game : drawn) game = games[random.below(static_cast<int>(games.size()))];
        figures = play_figures(drawn);
    }
    fmt::print("| {} | {} |", who, games.size());
    for (const auto& [figure, digits] : {std::pair{&PlayFigures::median_foods, 0},
                                         {&PlayFigures::moves_a_cell, 2},
                                         {&PlayFigures::turns_a_food, 1},
                                         {&PlayFigures::miss_rate, 2}}) {
        std::ranges::sort(resampled, {}, figure);
        fmt::print(" {0:.{3}f} ({1:.{3}f}–{2:.{3}f}) |", play_figures(games).*figure,
                   resampled[samples / 40].*figure, resampled[samples - 1 - samples / 40].*figure, digits);
    }
    fmt::print("\n");
}

}  // namespace
}  // namespace snakelab

int main(int argc, char** argv) try {
    using namespace snakelab;
    for (const char* path : std::span(argv, argc).subspan(1)) {
        const Result<std::string> text = read_file(path);
        const std::vector<PlayCounts> games = games_in(text.value_or(""));
        if (games.empty()) {
            fmt::print(stderr, "{}: {}\n", path, text ? "no game in it" : text.error().cause);
            return 2;
        }
        print_row(path, games);
    }
    if (argc > 1) return 0;
    for (const int tick_ms : {50, 80, 100, 125, 200})
        for (const BotKind bot : {BotKind::novice, BotKind::regular, BotKind::expert})
            print_row(fmt::format("{} ms, {}", tick_ms, name_of(bot)), play_as_recorded({bot}, tick_ms, 400));
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 2;
}
