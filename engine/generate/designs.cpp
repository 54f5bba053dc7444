#include "engine/generate/designs.hpp"

#include <cmath>
#include <map>

#include "engine/base/random.hpp"
#include "engine/generate/generators.hpp"

namespace snakelab {
namespace {

/// Where things of this thickness stand in the first half of a side, `gap` apart and at least `margin` from
/// the edge. With `centred` the last is in the middle, even where its mirror image will thicken it.
std::vector<int> spaced(int side, int gap, int thickness, int margin, bool centred = false) {
    const bool in_middle = centred || (side - thickness) % 2 == 0;
    std::vector<int> places;
    for (int at = in_middle ? (side - thickness) / 2 : (side - gap) / 2 - thickness; at >= margin;
         at -= gap + thickness)
        places.insert(places.begin(), at);
    return places;
}

/// The width of rooms that fill a side evenly, as near to `wanted` as can be.
int room_width(int side, int wanted) {
    int walls = std::max((side + wanted / 2) / (wanted + 1) - 1, 1);
    if (walls % 2 != side % 2) walls += walls > 1 ? -1 : 1;
    return std::max((side - walls) / (walls + 1), 1);
}

Rect arm(Cell from, Heading heading, int length) {
    return Rect::spanning(from, from + Cell{offset(heading).x * length, offset(heading).y * length});
}

/// Draws the pieces of a design in one part of the area, each with the time at which it appears. The symmetry
/// gives the rest. A wall that grows is drawn whole at each length, so it stops at the first cell that must
/// stay free, and leaves no stub beyond it.
class DesignDrawing {
public:
    DesignDrawing(Rect area, const CellMask& keep_free, Symmetry symmetry, bool strict, Spacing spacing,
                  std::uint64_t seed)
        : area_(area),
          size_(area.size()),
          keep_free_(keep_free),
          symmetry_(symmetry),
          strict_(strict),
          spacing_(spacing),
          random_(seed) {}

    /// Nested frames, which grow in turn from their corners and from the middles of their sides.
    void rings() {
        const int gap = measure(3, 2, 1);
        const int first = random_.below(2);
        for_each_ring(gap, [&](int ring, Rect frame) {
            const Cell half{(frame.width() - 1) / 2, (frame.height() - 1) / 2};
            grow(0.3 * ring, std::max(half.x, half.y), [&](double time, double share) {
                const int across = part(half.x - 1, share);
                const int down = part(half.y - 1, share);
                if ((ring + first) % 2 == 0) {
                    add(time, {arm(frame.corner(), Heading::right, across)});
                    add(time, {arm(frame.corner(), Heading::down, down)});
                    return;
                }
                add(time, {arm({frame.x0 + half.x, frame.y0}, Heading::left, std::min(across, half.x - 2))});
                add(time, {arm({frame.x0, frame.y0 + half.y}, Heading::up, std::min(down, half.y - 2))});
            });
        });
    }

    /// Nested frames whose sides all grow one way round, from the corners.
    void pinwheel() {
        const int door = spacing_ == Spacing::wide ? 4 : 3;
        for_each_ring(measure(3, 2, 1), [&](int ring, Rect frame) {
            grow(0.15 * ring, frame.width(), [&](double time, double share) {
                add(time, {arm(frame.corner(), Heading::right, part(frame.width() - door, share))});
                add(time, {arm({frame.x1, frame.y0}, Heading::down, part(frame.height() - door, share))});
            });
        });
    }

    /// Walls with a door in each, from where they meet. Then the doors narrow.
    void rooms() {
        const int wanted = measure(std::max(7, shorter_side() / 3), 5, 3);
        const Cell room{room_width(size_.x, wanted * 5 / 4), room_width(size_.y, wanted)};
        const std::vector<int> xs = spaced(size_.x, room.x, 1, room.x);
        const std::vector<int> ys = spaced(size_.y, room.y, 1, room.y);
        const Cell reach{(room.x - 1) / 2, (room.y - 1) / 2};
        for_each_place(xs, ys, [&](Cell at, Cell, double delay) {
            for (const int short_by : {2, 1, 0}) {
                if (std::min(reach.x, reach.y) < 2 * short_by) continue;
                const double time = delay - short_by;
                for (const Heading h : all_headings)
                    add(time, {arm(at, h, (offset(h).x != 0 ? reach.x : reach.y) - short_by)});
                if (at.x == xs[0])
                    add(time, {arm({0, at.y}, Heading::right, std::max(at.x - reach.x - 2 - short_by, 0))});
                if (at.y == ys[0])
                    add(time, {arm({at.x, 0}, Heading::down, std::max(at.y - reach.y - 2 - short_by, 0))});
            }
        });
    }

