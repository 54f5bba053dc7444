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
        int anonymous = 0;   ///< That do not say who played; counted or not.
    };

    bool count_other_versions = false;
    bool count_anonymous = false;

    void open(Path folder);
    void close();
    void update(const Level& level);

    const Path& folder() const { return folder_; }
    bool busy() const { return worker_.busy(); }
    double progress() const { return worker_.progress(); }
    const Runs& runs() const { return runs_; }
    /// Files that could not be used, and why.
    const std::vector<std::string>& unusable() const { return unusable_; }
    std::uint64_t revision() const { return revision_; }

private:
    struct Run {
        Path path;
        std::string level_name;
        std::string player;
        Level rules_only;
        Outcome outcome;
    };

    Path folder_;
    std::vector<Run> all_;
    std::vector<std::string> unusable_;
    std::optional<std::tuple<Level, bool, bool>> sorted_for_;
    Runs runs_;
    std::uint64_t revision_ = 0;
    Worker worker_;
};

}  // namespace snakelab
