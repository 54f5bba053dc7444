#pragma once

#include "editor/jobs/worker.hpp"
#include "engine/analysis/summary.hpp"
#include "engine/formats/files.hpp"

namespace snakelab {

/// Real runs, from a folder of replays.
class PlayerRuns {
public:
    explicit PlayerRuns(ResultQueue& results) : worker_(results) {}

    /// Runs of one level. `paths` goes with `outcomes`.
    struct Runs {
        std::vector<Outcome> outcomes;
        std::vector<Path> paths;
        Summary summary;  ///< Of the runs that were played to their end.
        int unfinished = 0;
        int other_versions = 0;  ///< By name or, without names, by blocks; counted or not.
        int other_levels = 0;
        int not_people = 0;  ///< By bots, or with rewinds and the like.
        int several_people = 0;
        int anonymous = 0;  ///< That do not say who played; counted or not.
    };

    /// Which of the doubtful runs count.
    struct Counting {
        bool other_versions = false;
        bool anonymous = false;

        friend bool operator==(const Counting&, const Counting&) = default;
    };

    void open(Path folder);
    void close();
    void set_level(const Level& level);
    void set_counting(Counting counting);

    const Path& folder() const { return folder_; }
    bool busy() const { return worker_.busy(); }
    double progress() const { return worker_.progress(); }
    const Runs& runs() const { return runs_; }
    /// Files that could not be used, and why.
    const std::vector<std::string>& unusable() const { return unusable_; }
    Counting counting() const { return counting_; }

private:
    struct Run {
        Path path;
        std::string level_name;
        std::string player;
        Level rules_only;
        Outcome outcome;
    };

    void sort_runs();

    Path folder_;
    std::vector<Run> all_;
    std::vector<std::string> unusable_;
    Level level_;
    Counting counting_;
    Runs runs_;
    Worker worker_;
};

}  // namespace snakelab
