#include "engine/generate/mechanics.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include "engine/generate/clear_space.hpp"
#include "engine/level/names.hpp"
#include "engine/level/tile_kinds.hpp"
#include "engine/level/validate.hpp"

namespace snakelab {
namespace {

/// Adds kinds to a level, under free names and letters.
class MechanicBuilder {
public:
    explicit MechanicBuilder(Level& level) : level_(level) {}

    /// Returns the sample to put on the board: a digit for each tile added, in order, `i` for the item, and
    /// `-` for its path.
    std::string_view build(Mechanic mechanic) {
        switch (mechanic) {
            case Mechanic::key_and_door:
                add_item({.name = "key", .colour = pair_colour(), .message = "A key"});
                add_door("door", counter(Counter::got) + " == 0", level_.items.back().colour);
                return "i..0";
            case Mechanic::floor_switch:
                add_tile({.name = "switch", .letter = "S", .colour = pair_colour()});
                add_door("switch door", counter(Counter::entered) + " % 2 == 0",
                         level_.tile_kinds.back().colour);
                return "0..1";
            case Mechanic::plate_and_box:
                use_item({.name = "box", .push = true});
                add_tile({.name = "plate", .letter = "P", .colour = pair_colour()});
                add_door("plate door", counter(Counter::on) + " == 0", level_.tile_kinds.back().colour);
                return ".i0....1";
            case Mechanic::timed_gate: {
                const std::string clock = level_.turn_based ? "moves" : "seconds";
                const std::string half = add_parameter({"gate_" + clock, 3, 1, 10});
                add_tile({.name = "timed gate",
                          .letter = "T",
                          .solid = fmt::format("{0} % (2 * {1}) < {1}", clock, half)});
                return "000";
            }
            case Mechanic::length_gate:
                add_tile({.name = "length gate",
                          .letter = "L",
                          .solid = "length < " + add_parameter({"gate_length", level_.length + 3.0, 1,
                                                                level_.length + 40})});
                return "000";
            case Mechanic::one_way_gate:
                for (const Heading way : right_first)
                    use_tile({.name = fmt::format("gate {}", name_of(way)),
                              .letter = {"n)u("[static_cast<int>(way)]},
                              .enter = bit(way)});
                return "0";
            case Mechanic::arrow:
                for (const Heading way : right_first)
                    use_tile({.name = fmt::format("arrow {}", name_of(way)),
                              .letter = {"^>v<"[static_cast<int>(way)]},
                              .turn = way});
                return "0";
            case Mechanic::ice: use_tile({.name = "ice", .letter = "I", .steer = false}); return "000";
            case Mechanic::mud:
                use_tile({.name = "mud", .letter = "M", .pace = "2", .spawn = true});
                return "000";
            case Mechanic::boost: use_tile({.name = "boost", .letter = "B", .pace = "0.5"}); return "000";
            case Mechanic::crumbling_floor:
                use_tile({.name = "crumbling floor", .letter = "C", .becomes = "#"});
                return "000";
            case Mechanic::exit: add_exit(); return "0";
            case Mechanic::patrol: use_item({.name = "patrol", .every = 2, .fatal = true}); return "-----";
            case Mechanic::moving_food:
                use_item({.name = "moving food", .every = 2, .grow = "1", .score = "3"});
                return "-----";
            case Mechanic::slow:
                add_item(power_up("snail", "cyan", Shape::ring, "Slow"));
                level_.tick_ms =
                    fmt::format("({}) * ({} < {} ? 2 : 1)", level_.tick_ms, counter(Counter::since),
                                add_parameter({"slow_seconds", 5, 1, 20}));
                return "i";
            case Mechanic::ghost:
                add_item(power_up("ghost", "white", Shape::diamond, "Ghost: cross yourself"));
                level_.self_collision =
                    both(level_.self_collision,
                         counter(Counter::since) + " >= " + add_parameter({"ghost_seconds", 5, 1, 20}));
                return "i";
        }
        return {};
    }

    const std::vector<int>& tiles() const { return tiles_; }
    std::optional<int> item() const { return item_; }
    const std::optional<Error>& error() const { return error_; }

private:
    static constexpr std::array right_first{Heading::right, Heading::down, Heading::left, Heading::up};

    static ItemKind power_up(const char* name, const char* colour, Shape shape, const char* message) {
        return {.name = name,
                .per_minute = "3",
                .max = "1",
                .colour = colour,
                .shape = shape,
                .message = message};
    }

    static std::string both(const std::string& old, const std::string& added) {
        return old.empty() || old == "true" || old == "false" ? added : fmt::format("({}) && {}", old, added);
    }

