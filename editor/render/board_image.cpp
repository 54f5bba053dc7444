#include "editor/render/board_image.hpp"

#include "editor/render/changed_rows.hpp"
#include "engine/game/shown_snakes.hpp"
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

/// Both ends are shaded by their distance from the tip, so they change even where their texels do not.
void add_ends(const Game& game, const Snake& snake, int drawn, int at_head, int at_tail,
              std::vector<Rect>& changed) {
    for (int i = 0; i < drawn; i = i + 1 == at_head ? std::max(at_head, drawn - at_tail) : i + 1)
        changed.push_back(just(game.indexer.cell(snake.body[i])));
}

}  // namespace

void BoardImage::lay_segments(const Scene& scene, const Snake& snake, std::uint32_t from) {
    const Game& game = scene.game;
    const Body& body = snake.body;
    const auto number = static_cast<std::uint32_t>(game.number_of(snake));
    const DrawnSnake& drawn = drawn_[number];
    const auto at = [&](std::uint32_t segment) { return body.ring[segment & body.mask()]; };
    const auto leaving = [&](std::uint32_t segment) {
        return segment + 1 == body.front ? snake.heading
                                         : heading_between(scene.rules.board(), at(segment), at(segment + 1));
    };
    Heading came = leaving(from == drawn.first ? from : from - 1);
    for (std::uint32_t segment = from; segment != body.front; ++segment) {
        const Heading goes = leaving(segment);
        // A tail that is sliding out gives way to whatever has taken its cell.
        const bool taken = segment + 1 == body.back && square::has_body(game.squares[at(segment)]);
        if (Texel& texel = texels_[game.indexer.cell(at(segment))]; !taken && (texel.ground & item_bit) == 0)
            texel.thing = 1U << 31 | number << 26 | drawn.serial_of(segment) << 4 |
                          static_cast<unsigned>(goes) << 2 | static_cast<unsigned>(opposite(came));
        came = goes;
    }
}

