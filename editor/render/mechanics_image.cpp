#include "editor/render/mechanics_image.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "editor/render/changed_rows.hpp"
#include "engine/game/shown_face.hpp"
#include "engine/level/paths.hpp"

namespace snakelab {
namespace {

constexpr std::uint32_t layer_bits = 0xff;
constexpr std::uint32_t both_layer_bits = 0xffff;
constexpr std::uint32_t item_kind_bits = 0x3f;

Rect one_cell(Cell cell) { return Rect::spanning(cell, cell); }

/// A bit for `kind`, and for each kind that it can become.
std::uint32_t kinds_reached(const Board& board, int kind) {
    std::uint32_t kinds = 0;
    for (Tile tile = tile_of_kind(kind); has_kind(tile) && (kinds >> kind_of(tile) & 1) == 0;
         tile = board.traits(tile).becomes.value_or(Tile::empty))
        kinds |= 1U << kind_of(tile);
    return kinds;
}

/// Where items were a tick ago. One that walks is known by its kind and entry. Any other has moved only if
/// a head is now in its place.
class EarlierCells {
public:
    EarlierCells(const Scene& scene, const std::vector<Item>& earlier) {
        for (const Item& item : earlier) {
            if (item.step >= 0) walkers_[{item.kind, item.entry}] = item.cell;
            if (!scene.rules.level().items[item.kind].push) continue;
            for (const Snake& snake : scene.game.snakes)
                if (snake.on_board() && item.cell == snake.head())
                    pushed_[scene.rules.board().beside(item.cell, snake.heading)] = item.cell;
        }
    }

