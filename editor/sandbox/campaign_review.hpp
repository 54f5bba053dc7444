#pragma once

#include <map>

#include "editor/document/worker.hpp"
#include "engine/analysis/checks.hpp"
#include "engine/analysis/summary.hpp"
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
    };

    explicit CampaignReview(Inbox& inbox) : worker_(inbox) {}

    Result<> open(const Path& folder, const BatchPlan& plan);
    void close();
    /// Moves a level, and saves the new order. If that fails, the order stays.
    Result<> move(int from, int to);

    const std::optional<Campaign>& campaign() const { return campaign_; }
    /// Null until it is in.
    const Entry* entry(const std::string& file) const;
    bool busy() const { return worker_.busy(); }
    double progress() const { return worker_.progress(); }

private:
    std::optional<Campaign> campaign_;
    std::map<std::string, Entry> entries_;
    Worker worker_;
};

}  // namespace snakelab
