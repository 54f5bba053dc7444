#pragma once

#include "editor/document/document.hpp"
#include "editor/jobs/worker.hpp"
#include "engine/analysis/tuning.hpp"

namespace snakelab {

/// Those that make a difference: parameters, then the speed, then the rest. There is always one.
std::vector<Setting> settings_to_vary(const Level& level);

/// Sweeps and auto-tuning, in the background.
class Tuner {
public:
    explicit Tuner(ResultQueue& results) : worker_(results) {}

    Variation variation{"speed.start", {5, 40}};
    double target = 0.6;

    /// Chooses the setting, with the range of its slider.
    void vary(const Level& level, const Setting& setting);
    /// Chooses another setting if this level lacks the chosen one, or it has no effect there.
    void follow_edit(const Level& level);
    void sweep(const Draft& draft, const BatchPlan& plan);
    /// If the target is reached, and the level is still the same, sets the setting as one undo step.
    void tune(Document& document, const BatchPlan& plan);
    void cancel();
    /// For another level: stops, and drops the probes and the report.
    void forget();

    bool busy() const { return worker_.busy(); }
    double progress() const { return worker_.progress(); }
    /// Of `probed_setting`.
    const std::vector<Probe>& probes() const { return probes_; }
    const std::string& probed_setting() const { return probed_setting_; }
    const std::string& report() const { return report_; }
    /// Whether the probes and the report are of the level as it is now.
    bool is_current() const { return current_; }
    bool failed() const { return failed_; }

private:
    void begin(const Level& level);
    Variation variation_in(const Draft& draft) const;
    TuneProgress progress_to(const Job& job);
    void conclude(std::string report, bool failed);

    std::vector<Probe> probes_;
    Level level_;
    Range usual_;  ///< What `vary` chose.
    std::string probed_setting_;
    std::string report_;
    bool current_ = true;
    bool failed_ = false;
    Worker worker_;
};

}  // namespace snakelab
