#include "editor/document/selection.hpp"

#include <ranges>

#include "engine/formats/importers.hpp"

namespace snakelab {

void Selection::select(const Patch& patch, Rect board) {
    clear();
    Rect box{max_side, max_side, -1, -1};
    for (const Rect rect : patch) box = box.joined(rect);
    box = box.clipped(board);
    if (box.empty()) return;
    piece_.corner = box.corner();
    piece_.mask = Grid<std::uint8_t>(box.width(), box.height());
    for (const Rect rect : patch) paint<std::uint8_t>(piece_.mask, rect.moved(Cell{} - box.corner()), 1);
}

void Selection::lift(const Document& document) {
    if (under_ && revision_ == document.revision()) return;
    under_ = document.draft();
    revision_ = document.revision();
    Level& level = under_->level;
    piece_ = {piece_.corner, piece_.mask, Tiles(bounds().width(), bounds().height()), {}, level.heading};
    level.map.edit([&](Tiles& tiles) {
        for_each_cell(bounds().clipped(tiles.bounds()), [&](Cell cell) {
            if (contains(cell)) piece_.tiles[cell - piece_.corner] = std::exchange(tiles[cell], Tile::empty);
        });
    });

    const auto board = [&](Rider::Type type, Rect place, int owner = 0, int number = 0) {
        if (contains(place.corner()) && contains({place.x1, place.y1}))
            piece_.riders.push_back({type, place.moved(Cell{} - piece_.corner), owner, number});
    };
    if (level.start) board(Rider::Type::start, Rect::sized(*level.start, {1, 1}));
    for (int kind = 0; kind < std::ssize(level.items); ++kind)
        for (int i = 0; const Cell cell : level.items[kind].at)
            board(Rider::Type::item, Rect::sized(cell, {1, 1}), kind, i++);
    for (int i = 0; const Portal& portal : level.portals) {
        board(Rider::Type::portal_from, portal.entrance(), i);
        board(Rider::Type::portal_to, portal.exit(), i++);
    }
}

Result<> Selection::put_down(Document& document, std::string name, Piece piece) {
    Result<> done = document.preview(std::move(name), [&](Draft& draft) {
        draft = *under_;
        Level& level = draft.level;
        for (const Rider& rider : piece.riders) {
            const Cell cell = rider.place.corner() + piece.corner;
            switch (rider.type) {
                case Rider::Type::start:
                    level.start = cell;
                    level.start_area.reset();
                    level.heading = piece.heading;
                    break;
                case Rider::Type::item: level.items[rider.owner].at[rider.number] = cell; break;
                case Rider::Type::portal_to: level.portals[rider.owner].to = cell; break;
                case Rider::Type::portal_from:
                    level.portals[rider.owner].from = cell;
                    level.portals[rider.owner].size = rider.place.size();
                    break;
            }
        }
        edit_tiles(level, [&](Tiles& tiles) {
            for_each_cell(piece.mask.bounds().moved(piece.corner).clipped(tiles.bounds()), [&](Cell cell) {
                if (piece.mask[cell - piece.corner] != 0) tiles[cell] = piece.tiles[cell - piece.corner];
            });
        });
    });
    if (done) piece_ = std::move(piece);
    revision_ = document.revision();
    return done;
}

Result<> Selection::drag_to(Document& document, Cell corner) {
    if (empty()) return {};
    lift(document);
    Piece moved = piece_;
    moved.corner = corner;
    return put_down(document, "Move selection", std::move(moved));
}

Result<> Selection::nudge(Document& document, Cell by) {
    document.commit();
    Result<> done = drag_to(document, piece_.corner + by);
    document.commit();
    return done;
}

/// `move` takes a cell of the piece to its new place in one of `size`.
template <class Move>
Result<> Selection::rearrange(Document& document, std::string name, Cell size, Move move) {
    if (empty()) return {};
    document.commit();
    lift(document);
    const Cell old = bounds().size();
    Piece piece{piece_.corner + Cell{(old.x - size.x) / 2, (old.y - size.y) / 2},
                {size.x, size.y},
                {size.x, size.y},
                piece_.riders};
    for_each_cell(piece_.mask.bounds(), [&](Cell cell) {
        piece.mask[move(cell)] = piece_.mask[cell];
        piece.tiles[move(cell)] = piece_.tiles[cell];
    });
    for (Rider& rider : piece.riders)
        rider.place = Rect::spanning(move(rider.place.corner()), move(Cell{rider.place.x1, rider.place.y1}));
    piece.heading = *std::ranges::find(all_headings, move(offset(piece_.heading)) - move(Cell{}), offset);
    Result<> done = put_down(document, std::move(name), std::move(piece));
    document.commit();
    return done;
}

Result<> Selection::flip(Document& document, bool left_right) {
    const Cell size = bounds().size();
    return rearrange(document, "Flip selection", size,
                     [&](Cell cell) { return Mirror{left_right, !left_right}(cell, size); });
}

Result<> Selection::rotate(Document& document) {
    const Cell size = bounds().size();
    return rearrange(document, "Rotate selection", {size.y, size.x},
                     [&](Cell cell) { return Cell{size.y - 1 - cell.y, cell.x}; });
}

Result<> Selection::erase(Document& document) {
    if (empty()) return {};
    document.commit();
    lift(document);
    Draft rest = *std::exchange(under_, std::nullopt);
    int last_portal = -1;
    // From the last, so that the positions of the others hold.
    for (const Rider& rider : std::views::reverse(piece_.riders)) {
        if (rider.type == Rider::Type::start) {
            rest.level.start.reset();
        } else if (rider.type == Rider::Type::item) {
            std::vector<Cell>& at = rest.level.items[rider.owner].at;
            at.erase(at.begin() + rider.number);
        } else if (std::exchange(last_portal, rider.owner) != rider.owner) {
            remove_portal(rest, rider.owner);
        }
    }
    return document.edit("Delete selection", [&](Draft& draft) { draft = rest; });
}

std::string Selection::copy(const Level& level) const {
    Tiles tiles(bounds().width(), bounds().height());
    for_each_cell(bounds().clipped(level.map.bounds()), [&](Cell cell) {
        if (contains(cell)) tiles[cell - piece_.corner] = level.map[cell];
    });
    return drawing_text(tiles, level.start && contains(*level.start)
                                   ? std::optional(*level.start - piece_.corner)
                                   : std::nullopt);
}

Result<> Selection::paste(Document& document, std::string_view text, Cell at) {
    Result<Drawing> drawing = parse_text_grid(text);
    if (!drawing) return fail(drawing.error().in_file("clipboard"));
    document.commit();
    const Cell size = drawing->tiles.bounds().size();
    under_ = document.draft();
    const Level& level = under_->level;
    resize(*under_, {std::max(size.x, level.width()), std::max(size.y, level.height())});

    Piece piece{Rect{0, 0, level.width() - size.x, level.height() - size.y}.nearest(at),
                {size.x, size.y, 1},
                std::move(drawing->tiles),
                {},
                level.heading};
    // A copy of a part of the level must not take its start away.
    if (drawing->start && (!level.start || Rect::sized(piece.corner, size).contains(*level.start)))
        piece.riders.push_back({Rider::Type::start, Rect::sized(*drawing->start, {1, 1})});
    Result<> done = put_down(document, "Paste", std::move(piece));
    if (!done) under_.reset();
    document.commit();
    return done;
}

}  // namespace snakelab