void BoardImage::lift_segments(const Game& game, int snake, const DrawnSnake& before,
                               std::vector<Rect>& changed) {
    const Body& body = game.snakes[snake].body;
    const std::uint32_t end = drawn_[snake].on_board() ? drawn_[snake].first : before.front;
    for (std::uint32_t segment = before.first; segment != end; ++segment) {
        const Cell cell = game.indexer.cell(body.ring[segment & body.mask()]);
        const std::uint32_t own = static_cast<std::uint32_t>(snake) << 22 | before.serial_of(segment);
        if (Texel& texel = texels_[cell];
            (texel.ground & item_bit) == 0 && (texel.thing >> 4 & 0x1ffffffU) == own)
            texel.thing = 0;
        changed.push_back(just(cell));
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

void BoardImage::rebuild(const Scene& scene, std::vector<Rect>& changed) {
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
    for_each_shown_snake(
        game, [&](const Snake& snake) { lay_segments(scene, snake, drawn_[game.number_of(snake)].first); });

    add_changed_rows(texels_, before_, block_rim, changed);
}

void BoardImage::follow_items(const Scene& scene, std::vector<Rect>& changed) {
    const Game& game = scene.game;
    std::vector<std::pair<Cell, Texel>> old;
    for (const Item& item : items_) {
        Texel& texel = texels_[game.indexer.cell(item.cell)];
        if (!mechanics_.draws(item))
            old.emplace_back(game.indexer.cell(item.cell), std::exchange(texel, {texel.ground & ~item_bits}));
    }
    const std::vector<Item> known = items_;
    lay_items(scene);
    for (const auto& [cell, texel] : old)
        if (texels_[cell] != texel) changed.push_back(just(cell));
    for (std::size_t i = 0; i < items_.size(); ++i)
        if (!mechanics_.draws(items_[i]) && (i >= known.size() || items_[i] != known[i]))
            changed.push_back(just(game.indexer.cell(items_[i].cell)));
}

void BoardImage::follow(const Scene& scene, const DrawnSnakes& before, std::span<const Index> touched,
                        std::vector<Rect>& changed) {
    const Game& game = scene.game;
    for (int snake = 0; snake < std::ssize(game.snakes); ++snake) {
        if (!before[snake].on_board()) continue;
        // A tick in which it crashed has moved the clock on, and not the snake.
        drawn_[snake].serial_offset = before[snake].serial_offset;
        lift_segments(game, snake, before[snake], changed);
    }
    if (items_ != game.items) follow_items(scene, changed);
    for (std::size_t i = dropped_; i < game.dropped_blocks.size(); ++i)
        lay_ground(scene, game.dropped_blocks[i], changed);
    // A tile that a body has left may have become floor or a block.
    if (!game.tiles.empty())
        for (const Index at : touched) lay_ground(scene, at, changed);
    for_each_shown_snake(game, [&](const Snake& snake) {
        const DrawnSnake& was = before[game.number_of(snake)];
        const DrawnSnake& now = drawn_[game.number_of(snake)];
        const std::uint32_t all = now.front - now.first;
        lay_segments(scene, snake,
                     now.front - (was.on_board() ? std::min(now.front - was.front + 1, all) : all));
    });
}

BoardImage::DrawnSnakes BoardImage::snakes_of(const Scene& scene) {
    DrawnSnakes all;
    for (int number = 0; const Snake& snake : scene.game.snakes) {
        const Body& body = snake.body;
        // The cell that the tail is leaving is still in the ring.
        const bool slides = has(scene.tail_slides, number) && scene.motion < 1 && !body.full();
        all[number++] = {.front = body.front,
                         .back = body.back,
                         .first = body.back - (slides ? 1 : 0),
                         .serial_offset = static_cast<std::uint32_t>(scene.game.tick) - body.front,
                         .presence = snake.presence,
                         .left_ms = snake.left_ms};
    }
    return all;
}

/// Whether each ring still holds all that its snake has done since the last call. A respawn starts the ring
/// anew, so among rivals a death or an entry can be followed only one tick at a time.
bool BoardImage::can_follow(const Game& game, const DrawnSnakes& now) const {
    for (std::size_t snake = 0; snake < game.snakes.size(); ++snake) {
        const DrawnSnake& was = drawn_[snake];
        const DrawnSnake& is = now[snake];
        const bool same_life =
            was.presence == is.presence &&
            (is.on_board() ? was.serial_offset == is.serial_offset : was.left_ms == is.left_ms);
        if (game.has_rivals() && game.tick > tick_ + 1 && !same_life) return false;
        const std::uint32_t reach = is.front - was.first;
        if (was.on_board() && (is.first - was.first > reach || reach > game.snakes[snake].body.ring.size()))
            return false;
    }
    return true;
}

/// Those that a snake has left or come on to since the last call.
std::vector<Index> BoardImage::cells_touched(const Game& game, const DrawnSnakes& now) const {
    std::vector<Index> cells;
    for (std::size_t snake = 0; snake < game.snakes.size(); ++snake) {
        const Body& body = game.snakes[snake].body;
        const auto add = [&](std::uint32_t from, std::uint32_t end) {
            for (; from != end; ++from) cells.push_back(body.ring[from & body.mask()]);
        };
        const DrawnSnake& was = drawn_[snake];
        const DrawnSnake& is = now[snake];
        if (was.on_board()) add(was.back, is.on_board() ? is.back : is.front);
        if (is.on_board()) add(was.on_board() ? was.front : is.back, is.front);
    }
    return cells;
}

std::vector<Rect> BoardImage::update(const Scene& scene) {
    const Game& game = scene.game;
    const DrawnSnakes now = snakes_of(scene);
    const std::pair pose{scene.motion, game.status};
    const bool rebuilds = revision_ != scene.revision || theme_ != scene.theme || !can_follow(game, now);
    const std::vector<Index> touched =
        rebuilds || game.tiles.empty() ? std::vector<Index>() : cells_touched(game, now);
    std::vector<Rect> changed = mechanics_.update(scene, rebuilds, touched);
    if (!rebuilds && game.tick == tick_ && pose == pose_ && items_ == game.items &&
        std::ranges::equal(now, drawn_, {}, &DrawnSnake::first, &DrawnSnake::first))
        return changed;

    const DrawnSnakes before = std::exchange(drawn_, now);
    if (rebuilds)
        rebuild(scene, changed);
    else
        follow(scene, before, touched, changed);
    for_each_shown_snake(game, [&](const Snake& snake) {
        const int number = game.number_of(snake);
        const int drawn = static_cast<int>(now[number].front - now[number].first);
        const Tick moved = before[number].on_board() ? std::abs(game.tick - tick_) : drawn;
        const int at_head = shaded_segments + static_cast<int>(std::min<Tick>(moved, drawn));
        add_ends(game, snake, drawn, at_head, tapered_segments + (rebuilds ? at_head : 0), changed);
    });

    revision_ = scene.revision;
    theme_ = scene.theme;
    tick_ = game.tick;
    pose_ = pose;
    dropped_ = game.dropped_blocks.size();
    return changed;
}

}  // namespace snakelab
