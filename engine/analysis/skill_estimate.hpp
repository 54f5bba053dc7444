#pragma once

#include "engine/analysis/least_squares.hpp"
#include "engine/analysis/observed_runs.hpp"

namespace snakelab {

/// A `Skill` as the fit sees it: each parameter as the square root of its share of the plausible range, so
/// that a step means about as much in each, and for a good player as for a poor one.
using SkillPoint = Vector;
SkillPoint point_of(const Skill& skill);
/// The nearest that is allowed.
Skill skill_at(const SkillPoint& point);
/// How far one parameter is taken to stray from what the others suggest, before any run is seen.
inline constexpr double usual_deviation = 0.18;

/// A game that a model played in place of an observed run.
struct TrialGame {
    int level = 0;
    SkillPoint skill;
    RateCounts counts;
};

/// A normal distribution.
struct SkillEstimate {
    SkillPoint mean;
    Matrix precision;
    /// What to predict with: `mean`, drawn towards the usual models as far as the runs look like one of them.
    SkillPoint best;

    Vector deviations() const;
};

/// The skill within `bounds` that best explains `runs`, going by trial games on their levels with skills
/// about there.
SkillEstimate estimate_skill(std::span<const ObservedRuns::Run> runs, std::span<const TrialGame> trials,
                             std::span<const Range> bounds);

}  // namespace snakelab
