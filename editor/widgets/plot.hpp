#pragma once

#include <optional>

#include "editor/widgets/widgets.hpp"
#include "engine/base/numbers.hpp"

namespace snakelab {

/// Axes with ticks and units, as one item that fills the width. Draw into it straight after making it.
class Plot {
public:
    struct Axis {
        Range range;
        std::string_view title;  ///< With the unit.
        bool whole = false;      ///< Ticks only at whole numbers.
    };

    Plot(const char* id, Axis x, Axis y, float height);

    /// False while it is scrolled out of sight.
    bool visible() const { return visible_; }
    ImVec2 at(Point point) const;
    /// The x under the pointer.
    std::optional<double> hovered() const { return hovered_; }

    void line(std::span<const Point> points, Colour colour) const;
    void bar(Range x, Range y, Colour colour, float opacity = 1) const;
    void dot(Point point, Colour colour) const;
    /// Marks the point that is nearest the pointer, and returns its position in `points`.
    std::optional<std::size_t> pick(std::span<const Point> points) const;

private:
    Range x_;
    Range y_;
    ImVec2 min_;
    ImVec2 max_;
    bool visible_;
    std::optional<double> hovered_;
};

}  // namespace snakelab
