#pragma once

#include <optional>
#include <string>

#include "engine/base/error.hpp"
#include "engine/history/timeline.hpp"

namespace snakelab {

/// The best that a player has done in a level.
struct Record {
    std::optional<std::int64_t> best;
    bool won = false;
    std::optional<Tick> fewest_moves;  ///< Of the wins in a turn-based level.

    friend bool operator==(const Record&, const Record&) = default;
};

/// The higher score, the fewer moves, and a win if either has one.
Record best_of(const Record& a, const Record& b);

/// A level of a campaign, whatever its rules are now.
struct CampaignLevel {
    std::string campaign;  ///< Its name.
    std::string file;      ///< Without the folder, so that a campaign can be moved.
};

/// Where records last from one visit to the next. Levels that are equal `without_looks` share one.
class RecordStore {
public:
    virtual ~RecordStore() = default;

    virtual Record of(const Level& level) = 0;
    /// Stores the `best_of` this and what is there.
    virtual Result<> merge(const Level& level, const Record& record) = 0;
    /// Under any rules that it has had.
    virtual bool was_won(const CampaignLevel& level) = 0;
    virtual Result<> mark_won(const CampaignLevel& level) = 0;
};

struct Submission {
    /// It scored more than any game before it. In a turn-based level: it won, in fewer moves than any.
    bool new_best = false;
    Result<> stored;
};
/// Counts the game at the timeline's cursor towards its level's record. A game of several people sets no
/// best, and wins the level if one of them has won.
Submission submit_game(RecordStore& records, const Timeline& timeline);

/// The level without what makes no difference to play: names, notes, looks and messages.
Level without_looks(Level level);

}  // namespace snakelab
