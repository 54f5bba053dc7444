#include "editor/panels/controls/model_figures.hpp"

#include <fmt/core.h>

namespace snakelab {
namespace {

std::string rating_text(const Rating& rating, bool of_wins) {
    return of_wins ? ui::percent(rating.value) : fmt::format("{:.1f}", rating.value);
}

std::string interval_text(const Rating& rating, bool of_wins) {
    if (!of_wins) return fmt::format("±{:.1f}", rating.interval.max - rating.value);
    return fmt::format("{:.0f}–{:.0f}", 100 * rating.interval.min, 100 * rating.interval.max);
}

}  // namespace

Colour model_colour(std::size_t model) {
    return std::array{ui::theme().warning, ui::theme().accent, ui::theme().secondary}[model];
}

std::string describe(const ModelRatings& models, std::size_t model) {
    const Rating& rating = models.ratings[model];
    const std::string_view name = name_of(player_models[model]);
    if (rating.games == 0) return fmt::format("No game of {} ended in the time allowed.", name);
    return fmt::format("{} {} {} in {} games. The 95% interval is {}{}.", name,
                       models.of_wins ? "wins" : "scores", rating_text(rating, models.of_wins), rating.games,
                       interval_text(rating, models.of_wins), models.of_wins ? "%" : "");
}

void model_columns(const ModelRatings* models, bool named, bool stale) {
    const float width = std::floor(ui::room() / player_models.size());
    const float line = ImGui::GetTextLineHeight();
    for (std::size_t i = 0; i < player_models.size(); ++i) {
        if (i > 0) ImGui::SameLine(0, 0);
        ImVec2 at = ImGui::GetCursorScreenPos();
        ImGui::Dummy({width, 2 * line});
        if (named) {
            ui::draw_text(at, name_of(player_models[i]), ui::theme().muted);
            at.y += line;
        }
        if (models != nullptr && !stale) ui::tip(describe(*models, i));
        if (models == nullptr || models->ratings[i].games == 0) {
            ui::draw_text(at, "–", ui::theme().muted);
            continue;
        }
        const std::string value = rating_text(models->ratings[i], models->of_wins);
        ui::draw_text(at, value, stale ? ui::theme().muted : model_colour(i), {}, Font::strong);
        const ImVec2 next = named ? ImVec2(ui::measure(value, Font::strong).x + px(5), 0) : ImVec2(0, line);
        ui::draw_text(at + next,
                      ui::fitted(interval_text(models->ratings[i], models->of_wins), width - next.x),
                      ui::theme().muted);
    }
}

}  // namespace snakelab