    Index of(const Item& item) const {
        if (const auto pushed = pushed_.find(item.cell); pushed != pushed_.end()) return pushed->second;
        const auto found = walkers_.find({item.kind, item.entry});
        return found != walkers_.end() ? found->second : item.cell;
    }

private:
    std::map<std::pair<int, int>, Index> walkers_;
    std::map<Index, Index> pushed_;  ///< By where they are now.
};

}  // namespace

std::uint32_t MechanicsImage::tile_bits(const Game& game, Index at) const {
    if (game.tiles.empty() || !has_kind(game.tiles[at])) return 0;
    const int kind = kind_of(game.tiles[at]);
    return tile_layer(kind, shown_face(game, at, tile_looks_[kind].figure)) + 1;
}

void MechanicsImage::lay_tile(const Game& game, Index at, bool slides, std::vector<Rect>& changed) {
    const Cell cell = game.indexer.cell(at);
    std::uint32_t& ground = texels_[cell].ground;
    const std::uint32_t now = tile_bits(game, at);
    if (now == (ground & layer_bits)) return;
    ground = (ground & ~both_layer_bits) | (slides ? ground & layer_bits : now) << 8 | now;
    changed.push_back(one_cell(cell));
    if (slides) sliding_.push_back(cell);
}

void MechanicsImage::lay_items(const Scene& scene, bool slides) {
    const Game& game = scene.game;
    if (!slides) items_.clear();
    const EarlierCells earlier(scene, items_);
    items_.clear();
    for (const Item& item : game.items) {
        if (!draws(item)) continue;
        items_.push_back(item);
        const Cell cell = game.indexer.cell(item.cell);
        const Index from = earlier.of(item);
        std::uint32_t bits = item.kind + 1U;
        for (const Heading heading : all_headings) {
            if (from == item.cell || scene.rules.board().beside(from, heading) != item.cell) continue;
            bits |= 1U << 6 | static_cast<unsigned>(heading) << 7;
            texels_[game.indexer.cell(from)].items |= bits << 16;
            sliding_.insert(sliding_.end(), {cell, game.indexer.cell(from)});
        }
        texels_[cell].items |= bits;
    }
}

void MechanicsImage::end_slides(std::vector<Rect>& changed) {
    for (const Cell cell : sliding_) {
        MechanicsTexel& texel = texels_[cell];
        texel.ground = (texel.ground & ~both_layer_bits) | (texel.ground & layer_bits) * 0x101;
        texel.items &= item_kind_bits;
        changed.push_back(one_cell(cell));
    }
    sliding_.clear();
}

void MechanicsImage::lay_paths(const Level& level) {
    for (std::uint32_t kind = 0; const ItemKind& item : level.items) {
        for (const ItemPath& path : item.paths) {
            const std::vector<Cell> round = round_of(path);
            for (Cell from = round.back(); const Cell to : round) {
                for (const Heading heading : all_headings) {
                    if (from + offset(heading) != to) continue;
                    for (const auto& [cell, side] : {std::pair{from, heading}, {to, opposite(heading)}})
                        texels_[cell].ground =
                            (texels_[cell].ground & 0xfffffU) | bit(side) << 16 | kind << 20;
                }
                from = to;
            }
        }
        ++kind;
    }
}

void MechanicsImage::rebuild(const Scene& scene, bool slides, std::vector<Rect>& changed) {
    const Game& game = scene.game;
    const Level& level = scene.rules.level();
    const Rect board = game.indexer.bounds();
    std::vector<ItemLook> looks = snakelab::item_looks(level, scene.theme);
    // After an edit to the kinds or the size, the earlier items cannot be matched with these.
    slides = slides && looks.size() == item_looks_.size() && texels_.bounds() == board;
    item_looks_ = std::move(looks);
    tile_looks_ = snakelab::tile_looks(level, scene.theme);
    drawn_kinds_ = 0;
    for (int kind = 0; const ItemKind& item : level.items) {
        if (item.push || !item.paths.empty() || item_looks_[kind].shape == Shape::crate)
            drawn_kinds_ |= 1U << kind;
        ++kind;
    }
    sliding_.clear();
    if (tile_looks_.empty() && drawn_kinds_ == 0) {
        texels_ = before_ = {};
        return;
    }

    std::swap(texels_, before_);
    texels_ = Grid<MechanicsTexel>(board.width(), board.height());
    std::uint32_t shutting = 0;
    for (int kind = 0; kind < scene.rules.tile_count(); ++kind)
        shutting |= scene.rules.tile(kind).solid.is_constant() ? 0 : 1U << kind;
    doors_.assign(tile_looks_.size(), {});
    for (int kind = 0; DoorCells & door : doors_)
        door.kinds = kinds_reached(scene.rules.board(), kind++) & shutting;
    if (!game.tiles.empty())
        for_each_cell(board, [&](Cell cell) {
            const Index at = game.indexer.index(cell);
            if (!has_kind(game.tiles[at])) return;
            texels_[cell].ground = tile_bits(game, at) * 0x101;
            if (DoorCells& door = doors_[kind_of(game.tiles[at])]; door.kinds != 0) door.cells.push_back(at);
        });
    lay_paths(level);
    lay_items(scene, slides);
    add_changed_rows(texels_, before_, 0, changed);
}

void MechanicsImage::follow(const Scene& scene, bool slides, std::span<const Index> touched,
                            std::vector<Rect>& changed) {
    const Game& game = scene.game;
    end_slides(changed);
    for (const Index at : touched) lay_tile(game, at, slides, changed);
    for (const DoorCells& door : doors_)
        if ((door.kinds & (game.solid ^ solid_)) != 0)
            for (const Index at : door.cells) lay_tile(game, at, slides, changed);

    std::vector<std::pair<Index, std::uint32_t>> under_items;
    for (const std::vector<Item>* items : {&std::as_const(items_), &game.items})
        for (const Item& item : *items)
            if (draws(item)) under_items.emplace_back(item.cell, texels_[game.indexer.cell(item.cell)].items);
    for (const Item& item : items_) texels_[game.indexer.cell(item.cell)].items = 0;
    lay_items(scene, slides);
    for (const auto& [at, was] : under_items) {
        if (const Cell cell = game.indexer.cell(at); texels_[cell].items != was)
            changed.push_back(one_cell(cell));
        lay_tile(game, at, slides, changed);
    }
}

std::vector<Rect> MechanicsImage::update(const Scene& scene, bool afresh, std::span<const Index> touched) {
    const Game& game = scene.game;
    const bool slides = scene.motion < 1 && game.tick == tick_ + 1;
    std::vector<Rect> changed;
    if (afresh)
        rebuild(scene, slides, changed);
    else if (!empty() && game.tick != tick_)
        follow(scene, slides, touched, changed);
    else if (scene.motion >= 1)
        end_slides(changed);
    if (scene.motion != motion_ || afresh)
        for (const Cell cell : sliding_) changed.push_back(one_cell(cell));

    tick_ = game.tick;
    motion_ = scene.motion;
    solid_ = game.solid;
    return changed;
}

}  // namespace snakelab
