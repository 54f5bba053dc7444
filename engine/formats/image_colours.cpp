#include <fmt/core.h>

#include <functional>
#include <map>

#include "engine/base/text.hpp"
#include "engine/formats/image.hpp"
#include "engine/formats/importers.hpp"
#include "engine/level/look.hpp"

namespace snakelab {
namespace {

/// How far a channel may be from an end of its range, or must lead the others.
constexpr int clearly = 80;
constexpr int longest_drawn_snake = 8;

/// What a colour is by itself. A dull red may be food, or a brown wall.
enum class Tone : std::uint8_t { clear, light, dark, green, red, dull_red, other };
enum class Role : std::uint8_t { block, floor, start, food };

std::array<int, 3> channels_of(Pixel pixel) {
    const int alpha = std::max<int>(pixel[3], 1);
    const auto whole = [&](int channel) { return std::min((pixel[channel] * 255 + alpha / 2) / alpha, 255); };
    return {whole(0), whole(1), whole(2)};
}

Tone tone_of(Pixel pixel, int least_alpha) {
    if (pixel[3] < least_alpha) return Tone::clear;
    if (is_green(pixel)) return Tone::green;
    const auto [red, green, blue] = channels_of(pixel);
    const auto [least, most] = std::minmax({red, green, blue});
    if (red > std::max(green, blue) + clearly) {
        if (std::abs(green - blue) * 4 > red - least) return Tone::other;
        return red < 255 - clearly && std::max(green, blue) >= 16 ? Tone::dull_red : Tone::red;
    }
    if (least >= 255 - clearly) return Tone::light;
    const bool dark_grey = most - least <= 32 && red + green + blue < 3 * 128;
    return most <= clearly || dark_grey ? Tone::dark : Tone::other;
}

/// Colours that a person would take for one.
struct Shade {
    Pixel colour;  ///< The commonest of them.
    Tone tone;
    int cells = 0;
    int on_border = 0;
    int largest_piece = 0;  ///< Of cells that share sides, leaving out the border.
    Rect bounds;
    int beside_markers = 0;  ///< Sides shared with the start and with food.
    int walled_in = 0;       ///< Cells of the start or of food with only dark ones around them.
    Role role = Role::block;

    int brightness() const { return colour[0] + colour[1] + colour[2]; }
    bool is_marker() const { return role == Role::start || role == Role::food; }
    std::string name() const {
        const auto [red, green, blue] = channels_of(colour);
        return tone == Tone::clear ? "clear"
                                   : colour_text(static_cast<Colour>(red << 16 | green << 8 | blue));
    }
};

/// Groups the colours into shades, and gives each shade a role. A few green cells are the start, and red ones
/// food. Of the rest, one shade is floor, and the others are blocks. Time is in proportion to cells times
/// shades.
class ColourReader {
public:
    explicit ColourReader(const CellImage& image)
        : image_(image), cells_(image.cells), shade_at_(cells_.width(), cells_.height()) {}

    Result<LevelFile> read() {
        if (auto done = group_colours(); !done) return fail(done.error());
        measure_shades();
        choose_markers();
        if (auto good = check_start_size(); !good) return fail(good.error());
        const Shade* const floor = choose_floor();
        if (floor != nullptr) mark_floor(*floor);
        if (std::ranges::all_of(shades_, [](const Shade& shade) { return shade.role == Role::block; }))
            return fail("the picture has no floor; draw dark blocks on a light or clear ground");
        return validated(level());
    }

private:
    int cell_count() const { return cells_.width() * cells_.height(); }
    int border_count() const { return 2 * (cells_.width() + cells_.height()) - 4; }
    bool fills_inside(const Shade& shade) const {
        return (shade.cells - shade.on_border) * 2 > cell_count() - border_count();
    }
    bool has(Tone tone) const { return std::ranges::count(shades_, tone, &Shade::tone) > 0; }

    /// One pixel a cell, in the four colours that have a fixed meaning.
    bool is_plain() const {
        return !image_.enlarged && std::ranges::all_of(shades_, [](const Shade& shade) {
            return shade.tone <= Tone::red &&
                   (shade.tone != Tone::green || shade.cells <= longest_drawn_snake);
        });
    }

