#pragma once

#include <memory>

#include "engine/game/board.hpp"
#include "engine/level/formula.hpp"

namespace snakelab {

/// What follows one step of a walking item's round.
struct WalkStep {
    Index to;
    int step;
};

/// An item kind's formulas, compiled.
struct KindRules {
    std::uint64_t name_hash = 0;
    Rect area;
    Formula keep;
    Formula per_minute;
    Formula quota;
    Formula max;
    Formula lifetime_ms;
    Formula grow;
    Formula score;
    Formula speed;
    Formula drop_blocks;
    /// Where its placed items appear: the cells of `at`, and then the first of each path.
    std::vector<Cell> placed;
    /// For each path, the cells of one round.
    std::vector<std::vector<Index>> rounds;
    /// For each of `placed`, where its round begins in `Rules::walk_steps`; -1 if it does not walk.
    std::vector<int> first_steps;

    /// The round of the item with this position in `placed`; null if it does not walk.
    const std::vector<Index>* round_for(int entry) const {
        const std::ptrdiff_t path = entry - (std::ssize(placed) - std::ssize(rounds));
        return path >= 0 ? &rounds[path] : nullptr;
    }

    bool is_kept() const { return !keep.always_below(1); }
    bool is_ordered() const { return !quota.always_below(1); }
    /// Whether the clock brings any, by `per_minute` or `quota`.
    bool arrives() const { return !per_minute.always_zero() || is_ordered(); }
    bool spawns_at_random() const { return is_kept() || arrives(); }
    bool drops_blocks() const { return !drop_blocks.always_below(1); }
};

/// A tile kind's formulas, compiled.
struct TileRules {
    Formula solid;
    Formula pace;
};

/// A rival's start and remains, looked up.
struct RivalRules {
    std::vector<Index> start;  ///< Head first.
    std::optional<int> remains;
};

/// A valid level, compiled for play. It never changes, so threads may share it, and a copy shares the board.
class Rules {
public:
    /// Shares the board of `similar` if the layout is the same, which makes this cheap at any size.
    explicit Rules(Level level, const Rules* similar = nullptr);
    Rules(Level level, std::shared_ptr<const Board> board);

    const Level& level() const { return level_; }
    const Board& board() const { return *board_; }
    const std::shared_ptr<const Board>& shared_board() const { return board_; }

    const Formula& tick_ms() const { return tick_ms_; }
    const KindRules& kind(int position) const { return kinds_[position]; }
    int kind_count() const { return static_cast<int>(kinds_.size()); }
    const TileRules& tile(int position) const { return tiles_[position]; }
    int tile_count() const { return static_cast<int>(tiles_.size()); }
    /// `snake` is its position in `Game::snakes`, so from 1.
    const RivalRules& rival(int snake) const { return rivals_[snake - 1]; }
    bool has_rivals() const { return !rivals_.empty(); }
    bool is_human(int snake) const { return (humans_ >> snake & 1) != 0; }
    /// All snakes: the player, and then the rivals by their start cells. What must be done for one snake
    /// after another goes in this order, so that the order in the file never matters.
    std::span<const int> snake_order() const { return snake_order_; }
    const Formula& self_collision() const { return self_collision_; }
    const Formula& goal_when() const { return goal_when_; }
    const Formula& lose_when() const { return lose_when_; }
    /// Whether it has tiles, or a formula for self-collision.
    bool has_conditions() const { return !tiles_.empty() || !self_collision_.is_constant(); }
    bool has_walkers() const { return !walk_steps_.empty(); }
    /// All rounds, one after another.
    std::span<const WalkStep> walk_steps() const { return walk_steps_; }
    /// Whether ticks come by the clock, and move one snake and no item.
    bool ticks_plainly() const { return ticks_plainly_; }
    /// Whether tiles can open, shut or change.
    bool has_changing_tiles() const { return has_changing_tiles_; }
    /// Whether they can, and the game depends on the region. A puzzle's does not, so it is not worked out
    /// there.
    bool has_changing_region() const { return has_changing_region_; }
    /// Whether a formula can change its result on a tick in which the snake only moves.
    bool changes_every_tick() const { return changes_every_tick_; }

    /// A zone where no item can ever be: all no-spawn floor, with none placed. The region does not follow the
    /// snake into one.
    bool is_pit(Zone zone) const {
        return board_->zones().is_barren(zone) && !std::ranges::binary_search(stocked_zones_, zone);
    }
    /// Whether there is more to the level beyond this zone, so that filling it is no win.
    bool leads_on(Zone zone) const {
        return !std::ranges::all_of(board_->zones().beyond(zone), [this](Zone next) { return is_pit(next); });
    }

private:
    void add_kind(const ItemKind& item);
    void add_rivals();
    void find_traits();

    Level level_;
    std::shared_ptr<const Board> board_;
    Formula tick_ms_;
    std::vector<KindRules> kinds_;
    std::vector<TileRules> tiles_;
    std::vector<RivalRules> rivals_;
    std::vector<int> snake_order_{0};
    unsigned humans_ = 1;
    Formula self_collision_;
    Formula goal_when_;
    Formula lose_when_;
    std::vector<Zone> stocked_zones_;  ///< Of the items placed on no-spawn floor. Sorted.
    std::vector<WalkStep> walk_steps_;
    bool changes_every_tick_ = false;
    bool ticks_plainly_ = true;
    bool has_changing_tiles_ = false;
    bool has_changing_region_ = false;
};

}  // namespace snakelab
