#include "editor/tools/rival_tool.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <set>

#include "engine/generate/new_rivals.hpp"
#include "engine/level/rivals.hpp"

namespace snakelab {

RivalPlan plan_rival(Level level, int like, Cell head, std::optional<Heading> heading, Symmetry symmetry) {
    RivalPlan plan{.rival = rival_like(level, like)};
    plan.rival.start = head;
    plan.rival.heading = heading ? *heading : aimed(level, plan.rival).heading;
    plan.room = add_rival(level, plan.rival);
    if (!plan.room) return plan;
    std::set<Cell> left_out;
    for (const Mirror mirror : mirrors_of(symmetry).subspan(1)) {
        const Rival twin = rival_of(transformed(as_thing(plan.rival), mirror.on(level.map.bounds().size())));
        if (twin.start == level.start || std::ranges::count(level.rivals, twin.start, &Rival::start) > 0)
            continue;
        const Result<> added = add_rival(level, twin);
        if (added) {
            plan.twins.push_back(twin);
            continue;
        }
        left_out.insert(twin.start);
        plan.room_for_twins =
            fail(fmt::format("{} left out: {}",
                             left_out.size() == 1 ? "a mirror image was"
                                                  : fmt::format("{} mirror images were", left_out.size()),
                             added.error().cause));
    }
    return plan;
}

Result<> place_rivals(Document& document, const RivalPlan& plan) {
    if (!plan.room) return fail("the rival cannot be placed: " + plan.room.error().cause);
    return document
        .preview("Place rival",
                 [&](Draft& draft) {
                     draft.level.rivals.push_back(plan.rival);
                     draft.level.rivals.insert(draft.level.rivals.end(), plan.twins.begin(),
                                               plan.twins.end());
                 })
        .and_then([&] { return plan.room_for_twins; });
}

Result<> move_rival(Document& document, int position, Cell by, Symmetry symmetry) {
    const Level& level = document.settled().level;
    const Rect board = level.map.bounds();
    const Cell from = level.rivals[position].start;
    return document.preview("Move rival", [&](Draft& draft) {
        for (std::size_t i = 0; i < level.rivals.size(); ++i) {
            const auto mirrors = mirrors_of(symmetry);
            const auto mirror = std::ranges::find(mirrors, level.rivals[i].start,
                                                  [&](Mirror each) { return each(from, board.size()); });
            if (mirror != mirrors.end())
                draft.level.rivals[i].start = (*mirror)(board.nearest(from + by), board.size());
        }
    });
}

}  // namespace snakelab
