#include "editor/shell/editor_model.hpp"

#include "editor/files/kept_runs.hpp"

#include "engine/analysis/fit_report.hpp"
#include "engine/formats/outputs.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/level/people.hpp"
#include "engine/level/settings.hpp"

namespace snakelab {

EditorModel::EditorModel(Folders places, std::function<void()> wake)
    : folders(std::move(places)), results(std::move(wake)) {
    report(locked.follow_edit(document.draft()));
    document.on_change = [this] { follow_edit(); };
    files.on_replaced = [this] {
        generation.cancel(document);
        toolbox.cancel(document);
        difficulty.drop_baseline();
        campaign.close();
        tuner.forget();
        locked.unlock_all();
        advice.forget();
        layouts.forget();
        session.open_level(document.level(), seed_for(document.level(), fresh_seed()));
        on_replaced();
    };
    session.on_finished = [this](const Session& finished) {
        const Submission submission = submit_if_eligible(scores, finished);
        report(submission.stored);
        new_best = submission.new_best;
        record_stale_ = true;
    };
}

void EditorModel::follow_edit() {
    toolbox.follow_edit(document.level());
    generation.follow_edit();
    files.follow_edit();
    const bool is_new_level = document.steps().size() == 1 && !document.in_gesture();
    if (const Result<> followed = locked.follow_edit(document.draft()); !is_new_level) report(followed);
    advice.follow_edit(document.draft());
    layouts.follow_edit(document.draft());
    edited_ = record_stale_ = true;
    on_edit();
}

void EditorModel::catch_up() {
    if (!edited_) return;
    edited_ = false;
    const Level& level = document.level();
    session.set_level(level);
    difficulty.set_level(session.today());
    solver.set_level(session.today());
    player_runs.set_level(level);
    tuner.follow_edit(level);
    ghost.follow_edit();
}

void EditorModel::start_jobs(bool proving) {
    generation.update(document, toolbox.options.symmetry, locked.runs());
    for (OfferSearch* search : {&advice, &layouts}) search->follow_request(offer_request());
    ghost.update(session, preferences.values.show_ghost);
    if (starting_up) return;
    // For a turn-based level, the solver says whether it can be won.
    difficulty.update(proving && !document.level().turn_based);
    solver.update(seed_for(document.level(), session.game().seed));
}

void EditorModel::update_record() {
    if (!record_stale_ && !document.in_gesture()) return;
    record = document.in_gesture() ? Record{} : scores.of(document.level());
    record_stale_ = document.in_gesture();
}

void EditorModel::update(double now) {
    if (prompts.any() || campaign.campaign()) session.pause();
    session.set_gamepads(gamepads);
    if (play) play->set_gamepads(gamepads);
    if (play) return play->advance(now);
    catch_up();
    session.advance(now);
    update_record();
    start_jobs(view.shows(Tab::difficulty) && !campaign.campaign());
}

void EditorModel::open(const Path& path) {
    std::error_code error;
    if (extension_of(path) == replay_extension) return recorded_games.open(path);
    if (extension_of(path) == player_extension) return open_player(path);
    if (path.filename() == campaign_file_name) return open_campaign(absolute(path, error).parent_path());
    if (!is_directory(path, error)) return files.open(path);
    const auto replays = list_folder(path, std::array{replay_extension});
    if (replays && !replays->empty() && !replays->back().is_folder && !load_campaign(path))
        open_runs(path);
    else
        open_campaign(path);
}

void EditorModel::open_campaign(const Path& folder) {
    BatchPlan plan = difficulty.plan;
    plan.count_traffic = false;
    if (const Result<> opened = campaign.open(folder, plan); !opened)
        prompts.tell("This folder is not a campaign", opened.error());
}

std::optional<BotChoice> EditorModel::read_player(const Path& path) {
    const Result<BotChoice> player = player_files.open(path);
    if (player) return *player;
    prompts.tell("The player cannot be opened", player.error());
    return std::nullopt;
}

void EditorModel::open_player(const Path& path) {
    if (const std::optional<BotChoice> player = read_player(path)) choose_player(*player);
}

void EditorModel::ask_for_player(std::function<void(const BotChoice&)> use) {
    prompts.file = {FileRequest::Kind::open,
                    "Open a player file",
                    {player_extension},
                    files.folder(),
                    [this, use = std::move(use)](const Path& path) {
                        if (const std::optional<BotChoice> player = read_player(path)) use(*player);
                    }};
}

void EditorModel::choose_player(const BotChoice& player) {
    difficulty.plan.bot = player;
    view.show(Tab::difficulty);
    if (campaign.campaign()) open_campaign(Path(campaign.campaign()->folder));
}

void EditorModel::save_fitted_player(const Path& path) {
    if (!fitter.has_player()) return;
    const Result<> saved = write_output(path, FileKind::player, fitted_player_text(*fitter.fitted()->fit));
    if (!saved) return prompts.tell("The player was not saved", saved.error());
    open_player(path);
}

void EditorModel::open_runs(const Path& folder) {
    if (folder != player_runs.folder()) fitter.forget();
    player_runs.open(folder);
    view.show(Tab::difficulty);
}

void EditorModel::start_playing(Playlist playlist) {
    session.pause();
    record_stale_ = true;
    const auto keep = [folder = replay_folder()](const Recording& run) { return keep_run(folder, run); };
    play.emplace(std::move(playlist), PlayServices{scores, fresh_seed, keep, replay_folder().string()});
}

void EditorModel::report(const Result<>& result) {
    if (result) return;
    const Error& error = result.error();
    const Result<Setting> setting = Setting::find(document.level(), error.setting);
    const std::optional<int> rival = setting ? setting->rival() : std::nullopt;
    refusal = rival ? snake_name(document.level(), *rival + 1) + ": " + error.cause : error.describe();
}

}  // namespace snakelab