    /// Square pillars, which then stretch into bars, across and down in turn.
    void pillars() {
        const int gap = measure(4, 3, 1 + random_.below(2));
        const int margin = (gap + 2) / 2;
        for_each_place(spaced(size_.x, gap, 2, margin), spaced(size_.y, gap, 2, margin),
                       [&](Cell at, Cell number, double delay) {
                           const int parity = (number.x + number.y) % 2;
                           for (int more = 0; more < gap; ++more) {
                               const Cell by = parity == 0 ? Cell{more, 0} : Cell{0, more};
                               add(2 * more + parity + delay,
                                   {Rect::spanning(at - by, at + Cell{1, 1} + by)});
                           }
                       });
    }

    /// Parallel walls, which grow in turn from the middle and from the sides.
    void lanes() {
        const bool upright = random_.below(3) == 0;
        const int length = upright ? size_.y : size_.x;
        const int half = (length - 1) / 2;
        const auto cell = [&](int along, int across) {
            return upright ? Cell{across, along} : Cell{along, across};
        };
        const int gap = measure(3, 2, 1);
        for (int number = 0; const int line : spaced(upright ? size_.x : size_.y, gap, 1, std::min(gap, 2))) {
            const bool from_middle = number % 2 == 0;
            grow((from_middle ? 0 : 0.2) + 0.013 * number, half, [&](double time, double share) {
                const int grown = part(half - std::min(gap, 2), share);
                add(time, {from_middle ? Rect::spanning(cell(half - grown, line), cell(half, line))
                                       : Rect::spanning(cell(0, line), cell(grown, line))});
            });
            ++number;
        }
    }

    /// Crosses or solid diamonds, on one colour of a chequerboard. Small crosses follow on the other.
    void islands(bool solid) {
        const int gap = solid ? measure(4, 3, 2) : measure(5, 4, 3);
        for_each_place(spaced(size_.x, gap, 1, 2, true), spaced(size_.y, gap, 1, 2, true),
                       [&](Cell at, Cell number, double delay) {
                           const int parity = (number.x + number.y) % 2;
                           const int largest =
                               solid ? (parity == 0 ? gap - 1 : 0) : (parity == 0 ? gap - 2 : 1);
                           for (int radius = 1; radius <= std::min({largest, at.x - 1, at.y - 1}); ++radius) {
                               Patch figure{Rect::spanning(at - Cell{0, radius}, at + Cell{0, radius})};
                               for (int row = solid ? -radius : 0; row <= (solid ? radius : 0); ++row)
                                   figure.push_back({at.x - radius + std::abs(row), at.y + row,
                                                     at.x + radius - std::abs(row), at.y + row});
                               add(radius + 1.5 * parity + delay, figure);
                           }
                       });
    }

    /// The straight walls of a maze, the longest first.
    void maze() {
        const Recipe recipe{Generator::maze, random_.below(1 << 30), measure(3, 2, 1), 90, symmetry_};
        Tiles tiles = generate({.map = Map(size_.x, size_.y)}, recipe).tiles();
        for_each_cell(tiles.bounds(), [&](Cell cell) {
            if (placed({Rect::spanning(cell, cell)}).empty()) tiles[cell] = Tile::empty;
        });
        const auto is_wall = [&](Cell cell) { return tiles.contains(cell) && tiles[cell] == Tile::block; };
        for_each_cell(tiles.bounds(), [&](Cell first) {
            for (const Heading h : {Heading::right, Heading::down}) {
                if (!is_wall(first) || is_wall(first - offset(h))) continue;
                int length = 0;
                for (Cell next = first + offset(h); is_wall(next); next = next + offset(h)) ++length;
                if (length > 1) add(random_.fraction() - length, {arm(first, h, length)});
            }
        });
    }

