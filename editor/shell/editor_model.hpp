#pragma once

#include "editor/files/playlist_files.hpp"
#include "editor/files/scores.hpp"
#include "editor/panels/view_options.hpp"
#include "editor/play/play_mode.hpp"
#include "editor/playtest/campaign_review.hpp"
#include "editor/playtest/ghost_run.hpp"
#include "editor/playtest/live_difficulty.hpp"
#include "editor/playtest/player_runs.hpp"
#include "editor/playtest/recorded_games.hpp"
#include "editor/playtest/tuner.hpp"
#include "editor/tools/clipboard.hpp"
#include "editor/tools/generation.hpp"
#include "editor/tools/toolbox.hpp"

namespace snakelab {

/// The editor without its window: all of its parts, and how they follow one another. Only the shell sees the
/// whole of it; a panel is given the parts that it shows.
struct EditorModel {
    EditorModel(Folders places, std::function<void()> wake);
    EditorModel(const EditorModel&) = delete;
    EditorModel& operator=(const EditorModel&) = delete;
    ~EditorModel() { session.leave(); }

    /// Plays the ticks that are due.
    void advance(double now);
    /// Carries the document's edits to the game and to the background work. See `LiveDifficulty::update` for
    /// `proving`.
    void follow_edits(bool proving = false);
    /// A level, a replay, or a folder of either.
    void open(const Path& path);
    void open_campaign(const Path& folder);
    void start_playing(Playlist playlist);
    /// Shows a refusal in the status line.
    void report(const Result<>& result);
    Path replay_folder() const { return folders.state / "replays"; }
    // Of the game that keys go to.
    bool game_is_moving() const { return play ? play->moving() : session.moving(); }
    void pause_game() { play ? play->pause() : session.pause(); }

    Folders folders;
    ResultQueue results;
    PreferencesFile preferences{folders.config};
    Scores scores{folders.state / "scores"};
    Prompts prompts;
    Document document;
    Toolbox toolbox;
    Clipboard clipboard{folders.state / "clipboard"};
    LevelFiles files{document, prompts, preferences, folders, results};
    Session session{document.level(), fresh_seed(), results};
    RecordedGames recorded_games{session, files, prompts, results};
    Generation generation{results};
    GhostRun ghost{results};
    LiveDifficulty difficulty{results};
    Tuner tuner{results};
    PlayerRuns player_runs{results};
    CampaignReview campaign{results};
    std::optional<PlayMode> play;

    ViewOptions view;
    std::string refusal;
    /// The bots wait until the window has drawn itself once.
    bool starting_up = false;
    bool new_best = false;
    int documents_opened = 0;

private:
    std::uint64_t revision_ = 0;
};

}  // namespace snakelab
