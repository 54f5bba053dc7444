#pragma once

#include "editor/play/records.hpp"
#include "engine/formats/files.hpp"

namespace snakelab {

/// Best scores and wins, one small file a level. A level is known by its layout and rules, so that a new
/// name or colour keeps its record, and a new rule starts another. A win in a campaign has a file of its
/// own, which outlasts the rules.
class Scores : public RecordStore {
public:
    explicit Scores(Path folder) : folder_(std::move(folder)) {}

    Record of(const Level& level) override;
    Result<> merge(const Level& level, const Record& record) override;
    bool was_won(const CampaignLevel& level) override;
    Result<> mark_won(const CampaignLevel& level) override;

private:
    Path folder_;
};

}  // namespace snakelab