    /// Without the stages that add nothing.
    Stages stages() const {
        CellMask drawn(keep_free_.width(), keep_free_.height());
        Stages stages;
        for (const auto& [time, patch] : pieces_) {
            if (std::ranges::all_of(
                    patch, [&](Rect rect) { return count_in(drawn, rect) == rect.width() * rect.height(); }))
                continue;
            for (const Rect rect : patch) paint<std::uint8_t>(drawn, rect, 1);
            stages.push_back(patch);
        }
        return stages;
    }

private:
    /// One of a design's measures, by the spacing. The wide one is now and then a cell more.
    int measure(int wide, int close, int tight) {
        return spacing_ == Spacing::wide    ? wide + random_.below(2)
               : spacing_ == Spacing::close ? close
                                            : tight;
    }
    int shorter_side() const { return std::min(size_.x, size_.y); }
    static int part(int whole, double share) {
        return static_cast<int>(std::lround(std::max(whole, 0) * share));
    }

    static int count_in(const CellMask& mask, Rect rect) {
        int count = 0;
        for_each_cell(rect, [&](Cell cell) { count += mask[cell]; });
        return count;
    }

    /// Calls `draw(time, share)` as the share rises from a quarter to all, in steps of about a cell of
    /// `length`.
    void grow(double begins, int length, const auto& draw) const {
        const int steps = std::clamp(length, 1, 24);
        for (int step = (steps + 3) / 4; step <= steps; ++step) {
            const double share = static_cast<double>(step) / steps;
            draw(begins + share, share);
        }
    }

    void for_each_ring(int gap, const auto& draw) const {
        const Rect all = Rect::sized({}, size_);
        for (int ring = 0;; ++ring) {
            const Rect frame = all.grown(-(gap + ring * (gap + 1)));
            if (std::min(frame.width(), frame.height()) < 5) return;
            draw(ring, frame);
        }
    }

    /// Calls `draw(cell, column and row, delay)`. The delay is below 1, and spreads inwards or outwards.
    void for_each_place(const std::vector<int>& xs, const std::vector<int>& ys, const auto& draw) {
        const bool inwards = random_.below(2) == 0;
        for_each_cell(Rect::sized({}, {static_cast<int>(xs.size()), static_cast<int>(ys.size())}),
                      [&](Cell number) {
                          const Cell at{xs[number.x], ys[number.y]};
                          const double depth = (1.01 * at.x / size_.x + 1.0 * at.y / size_.y) * 0.9;
                          draw(at, number, inwards ? depth : 0.95 - depth);
                      });
    }

    /// The piece and its mirror images, on the board. If one is in the way, all go, or else only that one.
    Patch placed(const Patch& piece) const {
        Patch all;
        for (const Mirror mirror : mirrors_of(symmetry_)) {
            Patch image;
            for (const Rect rect : piece) image.push_back(mirror(rect, size_).moved(area_.corner()));
            const bool fits = std::ranges::all_of(
                image, [&](Rect rect) { return area_.contains(rect) && count_in(keep_free_, rect) == 0; });
            if (fits)
                all.insert(all.end(), image.begin(), image.end());
            else if (strict_)
                return {};
        }
        return all;
    }

    void add(double time, const Patch& piece) {
        for (const Rect rect : placed(piece)) pieces_[time].push_back(rect);
    }

    Rect area_;
    Cell size_;
    const CellMask& keep_free_;
    Symmetry symmetry_;
    bool strict_;
    Spacing spacing_;
    Random random_;
    std::map<double, Patch> pieces_;
};

}  // namespace

Stages grow_design(Design design, Spacing spacing, Rect area, const CellMask& keep_free, Symmetry symmetry,
                   std::uint64_t seed) {
    const bool mirrors = symmetry != Symmetry::none && symmetry != Symmetry::half_turn;
    if (std::min(area.width(), area.height()) < 4 || (design == Design::pinwheel && mirrors)) return {};
    // Four-way symmetry has all the others in it.
    const Symmetry used = design != Design::pinwheel && design != Design::maze ? Symmetry::four_way
                          : mirrors                                            ? symmetry
                                                                               : Symmetry::half_turn;
    // On a crowded board, hardly a piece would fit in all of its places.
    const bool crowded = std::ranges::count(keep_free.values(), 1) * 5 > std::ssize(keep_free.values());
    DesignDrawing drawing(area, keep_free, used, symmetry != Symmetry::none || !crowded, spacing, seed);
    switch (design) {
        case Design::rings: drawing.rings(); break;
        case Design::rooms: drawing.rooms(); break;
        case Design::pillars: drawing.pillars(); break;
        case Design::lanes: drawing.lanes(); break;
        case Design::pinwheel: drawing.pinwheel(); break;
        case Design::crosses: drawing.islands(false); break;
        case Design::maze: drawing.maze(); break;
        case Design::diamonds: drawing.islands(true); break;
    }
    return drawing.stages();
}

}  // namespace snakelab
