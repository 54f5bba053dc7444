#pragma once

#include <map>

#include "editor/files/source_file.hpp"
#include "editor/jobs/worker.hpp"
#include "engine/analysis/checks.hpp"
#include "engine/analysis/model_ratings.hpp"
#include "engine/formats/campaign.hpp"

namespace snakelab {

/// A campaign with each level's problems and estimated difficulty, which come in one by one.
class CampaignReview {
public:
    struct Entry {
        std::string name;
        std::string error;  ///< Why the file cannot be read.
        bool has_goal = false;
        std::vector<std::string> problems;
        Summary summary;
        std::string refusal;                         ///< Why the bot cannot play it.
        std::optional<Result<ModelRatings>> models;  ///< They come after every level has the rest.
    };

    explicit CampaignReview(ResultQueue& results) : worker_(results) {}

    Result<> open(const Path& folder, const BatchPlan& plan);
    void close();
    /// Follows changes to campaign.toml and the folder. Call it a few times a second. True if it reloaded.
    bool poll();
    /// Moves a level, and saves the new order. If that fails, the order stays. If the order on disk is not
    /// the one shown, it is reloaded and nothing is saved.
    Result<> move(int from, int to);
    /// The same, `by` places from wherever the level is now.
    Result<> move(const std::string& file, int by);

    const std::optional<Campaign>& campaign() const { return campaign_; }
    /// Null until it is in.
    const Entry* entry(const std::string& file) const;
    /// Set while what is on disk cannot be loaded.
    const std::optional<Error>& trouble() const { return trouble_; }
    bool busy() const { return worker_.busy(); }
    double progress() const { return worker_.progress(); }

private:
    void reload();
    /// Starts on the levels that have no entry, or whose file has changed.
    void review_changed_levels();

    std::optional<Campaign> campaign_;
    std::map<std::string, Entry> entries_;
    BatchPlan plan_;
    std::optional<Error> trouble_;
    FileWatch folder_watch_;
    FileWatch list_watch_;
    std::map<std::string, FileWatch> level_watches_;
    Worker worker_;
};

}  // namespace snakelab
