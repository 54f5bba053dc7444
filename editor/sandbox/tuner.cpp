#include "editor/sandbox/tuner.hpp"

#include "engine/level/relevance.hpp"

namespace snakelab {

void Tuner::vary(const Key& key) { variation = {key.name(), key.field().usual}; }

void Tuner::follow_edit(const Level& level) {
    const Result<Key> key = Key::find(level, variation.key);
    if (!key || !why_irrelevant(level, *key).empty())
        vary(*Key::find(level, uses_speed(level) ? "speed.start" : "speed.tick_ms"));
}

void Tuner::begin(const Level& level) {
    level_ = level;
    probes_.clear();
    probed_key_ = variation.key;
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

TuneProgress Tuner::progress_to(const Errand& errand) {
    return [this, &errand](std::span<const Probe> probes, double share) {
        errand.post([this, copy = std::vector(probes.begin(), probes.end())] { probes_ = copy; });
        errand.progress(share);
    };
}

void Tuner::sweep(const Level& level, const BatchPlan& plan) {
    constexpr int points = 13;
    begin(level);
    worker_.start([this, level, plan, varied = variation](const Errand& errand) {
        if (const auto swept = snakelab::sweep(level, varied, points, plan, errand.stop, progress_to(errand));
            !swept)
            errand.post([this, error = swept.error()] { conclude(error.describe(), true); });
    });
}

void Tuner::tune(Document& document, const BatchPlan& plan) {
    begin(document.level());
    worker_.start([this, &document, level = document.level(), plan, varied = variation,
                   wanted = target](const Errand& errand) {
        errand.post([this, &document, level,
                     tuning = snakelab::tune(level, varied, wanted, plan, errand.stop, progress_to(errand))] {
            if (!tuning) return conclude(tuning.error().describe(), true);
            if (!tuning->reached) return conclude(tuning->report, true);
            if (document.level() != level || document.in_gesture())
                return conclude(
                    "The level changed during the search, so nothing was applied. " + tuning->report, true);
            const Key key = *Key::find(level, probed_key_);
            document.edit("Auto-tune " + key.name(),
                          [&](Draft& draft) { return set_key(draft, key, key.get(tuning->level)); });
            level_ = document.level();
            conclude("Applied. " + tuning->report, false);
        });
    });
}

}  // namespace snakelab
