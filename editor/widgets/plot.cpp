#include "editor/widgets/plot.hpp"

#include <cmath>

namespace snakelab {
namespace {

Range widened(Range range) {
    return range.max > range.min ? range
                                 : Range{range.min, range.min + std::max(1.0, std::abs(range.min) / 10)};
}

std::string tick_text(double value) {
    if (std::abs(value) >= 1e6) return fmt::format("{:.4g}M", value / 1e6);
    return std::abs(value) >= 1e4 ? fmt::format("{:.4g}k", value / 1e3) : fmt::format("{:.5g}", value + 0.0);
}

template <class Visit>
void for_each_tick(Range range, double most, bool whole, Visit visit) {
    const double step = round_step(std::max((range.max - range.min) / std::max(most, 1.0), whole ? 1 : 1e-9));
    const double first = std::ceil(range.min / step);
    for (int i = 0; i <= most + 1 && (first + i) * step <= range.max + step / 1000; ++i)
        visit((first + i) * step);
}

}  // namespace

Plot::Plot(const char* id, Axis x, Axis y, float height) : x_(widened(x.range)), y_(widened(y.range)) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{std::max(ui::room(), px(80)), height};
    ImGui::InvisibleButton(id, size);
    min_ = corner + px(40, 26);
    max_ = corner + size - px(12, 36);
    visible_ = ImGui::IsItemVisible();
    if (!visible_) return;
    if (ImGui::IsItemHovered())
        hovered_ = std::lerp(x_.min, x_.max,
                             std::clamp((ImGui::GetMousePos().x - min_.x) / (max_.x - min_.x), 0.0F, 1.0F));

    ui::draw_text(corner, ui::fitted(y.title, size.x), ui::theme().muted);
    ui::draw_text({(min_.x + max_.x) / 2, corner.y + size.y}, ui::fitted(x.title, size.x), ui::theme().muted,
                  {0.5F, 1});
    for_each_tick(y_, (max_.y - min_.y) / px(20), y.whole, [&](double value) {
        const float level = std::round(at({x_.min, value}).y);
        ui::canvas().AddRectFilled({min_.x, level}, {max_.x, level + 1}, paint_of(ui::theme().line));
        ui::draw_text({min_.x - px(6), level}, tick_text(value), ui::theme().muted, {1, 0.5F});
    });
    ui::canvas().AddRectFilled({min_.x, max_.y}, {max_.x, max_.y + 1}, paint_of(ui::theme().muted));
    for_each_tick(x_, (max_.x - min_.x) / px(44), x.whole, [&](double value) {
        const float place = std::round(at({value, y_.min}).x);
        ui::canvas().AddRectFilled({place, max_.y}, {place + 1, max_.y + px(3)}, paint_of(ui::theme().muted));
        ui::draw_text({place, max_.y + px(3)}, tick_text(value), ui::theme().muted, {0.5F, 0});
    });
}

ImVec2 Plot::at(Point point) const {
    const auto share = [](double value, Range range) {
        return static_cast<float>(std::clamp((value - range.min) / (range.max - range.min), 0.0, 1.0));
    };
    return {std::lerp(min_.x, max_.x, share(point.x, x_)), std::lerp(max_.y, min_.y, share(point.y, y_))};
}

void Plot::line(std::span<const Point> points, Colour colour) const {
    if (!visible_) return;
    std::vector<ImVec2> path;
    for (const Point point : points) path.push_back(at(point));
    stroke_path(path, paint_of(colour), px(2));
}

void Plot::bar(Range x, Range y, Colour colour, float opacity) const {
    const ImVec2 corner = at({x.min, y.max});
    const ImVec2 far = at({x.max, y.min});
    if (visible_)
        ui::canvas().AddRectFilled(corner, {std::max(far.x - 1, corner.x + px(1)), far.y},
                                   paint_of(colour, opacity));
}

void Plot::dot(Point point, Colour colour) const {
    if (visible_) ui::canvas().AddCircleFilled(at(point), px(4), paint_of(colour));
}

std::optional<std::size_t> Plot::pick(std::span<const Point> points) const {
    if (!hovered_ || points.empty()) return std::nullopt;
    const auto nearest =
        std::ranges::min_element(points, {}, [&](Point point) { return std::abs(point.x - *hovered_); });
    dot(*nearest, ui::theme().text);
    return nearest - points.begin();
}

}  // namespace snakelab
