#include "editor/panels/transport.hpp"

#include "engine/level/look.hpp"
#include "engine/level/people.hpp"
#include "engine/level/snake_look.hpp"

#include <cmath>

namespace snakelab {
namespace {

constexpr std::array<std::string_view, 4> mark_names{"Pickup", "Speed change", "Live edit", "The end"};

/// Maps ticks to pixels. A short game does not stretch over the whole bar.
struct Ruler {
    ImVec2 min;
    ImVec2 max;
    double ticks;

    float x_of(Tick tick) const {
        return std::round(min.x + static_cast<float>(static_cast<double>(tick) / ticks) * (max.x - min.x));
    }
    Tick tick_at(float x) const { return std::llround((x - min.x) / (max.x - min.x) * ticks); }
};

const Sample& sample_at(const Course& course, Tick tick) {
    return *std::prev(std::ranges::upper_bound(course.samples, tick, {}, &Sample::tick));
}

void track(const Ruler& ruler, const Course& course, int Sample::* measure, Colour colour, float height) {
    std::vector<ImVec2> points;
    float most = 1;
    const int pixels = static_cast<int>(ruler.x_of(course.recording.ticks) - ruler.min.x);
    for (int pixel = 0; pixel < pixels + 2; pixel += 2) {
        const float x = ruler.min.x + std::min(pixel, pixels);
        const auto value = static_cast<float>(sample_at(course, ruler.tick_at(x)).*measure);
        most = std::max(most, value);
        if (points.size() >= 2 && value == points.back().y && value == points[points.size() - 2].y)
            points.back().x = x;
        else
            points.emplace_back(x, value);
    }
    for (ImVec2& point : points)
        point.y = ruler.max.y - height * point.y / most * (ruler.max.y - ruler.min.y - px(12));
    stroke_path(points, paint_of(colour, 0.9F), px(1.5F));
}

void marks(const Ruler& ruler, const Course& course, const Level& level) {
    const std::vector<ItemLook> looks = item_looks(level, board_theme_of(level));
    const auto draw = [&](const Mark& mark) {
        const float x = ruler.x_of(mark.tick);
        if (mark.type == Mark::Type::death) {
            const Level& then = course.recording.level_at(mark.tick);
            return draw_icon(Icon::cross, {x, ruler.min.y + px(5)}, px(14),
                             paint_of(snake_colour(then, mark.kind, board_theme_of(then))));
        }
        const bool known = mark.type == Mark::Type::pickup && mark.kind < level.items.size();
        const bool won = course.ending == Cause::goal || course.ending == Cause::full;
        const std::array<Colour, 4> colours{known ? looks[mark.kind].colour : ui::theme().muted,
                                            ui::theme().warning, ui::theme().secondary,
                                            won ? ui::theme().accent : ui::theme().danger};
        const ImU32 colour = paint_of(colours[static_cast<int>(mark.type)]);
        if (mark.type == Mark::Type::pickup)
            ui::canvas().AddRectFilled({x - px(1), ruler.min.y}, {x + px(2), ruler.min.y + px(5)}, colour);
        else if (mark.type == Mark::Type::speed)
            ui::canvas().AddRectFilled({x - px(1), ruler.min.y + px(6)}, {x + px(2), ruler.min.y + px(11)},
                                       colour);
        else
            ui::canvas().AddRectFilled({x - px(1), ruler.min.y}, {x + px(1), ruler.max.y}, colour);
    };
    // At most a few marks for each few pixels.
    for (auto mark = course.marks.begin(); mark != course.marks.end();) {
        const auto next = std::ranges::upper_bound(
            mark, course.marks.end(),
            std::max<Tick>(ruler.tick_at(ruler.x_of(mark->tick) + px(2)), mark->tick), {}, &Mark::tick);
        std::for_each(next - std::min<std::ptrdiff_t>(next - mark, 4), next, draw);
        mark = next;
    }
}

std::string describe_tick(const Course& course, Tick tick) {
    const Sample& sample = sample_at(course, tick);
    std::string text = fmt::format("Tick {}: length {}, {} ms a tick", tick, sample.length, sample.tick_ms);
    for (const Mark& mark : std::ranges::equal_range(course.marks, tick, {}, &Mark::tick))
        text += mark.type == Mark::Type::death
                    ? fmt::format("\n{} died", snake_name(course.recording.level_at(tick), mark.kind))
                    : fmt::format("\n{}", mark_names[static_cast<int>(mark.type)]);
    return text;
}

}  // namespace

void transport(ReadOnly<Session> session, Commands& commands) {
    const auto add = [&](Command command, Icon icon, float gap = 2) {
        commands.icon(command, icon);
        ImGui::SameLine(0, px(gap));
    };
    add(Command::previous_mark, Icon::mark_back);
    add(Command::step_back, Icon::step_back);
    add(Command::step, Icon::step);
    add(Command::next_mark, Icon::mark, 10);
    add(Command::restart, Icon::restart);
    add(Command::restart_new_seed, Icon::dice, 10);

    ImGui::SetNextItemWidth(px(70));
    if (ui::begin_combo("##time", fmt::format("{:g}×", session->time_scale))) {
        for (int i = 0; const double scale : time_scales)
            if (const ui::Id id(i++); ui::list_row(fmt::format("{:g}×", scale), scale == session->time_scale))
                commands.actions.set(session.part(&Session::time_scale), scale);
        ImGui::EndCombo();
    }
    ui::tip(commands.with_keys("Time scale", {Command::slower, Command::faster}) +
            "\nA slowed game sets no best score.");
    ImGui::SameLine(0, px(10));
    const Timeline& timeline = session->timeline();
    if (timeline.tick() < timeline.last_tick()) {
        commands.button(Command::watch, "Watch");
        ImGui::SameLine();
        ui::text(ui::fitted(fmt::format("Tick {} of {}", timeline.tick(), timeline.last_tick()),
                            ui::room() - px(140)),
                 ui::theme().secondary);
    } else {
        ImGui::Dummy({});
    }
    ui::align_right(px(132));
    ui::text("length", ui::theme().accent);
    ImGui::SameLine(0, px(12));
    ui::text("tick length", ui::theme().info);
}

void timeline_bar(ReadOnly<Session> session, Actions& actions) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{std::max(ui::room(), px(40)), std::max(ImGui::GetContentRegionAvail().y, px(24))};
    ImGui::InvisibleButton("timeline", size);
    ui::canvas().AddRectFilled(corner, corner + size, paint_of(ui::theme().sunken), px(5));
    const Timeline& timeline = session->timeline();
    const Tick last = timeline.last_tick();
    if (last == 0)
        return ui::draw_text(corner + size * 0.5F, "Your game appears here. Drag along it to rewind.",
                             ui::theme().muted, {0.5F, 0.5F});

