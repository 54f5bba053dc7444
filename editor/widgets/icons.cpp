#include "editor/widgets/icons.hpp"

#include <vector>

#include "editor/widgets/imgui_compat.hpp"
#include "engine/base/text.hpp"

namespace snakelab {
namespace {

constexpr std::array<std::string_view, static_cast<int>(Icon::dot) + 1> drawings{
    "F 8 4 13 11 3 11",
    "F 5 3 12 8 5 13",
    "F 3 5 13 5 8 12",
    "F 11 3 11 13 4 8",
    "F 4 2 14 8 4 14",
    "F 3.5 2.5 6.5 2.5 6.5 13.5 3.5 13.5;F 9.5 2.5 12.5 2.5 12.5 13.5 9.5 13.5",
    "L 10.5 3 5.5 8 10.5 13",
    "L 5.5 3 10.5 8 5.5 13",
    "L 12 3 7 8 12 13;L 4 3 4 13",
    "L 4 3 9 8 4 13;L 12 3 12 13",
    "L 3 5 5.5 2.8 9 2.3 12.3 4 13.7 8 12.3 12 8 13.7 4.5 12.5 2.6 10;F 1.5 2 6.5 6.8 1.5 7.3",
    "P 2 2 14 2 14 14 2 14;D 5.3 5.3 1.2;D 8 8 1.2;D 10.7 10.7 1.2",
    "L 2 6 2 2 6 2;L 10 2 14 2 14 6;L 14 10 14 14 10 14;L 6 14 2 14 2 10",
    "L 5.5 2 5.5 14;L 10.5 2 10.5 14;L 2 5.5 14 5.5;L 2 10.5 14 10.5",
    "F 6.5 3 6.5 13 1 13;P 9.5 3 15 13 9.5 13",
    "F 3 6.5 13 1 13 6.5;P 3 9.5 13 9.5 13 15",
    "L 13 5 10.5 2.8 7 2.3 3.7 4 2.3 8 3.7 12 8 13.7;F 14.5 2 14.5 7.3 9.5 6.8",
    "L 2 4 14 4;L 6 4 6 1.8 10 1.8 10 4;L 3.7 4 4.5 14 11.5 14 12.3 4",
    "L 8 3 8 13;L 3 8 13 8",
    "P 1 3 6 3 8 5 15 5 15 13 1 13",
    "L 2.5 8.5 6.5 12.5 13.5 4",
    "P 8 2 15 14 1 14;L 8 6 8 10;D 8 11.9 0.9",
    "L 3 3 13 13;L 13 3 3 13",
    "D 8 8 2.5",
};

}  // namespace

IconStrokes::IconStrokes(Icon icon) : strokes(drawings[static_cast<int>(icon)]) {}

void draw_icon(IconStrokes icon, ImVec2 centre, float size, ImU32 colour) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float unit = size / 16;
    const float thickness = std::max(1.0F, 1.4F * unit);
    std::vector<float> numbers;
    std::vector<ImVec2> points;
    for (std::string_view stroke : split(icon.strokes, ';')) {
        const char kind = take_word(stroke)[0];
        numbers.clear();
        points.clear();
        while (const auto number = parse_number(take_word(stroke)))
            numbers.push_back(static_cast<float>(*number));
        for (std::size_t i = 0; i + 1 < numbers.size(); i += 2)
            points.emplace_back(centre.x + (numbers[i] - 8) * unit, centre.y + (numbers[i + 1] - 8) * unit);
        if (kind == 'C')
            list.AddCircle(points[0], numbers[2] * unit, colour, 20, thickness);
        else if (kind == 'D')
            list.AddCircleFilled(points[0], numbers[2] * unit, colour, 16);
        else if (kind == 'F')
            list.AddConvexPolyFilled(points.data(), static_cast<int>(points.size()), colour);
        else
            stroke_path(points, colour, thickness, kind == 'P');
    }
}

}  // namespace snakelab
