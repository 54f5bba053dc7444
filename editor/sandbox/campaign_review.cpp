#include "editor/sandbox/campaign_review.hpp"

#include "engine/analysis/deadline.hpp"
#include "engine/formats/convert.hpp"

namespace snakelab {
namespace {

constexpr double seconds_a_level = 4;

CampaignReview::Entry review(const Path& path, const BatchPlan& plan, const std::stop_token& outer) {
    const Result<LevelFile> file = load_level(path);
    if (!file) return {.error = file.error().describe()};
    Rules rules(file->level);
    CampaignReview::Entry entry{.name = file->level.name, .has_goal = file->level.has_goal()};
    for (const Finding& finding : check_level(rules).findings)
        if (finding.is_problem) entry.problems.push_back(finding.message);
    const Result<Batch> batch = within(
        seconds_a_level, outer, [&](const std::stop_token& stop) { return run_batch(rules, plan, stop); });
    if (batch) entry.summary = summarise(batch->outcomes);
    return entry;
}

}  // namespace

Result<> CampaignReview::open(const Path& folder, const BatchPlan& plan) {
    Result<Campaign> loaded = load_campaign(folder);
    if (!loaded) return fail(loaded.error());
    campaign_ = *loaded;
    entries_.clear();
    worker_.start([this, campaign = *loaded, plan](const Errand& errand) {
        for (std::size_t i = 0; i < campaign.levels.size() && !errand.stop.stop_requested(); ++i) {
            const std::string& file = campaign.levels[i];
            errand.post([this, file, entry = review(campaign.folder / file, plan, errand.stop)] {
                entries_[file] = entry;
            });
            errand.progress(static_cast<double>(i + 1) / static_cast<double>(campaign.levels.size()));
        }
    });
    return {};
}

void CampaignReview::close() {
    worker_.cancel();
    campaign_.reset();
}

Result<> CampaignReview::move(int from, int to) {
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
