#include "editor/panels/controls/tile_palette.hpp"

#include "engine/level/plain_words.hpp"
#include "engine/level/tile_kinds.hpp"

namespace snakelab {
namespace {

float palette_gap() { return px(2); }
float swatch_inset() { return px(3); }

}  // namespace

std::string solidity_of(const Level& level, Tile tile) {
    if (!has_kind(tile)) return {};
    const std::string& solid = level.tile_kinds[kind_of(tile)].solid;
    return solid == "false" ? "" : "Solid " + clause_for(level, solid);
}

std::vector<TilePalette::Entry> TilePalette::entries_of(const Level& level) {
    const std::vector<TileLook> looks = tile_looks(level, board_theme_of(level));
    std::vector<Entry> entries;
    for (int number = 0; number < tile_count(level); ++number) {
        const auto tile = static_cast<Tile>(number);
        const std::string name = ui::fitted(name_of(level, tile), px(130));
        entries.push_back({tile, name, ImGui::GetFrameHeight() + ui::measure(name).x + px(10),
                           has_kind(tile) ? std::optional(looks[kind_of(tile)]) : std::nullopt});
    }
    return entries;
}

void TilePalette::swatch(const Level& level, const Entry& entry, ImVec2 corner, float side) {
    const BoardTheme theme = board_theme_of(level);
    const ImVec2 end = corner + ImVec2(side, side);
    if (entry.look) return swatches_.draw(*entry.look, theme, corner, end);
    const std::array colours{theme.floor, theme.no_spawn, theme.block};
    ui::canvas().AddRectFilled(corner, end, paint_of(colours[static_cast<int>(entry.tile)]), px(2));
    if (entry.tile != Tile::block) stroke_rect(corner, end, paint_of(ui::theme().hover), px(2), px(1));
    if (entry.tile == Tile::no_spawn)
        draw_icon(Icon::cross, (corner + end) * 0.5F, side / 2, paint_of(ui::theme().faint));
}

bool TilePalette::button(const Level& level, const Entry& entry, bool lit, bool named,
                         std::string_view help) {
    const ui::Id id(static_cast<int>(entry.tile));
    const float height = ImGui::GetFrameHeight();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const bool clicked = ui::button("##tile", "", named ? entry.named_width : height, lit);
    if (ImGui::IsItemHovered()) {
        std::string tip =
            fmt::format("{}, written {}", name_of(level, entry.tile), letter_of(level, entry.tile));
        for (const std::string& line : {solidity_of(level, entry.tile), std::string(help)})
            if (!line.empty()) tip += '\n' + line;
        ui::tip(tip);
    }
    swatch(level, entry, corner + ImVec2(swatch_inset(), swatch_inset()), height - 2 * swatch_inset());
    // A swatch hides most of a lit button's colour.
    if (lit && !named)
        stroke_rect(corner, corner + ImVec2(height, height), paint_of(ui::theme().text), px(4), px(2));
    if (named)
        ui::draw_text(corner + ImVec2(height + px(2), height / 2), entry.name, ui::theme().text, {0, 0.5F});
    return clicked;
}

std::optional<Tile> TilePalette::strip(const Level& level, Tile chosen, float width, std::string_view help) {
    const ui::Id id("palette");
    const std::vector<Entry> entries = entries_of(level);
    float with_names = 0;
    for (const Entry& entry : entries) with_names += entry.named_width + palette_gap();
    const bool named = with_names <= std::min(width, px(300));
    const float list_width = px(124);
    const auto fitting = static_cast<std::size_t>(
        std::max((width - list_width) / (ImGui::GetFrameHeight() + palette_gap()), 0.0F));

    std::optional<Tile> clicked;
    for (const Entry& entry :
         std::span(entries).first(named ? entries.size() : std::min(fitting, entries.size()))) {
        if (button(level, entry, entry.tile == chosen, named, help)) clicked = entry.tile;
        ImGui::SameLine(0, palette_gap());
    }
    if (named) return clicked;
    ImGui::SetNextItemWidth(list_width);
    if (ui::begin_combo("##all", name_of(level, chosen))) {
        for (const Entry& entry : entries) {
            const ui::Id row(static_cast<int>(entry.tile));
            const ImVec2 corner = ImGui::GetCursorScreenPos();
            ImGui::Dummy({entry.named_width + px(8), 0});
            ImGui::SetCursorScreenPos(corner);
            if (ui::list_row(entry.name, entry.tile == chosen, ui::theme().text, px(24)))
                clicked = entry.tile;
            swatch(level, entry, corner - px(0, 1), px(18));
        }
        ImGui::EndCombo();
    }
    ui::tip(help);
    return clicked;
}

std::optional<Tile> TilePalette::grid(const Level& level, Tile chosen) {
    constexpr int most_named_lines = 5;
    const std::vector<Entry> entries = entries_of(level);
    const float width = ui::room();
    // Which entries start a line.
    const auto line_starts = [&](bool named) {
        std::vector<bool> starts;
        float used = width;
        for (const Entry& entry : entries) {
            const float own = (named ? entry.named_width : ImGui::GetFrameHeight()) + palette_gap();
            starts.push_back(used + own > width);
            used = starts.back() ? own : used + own;
        }
        return starts;
    };
    const bool named = std::ranges::count(line_starts(true), true) <= most_named_lines;
    const std::vector<bool> starts = line_starts(named);

    std::optional<Tile> clicked;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(palette_gap(), palette_gap()));
    for (const Entry& entry : entries) {
        if (!starts[static_cast<int>(entry.tile)]) ImGui::SameLine();
        if (button(level, entry, entry.tile == chosen, named, "")) clicked = entry.tile;
    }
    ImGui::PopStyleVar();
    ImGui::Spacing();
    return clicked;
}

}  // namespace snakelab
