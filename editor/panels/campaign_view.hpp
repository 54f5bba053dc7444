#pragma once

#include "editor/files/level_files.hpp"
#include "editor/panels/board/thumbnails.hpp"
#include "editor/panels/controls/commands.hpp"
#include "editor/playtest/campaign_review.hpp"

namespace snakelab {

/// The open campaign: its difficulty curve, and each level with its problems. Fills the current window.
void campaign_view(ReadOnly<CampaignReview> review, const BotChoice& bot, Thumbnails& thumbnails,
                   ReadOnly<LevelFiles> files, ReadOnly<Prompts> prompts, Commands& commands);

}  // namespace snakelab
