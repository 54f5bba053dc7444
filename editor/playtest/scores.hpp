#pragma once

#include "editor/playtest/session.hpp"
#include "engine/formats/files.hpp"

namespace snakelab {

struct Record {
    std::optional<std::int64_t> best;
    bool won = false;

    friend bool operator==(const Record&, const Record&) = default;
};

/// Best scores and wins, one small file a level. A level is known by its layout and rules, so that a new
/// name or colour keeps its record, and a new rule starts another.
class Scores {
public:
    explicit Scores(Path folder) : folder_(std::move(folder)) {}

    /// Cheap when asked about one level again and again.
    const Record& of(const Level& level);
    /// Takes the session's game, if it counts.
    Result<> submit(const Session& session);

private:
    Path folder_;
    std::optional<Level> level_;
    Record record_;
};

/// The level without what makes no difference to play: names, notes, looks and messages.
Level without_looks(Level level);

}  // namespace snakelab