    /// Half of the firmest stroke, so that a drawing made with a faint brush is still one.
    int least_alpha() const {
        int firmest = 0;
        for (const Pixel pixel : cells_.values()) {
            const Tone tone = tone_of(pixel, 1);
            if (tone != Tone::green && tone != Tone::red) firmest = std::max<int>(firmest, pixel[3]);
        }
        return firmest < 32 ? 128 : firmest / 2 + 1;
    }

    int contrast_around(Cell cell) const {
        int contrast = 0;
        for_each_cell(Rect::spanning(cell, cell).grown(1).clipped(cells_.bounds()), [&](Cell near) {
            contrast = std::max(contrast, pixel_distance(cells_[cell], cells_[near]));
        });
        return contrast;
    }

    /// Commonest first, each colour joins the nearest shade within its reach, or starts a new one.
    Result<> group_colours() {
        struct Use {
            int cells = 0;
            int contrast = 255;
            int shade = 0;
        };
        constexpr std::size_t most_colours = 200'000;
        constexpr int most_other_shades = 12;
        constexpr int usual_reach = 24;
        const auto many = [] {
            return fail("the picture has too many colours to be a map; use one for floor and one for blocks");
        };
        std::map<Pixel, Use> uses;
        for (int y = 0; y < cells_.height(); ++y) {
            for (int x = 0; x < cells_.width(); ++x) {
                Use& use = uses[cells_[{x, y}]];
                ++use.cells;
                use.contrast = image_.soft ? std::min(use.contrast, contrast_around({x, y})) : 0;
            }
            if (uses.size() > most_colours) return many();
        }
        std::vector<Pixel> colours;
        colours.reserve(uses.size());
        for (const auto& [colour, use] : uses) colours.push_back(colour);
        std::ranges::stable_sort(colours, std::greater{}, [&](Pixel colour) { return uses[colour].cells; });

        const int alpha = least_alpha();
        // Where the walls are hardly darker than the floor, a small difference counts.
        int contrast = 0;
        for (const Pixel colour : colours)
            if (const Tone tone = tone_of(colour, alpha); tone != Tone::green && tone != Tone::red)
                contrast = std::max(contrast, pixel_distance(colour, colours[0]));
        for (const Pixel colour : colours) {
            Use& use = uses[colour];
            const Tone tone = tone_of(colour, alpha);
            const int reach = std::max(std::clamp(contrast / 2, 8, usual_reach), use.contrast * 2 / 5);
            const auto distance = [&](const Shade& shade) {
                if (tone == Tone::clear && shade.tone == Tone::clear) return 0;
                const bool apart = tone != shade.tone && (tone == Tone::clear || shade.tone == Tone::clear);
                return apart && !image_.soft ? 256 : pixel_distance(colour, shade.colour);
            };
            const auto nearest = std::ranges::min_element(shades_, {}, distance);
            const bool joins = nearest != shades_.end() && distance(*nearest) <= reach;
            use.shade = static_cast<int>((joins ? nearest : shades_.end()) - shades_.begin());
            if (joins) continue;
            shades_.push_back({colour, tone});
            if (std::ranges::count(shades_, Tone::other, &Shade::tone) > most_other_shades) return many();
        }
        for_each_cell(cells_.bounds(), [&](Cell cell) { shade_at_[cell] = uses[cells_[cell]].shade; });
        return {};
    }

    void measure_shades() {
        const Rect inside = cells_.bounds().grown(-1);
        Grid<std::uint8_t> seen(cells_.width(), cells_.height());
        std::vector<Cell> piece;
        for_each_cell(cells_.bounds(), [&](Cell first) {
            Shade& shade = shades_[shade_at_[first]];
            const Rect here = Rect::spanning(first, first);
            shade.bounds = shade.cells == 0 ? here : shade.bounds.joined(here);
            ++shade.cells;
            if (!inside.contains(first)) ++shade.on_border;
            if (!inside.contains(first) || seen[first] != 0) return;
            seen[first] = 1;
            piece = {first};
            for (std::size_t at = 0; at < piece.size(); ++at) {
                for (const Heading heading : all_headings) {
                    const Cell next = piece[at] + offset(heading);
                    if (!inside.contains(next) || seen[next] != 0 || shade_at_[next] != shade_at_[first])
                        continue;
                    seen[next] = 1;
                    piece.push_back(next);
                }
            }
            shade.largest_piece = std::max(shade.largest_piece, static_cast<int>(piece.size()));
        });
    }

