#pragma once

#include "editor/panels/board_view.hpp"
#include "editor/play/records.hpp"

namespace snakelab {

// What the editor and play mode both show of a game.

/// Score, best score and progress to each goal; with `details`, also length, speed and tick. Then the
/// message, if there is room for it, which is what this returns.
bool score_line(const GameView& shown, const Record& record, bool details);
std::string message_line(const GameView& shown);

struct PadPress {
    std::optional<Heading> heading;
    bool middle = false;
};
/// Four arrows around start and pause, three `side`s wide and high.
PadPress direction_pad(const GameView& shown, float side, std::string_view middle_help);

/// A card over the board, in the half that the snake's head is not in.
class Card {
public:
    Card(const BoardView& view, Cell head, ImVec2 size);
    Card(const Card&) = delete;
    Card& operator=(const Card&) = delete;
    ~Card();
};

/// The first lines of a game-over card: the result, its cause and the score.
void ending_lines(const GameView& shown, bool new_best);

}  // namespace snakelab
