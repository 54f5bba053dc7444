#include <fmt/core.h>

#include <map>
#include <numeric>
#include <set>

#include "engine/formats/image.hpp"

namespace snakelab {
namespace {

/// Dithering and colour conversion move a channel by about this much.
constexpr int pixel_noise = 6;

struct PixelRun {
    int first;
    int length;

    int middle() const { return first + length / 2; }
};
using PixelRuns = std::vector<PixelRun>;

/// Splits the columns, and the rows, wherever one differs from the one before.
std::pair<PixelRuns, PixelRuns> runs_of(const Image& image) {
    std::vector<std::uint8_t> new_column(image.width());
    std::vector<std::uint8_t> new_row(image.height());
    for_each_cell(image.bounds(), [&](Cell at) {
        const auto differs = [&](Cell from) {
            return !image.contains(from) ||
                   (image[at] != image[from] && pixel_distance(image[at], image[from]) > pixel_noise);
        };
        if (new_column[at.x] == 0 && differs({at.x - 1, at.y})) new_column[at.x] = 1;
        if (new_row[at.y] == 0 && differs({at.x, at.y - 1})) new_row[at.y] = 1;
    });
    const auto runs = [](const std::vector<std::uint8_t>& starts) {
        PixelRuns found;
        for (int at = 0; at < std::ssize(starts); ++at) {
            if (starts[at] != 0) found.push_back({at, 0});
            ++found.back().length;
        }
        return found;
    };
    return {runs(new_column), runs(new_row)};
}

PixelRuns even_runs(int pixels, int count) {
    PixelRuns runs;
    for (int i = 0; i < count; ++i) runs.push_back({i * pixels / count, pixels / count});
    return runs;
}

Image middles_of(const Image& image, const PixelRuns& columns, const PixelRuns& rows) {
    Image cells(static_cast<int>(columns.size()), static_cast<int>(rows.size()));
    for_each_cell(cells.bounds(),
                  [&](Cell cell) { cells[cell] = image[{columns[cell.x].middle(), rows[cell.y].middle()}]; });
    return cells;
}

/// A drawing at one pixel a cell may have thick walls too. It counts as enlarged if it cannot be a board as
/// it is, if it has a start as large as a cell, or if its cells are too large and too many to be chance.
bool is_surely_enlarged(const Image& image, const Image& cells, int scale) {
    const int shorter = std::min(cells.width(), cells.height());
    if (shorter < min_side) return false;
    return std::max(image.width(), image.height()) > max_side ||
           std::ranges::count_if(cells.values(), is_green) == 1 || (scale >= 4 && shorter >= 5) ||
           (scale >= 8 && shorter >= 3);
}

/// The size of a board that was scaled sharply by a fraction: all edges lie within a pixel of an even grid,
/// and they are too many, and the cells too large, for that to be chance.
std::optional<Cell> size_at_uneven_scale(Cell pixels, const PixelRuns& columns, const PixelRuns& rows) {
    constexpr int least_scale = 8;
    constexpr std::size_t fewest_runs = 12;
    if (columns.size() + rows.size() < fewest_runs) return std::nullopt;
    const auto fits = [](const PixelRuns& runs, int length, int count) {
        return std::ranges::all_of(runs, [&](PixelRun run) {
            const int past = run.first * count % length;
            return run.length >= least_scale && std::min(past, length - past) < count;
        });
    };
    for (int across = 3; across * least_scale <= pixels.x; ++across) {
        const int down = (2 * pixels.y * across + pixels.x) / (2 * pixels.x);
        if (down >= 3 && fits(columns, pixels.x, across) && fits(rows, pixels.y, down))
            return Cell{across, down};
    }
    return std::nullopt;
}

/// The cells, if they are of one size with a thin line between each two. Where a whole row of blocks has the
/// colour of the lines, they make one long run.
std::optional<PixelRuns> runs_between_lines(const PixelRuns& runs) {
    constexpr int fewest = 3;
    std::map<int, int> pixels_by_length;
    for (const PixelRun& run : runs) pixels_by_length[run.length] += run.length;
    const int usual =
        std::ranges::max_element(pixels_by_length, {}, [](auto& entry) { return entry.second; })->first;
    const int pitch = usual + pixels_by_length.begin()->first;
    const int thickest = usual / 2;
    PixelRuns cells;
    int plain = 0;
    int line = 0;
    bool parted = true;
    for (const PixelRun& run : runs) {
        if (run.length <= thickest) {
            line += run.length;
            if (line > thickest) return std::nullopt;
            parted = true;
            continue;
        }
        if (parted && std::abs(run.length - usual) <= std::max(1, usual / 8)) {
            cells.push_back(run);
            ++plain;
            parted = false;
        } else {
            const int count = (run.length + pitch / 4) / pitch;
            if (count == 0 || run.length - count * pitch > pitch - usual) return std::nullopt;
            for (int i = 0; i < count; ++i)
                cells.push_back({run.first + i * pitch + pitch - usual, usual - 1});
            parted = true;
        }
        line = 0;
    }
    if (usual < 3 || plain < fewest) return std::nullopt;
    return cells;
}

/// Grid lines pass between every two cells, and can vanish only into cells of their own colour. Rooms and
/// pillars at one pixel a cell leave gaps.
std::optional<Image> cells_between_lines(const Image& image, const PixelRuns& all_columns,
                                         const PixelRuns& all_rows) {
    const std::optional<PixelRuns> columns = runs_between_lines(all_columns);
    const std::optional<PixelRuns> rows = runs_between_lines(all_rows);
    if (!columns || !rows || std::abs((*columns)[1].length - (*rows)[1].length) > 2) return std::nullopt;
    Image cells = middles_of(image, *columns, *rows);
    std::set<Pixel> parted;
    std::set<Pixel> joined;
    for_each_cell(cells.bounds(), [&](Cell cell) {
        const PixelRun column = (*columns)[cell.x];
        const PixelRun row = (*rows)[cell.y];
        const auto note = [&](Cell before, Cell line) {
            if (cells.contains(before) && cells[before] == cells[cell])
                (pixel_distance(image[line], cells[cell]) > pixel_noise ? parted : joined)
                    .insert(cells[cell]);
        };
        note({cell.x - 1, cell.y}, {column.first - 1, row.middle()});
        note({cell.x, cell.y - 1}, {column.middle(), row.first - 1});
    });
    const bool gaps = std::ranges::any_of(joined, [&](Pixel colour) { return parted.contains(colour); });
    if (gaps || (parted.empty() && !joined.empty())) return std::nullopt;
    return cells;
}

/// The largest difference in one channel over the whole image.
int contrast_of(const Image& image) {
    Pixel least{255, 255, 255, 255};
    Pixel most{};
    for (const Pixel pixel : image.values()) {
        for (int channel = 0; channel < 4; ++channel) {
            least[channel] = std::min(least[channel], pixel[channel]);
            most[channel] = std::max(most[channel], pixel[channel]);
        }
    }
    return pixel_distance(least, most);
}

/// Whether edges take several pixels: none is steep, or many pass through a mix of their two sides. A change
/// counts from one part in `parts` of the contrast.
bool is_blurred(const Image& image, int parts) {
    const int contrast = contrast_of(image);
    if (contrast < 4 * pixel_noise) return false;
    const int least_change = std::max(contrast / parts, pixel_noise);
    int steepest = 0;
    int changes = 0;
    int mixes = 0;
    for_each_cell(image.bounds(), [&](Cell at) {
        for (const Cell step : {Cell{1, 0}, Cell{0, 1}}) {
            if (!image.contains(at + step) || image[at] == image[at + step]) continue;
            const int ahead = pixel_distance(image[at], image[at + step]);
            steepest = std::max(steepest, ahead);
            changes += ahead >= least_change ? 1 : 0;
            if (ahead < least_change || !image.contains(at - step)) continue;
            const int behind = pixel_distance(image[at], image[at - step]);
            const int across = pixel_distance(image[at - step], image[at + step]);
            mixes += behind >= least_change && across + least_change / 2 >= ahead + behind ? 1 : 0;
        }
    });
    return steepest * 2 < contrast || mixes * 4 > changes;
}

/// Smooth scaling mixes each pixel from the middles of the four cells around it, mostly from its own. So each
/// pixel lies between those four, and on the line between two middles it is nearer to its own. At too large a
/// scale, a thin wall breaks the first rule, and an edge that is not between two cells the second.
bool is_smooth_enlargement(const Image& image, const Image& cells, int scale) {
    const int contrast = contrast_of(cells);
    if (contrast < 4 * pixel_noise || is_blurred(cells, 5)) return false;
    const int overshoot = pixel_noise + contrast / 4;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const Pixel pixel = image[{x, y}];
            const Cell own{x / scale, y / scale};
            const Cell from_middle{x % scale - scale / 2, y % scale - scale / 2};
            const Cell other = cells.bounds().nearest(
                own + Cell{std::clamp(from_middle.x, -1, 1), std::clamp(from_middle.y, -1, 1)});
            for (int channel = 0; channel < 4; ++channel) {
                const auto [least, most] =
                    std::minmax<int>({cells[own][channel], cells[other][channel],
                                      cells[{own.x, other.y}][channel], cells[{other.x, own.y}][channel]});
                if (pixel[channel] < least - overshoot || pixel[channel] > most + overshoot) return false;
            }
            if ((from_middle.x == 0 || from_middle.y == 0) &&
                pixel_distance(pixel, cells[own]) > pixel_distance(pixel, cells[other]) + overshoot)
                return false;
        }
    }
    return true;
}

