#pragma once

#include "editor/playtest/scores.hpp"

namespace snakelab {

/// Playing and nothing else: one level, or a campaign with a picker. Each run is kept as a replay.
class PlayMode {
public:
    struct Stage {
        Path path;  ///< Empty for a level straight from the editor.
        Level level;
        Record record;

        std::string title() const { return level.name.empty() ? path.stem().string() : level.name; }
    };
    struct Programme {
        std::string name;
        std::vector<Stage> stages;
        std::vector<std::string> warnings;  ///< About what the settings have dropped.
    };
    /// From a level file or a campaign folder. `settings` are as for `--set`.
    static Result<Programme> load(const Path& path, std::span<const std::string> assignments = {});

    PlayMode(Programme programme, Scores& scores, Path replay_folder, ResultQueue& results);
    PlayMode(const PlayMode&) = delete;
    PlayMode& operator=(const PlayMode&) = delete;
    ~PlayMode() { session.leave(); }

    Session session;

    const Programme& programme() const { return programme_; }
    int position() const { return position_; }
    const Stage& stage() const { return programme_.stages[position_]; }
    bool picking() const { return picking_; }
    bool has_next() const { return position_ + 1 < std::ssize(programme_.stages); }
    bool set_new_best() const { return new_best_; }
    const Path& replay_folder() const { return replay_folder_; }
    /// Set if a score or a replay could not be written.
    const std::string& trouble() const { return trouble_; }

    void play(int position);
    void retry() { play(position_); }
    /// Does nothing with a single level.
    void show_picker();
    /// A direction key: it steers, or moves through a picker that is `columns` wide.
    void press(Heading key, double now, bool repeat, int columns);
    /// Space, Enter or the gamepad's A: whatever the card on screen offers first.
    void confirm(double now);

private:
    void keep(const Session& finished);

    Programme programme_;
    Scores& scores_;
    Path replay_folder_;
    int position_ = 0;
    bool picking_ = false;
    bool new_best_ = false;
    std::string trouble_;
};

}  // namespace snakelab
