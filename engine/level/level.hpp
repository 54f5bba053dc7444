#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/level/map.hpp"
#include "engine/level/skill.hpp"

namespace snakelab {

inline constexpr int max_item_kinds = 32;
inline constexpr int max_items = 10'000;  ///< On the board at once, over all kinds.
inline constexpr int max_portals = 64;
inline constexpr int max_portal_side = 32;
inline constexpr int max_parameters = 64;
inline constexpr int max_rivals = 7;
inline constexpr int max_snakes = 1 + max_rivals;
inline constexpr int max_paths = 256;           ///< Of one item kind.
inline constexpr int max_path_steps = 100'000;  ///< Over all of a level's paths.
inline constexpr int min_tick_ms = 1;
inline constexpr int max_tick_ms = 10'000;

enum class Walls { solid, wrap, wrap_x, wrap_y };
enum class TailRule { moves, solid };
enum class HeadOn { longer, both };
enum class TurnPolicy { queue, first, last };
enum class SnakeLook { smooth, squares, beads };
enum class Shape { automatic, circle, square, diamond, triangle, star, heart, cross, ring, key, crate };

enum class Pattern {
    automatic,
    plain,
    door,
    bars,
    stripes,
    dots,
    waves,
    cracks,
    plate,
    target,
    chevrons,
    ice,
    bolt
};

constexpr bool wraps_x(Walls walls) { return walls == Walls::wrap || walls == Walls::wrap_x; }
constexpr bool wraps_y(Walls walls) { return walls == Walls::wrap || walls == Walls::wrap_y; }

/// A named number for formulas. `min` and `max` are only the ends of its slider.
struct Parameter {
    std::string name;  ///< A plain word, in lower case.
    double value = 0;
    std::optional<double> min;
    std::optional<double> max;

    friend bool operator==(const Parameter&, const Parameter&) = default;
};

/// One kind of tile. fields.cpp explains each member.
struct TileKind {
    std::string name;
    std::string letter;
    std::string solid = "false";
    Sides enter = all_sides;
    std::optional<Heading> turn;
    bool steer = true;
    std::string pace = "1";
    std::string becomes;
    bool spawn = false;
    std::string colour;
    Pattern pattern = Pattern::automatic;

    friend bool operator==(const TileKind&, const TileKind&) = default;
};

/// The cells at which a walking item turns. Each shares a row or a column with the next.
using ItemPath = std::vector<Cell>;

/// One kind of item. Formulas are text, and an empty one is "not set". fields.cpp explains each member.
struct ItemKind {
    std::string name;

    std::string keep = "0";
    std::string per_minute = "0";
    std::string quota = "0";
    std::array<int, 2> delay_ms{0, 0};
    std::vector<Cell> at;
    bool in_order = false;
    std::vector<ItemPath> paths;
    int every = 1;
    bool push = false;
    std::optional<Rect> area;
    std::string max;
    std::optional<int> total;
    std::string lifetime_ms;

    std::string grow = "0";
    std::string score = "0";
    std::string speed;
    std::string drop_blocks = "0";
    bool fatal = false;

    std::string colour;
    Shape shape = Shape::automatic;
    std::string message;
    std::string message_unchanged;

    friend bool operator==(const ItemKind&, const ItemKind&) = default;
};

/// The one kind in a level that names none.
inline ItemKind plain_food() { return {.name = "food", .keep = "1", .grow = "1", .score = "1"}; }

/// Keeps the heading and takes no extra tick. One-way, the head appears on the cell `to`. Two-way, `to` is
/// the corner of a second mouth, and the head appears just past the other mouth, in the same lane.
struct Portal {
    Cell from;
    Cell to;
    Cell size{1, 1};
    bool two_way = false;

    Rect entrance() const { return Rect::sized(from, size); }
    Rect exit() const { return Rect::sized(to, two_way ? size : Cell{1, 1}); }
    bool has_mouth_at(Cell c) const { return entrance().contains(c) || (two_way && exit().contains(c)); }

    friend bool operator==(const Portal&, const Portal&) = default;
};

/// A further snake. fields.cpp explains each member.
struct Rival {
    Cell start;
    Heading heading = Heading::right;
    int length = 3;
    std::string player = "regular";  ///< A bot's name, or "human".
    std::optional<int> respawn_ms;
    std::string remains;  ///< An item kind's name, if any.
    std::string colour;
    /// By `skill_parameters`: the values in which it differs from its player model.
    std::array<std::optional<int>, skill_parameters.size()> skill;

    bool is_model() const { return player == "novice" || player == "regular" || player == "expert"; }
    bool is_human() const { return player == "human"; }

    friend bool operator==(const Rival&, const Rival&) = default;
};

/// Everything that a level file says. A plain value, cheap to copy at any size.
struct Level {
    std::string name;
    std::string author;
    std::string notes;
    std::vector<Parameter> parameters;

    Map map{30, 20};
    Walls walls = Walls::solid;
    std::vector<Portal> portals;
    std::vector<TileKind> tile_kinds;

    std::optional<Cell> start;       ///< The map's `@`, always on an empty tile.
    std::optional<Rect> start_area;  ///< For a random start; never set together with `start`.
    int length = 3;
    Heading heading = Heading::right;
    bool coiled = false;
    TailRule tail = TailRule::moves;
    std::string self_collision = "true";
    SnakeLook look = SnakeLook::smooth;
    HeadOn head_on = HeadOn::longer;
    std::vector<Rival> rivals;

    TurnPolicy turns = TurnPolicy::queue;
    bool step_on_key = false;
    bool turn_based = false;

    double start_speed = 10;
    std::string tick_ms = "floor(3000 / speed)";

    std::vector<ItemKind> items{plain_food()};

    std::optional<int> goal_eaten;
    std::optional<int> goal_score;
    std::optional<int> goal_length;
    std::optional<int> survive_ms;
    std::optional<int> time_limit_ms;
    std::string goal_when;
    std::string lose_when;
    std::optional<int> par;

    int width() const { return map.width(); }
    int height() const { return map.height(); }
    /// Whether anything short of a full board wins.
    bool has_goal() const {
        return goal_eaten || goal_score || goal_length || survive_ms || !goal_when.empty();
    }
    /// One for each `Tile`.
    std::string letters() const {
        std::string all(plain_letters);
        for (const TileKind& kind : tile_kinds) all += kind.letter.empty() ? '?' : kind.letter[0];
        return all;
    }
    bool has_mouth_at(Cell c) const {
        return std::ranges::any_of(portals, [c](const Portal& portal) { return portal.has_mouth_at(c); });
    }
    /// The position in `items` of the kind called `kind_name`.
    std::optional<int> find_item(std::string_view kind_name) const {
        const auto found = std::ranges::find(items, kind_name, &ItemKind::name);
        if (found == items.end()) return std::nullopt;
        return static_cast<int>(found - items.begin());
    }

    friend bool operator==(const Level&, const Level&) = default;
};

}  // namespace snakelab
