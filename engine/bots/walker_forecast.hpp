#pragma once

#include "engine/game/game.hpp"
#include "engine/game/rules.hpp"

namespace snakelab {

/// Where each walking item will be after some ticks. It allows for what holds one up now, and not for what
/// the snake's next moves will put in its way.
class WalkerForecast {
public:
    struct Crossing {
        Index cell;
        int walker;

        friend auto operator<=>(const Crossing&, const Crossing&) = default;
    };

    explicit WalkerForecast(const Rules& rules);

    /// Whether this forecast follows the item. One that can be pushed is taken to stand still.
    bool follows(const Item& item) const {
        const ItemKind& kind = rules_.level().items[item.kind];
        return item.step >= 0 && (!kind.push || kind.fatal);
    }
    /// The game must stay as it is until the next call.
    void look(const Game& game, const Snake& snake);
    /// The walkers whose rounds pass this cell.
    std::span<const Crossing> crossings(Index cell) const;
    /// Its position in `Game::items`; below 0 if it is not on the board.
    int item_of(int walker) const { return tracks_[walker].item; }
    Index cell_after(int walker, int ticks);

private:
    struct Track {
        int item = -1;
        int step = 0;              ///< In its round, after the last of `cells`.
        std::vector<Index> cells;  ///< By ticks from now.
    };

    bool is_open(Index from, Index to, int tick) const;

    const Rules& rules_;
    const Game* game_ = nullptr;
    std::vector<int> first_walker_;    ///< By item kind.
    std::vector<Crossing> crossings_;  ///< Sorted.
    std::vector<Track> tracks_;
    std::vector<std::pair<Index, int>>
        left_on_;  ///< The body's cells on paths, and the tick that frees each.
};

}  // namespace snakelab
