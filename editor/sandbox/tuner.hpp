#pragma once

#include "editor/document/document.hpp"
#include "editor/document/worker.hpp"
#include "engine/analysis/tuning.hpp"

namespace snakelab {

/// Sweeps and auto-tuning, in the background.
class Tuner {
public:
    explicit Tuner(Inbox& inbox) : worker_(inbox) {}

    Variation variation{"speed.start", {5, 40}};
    double target = 0.6;

    /// Chooses the key, with the range of its slider.
    void vary(const Key& key);
    /// Chooses another key if this level lacks the chosen one, or it has no effect there.
    void follow_edit(const Level& level);
    void sweep(const Level& level, const BatchPlan& plan);
    /// If the target is reached, and the level is still the same, sets the key as one undo step.
    void tune(Document& document, const BatchPlan& plan);
    void cancel();

    bool busy() const { return worker_.busy(); }
    double progress() const { return worker_.progress(); }
    /// Of `probed_key`.
    const std::vector<Probe>& probes() const { return probes_; }
    const std::string& probed_key() const { return probed_key_; }
    const std::string& report() const { return report_; }
    /// Whether the probes and the report are of this very level.
    bool is_about(const Level& level) const { return level == level_; }
    bool failed() const { return failed_; }

private:
    void begin(const Level& level);
    TuneProgress progress_to(const Errand& errand);
    void conclude(std::string report, bool failed);

    std::vector<Probe> probes_;
    Level level_;
    std::string probed_key_;
    std::string report_;
    bool failed_ = false;
    Worker worker_;
};

}  // namespace snakelab