    const Ruler ruler{corner + px(8, 4), corner + size - px(8, 4),
                      static_cast<double>(std::max<Tick>(last, 60))};
    const Tick pointed = std::clamp<Tick>(
        ruler.tick_at(std::clamp(ImGui::GetMousePos().x, ruler.min.x, ruler.max.x)), 0, last);
    if (ImGui::IsItemActive() && (pointed != timeline.tick() || session->moving()))
        actions.add([pointed](Session& game) { game.seek(pointed); }, session);
    if (ImGui::IsItemHovered() && !ImGui::IsItemActive())
        ui::show_tip(describe_tick(timeline.course(), pointed));

    track(ruler, timeline.course(), &Sample::tick_ms, ui::theme().info, 1);
    track(ruler, timeline.course(), &Sample::length, ui::theme().accent, 0.8F);
    marks(ruler, timeline.course(), timeline.rules().level());
    for (const Course& other : timeline.left_behind())
        if (other.left_at <= last)
            draw_icon(Icon::up, {ruler.x_of(other.left_at), ruler.max.y}, px(12),
                      paint_of(ui::theme().secondary));
    const float cursor = ruler.x_of(timeline.tick());
    if (timeline.tick() < last)
        ui::canvas().AddRectFilled({cursor, corner.y}, {ruler.x_of(last) + px(2), corner.y + size.y},
                                   paint_of(ui::theme().sunken, 0.5F));
    ui::canvas().AddRectFilled({cursor - px(1), corner.y}, {cursor + px(1), corner.y + size.y},
                               paint_of(ui::theme().text));
    ui::canvas().AddCircleFilled({cursor, corner.y + size.y / 2}, px(5), paint_of(ui::theme().text), 12);
}

}  // namespace snakelab
