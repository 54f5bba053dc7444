#include "editor/playtest/play_mode.hpp"

#include "editor/playtest/player_runs.hpp"
#include "engine/formats/campaign.hpp"
#include "engine/formats/convert.hpp"
#include "engine/level/settings.hpp"

namespace snakelab {

Result<PlayMode::Programme> PlayMode::load(const Path& path, std::span<const std::string> assignments) {
    Programme programme;
    std::vector<Path> paths{path};
    std::error_code error;
    if (const bool list = path.filename() == campaign_file_name; list || is_directory(path, error)) {
        const Result<Campaign> campaign = load_campaign(list ? absolute(path, error).parent_path() : path);
        if (!campaign) return fail(campaign.error());
        programme.name = campaign->name;
        paths.clear();
        for (const std::string& file : campaign->levels) paths.push_back(campaign->folder / file);
    }
    for (const Path& each : paths) {
        Result<LevelFile> file = load_level(each);
        if (!file) return fail(file.error());
        OffBoard dropped;
        if (auto set = apply_settings(file->level, assignments, file->comments, dropped); !set)
            return fail(set.error().in_file(each.string() + " with --set"));
        if (const std::string warning = dropped_warning(dropped); !warning.empty())
            programme.warnings.push_back(each.string() + ": " + warning);
        programme.stages.push_back({each, file->level});
    }
    return programme;
}

PlayMode::PlayMode(Programme programme, Scores& scores, Path replay_folder, ResultQueue& results)
    : session(programme.stages[0].level, fresh_seed(), results),
      programme_(std::move(programme)),
      scores_(scores),
      replay_folder_(std::move(replay_folder)) {
    session.on_finished = [this](const Session& finished) { keep(finished); };
    for (Stage& each : programme_.stages) each.record = scores_.of(each.level);
    while (has_next() && stage().record.won) ++position_;
    show_picker();
}

void PlayMode::keep(const Session& finished) {
    const Result<> scored = scores_.submit(finished);
    const Result<> kept = keep_run(replay_folder_, finished.timeline().recording());
    trouble_ = !scored ? scored.error().describe() : !kept ? kept.error().describe() : "";
    Record& record = programme_.stages[position_].record;
    const std::optional<std::int64_t> before = record.best;
    record = scores_.of(stage().level);
    new_best_ = record.best > before.value_or(0);
}

void PlayMode::play(int position) {
    session.leave();
    position_ = position;
    picking_ = new_best_ = false;
    session.open_level(stage().level, fresh_seed());
}

void PlayMode::show_picker() {
    if (programme_.stages.size() == 1) return;
    session.pause();
    session.leave();
    picking_ = true;
}

void PlayMode::press(Heading key, double now, bool repeat, int columns) {
    if (picking_) {
        const int moved = position_ + offset(key).x + offset(key).y * columns;
        if (moved >= 0 && moved < std::ssize(programme_.stages)) position_ = moved;
        return;
    }
    if (session.state() == Session::State::paused && !repeat) session.toggle(now);
    session.press(key, now, repeat);
}

void PlayMode::confirm(double now) {
    const bool won = session.game().status == Status::won;
    if (!picking_ && session.state() != Session::State::over)
        session.toggle(now);
    else if (picking_ || !won || programme_.stages.size() == 1)
        retry();
    else if (has_next())
        play(position_ + 1);
    else
        show_picker();
}

}  // namespace snakelab
