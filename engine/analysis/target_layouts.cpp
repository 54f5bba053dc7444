#include "engine/analysis/target_layouts.hpp"

#include <fmt/core.h>

#include "engine/analysis/layout_changes.hpp"
#include "engine/base/random.hpp"
#include "engine/base/text.hpp"
#include "engine/generate/designs.hpp"
#include "engine/generate/generators.hpp"

namespace snakelab {
namespace {

constexpr std::string_view spare = "spare";

std::int64_t blocks_in(const Map& map, Rect rect) {
    std::int64_t count = 0;
    for_each_cell(rect, [&](Cell cell) { count += map[cell] == Tile::block ? 1 : 0; });
    return count;
}

/// Whether blocks take up half of the rim or more.
bool has_frame(const Map& map) {
    return blocks_in(map, map.bounds()) - blocks_in(map, map.bounds().grown(-1)) >=
           map.width() + map.height() - 2;
}

/// What every layout starts from.
struct BareBoard {
    Variant variant;
    Rect area;  ///< Where blocks may be added.
    LayoutLimits limits;
    CellMask keep_free;
};

/// Clears `area` of the blocks that may go. Under a symmetry, a cell that stays decides for its mirror
/// images.
BareBoard bare_board(const Variant& unchanged, Rect area, const LayoutLimits& limits) {
    const Level& level = unchanged.level;
    const Cell size = level.map.bounds().size();
    const Symmetry symmetry = symmetry_for(level, limits);
    const CellMask fixed = fixed_cells(level, limits);
    const CellMask keep_free = mask_of(clearings(level), level.map.bounds());
    BareBoard bare{unchanged, area, {mirrored(limits.locked, symmetry, size), symmetry}};
    bare.variant.level.map.edit([&](Tiles& tiles) {
        for_each_cell(tiles.bounds(), [&](Cell cell) {
            if (fixed[cell] != 0) return;
            const bool stays = std::ranges::any_of(mirrors_of(symmetry), [&](Mirror mirror) {
                const Cell image = mirror(cell, size);
                return level.map[image] == Tile::block && (fixed[image] != 0 || !area.contains(image));
            });
            tiles[cell] =
                stays && (tiles[cell] == Tile::block || keep_free[cell] == 0) ? Tile::block : Tile::empty;
        });
    });
    bare.keep_free = cells_to_keep_free(bare.variant.level, bare.limits);
    return bare;
}

Series design_series(const BareBoard& bare, int design, Spacing spacing, const std::string& subject,
                     Random& random) {
    const Stages stages = grow_design(static_cast<Design>(design), spacing, bare.area, bare.keep_free,
                                      bare.limits.symmetry, random.bits());
    return {subject, static_cast<int>(stages.size()), [stages, design, unchanged = bare.variant](int step) {
                Variant variant = with_stages(unchanged, stages, step, Tile::block);
                const Map& map = variant.level.map;
                variant.change = fmt::format("{}, {}", design_names[design],
                                             counted(blocks_in(map, map.bounds()), "block"));
                return std::optional(variant);
            }};
}

/// Each design at each spacing. The wider ones come first, since they look better; within those the seed
/// shuffles.
std::vector<Series> every_design(const BareBoard& bare, Random& random) {
    std::vector<Series> all;
    for (const Spacing spacing : {Spacing::wide, Spacing::close, Spacing::tight}) {
        for (int design = 0; design < std::ssize(design_names); ++design) {
            all.push_back(design_series(bare, design, spacing, std::string(design_names[design]), random));
            std::swap(all.back(), all.end()[-1 - random.below(design + 1)]);
        }
    }
    // No two mazes are alike, and they get harder than the rest. So more of them make up the number.
    for (const Spacing spacing : {Spacing::close, Spacing::tight})
        for (int number = 2; number <= most_target_layouts; ++number)
            all.push_back(design_series(bare, static_cast<int>(Design::maze), spacing,
                                        fmt::format("{} maze {}", spare, number), random));
    return all;
}

/// The design of `offer` with other measures. `made` counts them, so that each is a subject of its own.
std::vector<Series> variants_of(const Offer& offer, const BareBoard& bare, Random& random, int& made) {
    const auto design =
        std::ranges::find_if(design_names,
                             [&](std::string_view name) { return offer.variant.change.starts_with(name); }) -
        design_names.begin();
    std::vector<Series> all;
    for (const Spacing spacing :
         {Spacing::close, Spacing::close, Spacing::tight, Spacing::tight, Spacing::tight, Spacing::tight})
        all.push_back(design_series(bare, static_cast<int>(design), spacing,
                                    fmt::format("{} variant {}", spare, ++made), random));
    return all;
}

std::string why_out_of_reach(const Offers& offers, const WinTarget& target, bool has_blocks) {
    if (!offers.list.empty()) {
        const Summary& nearest = offers.list[0].summary;
        // A board that is too hard while it is bare does need other rules.
        if (miss_of(nearest, target) <= 2 * target_tolerance && offers.before.win_rate() > target.win_rate)
            return fmt::format(
                "A near miss: on the best layout {} wins {}, which is not quite {}. Another search, on "
                "another seed, may get there.",
                name_of(target.plan.bot), rate_text(nearest), within_tolerance_of(rate_text(target)));
    }
    const std::string bare =
        fmt::format("With {}, {} wins {}", has_blocks ? "only the blocks that must stay" : "no blocks",
                    name_of(target.plan.bot), rate_text(offers.before));
    const std::string nearest =
        offers.list.empty() ? "no layout that was tried comes nearer"
                            : "the nearest layout that was tried gives " + rate_text(offers.list[0].summary);
    return fmt::format("Blocks alone did not reach {}. {}, and {}. Ask for advice on the rules.",
                       rate_text(target), bare, nearest);
}

}  // namespace

Result<Offers> generate_to_target(const Level& level, const Comments& comments, const WinTarget& target,
                                  const LayoutLimits& limits, const std::stop_token& stop,
                                  const std::function<void(double)>& progress) {
    const Variant unchanged{"", level, comments};
    const Rect board = level.map.bounds();
    BareBoard bare = bare_board(unchanged, board.grown(has_frame(level.map) ? -1 : 0), limits);
    Result<Trial> origin = measure_against(bare.variant, target, stop);
    if (!origin) return fail(origin.error());
    const bool too_hard =
        origin->summary.win_rate() < target.win_rate && !is_on_target(origin->summary, target);
    if (bare.area != board && (too_hard || !checks_as_well(bare.variant.level, level))) {
        bare = bare_board(unchanged, board, limits);
        origin = measure_against(bare.variant, target, stop);
        if (!origin) return fail(origin.error());
    }

    Random random(target.plan.seed);
    int variants = 0;
    const Wanted wanted{
        .hits = most_target_layouts,
        .accepts = [&](const Offer& offer,
                       const Summary&) { return checks_as_well(offer.variant.level, level); },
        .more_like = [&](const Offer& offer) { return variants_of(offer, bare, random, variants); }};
    Result<Offers> offers = search_for(target, *origin, every_design(bare, random), wanted, stop,
                                       [&](const Offers&, double done) {
                                           if (progress) progress(done);
                                       });
    if (!offers) return offers;

    const bool has_blocks = blocks_in(bare.variant.level.map, board) > 0;
    const std::string failure = why_out_of_reach(*offers, target, has_blocks);
    std::erase_if(offers->list, [&](const Offer& offer) { return !offer.hits; });
    if (offers->list.empty() && is_on_target(offers->before, target) &&
        checks_as_well(bare.variant.level, level))
        offers->list.push_back({{has_blocks ? "No new blocks" : "No blocks", bare.variant.level, comments},
                                offers->before,
                                "",
                                true});
    std::ranges::stable_partition(offers->list,
                                  [](const Offer& offer) { return !offer.subject.starts_with(spare); });
    offers->list.resize(std::min<std::size_t>(offers->list.size(), most_target_layouts));
    std::ranges::stable_sort(offers->list, {},
                             [&](const Offer& offer) { return miss_of(offer.summary, target); });
    offers->reached = !offers->list.empty();
    const std::string success =
        fmt::format("{} on which {} wins {}.", counted(std::ssize(offers->list), "layout"),
                    name_of(target.plan.bot), within_tolerance_of(rate_text(target)));
    offers->report = (offers->reached ? success : failure) + offers->report;
    return offers;
}

}  // namespace snakelab
