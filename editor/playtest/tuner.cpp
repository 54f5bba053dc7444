#include "editor/playtest/tuner.hpp"

#include "engine/level/relevance.hpp"

namespace snakelab {

std::vector<Setting> settings_to_vary(const Level& level) {
    std::vector<Setting> settings = Setting::all(level);
    std::erase_if(settings, [&](const Setting& setting) { return !can_vary(level, setting); });
    std::ranges::stable_sort(settings, {}, [](const Setting& setting) {
        return setting.name().starts_with("params.") ? 0 : setting.name().starts_with("speed.") ? 1 : 2;
    });
    return settings;
}

void Tuner::vary(const Level& level, const Setting& setting) {
    usual_ = setting.usual(level);
    variation = {setting.name(), usual_};
}

void Tuner::follow_edit(const Level& level) {
    current_ = level == level_;
    const Result<Setting> setting = Setting::find(level, variation.setting);
    if (!setting || !can_vary(level, *setting)) {
        const std::vector<Setting> choices = settings_to_vary(level);
        return vary(level, choices.front());
    }
    // A parameter's range follows its slider's ends, until another range is typed.
    if (variation.range.min == usual_.min && variation.range.max == usual_.max) vary(level, *setting);
}

void Tuner::begin(const Level& level) {
    level_ = level;
    current_ = true;
    probes_.clear();
    probed_setting_ = variation.setting;
    conclude("", false);
}

void Tuner::conclude(std::string report, bool failed) {
    report_ = std::move(report);
    failed_ = failed;
}

void Tuner::cancel() {
    worker_.cancel();
    conclude("Cancelled. The level is unchanged.", false);
}

void Tuner::forget() {
    worker_.cancel();
    probes_.clear();
    conclude("", false);
}

TuneProgress Tuner::progress_to(const Job& job) {
    return [this, &job](std::span<const Probe> probes, double share) {
        job.post([this, copy = std::vector(probes.begin(), probes.end())] { probes_ = copy; });
        job.progress(share);
    };
}

Variation Tuner::variation_in(const Draft& draft) const {
    return {variation.setting, variation.range, draft.off_board};
}

void Tuner::sweep(const Draft& draft, const BatchPlan& plan) {
    constexpr int points = 13;
    begin(draft.level);
    worker_.start([this, level = draft.level, plan, varied = variation_in(draft)](const Job& job) {
        if (const auto swept = snakelab::sweep(level, varied, points, plan, job.stop, progress_to(job));
            !swept)
            job.post([this, error = swept.error()] { conclude(error.describe(), true); });
    });
}

void Tuner::tune(Document& document, const BatchPlan& plan) {
    begin(document.level());
    worker_.start([this, &document, level = document.level(), plan, varied = variation_in(document.draft()),
                   wanted = target](const Job& job) {
        job.post([this, &document, level,
                  tuning = snakelab::tune(level, varied, wanted, plan, job.stop, progress_to(job))] {
            if (!tuning) return conclude(tuning.error().describe(), true);
            if (!tuning->reached) return conclude(tuning->report, true);
            if (document.level() != level || document.in_gesture())
                return conclude(
                    "The level changed during the search, so nothing was applied. " + tuning->report, true);
            const Setting setting = *Setting::find(level, probed_setting_);
            document.edit("Auto-tune " + setting.name(), [&](Draft& draft) {
                return change_setting(draft, setting, setting.get(tuning->level));
            });
            level_ = document.level();
            conclude("Applied. " + tuning->report, false);
        });
    });
}

}  // namespace snakelab
