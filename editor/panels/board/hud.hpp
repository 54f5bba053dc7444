#pragma once

#include "editor/panels/board/board_view.hpp"
#include "editor/play/objective.hpp"
#include "editor/play/records.hpp"

namespace snakelab {

// What the editor and play mode both show of a game.

/// Each snake's score or the moves, the best so far and progress to each goal; with `details`, also length,
/// speed and tick. Then the message, if there is room for it, which is what this returns.
bool score_line(const GameView& shown, const Record& record, bool details);
std::string message_line(const GameView& shown);

/// Whether the level has more to say than the score line does.
bool has_goal_line(const Level& level);
/// What to do, and how far the game has come, in at most `width`. It leaves the cursor on its line.
void goal_line(const Objective& objective, const Game& game, float width);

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

/// Centred if it fits on one line of the card, and else wrapped.
void card_text(std::string_view words, Colour colour);
float card_text_height(std::string_view words, float card_width);

/// Of a game-over card that is `width` wide, with one row of buttons.
ImVec2 ending_card_size(const GameView& shown, float width);
/// Its first lines: the result, its cause, and the score or the moves.
void ending_lines(const GameView& shown, bool new_best);

}  // namespace snakelab
