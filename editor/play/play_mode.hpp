#pragma once

#include "editor/play/live_game.hpp"
#include "editor/play/objective.hpp"
#include "editor/play/playlist.hpp"
#include "editor/play/records.hpp"

namespace snakelab {

/// All that play mode needs from the platform that it runs on.
struct PlayServices {
    RecordStore& records;
    std::function<std::uint64_t()> fresh_seed;
    std::function<Result<>(const Recording&)> keep_run;
    std::string runs_kept_in;  ///< In words for the player.
};

/// Playing and nothing else: one level, or a campaign with a picker. Each run is kept as a replay. Times are
/// in seconds.
class PlayMode {
public:
    /// A campaign opens in the picker, on its first level that is not won.
    PlayMode(Playlist playlist, PlayServices services);
    PlayMode(const PlayMode&) = delete;
    PlayMode& operator=(const PlayMode&) = delete;
    ~PlayMode() { game_.leave(); }

    GameView view() const { return game_.view(); }
    bool moving() const { return game_.moving(); }
    bool can_pause() const { return game_.can_pause(); }
    bool animating() const { return game_.animating(); }
    const Objective& objective() const { return objective_; }
    const Playlist& playlist() const { return playlist_; }
    bool is_campaign() const { return playlist_.entries.size() > 1; }
    /// One for each of the playlist's entries. In a campaign, a win under earlier rules counts, but not its
    /// score.
    std::span<const Record> records() const { return records_; }
    int position() const { return position_; }
    const Playlist::Entry& entry() const { return playlist_.entries[position_]; }
    bool picking() const { return picking_; }
    bool has_next() const { return position_ + 1 < std::ssize(playlist_.entries); }
    bool is_new_best() const { return new_best_; }
    const std::string& runs_kept_in() const { return services_.runs_kept_in; }
    /// Set if a score or a replay could not be stored.
    const std::string& storage_error() const { return storage_error_; }

    void play(int position);
    /// A turn-based level starts again without its card.
    void retry(double now);
    bool can_undo() const { return !picking_ && game_.can_undo(); }
    void undo();
    /// Does nothing with a single level.
    void show_picker();
    /// A direction key: it steers, or moves through a picker that is `columns` wide.
    void press(Heading key, double now, bool repeat, int columns, Device device = {});
    void set_gamepads(int count) { game_.set_gamepads(count); }
    /// Space, Enter or the gamepad's A: whatever the card on screen offers first.
    void confirm(double now);
    void pause() { game_.pause(); }
    /// Plays the ticks that are due.
    void advance(double now) { game_.advance(now); }

private:
    void load_record(int position);
    void store_game();

    Playlist playlist_;
    PlayServices services_;
    LiveGame game_;
    Objective objective_;
    std::vector<Record> records_;
    int position_ = 0;
    bool picking_ = false;
    bool new_best_ = false;
    std::string storage_error_;
};

}  // namespace snakelab
