#pragma once

#include "editor/panels/commands.hpp"
#include "editor/panels/thumbnails.hpp"
#include "editor/sandbox/campaign_review.hpp"
#include "editor/sandbox/desk.hpp"

namespace snakelab {

/// The open campaign: its difficulty curve, and each level with its problems. Fills the current window.
void campaign_view(CampaignReview& review, BotKind bot, Thumbnails& thumbnails, Desk& desk, Prompts& prompts,
                   Commands& commands);

}  // namespace snakelab