    /// Of the latest item or tile.
    std::string counter(Counter which) const {
        return counter_text(level_, {which, counts_tiles(which) ? tiles_.back() : *item_});
    }

    /// What belongs together shares a colour, which as few other tiles as possible have.
    std::string pair_colour() const {
        return std::ranges::min({"gold", "cyan", "pink", "orange", "purple", "blue", "white"}, {},
                                [&](const char* colour) {
                                    return std::ranges::count(level_.tile_kinds, colour, &TileKind::colour);
                                });
    }

    std::string add_parameter(Parameter parameter) {
        parameter.name = free_name(level_, Named::Type::parameter, parameter.name);
        return level_.parameters.emplace_back(std::move(parameter)).name;
    }

    void add_item(ItemKind kind) {
        kind.name = free_name(level_, Named::Type::item, kind.name);
        item_ = static_cast<int>(level_.items.size());
        level_.items.push_back(std::move(kind));
    }

    void use_item(const ItemKind& kind) {
        item_ = level_.find_item(kind.name);
        if (!item_ || level_.items[*item_].push != kind.push || level_.items[*item_].fatal != kind.fatal)
            add_item(kind);
    }

    void add_tile(TileKind kind) {
        const Result<Tile> tile = add_tile_kind(level_, std::move(kind));
        if (!tile) error_ = tile.error();
        tiles_.push_back(kind_of(tile.value_or(tile_of_kind(0))));
    }

    void use_tile(const TileKind& kind) {
        const auto same = std::ranges::find_if(level_.tile_kinds, [&](const TileKind& other) {
            return std::tie(other.solid, other.enter, other.turn, other.steer, other.pace, other.becomes) ==
                   std::tie(kind.solid, kind.enter, kind.turn, kind.steer, kind.pace, kind.becomes);
        });
        if (same == level_.tile_kinds.end()) return add_tile(kind);
        tiles_.push_back(static_cast<int>(same - level_.tile_kinds.begin()));
    }

    void add_door(const char* name, std::string solid, std::string colour) {
        add_tile({.name = name, .letter = "D", .solid = std::move(solid), .colour = std::move(colour)});
    }

    /// Any one goal wins, so the goals that there were would end the game first. They open the exit instead.
    void add_exit() {
        for (const int kind : positions_called(level_, Named::Type::tile, "exit"))
            if (std::ranges::count(uses_of(level_, {Named::Type::tile, kind}), "goal.when") > 0)
                return tiles_.push_back(kind);
        std::vector<std::string> unmet;
        const auto take = [&](std::optional<int>& goal, const char* variable, int unit) {
            if (goal) unmet.push_back(fmt::format("{} < {}", variable, static_cast<double>(*goal) / unit));
            goal.reset();
        };
        take(level_.goal_eaten, "eaten", 1);
        take(level_.goal_score, "score", 1);
        take(level_.goal_length, "length", 1);
        take(level_.survive_ms, "seconds", 1000);
        // A plain true or false is no goal to keep.
        if (!level_.goal_when.empty() && level_.goal_when != "true" && level_.goal_when != "false")
            unmet.push_back(fmt::format("!({})", level_.goal_when));
        add_tile({.name = "exit",
                  .letter = "E",
                  .solid = unmet.empty() ? "false" : fmt::format("{}", fmt::join(unmet, " && "))});
        level_.goal_when = counter(Counter::entered) + " > 0";  // `on` would count a box too.
    }

    Level& level_;
    std::vector<int> tiles_;
    std::optional<int> item_;
    std::optional<Error> error_;
};

void put_sample(Level& level, const MechanicBuilder& builder, std::string_view sample, Rect row) {
    level.map.edit([&](Tiles& tiles) {
        for (Cell cell = row.corner(); const char part : sample) {
            if (part == 'i') level.items[*builder.item()].at.push_back(cell);
            if (part >= '0' && part <= '9') tiles[cell] = tile_of_kind(builder.tiles()[part - '0']);
            ++cell.x;
        }
    });
    if (sample[0] == '-') level.items[*builder.item()].paths.push_back({row.corner(), {row.x1, row.y1}});
}

}  // namespace

Result<AddedMechanic> add_mechanic(const Level& level, Mechanic mechanic) {
    AddedMechanic added{.level = level};
    MechanicBuilder builder(added.level);
    const std::string_view sample = builder.build(mechanic);
    if (builder.error()) return fail(*builder.error());
    added.item = builder.item();
    if (!builder.tiles().empty()) added.tile = builder.tiles()[sample.contains('1') ? 1 : 0];
    added.sample = find_clear_row(level, static_cast<int>(sample.size()));
    if (added.sample) put_sample(added.level, builder, sample, *added.sample);
    return validate(added.level).transform([&] { return added; });
}

}  // namespace snakelab
