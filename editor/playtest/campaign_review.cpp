#include "editor/playtest/campaign_review.hpp"

#include "engine/analysis/deadline.hpp"
#include "engine/formats/convert.hpp"

namespace snakelab {
namespace {

constexpr double seconds_a_level = 4;

CampaignReview::Entry review(const Path& path, const BatchPlan& plan, const std::stop_token& outer,
                             std::vector<Outcome>& played) {
    const Result<LevelFile> file = load_level(path);
    if (!file) return {.error = file.error().describe()};
    const Rules rules(file->level);
    CampaignReview::Entry entry{.name = file->level.name, .has_goal = file->level.has_goal()};
    for (const Finding& finding : check_level(rules).findings)
        if (finding.is_problem) entry.problems.push_back(finding.message);
    const Result<Batch> batch = within(
        seconds_a_level, outer, [&](const std::stop_token& stop) { return run_batch(rules, plan, stop); });
    if (batch)
        played = batch->outcomes;
    else
        entry.refusal = batch.error().cause;
    entry.summary = summarise(played);
    return entry;
}

}  // namespace

Result<> CampaignReview::open(const Path& folder, const BatchPlan& plan) {
    Result<Campaign> loaded = load_campaign(folder);
    if (!loaded) return fail(loaded.error());
    campaign_ = *loaded;
    plan_ = plan;
    trouble_.reset();
    entries_.clear();
    level_watches_.clear();
    folder_watch_ = list_watch_ = {};
    review_changed_levels();
    return {};
}

void CampaignReview::review_changed_levels() {
    bool changed = false;
    std::vector<std::string> files;
    std::vector<std::string> unrated;
    for (const std::string& file : campaign_->levels) {
        const bool touched = level_watches_[file].touched(campaign_->folder / file);
        changed = changed || touched;
        if (touched) entries_.erase(file);
        if (!entries_.contains(file)) files.push_back(file);
        if (!entries_.contains(file) || !entries_[file].models) unrated.push_back(file);
    }
    if (!changed) return;
    worker_.start([this, folder = campaign_->folder, files, unrated, plan = plan_](const Job& job) {
        const auto steps = static_cast<double>(files.size() + unrated.size());
        std::map<std::string, std::vector<Outcome>> played;
        for (std::size_t i = 0; i < files.size() && !job.stop.stop_requested(); ++i) {
            job.post(
                [this, file = files[i], entry = review(folder / files[i], plan, job.stop, played[files[i]])] {
                    entries_[file] = entry;
                });
            job.progress(static_cast<double>(i + 1) / steps);
        }
        for (std::size_t i = 0; i < unrated.size() && !job.stop.stop_requested(); ++i) {
            const Result<ModelRatings> models =
                load_level(folder / unrated[i]).and_then([&](const LevelFile& file) {
                    return rate_models(Rules(file.level), plan, seconds_a_level / 2, job.stop,
                                       played[unrated[i]]);
                });
            job.post([this, file = unrated[i], models] {
                if (entries_.contains(file)) entries_[file].models = models;
            });
            job.progress(static_cast<double>(files.size() + i + 1) / steps);
        }
    });
}

void CampaignReview::reload() {
    const Result<Campaign> loaded = load_campaign(campaign_->folder);
    trouble_ = loaded ? std::nullopt : std::optional(loaded.error());
    if (!loaded) return;
    campaign_ = *loaded;
    review_changed_levels();
}

bool CampaignReview::poll() {
    if (!campaign_) return false;
    const bool folder_touched = folder_watch_.touched(campaign_->folder);
    const bool list_touched = list_watch_.touched(campaign_->folder / campaign_file_name);
    if (!folder_touched && !list_touched) return false;
    reload();
    return true;
}

void CampaignReview::close() {
    worker_.cancel();
    campaign_.reset();
}

Result<> CampaignReview::move(const std::string& file, int by) {
    if (!campaign_) return {};
    const auto from =
        static_cast<int>(std::ranges::find(campaign_->levels, file) - campaign_->levels.begin());
    return move(from, from + by);
}

Result<> CampaignReview::move(int from, int to) {
    const std::vector<std::string> shown = campaign_->levels;
    reload();
    if (trouble_) return fail(*trouble_);
    if (campaign_->levels != shown || std::min(from, to) < 0 || std::max(from, to) >= std::ssize(shown))
        return fail(
            "Another program changed the campaign, so it was reloaded. Move the level again if need be.");
    Campaign moved = *campaign_;
    moved.levels.erase(moved.levels.begin() + from);
    moved.levels.insert(moved.levels.begin() + to, campaign_->levels[from]);
    return save_campaign(moved).transform([&] { campaign_ = moved; });
}

const CampaignReview::Entry* CampaignReview::entry(const std::string& file) const {
    const auto found = entries_.find(file);
    return found == entries_.end() ? nullptr : &found->second;
}

}  // namespace snakelab
