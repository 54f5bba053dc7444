#include "editor/panels/board/board_tint.hpp"

#include <cmath>
#include <map>

#include "editor/widgets/theme.hpp"
#include "engine/level/look.hpp"

namespace snakelab {
namespace {

Overlay heat_of(const Grid<std::uint32_t>& counts, HeatMap heat, const BoardTheme& theme) {
    Overlay overlay{Tint(counts.width(), counts.height()), std::ranges::max(counts.values())};
    std::array<std::uint32_t, 256> ramp{};
    for (int i = 0; std::uint32_t& colour : ramp) colour = heat_colour(heat, i++ / 255.0, theme);
    std::ranges::transform(counts.values(), overlay.tint.values().begin(), [&](std::uint64_t count) {
        return count == 0 ? 0 : ramp[count * 255 / overlay.hottest];
    });
    return overlay;
}

}  // namespace

std::uint32_t heat_colour(HeatMap heat, double share, const BoardTheme& theme) {
    const bool deaths = heat == HeatMap::deaths;
    const auto warmth = static_cast<float>(share);
    const auto [cold, hot] = deaths ? theme.deaths : theme.traffic;
    return paint_of(mixed(cold, hot, warmth * warmth),
                    std::lerp(deaths ? 0.16F : 0.03F, 0.9F, deaths ? std::pow(warmth, 0.8F) : warmth));
}

std::uint32_t rival_death_colour(double share, const BoardTheme& theme) {
    BoardTheme recoloured = theme;
    recoloured.deaths = theme.traffic;
    return heat_colour(HeatMap::deaths, share, recoloured);
}

Overlay overlay_of(const LiveDifficulty& difficulty, Cell board, HeatMap heat, bool checks,
                   const BoardTheme& theme) {
    if (heat == HeatMap::traffic)
        return difficulty.traffic().bounds().size() == board ? heat_of(difficulty.traffic(), heat, theme)
                                                             : Overlay{};
    if (heat == HeatMap::deaths) {
        Grid<std::uint32_t> counts(board.x, board.y);
        std::map<Cell, std::uint32_t> by_rivals;
        for (const Outcome& outcome : difficulty.figures().outcomes) {
            if (!is_death(outcome.cause) || !counts.contains(outcome.head)) continue;
            ++counts[outcome.head];
            if (outcome.cause == Cause::snake) ++by_rivals[outcome.head];
        }
        Overlay overlay = heat_of(counts, heat, theme);
        for (const auto& [cell, count] : by_rivals)
            if (2 * count > counts[cell])
                overlay.tint[cell] = rival_death_colour(1.0 * counts[cell] / overlay.hottest, theme);
        return overlay;
    }
    if (!checks || difficulty.checks() == nullptr) return {};
    const Survey& survey = difficulty.checks()->survey;
    if (survey.terrain.bounds().size() != board ||
        survey.unreachable + survey.dead_ends + survey.corridors == 0)
        return {};
    const std::array<std::uint32_t, 4> colours{0, paint_of(theme.unreachable, 0.35F),
                                               paint_of(theme.dead_end, 0.45F),
                                               paint_of(theme.corridor, 0.13F)};
    Overlay overlay{Tint(board.x, board.y)};
    std::ranges::transform(survey.terrain.values(), overlay.tint.values().begin(),
                           [&](Terrain terrain) { return colours[static_cast<int>(terrain)]; });
    return overlay;
}

}  // namespace snakelab
