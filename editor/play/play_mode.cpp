#include "editor/play/play_mode.hpp"

#include <filesystem>

#include "engine/game/contest.hpp"

namespace snakelab {

PlayMode::PlayMode(Playlist playlist, PlayServices services)
    : playlist_(std::move(playlist)),
      services_(std::move(services)),
      game_(Rules(playlist_.entries[0].level),
            {seed_for(playlist_.entries[0].level, services_.fresh_seed())}) {
    game_.on_finished = [this] { store_game(); };
    records_.resize(playlist_.entries.size());
    for (int position = 0; position < std::ssize(records_); ++position) load_record(position);
    while (has_next() && records_[position_].won) ++position_;
    objective_.follow(game_.rules().level());
    show_picker();
}

// A win under today's rules is marked wherever it was made: here, in the editor or in an earlier release.
void PlayMode::load_record(int position) {
    const Playlist::Entry& loaded = playlist_.entries[position];
    Record& record = records_[position] = services_.records.of(loaded.level);
    if (playlist_.name.empty() || loaded.source.empty()) return;
    const CampaignLevel level{playlist_.name, std::filesystem::path(loaded.source).filename().string()};
    if (services_.records.was_won(level)) {
        record.won = true;
    } else if (record.won) {
        const Result<> marked = services_.records.mark_won(level);
        if (!marked) storage_error_ = marked.error().describe();
    }
}

void PlayMode::store_game() {
    const Submission submission = submit_game(services_.records, game_.timeline());
    // Moves that were taken back are no part of the run.
    Recording run = game_.timeline().recording();
    run.cut_after(game_.timeline().tick());
    const Result<> kept = run.ticks > 0 ? services_.keep_run(run) : Result<>();
    const Result<>& stored = submission.stored ? kept : submission.stored;
    storage_error_ = stored ? "" : stored.error().describe();
    new_best_ = submission.new_best;
    load_record(position_);
}

void PlayMode::play(int position) {
    game_.leave();
    position_ = position;
    picking_ = new_best_ = false;
    game_.restart(Rules(entry().level, &game_.rules()), {seed_for(entry().level, services_.fresh_seed())});
    objective_.follow(entry().level);
}

void PlayMode::retry(double now) {
    play(position_);
    if (game_.is_turn_based()) game_.resume(now);
}

void PlayMode::undo() {
    if (!can_undo()) return;
    game_.undo();
    new_best_ = false;
}

void PlayMode::show_picker() {
    if (!is_campaign()) return;
    game_.pause();
    game_.leave();
    picking_ = true;
}

void PlayMode::press(Heading key, double now, bool repeat, int columns, Device device) {
    if (!picking_) {
        if (const std::optional<int> snake = game_.snake_of(device)) game_.press(*snake, key, now, repeat);
        return;
    }
    const int moved = position_ + offset(key).x + offset(key).y * columns;
    if (moved >= 0 && moved < std::ssize(playlist_.entries)) position_ = moved;
}

void PlayMode::confirm(double now) {
    const bool won = is_won_by_a_person(game_.rules(), game_.game());
    if (game_.moving())
        game_.pause();
    else if (!picking_ && game_.state() != PlayState::over)
        game_.resume(now);
    else if (picking_)
        play(position_);
    else if (!won || !is_campaign())
        retry(now);
    else if (has_next())
        play(position_ + 1);
    else
        show_picker();
}

}  // namespace snakelab
