#include "editor/render/board_image.hpp"

#include "editor/render/changed_rows.hpp"
#include "engine/level/paths.hpp"

namespace snakelab {
namespace {

constexpr std::uint32_t item_bit = 4;
constexpr std::uint32_t item_bits = 0xfc;
/// The shader shades this many segments by their distance from the head, and tapers this many at the tail.
constexpr int shaded_segments = 17;
constexpr int tapered_segments = 6;
/// A block's corners follow its neighbours.
constexpr int block_rim = 1;

Rect just(Cell cell) { return Rect::spanning(cell, cell); }

std::uint32_t ground_of(Square there) {
    if ((there & square::dropped) != 0) return 3;
    if ((there & square::tile) != 0) return 0;
    if ((there & square::block) != 0) return 2;
    return (there & square::no_spawn) != 0 ? 1 : 0;
}

/// Nothing spawns on a path either, but its floor is drawn as it was painted.
std::uint32_t ground_at(const Scene& scene, Index at) {
    const Game& game = scene.game;
    const Tile tile = game.tiles.empty() ? scene.rules.level().map[game.indexer.cell(at)] : game.tiles[at];
    return ground_of(game.squares[at] & ~(tile == Tile::no_spawn ? 0 : square::no_spawn));
}

void lay_portals(const Level& level, Grid<Texel>& texels) {
    for (std::uint32_t number = 0; const Portal& portal : level.portals) {
        const auto lay = [&](Rect end, std::uint32_t role) {
            for_each_cell(end, [&](Cell cell) {
                if (level.map[cell] == Tile::block) return;
                std::uint32_t bits = role << 8 | number % standard_board_theme.portals.size() << 10;
                for (const Heading h : all_headings)
                    bits |= end.contains(cell + offset(h)) ? 1U << (13 + static_cast<int>(h)) : 0;
                texels[cell].ground = (texels[cell].ground & 3) | bits;
            });
        };
        lay(portal.entrance(), portal.two_way ? 1 : 2);
        lay(portal.exit(), portal.two_way ? 1 : 3);
        ++number;
    }
}

Heading heading_between(const Board& board, Index from, Index to) {
    for (const Heading h : all_headings)
        if (from + board.indexer().delta(h) == to) return h;
    for (const Heading h : all_headings)
        if (board.landing(from, h).cell == to) return h;
    return Heading::right;  // An edit has taken away the wrap or the portal that the body went through.
}

}  // namespace

void BoardImage::lay_segments(const Scene& scene, std::uint32_t first, std::uint32_t back) {
    const Game& game = scene.game;
    const Board& board = scene.rules.board();
    const auto at = [&](std::uint32_t segment) {
        return game.player().body.ring[segment & game.player().body.mask()];
    };
    const auto leaving = [&](std::uint32_t segment) {
        return segment + 1 == game.player().body.front ? game.player().heading
                                                       : heading_between(board, at(segment), at(segment + 1));
    };
    Heading came = leaving(first == back ? first : first - 1);
    for (std::uint32_t segment = first; segment != game.player().body.front; ++segment) {
        const Heading goes = leaving(segment);
        if (Texel& texel = texels_[game.indexer.cell(at(segment))]; (texel.ground & item_bit) == 0)
            texel.thing = 1U << 31 | serial_of(segment) << 4 | static_cast<unsigned>(goes) << 2 |
                          static_cast<unsigned>(opposite(came));
        came = goes;
    }
}

void BoardImage::lay_items(const Scene& scene) {
    items_ = scene.game.items;
    for (const Item& item : items_) {
        if (mechanics_.draws(item)) continue;
        const ItemLook& look = mechanics_.item_looks()[item.kind];
        Texel& texel = texels_[scene.game.indexer.cell(item.cell)];
        texel = {(texel.ground & ~item_bits) | item_bit | static_cast<unsigned>(outline_of(look)) << 3,
                 look.colour};
    }
}

void BoardImage::lay_ground(const Scene& scene, Index at, std::vector<Rect>& changed) {
    const Cell cell = scene.game.indexer.cell(at);
    const std::uint32_t ground = (texels_[cell].ground & ~3U) | ground_at(scene, at);
    const auto before = std::exchange(texels_[cell].ground, ground);
    if (before != ground) changed.push_back(just(cell).grown(block_rim).clipped(texels_.bounds()));
}

void BoardImage::rebuild(const Scene& scene, std::uint32_t back, std::vector<Rect>& changed) {
    const Game& game = scene.game;
    const Rect board = game.indexer.bounds();
    std::swap(texels_, before_);
    if (texels_.bounds() != board) texels_ = Grid<Texel>(board.width(), board.height());
    for (int y = 0; y <= board.y1; ++y)
        std::ranges::transform(std::span(game.squares).subspan(game.indexer.index({0, y}), board.width()),
                               texels_.row(y).begin(), [](Square there) { return Texel{ground_of(there)}; });
    for_each_path_run(scene.rules.level(), [&](Rect run) {
        for_each_cell(run,
                      [&](Cell cell) { texels_[cell].ground = ground_at(scene, game.indexer.index(cell)); });
    });
    lay_portals(scene.rules.level(), texels_);
    lay_items(scene);
    serial_offset_ = static_cast<std::uint32_t>(game.tick) - game.player().body.front;
    lay_segments(scene, back, back);

    add_changed_rows(texels_, before_, block_rim, changed);
}

void BoardImage::follow(const Scene& scene, std::uint32_t back, std::vector<Rect>& changed) {
    const Game& game = scene.game;
    const auto cell_of = [&](std::uint32_t segment) {
        return game.indexer.cell(game.player().body.ring[segment & game.player().body.mask()]);
    };
    for (std::uint32_t segment = back_; segment != back; ++segment) {
        Texel& texel = texels_[cell_of(segment)];
        if ((texel.ground & item_bit) == 0 && (texel.thing >> 4 & 0x3fffffU) == serial_of(segment))
            texel.thing = 0;
        changed.push_back(just(cell_of(segment)));
    }
    if (items_ != game.items) {
        std::vector<std::pair<Cell, Texel>> old;
        for (const Item& item : items_) {
            Texel& texel = texels_[game.indexer.cell(item.cell)];
            if (!mechanics_.draws(item))
                old.emplace_back(game.indexer.cell(item.cell),
                                 std::exchange(texel, {texel.ground & ~item_bits}));
        }
        const std::vector<Item> known = items_;
        lay_items(scene);
        for (const auto& [cell, texel] : old)
            if (texels_[cell] != texel) changed.push_back(just(cell));
        for (std::size_t i = 0; i < items_.size(); ++i)
            if (!mechanics_.draws(items_[i]) && (i >= known.size() || items_[i] != known[i]))
                changed.push_back(just(game.indexer.cell(items_[i].cell)));
    }
    for (std::size_t i = dropped_; i < game.dropped_blocks.size(); ++i)
        lay_ground(scene, game.dropped_blocks[i], changed);
    // A tile that the tail has left may have become floor or a block.
    if (const Body& body = game.player().body; !game.tiles.empty())
        for (std::uint32_t segment = back_; segment != body.back; ++segment)
            lay_ground(scene, body.ring[segment & body.mask()], changed);
    const std::uint32_t fresh =
        std::min(game.player().body.front - front_ + 1, game.player().body.front - back);
    lay_segments(scene, game.player().body.front - fresh, back);
}

std::vector<Rect> BoardImage::update(const Scene& scene) {
    const Game& game = scene.game;
    const Body& body = game.player().body;
    // The cell that the tail is leaving is still in the ring.
    const std::uint32_t back = body.back - (scene.tail_slides && scene.motion < 1 && !body.full() ? 1 : 0);
    const bool in_reach = back - back_ <= body.front - back_ && body.front - back_ <= body.ring.size();
    const std::tuple pose{scene.motion, game.player().length(), game.status, game.player().heading};
    const bool rebuilds = revision_ != scene.revision || theme_ != scene.theme || !in_reach;
    std::vector<Rect> changed = mechanics_.update(scene, rebuilds);
    if (!rebuilds && pose == pose_ && body.front == front_ && back == back_ && items_ == game.items)
        return changed;

    if (rebuilds)
        rebuild(scene, back, changed);
    else
        follow(scene, back, changed);
    // Both ends are shaded by their distance from the tip, so they change even where their texels do not.
    const int drawn = static_cast<int>(body.front - back);
    const std::uint32_t moved =
        rebuilds ? std::abs(static_cast<int>(game.tick - tick_)) : body.front - front_;
    const int ends = shaded_segments + static_cast<int>(std::min<std::uint32_t>(moved, drawn));
    for (int i = 0; i < drawn;
         i = i + 1 == ends ? std::max(ends, drawn - tapered_segments - (rebuilds ? ends : 0)) : i + 1)
        changed.push_back(just(game.indexer.cell(body[i])));

    revision_ = scene.revision;
    theme_ = scene.theme;
    tick_ = game.tick;
    front_ = body.front;
    back_ = back;
    pose_ = pose;
    dropped_ = game.dropped_blocks.size();
    return changed;
}

}  // namespace snakelab
