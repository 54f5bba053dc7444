#pragma once

#include "editor/document/clipboard.hpp"
#include "editor/document/toolbox.hpp"
#include "editor/sandbox/campaign_review.hpp"
#include "editor/sandbox/evidence.hpp"
#include "editor/sandbox/generation.hpp"
#include "editor/sandbox/ghost_run.hpp"
#include "editor/sandbox/play_mode.hpp"
#include "editor/sandbox/playtest.hpp"
#include "editor/sandbox/reels.hpp"
#include "editor/sandbox/tuner.hpp"

namespace snakelab {

/// The editor without its window: all of its parts, and how they follow one another. Only the shell sees the
/// whole of it; a panel is given the parts that it shows.
struct Studio {
    Studio(Folders places, std::function<void()> wake);
    Studio(const Studio&) = delete;
    Studio& operator=(const Studio&) = delete;
    ~Studio() { session.leave(); }

    /// Plays the ticks that are due.
    void advance(double now);
    /// Carries the document's edits to the game and to the background work. See `Playtest::update` for
    /// `proving`.
    void follow_edits(bool proving = false);
    /// A level, a replay, or a folder of either.
    void open(const Path& path);
    void open_campaign(const Path& folder);
    void start_playing(PlayMode::Programme programme);
    /// Shows a refusal in the status line.
    void report(const Result<>& result);
    Path replay_folder() const { return folders.state / "replays"; }
    /// The game that keys go to.
    Session& active_session() { return play ? play->session : session; }

    Folders folders;
    Inbox inbox;
    SettingsFile settings{folders.config};
    Scores scores{folders.state / "scores"};
    Prompts prompts;
    Document document;
    Toolbox toolbox;
    Clipboard clipboard{folders.state / "clipboard"};
    Desk desk{document, prompts, settings, folders, inbox};
    Session session{document.level(), fresh_seed(), inbox};
    Reels reels{session, desk, prompts, inbox};
    Generation generation{inbox};
    GhostRun ghost{inbox};
    Playtest playtest{inbox};
    Tuner tuner{inbox};
    Evidence evidence{inbox};
    CampaignReview campaign{inbox};
    std::optional<PlayMode> play;

    std::string refusal;
    /// The bots wait until the window has drawn itself once.
    bool starting_up = false;
    bool new_best = false;
    int documents_opened = 0;

private:
    std::uint64_t revision_ = 0;
};

}  // namespace snakelab