/// A sharp drawing has few colours, however it is scaled.
bool has_many_colours(const Image& image) {
    constexpr std::size_t most_when_sharp = 8;
    std::vector<Pixel> seen;
    for (const Pixel pixel : image.values()) {
        if (std::ranges::find(seen, pixel) == seen.end()) seen.push_back(pixel);
        if (seen.size() > most_when_sharp) return true;
    }
    return false;
}

CellImage enlarged(Image cells, std::string_view how, bool soft = false) {
    std::string guess = fmt::format("the picture shows {}×{} cells, {}", cells.width(), cells.height(), how);
    return {std::move(cells), true, soft, std::move(guess)};
}

}  // namespace

Result<CellImage> find_cells(Image image) {
    const auto at_size = [&](Cell size) {
        return middles_of(image, even_runs(image.width(), size.x), even_runs(image.height(), size.y));
    };
    const auto at_scale = [&](int scale) { return at_size({image.width() / scale, image.height() / scale}); };
    const auto [columns, rows] = runs_of(image);
    const bool blank = columns.size() == 1 && rows.size() == 1;
    int sharp = 0;
    for (const PixelRuns* runs : {&columns, &rows})
        for (const PixelRun& run : *runs) sharp = std::gcd(sharp, run.length);
    if (!blank && sharp > 1)
        if (Image cells = at_scale(sharp); is_surely_enlarged(image, cells, sharp))
            return enlarged(std::move(cells), fmt::format("each of {0}×{0} pixels", sharp));

    if (std::optional<Image> cells = cells_between_lines(image, columns, rows))
        return enlarged(std::move(*cells), "with grid lines between them");

    if (const std::optional<Cell> size = size_at_uneven_scale(image.bounds().size(), columns, rows))
        return enlarged(at_size(*size),
                        fmt::format("each about {:.1f} pixels wide", 1.0 * image.width() / size->x));

    constexpr int least_soft_scale = 6;
    // With nothing dark in the picture, the walls may be faint beside the start and the food.
    const bool pale = std::ranges::none_of(image.values(), [](Pixel pixel) {
        return pixel[3] == 255 && std::max({pixel[0], pixel[1], pixel[2]}) < 128;
    });
    const bool blurred = is_blurred(image, 10) || (pale && is_blurred(image, 30));
    const int common = blurred || has_many_colours(image) ? std::gcd(image.width(), image.height()) : 1;
    for (int scale = common; scale >= least_soft_scale; --scale) {
        if (common % scale != 0 || std::min(image.width(), image.height()) < 3 * scale) continue;
        if (Image cells = at_scale(scale); is_smooth_enlargement(image, cells, scale))
            return enlarged(std::move(cells), fmt::format("each of {0}×{0} pixels, with soft edges", scale),
                            true);
    }

    if (blurred)
        return fail(
            "the picture has soft edges or shading, and its cells cannot be told apart; draw it at one "
            "pixel a cell, or enlarge it by a whole number without smoothing");

    constexpr int largest_usual_side = 128;
    std::string guess;
    if (!blank && sharp > 1)
        guess = fmt::format(
            "each pixel is a cell, though the picture could be one of {}×{} cells, enlarged {} times",
            image.width() / sharp, image.height() / sharp, sharp);
    else if (std::max(image.width(), image.height()) > largest_usual_side)
        guess = fmt::format("each pixel is a cell, so the board is {}×{}", image.width(), image.height());
    return CellImage{.cells = std::move(image), .guess = std::move(guess)};
}

}  // namespace snakelab