    /// In a plain picture, food may fill the board, so only a frame is too much red.
    bool is_too_much_food(const Shade& red) const {
        constexpr int smallest_frame = 5;
        const bool round_border = red.on_border * 4 > border_count() * 3;
        if (!is_plain()) return round_border || red.cells * 2 > cell_count();
        return round_border && std::min(cells_.width(), cells_.height()) >= smallest_frame &&
               !fills_inside(red);
    }

    /// Green and red are walls or ground too, where there is too much of them to be a snake or food.
    void choose_markers() {
        for (Shade& shade : shades_) {
            if (shade.tone == Tone::green && shade.cells <= longest_drawn_snake) shade.role = Role::start;
            if (shade.tone == Tone::red && !is_too_much_food(shade)) shade.role = Role::food;
            if (shade.tone == Tone::dull_red && shade.largest_piece <= 1 && shade.on_border <= 2 &&
                !has(Tone::red))
                shade.role = Role::food;
        }
        for_each_cell(cells_.bounds(), [&](Cell cell) {
            Shade& marker = shades_[shade_at_[cell]];
            if (!marker.is_marker()) return;
            bool walled_in = true;
            for (const Heading heading : all_headings) {
                const Cell next = cell + offset(heading);
                if (!cells_.contains(next)) continue;
                Shade& beside = shades_[shade_at_[next]];
                ++beside.beside_markers;
                const bool same_snake = marker.role == Role::start && beside.role == Role::start;
                walled_in = walled_in && (beside.tone == Tone::dark || same_snake);
            }
            marker.walled_in += walled_in ? 1 : 0;
        });
    }

    /// One green square or disc is the start of a drawing whose cells were not found.
    Result<> check_start_size() const {
        for (const Shade& shade : shades_) {
            const Cell size = shade.bounds.size();
            if (!image_.enlarged && shade.tone == Tone::green && shade.role == Role::block &&
                std::abs(size.x - size.y) <= 1 && shade.cells * 2 > size.x * size.y &&
                size.x * 3 <= cells_.width() && size.y * 3 <= cells_.height())
                return fail(fmt::format(
                    "the green start covers {}×{} pixels, but the picture is no even grid of such "
                    "cells; crop it to the board, and scale it to one pixel a cell",
                    size.x, size.y));
        }
        return {};
    }

    /// Dark is a block, unless it is most of the picture and the rest plainly stands on it.
    bool dark_is_floor() const {
        Shade dark{};
        Shade rest{};
        Shade start{};
        Shade food{};
        for (const Shade& shade : shades_) {
            Shade& sum = shade.role == Role::start  ? start
                         : shade.role == Role::food ? food
                         : shade.tone == Tone::dark ? dark
                                                    : rest;
            sum.walled_in += shade.walled_in;
            sum.cells += shade.cells;
            sum.on_border += shade.on_border;
            sum.beside_markers += shade.beside_markers;
            sum.largest_piece = std::max(sum.largest_piece, shade.largest_piece);
        }
        if (has(Tone::clear) || !fills_inside(dark)) return false;
        const bool framed = dark.on_border == 0;
        const bool scattered = rest.largest_piece * 3 < (rest.cells - rest.on_border) * 2;
        const bool markers_on_dark = dark.beside_markers > rest.beside_markers;
        if (is_plain()) {
            // Dark is a block wherever that leaves a game to play, be it a track round an island.
            const Shade& first = start.cells > 0 ? start : food;
            return (first.cells > 0 && first.walled_in == first.cells) ||
                   (framed && markers_on_dark && (scattered || food.walled_in > 0));
        }
        if (markers_on_dark && (framed || rest.beside_markers == 0)) return true;
        if (!image_.enlarged && has(Tone::light)) return false;
        return framed || (scattered && dark.beside_markers >= rest.beside_markers);
    }

