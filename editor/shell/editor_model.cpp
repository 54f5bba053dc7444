#include "editor/shell/editor_model.hpp"

#include "editor/files/kept_runs.hpp"
#include "engine/formats/replay_file.hpp"

namespace snakelab {

EditorModel::EditorModel(Folders places, std::function<void()> wake)
    : folders(std::move(places)), results(std::move(wake)) {
    files.on_replaced = [this] {
        generation.cancel(document);
        toolbox.cancel(document);
        difficulty.drop_baseline();
        campaign.close();
        session.open_level(document.level(), fresh_seed());
        ++documents_opened;
    };
    session.on_finished = [this](const Session& finished) {
        const Submission submission = submit_if_fair(scores, finished);
        report(submission.stored);
        new_best = submission.new_best;
    };
}

void EditorModel::advance(double now) {
    if (prompts.any() || campaign.campaign()) session.pause();
    if (play) return play->advance(now);
    follow_edits();
    session.advance(now);
}

void EditorModel::follow_edits(bool proving) {
    generation.update(document, toolbox.options.symmetry);
    if (std::exchange(revision_, document.revision()) != document.revision()) {
        session.set_level(document.level());
        tuner.follow_edit(document.level());
        int& kind = toolbox.options.item_kind;
        kind = std::clamp(kind, 0, std::max(static_cast<int>(document.level().items.size()) - 1, 0));
    }
    ghost.update(session, preferences.values.show_ghost);
    if (!starting_up) difficulty.update(session.today(), proving);
    player_runs.update(document.level());
}

void EditorModel::open(const Path& path) {
    std::error_code error;
    if (extension_of(path) == replay_extension) return recorded_games.open(path);
    if (path.filename() == campaign_file_name) return open_campaign(absolute(path, error).parent_path());
    if (!is_directory(path, error)) return files.open(path);
    const auto replays = list_folder(path, std::array{replay_extension});
    if (replays && !replays->empty() && !replays->back().is_folder && !load_campaign(path))
        player_runs.open(path);
    else
        open_campaign(path);
}

void EditorModel::open_campaign(const Path& folder) {
    BatchPlan plan = difficulty.plan;
    plan.count_traffic = false;
    if (const Result<> opened = campaign.open(folder, plan); !opened)
        prompts.tell("This folder is not a campaign", opened.error());
}

void EditorModel::start_playing(Playlist playlist) {
    session.pause();
    const auto keep = [folder = replay_folder()](const Recording& run) { return keep_run(folder, run); };
    play.emplace(std::move(playlist), PlayServices{scores, fresh_seed, keep, replay_folder().string()});
}

void EditorModel::report(const Result<>& result) {
    if (!result) refusal = result.error().describe();
}

}  // namespace snakelab
