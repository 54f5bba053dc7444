#pragma once

#include "editor/files/playlist_files.hpp"
#include "editor/files/scores.hpp"
#include "editor/panels/view_options.hpp"
#include "editor/play/play_mode.hpp"
#include "editor/playtest/campaign_review.hpp"
#include "editor/playtest/ghost_run.hpp"
#include "editor/playtest/live_difficulty.hpp"
#include "editor/playtest/live_solver.hpp"
#include "editor/playtest/offer_search.hpp"
#include "editor/playtest/player_files.hpp"
#include "editor/playtest/player_fitter.hpp"
#include "editor/playtest/player_runs.hpp"
#include "editor/playtest/recorded_games.hpp"
#include "editor/playtest/tuner.hpp"
#include "editor/tools/clipboard.hpp"
#include "editor/tools/generation.hpp"
#include "editor/tools/locked_cells.hpp"
#include "editor/tools/toolbox.hpp"

namespace snakelab {

/// The editor without its window: all of its parts, and how they follow one another. Only the shell sees the
/// whole of it; a panel is given the parts that it shows.
struct EditorModel {
    EditorModel(Folders places, std::function<void()> wake);
    EditorModel(const EditorModel&) = delete;
    EditorModel& operator=(const EditorModel&) = delete;
    ~EditorModel() { session.leave(); }

    /// For the window: the document's signal, passed on, and the news that it is another level altogether.
    std::function<void()> on_edit = [] {};
    std::function<void()> on_replaced = [] {};

    /// The update of a frame: `catch_up`, the ticks that are due, and `start_jobs`.
    void update(double now);
    /// Gives an edited level to the parts for which that is costly, once however many edits there were.
    void catch_up();
    /// Starts the background work that is due. See `LiveDifficulty::update` for `proving`.
    void start_jobs(bool proving);
    /// A level, a replay, a folder of either, or a player.
    void open(const Path& path);
    void open_campaign(const Path& folder);
    /// Makes it the player of the Difficulty tab, and of an open campaign.
    void choose_player(const BotChoice& player);
    /// The same for the player in a file.
    void open_player(const Path& path);
    /// Asks for a player file, and gives its player to `use`.
    void ask_for_player(std::function<void(const BotChoice&)> use);
    /// Writes the fitted player, and opens that file.
    void save_fitted_player(const Path& path);
    void open_runs(const Path& folder);
    void start_playing(Playlist playlist);
    /// Shows a refusal in the status line.
    void report(const Result<>& result);
    OfferRequest offer_request() const {
        return {tuner.target, difficulty.plan.bot, {locked.runs(), toolbox.options.symmetry}};
    }
    Path replay_folder() const { return folders.state / "replays"; }
    // Of the game that keys go to.
    bool game_is_animating() const { return play ? play->animating() : session.animating(); }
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
    LiveSolver solver{results};
    Tuner tuner{results};
    LockedCells locked;
    OfferSearch advice{results, OfferSearch::Kind::advice};
    OfferSearch layouts{results, OfferSearch::Kind::layouts};
    PlayerFiles player_files{preferences.values};
    PlayerRuns player_runs{results};
    PlayerFitter fitter{results};
    CampaignReview campaign{results};
    std::optional<PlayMode> play;

    ViewOptions view;
    std::string refusal;
    /// The bots wait until the window has drawn itself once.
    bool starting_up = false;
    bool new_best = false;
    int gamepads = 0;  ///< Plugged in.
    /// Of the level as it is now; empty during a gesture.
    Record record;

private:
    /// Hears `Document::on_change`. All that depends on the level follows from here.
    void follow_edit();
    std::optional<BotChoice> read_player(const Path& path);
    void update_record();

    bool edited_ = true;  ///< Since the last `catch_up`.
    bool record_stale_ = true;
};

}  // namespace snakelab