    /// Floor is clear if anything is, is where the start and the food stand, and hangs together. White is
    /// likelier floor than wall, so the brightest shade counts double. Null if there are only blocks and
    /// markers.
    const Shade* choose_floor() const {
        std::vector<const Shade*> candidates;
        for (const Shade& shade : shades_)
            if (!shade.is_marker()) candidates.push_back(&shade);
        const auto prefer = [&](auto test) {
            if (std::ranges::any_of(candidates, test)) std::erase_if(candidates, std::not_fn(test));
        };
        const bool on_dark = dark_is_floor();
        prefer([&](const Shade* shade) { return (shade->tone == Tone::dark) == on_dark; });
        if (candidates.empty() || (shades_.size() == 1 && has(Tone::dark))) return nullptr;
        if (is_plain() && !on_dark && candidates.size() == 1 && candidates[0]->tone == Tone::dark)
            return nullptr;
        prefer([](const Shade* shade) { return shade->beside_markers > 0; });
        prefer([](const Shade* shade) {
            return shade->tone == Tone::clear && (shade->largest_piece > 0 || shade->beside_markers > 0);
        });
        const Shade* const brightest = std::ranges::max(candidates, {}, &Shade::brightness);
        return std::ranges::max(candidates, {}, [&](const Shade* shade) {
            return std::pair(shade->largest_piece * (shade == brightest ? 2 : 1), shade->cells);
        });
    }

    /// Beside dark blocks, all that is light or clear is floor.
    void mark_floor(const Shade& floor) {
        const bool pale = (floor.tone == Tone::light || floor.tone == Tone::clear) && has(Tone::dark);
        for (Shade& shade : shades_)
            if (&shade == &floor || shade.tone == Tone::clear || (pale && shade.tone == Tone::light))
                shade.role = Role::floor;
    }

    std::vector<std::string> names_of(Role role) const {
        std::vector<std::string> names;
        for (const Shade& shade : shades_)
            if (shade.role == role) names.push_back(shade.name());
        return names;
    }

    /// Nothing for dark blocks on one light floor.
    std::optional<std::string> legend() const {
        int blocks = 0;
        bool usual = names_of(Role::floor).size() == 1;
        for (const Shade& shade : shades_) {
            constexpr std::array usual_roles{Role::floor, Role::floor, Role::block, Role::start, Role::food};
            usual =
                usual && shade.tone <= Tone::red && shade.role == usual_roles[static_cast<int>(shade.tone)];
            usual = usual && (shade.role != Role::food || shade.largest_piece <= 2);
            blocks += shade.role == Role::block ? shade.cells - shade.on_border : 0;
        }
        if (usual && blocks * 2 <= cell_count() - border_count()) return std::nullopt;
        const std::vector<std::string> floor = names_of(Role::floor);
        std::string text = floor.empty() ? "there is no bare floor" : "floor is " + short_list(floor);
        for (const auto& [role, words] :
             {std::pair{Role::block, "; blocks are "}, {Role::food, "; food is "}})
            if (const auto names = names_of(role); !names.empty()) text += words + short_list(names);
        return text;
    }

    LevelFile level() const {
        LevelFile file;
        Tiles tiles(cells_.width(), cells_.height());
        std::vector<Cell>& food = file.level.items[0].at;
        int extra_starts = 0;
        int extra_food = 0;
        for_each_cell(tiles.bounds(), [&](Cell cell) {
            const Role role = shades_[shade_at_[cell]].role;
            if (role == Role::block) tiles[cell] = Tile::block;
            if (role == Role::start && file.level.start) ++extra_starts;
            if (role == Role::start && !file.level.start) file.level.start = cell;
            if (role == Role::food && food.size() == max_items) ++extra_food;
            if (role == Role::food && food.size() < max_items) food.push_back(cell);
        });
        file.level.map = Map(tiles);
        if (!image_.guess.empty()) file.guesses.push_back(image_.guess);
        if (const auto text = legend()) file.guesses.push_back(*text);
        if (extra_starts > 0)
            file.left_out.push_back(counted(extra_starts, "green cell") +
                                    " after the first, which is the start");
        if (extra_food > 0)
            file.left_out.push_back(counted(extra_food, "red cell") + " over the limit for placed items");
        return file;
    }

    const CellImage& image_;
    const Image& cells_;
    std::vector<Shade> shades_;
    Grid<int> shade_at_;
};

}  // namespace

Result<LevelFile> level_from_colours(const CellImage& image) { return ColourReader(image).read(); }

}  // namespace snakelab
