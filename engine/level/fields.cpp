#include "engine/level/fields.hpp"

#include "engine/level/player_names.hpp"
#include "engine/level/reframe.hpp"

namespace snakelab {
namespace {

using namespace std::string_view_literals;
using enum FieldType;
using Numbers = std::vector<double>;

constexpr std::array wall_names{"solid"sv, "wrap"sv, "wrap-x"sv, "wrap-y"sv};
constexpr std::array tail_names{"moves"sv, "solid"sv};
constexpr std::array head_on_names{"longer"sv, "both"sv};
constexpr std::array turn_names{"queue"sv, "first"sv, "last"sv};
constexpr std::array look_names{"smooth"sv, "squares"sv, "beads"sv};
constexpr std::array shape_names{"auto"sv,  "circle"sv, "square"sv, "diamond"sv, "triangle"sv, "star"sv,
                                 "heart"sv, "cross"sv,  "ring"sv,   "key"sv,     "crate"sv};

constexpr std::array pattern_names{"auto"sv,     "plain"sv, "door"sv,   "bars"sv,  "stripes"sv,
                                   "dots"sv,     "waves"sv, "cracks"sv, "plate"sv, "target"sv,
                                   "chevrons"sv, "ice"sv,   "bolt"sv};
constexpr std::array forced_turn_names{"none"sv, "up"sv, "right"sv, "down"sv, "left"sv};

constexpr Range on_board{0, max_side - 1};
constexpr double most_cells = max_side * max_side;
constexpr double a_day_ms = 86'400'000;
constexpr double a_billion = 1e9;

Numbers numbers(std::initializer_list<int> list) { return {list.begin(), list.end()}; }
int whole(const Value& value, std::size_t at) { return static_cast<int>(std::get<Numbers>(value)[at]); }

Value pack(bool flag) { return flag; }
Value pack(int n) { return static_cast<double>(n); }
Value pack(double n) { return n; }
Value pack(const std::string& words) { return words; }
Value pack(Cell c) { return numbers({c.x, c.y}); }
Value pack(Rect r) { return numbers({r.x0, r.y0, r.x1, r.y1}); }
Value pack(std::array<int, 2> pair) { return numbers({pair[0], pair[1]}); }
Value pack(const std::vector<Cell>& list) {
    Numbers flat;
    for (const Cell c : list) flat.insert(flat.end(), {static_cast<double>(c.x), static_cast<double>(c.y)});
    return flat;
}
Value pack(const std::vector<ItemPath>& paths) {
    std::vector<Numbers> lists;
    lists.reserve(paths.size());
    for (const ItemPath& path : paths) lists.push_back(std::get<Numbers>(pack(path)));
    return lists;
}
template <class T>
Value pack(const std::optional<T>& maybe) {
    return maybe ? pack(*maybe) : Value();
}

void unpack(const Value& value, bool& flag) { flag = std::get<bool>(value); }
void unpack(const Value& value, int& n) { n = static_cast<int>(std::get<double>(value)); }
void unpack(const Value& value, double& n) { n = std::get<double>(value); }
void unpack(const Value& value, std::string& words) { words = std::get<std::string>(value); }
void unpack(const Value& value, Cell& c) { c = {whole(value, 0), whole(value, 1)}; }
void unpack(const Value& v, Rect& r) { r = {whole(v, 0), whole(v, 1), whole(v, 2), whole(v, 3)}; }
void unpack(const Value& value, std::array<int, 2>& pair) { pair = {whole(value, 0), whole(value, 1)}; }
void unpack(const Value& value, std::vector<Cell>& list) {
    list.clear();
    for (std::size_t i = 0; i < std::get<Numbers>(value).size(); i += 2)
        list.push_back({whole(value, i), whole(value, i + 1)});
}
void unpack(const Value& value, std::vector<ItemPath>& paths) {
    paths.clear();
    for (const Numbers& list : std::get<std::vector<Numbers>>(value)) unpack(list, paths.emplace_back());
}
template <class T>
void unpack(const Value& value, std::optional<T>& maybe) {
    if (std::holds_alternative<std::monostate>(value))
        maybe.reset();
    else
        unpack(value, maybe.emplace());
}

template <class Owner, class T>
Owner owner_of(T Owner::*);

template <auto member, class Owner = decltype(owner_of(member))>
FieldOf<Owner> bound(const Field& field) {
    return {field, [](const Owner& owner) { return pack(owner.*member); },
            [](Owner& owner, const Value& value) { unpack(value, owner.*member); }};
}

template <auto member, const auto& names, class Owner = decltype(owner_of(member))>
FieldOf<Owner> chosen(std::string_view setting, std::string_view label, std::string_view help) {
    return {{.name = setting, .label = label, .type = choice, .help = help, .choices = names},
            [](const Owner& owner) { return Value(std::string(names[static_cast<int>(owner.*member)])); },
            [](Owner& owner, const Value& value) {
                const auto at = std::ranges::find(names, std::get<std::string>(value)) - names.begin();
                owner.*member = static_cast<std::remove_reference_t<decltype(owner.*member)>>(at);
            }};
}

/// A condition is held as a formula, of which "true" and "false" are the plain ones.
template <auto member, class Owner = decltype(owner_of(member))>
FieldOf<Owner> tested(const Field& field) {
    return {field,
            [](const Owner& owner) {
                const std::string& written = owner.*member;
                return written == "true" || written == "false" ? Value(written == "true") : Value(written);
            },
            [](Owner& owner, const Value& value) {
                const bool* flag = std::get_if<bool>(&value);
                owner.*member = flag == nullptr ? std::get<std::string>(value) : *flag ? "true" : "false";
            }};
}

constexpr Field in_format_2(Field field) {
    field.format = 2;
    return field;
}

template <class Owner>
FieldOf<Owner> in_format_2(FieldOf<Owner> field) {
    field.format = 2;
    return field;
}

constexpr Field optional(Field field) {
    field.optional = true;
    return field;
}
constexpr Field fractional(Field field) {
    field.fractional = true;
    return field;
}

/// `fields`, and then one for each of `skill_parameters`.
template <std::size_t... position>
std::vector<FieldOf<Rival>> with_skill_fields(std::vector<FieldOf<Rival>> fields,
                                              std::index_sequence<position...>) {
    const auto described = [](const SkillParameter& parameter) {
        const auto up_to = [&](double most) { return Range{static_cast<double>(parameter.least), most}; };
        return optional({parameter.key, parameter.label, integer, parameter.help, parameter.unit,
                         up_to(parameter.most), up_to(parameter.plausible)});
    };
    (fields.push_back({described(skill_parameters[position]),
                       [](const Rival& rival) { return pack(rival.skill[position]); },
                       [](Rival& rival, const Value& value) { unpack(value, rival.skill[position]); }}),
     ...);
    return fields;
}

}  // namespace

// clang-format off
std::span<const FieldOf<Level>> level_fields() {
    static const std::vector<FieldOf<Level>> fields{
        bound<&Level::name>({"name", "Name", text, "The level's title.", "", {0, 400}}),
        bound<&Level::author>({"author", "Author", text, "Who made the level.", "", {0, 400}}),
        bound<&Level::notes>({"notes", "Notes", paragraph, "Shown to the player before the game starts.", "",
            {0, 65'536}}),

        // Only the tiles, since a file may give its portals first. `Setting::set` takes care of the rest.
        {{"board.width", "Width", integer, "Columns on the board.", "cells", {min_side, max_side}, {2, 100}},
         [](const Level& level) { return pack(level.width()); },
         [](Level& level, const Value& v) { level.map = resized(level.map, {static_cast<int>(std::get<double>(v)), level.height()}); }},
        {{"board.height", "Height", integer, "Rows on the board.", "cells", {min_side, max_side}, {2, 100}},
         [](const Level& level) { return pack(level.height()); },
         [](Level& level, const Value& v) { level.map = resized(level.map, {level.width(), static_cast<int>(std::get<double>(v))}); }},
        chosen<&Level::walls, wall_names>("board.walls", "Walls",
            "solid: an edge is fatal. wrap: it leads to the opposite edge. wrap-x: only left and right do. "
            "wrap-y: only top and bottom do."),

        bound<&Level::length>({"snake.length", "Length", integer,
            "Laid out behind the head at the start. What does not fit grows on later.", "cells",
            {1, most_cells}, {1, 50}}),
        chosen<&Level::heading, heading_names>("snake.heading", "Heading", "The way the snake faces at the start."),
        bound<&Level::start_area>(optional({"snake.start_area", "Start area", rect,
            "Without a fixed start, the head starts on a random cell in here.", "", on_board})),
        bound<&Level::coiled>({"snake.coiled", "Coiled", toggle,
            "The snake starts as one cell and grows out of it to its length."}),
        chosen<&Level::tail, tail_names>("snake.tail", "Tail",
            "moves: the head may enter the cell that the tail is leaving. solid: that is fatal."),
        tested<&Level::self_collision>({"snake.self_collision", "Self-collision", condition,
            "Running into the body is fatal. Without it the snake crosses itself."}),
        in_format_2(chosen<&Level::head_on, head_on_names>("snake.head_on", "Head-on",
            "When heads meet in one cell. longer: one that is longer than all the others lives. both: all die.")),
        chosen<&Level::look, look_names>("snake.look", "Look", "How the snake is drawn."),

        chosen<&Level::turns, turn_names>("input.turns", "Turns",
            "queue: up to 3 turns wait, one a tick. first: the tick's first turn counts. last: its last key counts."),
        bound<&Level::step_on_key>({"input.step_on_key", "Step on key", toggle,
            "A turn or the forward key moves the snake at once and restarts the tick's timer."}),
        bound<&Level::turn_based>(in_format_2({"input.turn_based", "Turn-based", toggle,
            "Only a key makes a tick. A move into a wall, a block or the body is refused, and the player can undo."})),

        bound<&Level::start_speed>({"speed.start", "Start speed", number,
            "The first value of speed, which the tick formula turns into a time. Changing it shifts a running "
            "game's speed by as much.", "speed", {0, 100'000}, {1, 100}}),
        bound<&Level::tick_ms>({"speed.tick_ms", "Tick length", formula, "The time between two moves.", "ms",
            {min_tick_ms, max_tick_ms}, {30, 600}}),

        bound<&Level::goal_eaten>(optional({"goal.eaten", "Eat", integer,
            "Win after this many pickups that grow the snake.", "items", {1, a_billion}, {1, 100}})),
        bound<&Level::goal_score>(optional({"goal.score", "Score", integer, "Win on reaching this score.",
            "points", {1, a_billion}, {1, 500}})),
        bound<&Level::goal_length>(optional({"goal.length", "Length", integer, "Win on reaching this length.",
            "cells", {1, most_cells}, {4, 200}})),
        bound<&Level::survive_ms>(optional({"goal.survive_ms", "Survive", integer,
            "Win by staying alive for this much game time.", "ms", {1, a_day_ms}, {5000, 300'000}})),
        bound<&Level::time_limit_ms>(optional({"goal.time_limit_ms", "Time limit", integer,
            "Lose when this much game time has passed without a win.", "ms", {1, a_day_ms}, {5000, 300'000}})),
        tested<&Level::goal_when>(in_format_2(optional({"goal.when", "Win when", condition,
            "Win when this is true at the end of a tick. A full board then wins nothing."}))),
        tested<&Level::lose_when>(in_format_2(optional({"goal.lose_when", "Lose when", condition,
            "Lose when this is true at the end of a tick, unless the same tick wins."}))),
        bound<&Level::par>(in_format_2(optional({"goal.par", "Par", integer, "The moves to beat.", "moves",
            {1, a_billion}, {1, 200}}))),
    };
    return fields;
}

std::span<const FieldOf<ItemKind>> item_fields() {
    static const std::vector<FieldOf<ItemKind>> fields{
        bound<&ItemKind::name>({"name", "Name", text, "Each kind needs a name of its own.", "", {0, 100}}),
        bound<&ItemKind::keep>({"keep", "Keep", formula, "Always have this many on the board.", "items",
            {0, max_items}, {0, 20}}),
        bound<&ItemKind::per_minute>(fractional({"per_minute", "Arrivals", formula,
            "Random arrivals in a minute of game time, on average.", "a minute", {0, 60'000}, {0, 60}})),
        bound<&ItemKind::quota>({"quota", "Quota", formula,
            "Each tick, while fewer than this were ordered in the game, one more is ordered.", "items",
            {0, a_billion}, {0, 30}}),
        bound<&ItemKind::delay_ms>({"delay_ms", "Delay", interval,
            "An ordered item arrives after a random time between these two.", "ms", {0, a_day_ms}}),
        bound<&ItemKind::at>({"at", "Placed", cells, "Cells where one appears, once each.", "", on_board}),
        bound<&ItemKind::in_order>({"in_order", "In order", toggle,
            "Placed items appear one after another, not all at the start."}),
        bound<&ItemKind::paths>(in_format_2({"paths", "Paths", paths,
            "One walks each path: round if it ends where it began, and otherwise to and fro.", "", on_board})),
        bound<&ItemKind::every>(in_format_2({"every", "Step every", integer,
            "A walking item moves one cell in this many ticks.", "ticks", {1, 10'000}, {1, 10}})),
        bound<&ItemKind::push>(in_format_2({"push", "Pushable", toggle,
            "The head pushes it and does not pick it up. Where it cannot move, it is a block."})),
        bound<&ItemKind::area>(optional({"area", "Spawn area", rect, "Random spawns stay inside this rectangle.",
            "", on_board})),
        bound<&ItemKind::max>(optional({"max", "At most", formula, "Never more than this on the board at once.",
            "items", {0, max_items}, {1, 20}})),
        bound<&ItemKind::total>(optional({"total", "Supply", integer, "No more appear after this many in a game.",
            "items", {0, a_billion}, {1, 100}})),
        bound<&ItemKind::lifetime_ms>(optional({"lifetime_ms", "Lifetime", formula,
            "One that is not picked up vanishes after this time.", "ms", {0, a_day_ms}, {500, 30'000}})),
        bound<&ItemKind::grow>({"grow", "Grow", formula, "Added to the length, one cell a tick. Below 0 it shrinks.",
            "cells", {-most_cells, most_cells}, {-5, 10}}),
        bound<&ItemKind::score>({"score", "Score", formula, "Added to the score.", "points",
            {-a_billion, a_billion}, {-10, 50}}),
        bound<&ItemKind::speed>(optional(fractional({"speed", "New speed", formula,
            "The speed after the pickup, such as speed + 1.", "speed", {-100'000, 100'000}, {1, 100}}))),
        bound<&ItemKind::drop_blocks>({"drop_blocks", "Drop blocks", formula,
            "Blocks that land on random cells at the pickup. A true test counts as 1.", "blocks",
            {0, most_cells}, {0, 10}}),
        bound<&ItemKind::fatal>({"fatal", "Fatal", toggle, "Touching it loses the game."}),
        bound<&ItemKind::colour>(optional({"colour", "Colour", colour, "Its colour on the board."})),
        chosen<&ItemKind::shape, shape_names>("shape", "Shape", "Its shape on the board."),
        bound<&ItemKind::message>({"message", "Message", text, "The message line after a pickup.", "", {0, 400}}),
        bound<&ItemKind::message_unchanged>({"message_unchanged", "If same speed", text,
            "The message line after a pickup whose speed formula changed nothing.", "", {0, 400}}),
    };
    return fields;
}

std::span<const FieldOf<Portal>> portal_fields() {
    static const std::vector<FieldOf<Portal>> fields{
        bound<&Portal::from>({"from", "From", cell, "The top left cell of the mouth.", "", on_board}),
        bound<&Portal::to>({"to", "To", cell,
            "One-way: the cell where the head appears. Two-way: the top left cell of the other mouth.", "",
            on_board}),
        bound<&Portal::size>({"size", "Size", size, "The width and height of a mouth.", "cells",
            {1, max_portal_side}}),
        bound<&Portal::two_way>({"two_way", "Two-way", toggle,
            "Both ends are mouths. The head comes out just past the other one, in the same lane."}),
    };
    return fields;
}
std::span<const FieldOf<TileKind>> tile_fields() {
    static const std::vector<FieldOf<TileKind>> fields{
        bound<&TileKind::name>({"name", "Name", text, "Each kind needs a name of its own.", "", {0, 100}}),
        bound<&TileKind::letter>({"letter", "Letter", text, "What stands for it in the map.", "", {0, 100}}),
        tested<&TileKind::solid>({"solid", "Solid", condition,
            "While this is true, the tile is a block. Under the snake it takes hold when the body has left."}),
        {{.name = "enter", .label = "Enter", .type = headings,
          .help = "The headings in which the head may come in. In any other it is a block.", .choices = heading_names},
         [](const TileKind& kind) { return Value(sides_text(kind.enter)); },
         [](TileKind& kind, const Value& value) { kind.enter = sides_in(std::get<std::string>(value)); }},
        {{.name = "turn", .label = "Turn", .type = choice,
          .help = "The head leaves it in this heading, whatever was pressed. Against that, it is a block.",
          .choices = forced_turn_names},
         [](const TileKind& kind) { return Value(std::string(kind.turn ? name_of(*kind.turn) : "none")); },
         [](TileKind& kind, const Value& value) {
             kind.turn.reset();
             for (const Heading heading : all_headings)
                 if (std::get<std::string>(value) == name_of(heading)) kind.turn = heading;
         }},
        bound<&TileKind::steer>({"steer", "Can steer", toggle, "Without this, the head keeps its heading here."}),
        bound<&TileKind::pace>(fractional({"pace", "Pace", formula,
            "Multiplies the tick's length while the head stands here: 2 is half as fast.", "times", {0.01, 100},
            {0.5, 4}})),
        bound<&TileKind::becomes>(optional({"becomes", "Becomes", text,
            "The letter that the cell takes when the body has left it.", "", {0, 100}})),
        bound<&TileKind::spawn>({"spawn", "Spawns", toggle, "Random items may appear here."}),
        bound<&TileKind::colour>(optional({"colour", "Colour", colour, "Its colour on the board."})),
        chosen<&TileKind::pattern, pattern_names>("pattern", "Pattern", "Its pattern on the board."),
    };
    return fields;
}

std::span<const FieldOf<Rival>> rival_fields() {
    static const std::vector<FieldOf<Rival>> fields = with_skill_fields({
        bound<&Rival::start>({"start", "Start", cell, "The cell of its head.", "", on_board}),
        chosen<&Rival::heading, heading_names>("heading", "Heading", "The way it faces at the start."),
        bound<&Rival::length>({"length", "Length", integer,
            "Laid out behind the head. What would lie beyond a wall or in a portal grows on later.", "cells",
            {1, most_cells}, {1, 50}}),
        bound<&Rival::player>({.name = "player", .label = "Player", .type = choice,
            .help = "The bot or player model that steers it, or human for another person.", .choices = player_names}),
        bound<&Rival::respawn_ms>(optional({"respawn_ms", "Respawn", integer,
            "It starts again this long after it died, with its score.", "ms", {0, a_day_ms}, {0, 20'000}})),
        bound<&Rival::remains>(optional({"remains", "Remains", text,
            "The item kind that its body leaves behind, one on each cell.", "", {0, 100}})),
        bound<&Rival::colour>(optional({"colour", "Colour", colour, "Its colour on the board."})),
    }, std::make_index_sequence<skill_parameters.size()>());
    return fields;
}

std::span<const FieldOf<Parameter>> parameter_fields() {
    constexpr Range any{-a_billion, a_billion};
    static const std::vector<FieldOf<Parameter>> fields{
        bound<&Parameter::name>({"name", "Name", text, "A plain word, which formulas can use.", "", {0, 40}}),
        bound<&Parameter::value>({"value", "Value", number, "A named number that formulas can use.", "", any}),
        bound<&Parameter::min>(optional({"min", "From", number, "Where its slider starts.", "", any})),
        bound<&Parameter::max>(optional({"max", "To", number, "Where its slider ends.", "", any})),
    };
    return fields;
}
// clang-format on

}  // namespace snakelab
