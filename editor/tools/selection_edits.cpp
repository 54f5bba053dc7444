#include "editor/tools/selection_edits.hpp"

#include "editor/tools/floating.hpp"

namespace snakelab {
namespace {

/// The selection, floating; none if no cell of the board is selected.
std::optional<Selection::Floating> lifted(const Document& document) {
    const Selection& selection = document.settled_selection();
    const Rect board = document.settled().level.map.bounds();
    // A paste that covers the board has become the board.
    if (selection.floating() && !(selection.floating()->target && selection.cells().contains(board)))
        return selection.floating();
    const CellSet cells = selection.cells().clipped(board);
    if (cells.empty()) return std::nullopt;
    return Selection::Floating{.piece = std::make_shared<const Piece>(Piece{document.settled(), cells}),
                               .wanted_corner = cells.bounds().corner()};
}

Rect bounds_of(const Selection::Floating& floating) {
    return floating.transform(floating.piece->cells.bounds());
}

/// Moves it to its wanted corner, or as near to that as is wholly on the board.
void keep_on_board(Selection::Floating& floating) {
    const Rect wanted = Rect::sized(floating.wanted_corner, bounds_of(floating).size());
    const Rect place = pushed_into(wanted, Rect::sized({}, board_size_under(floating)));
    floating.transform = floating.transform.placing(floating.piece->cells.bounds(), place.corner());
}

void move_corner_to(Selection::Floating& floating, Cell corner) {
    floating.wanted_corner = corner;
    keep_on_board(floating);
    floating.wanted_corner = bounds_of(floating).corner();
}

Result<> commit_step(Document& document, std::string name, Draft draft, Selection selection) {
    Result<> done = document.preview(std::move(name), std::move(draft), std::move(selection));
    document.commit();
    return done;
}

Result<> preview_put_down(Document& document, std::string name, const Selection::Floating& floating) {
    return put_down(floating).and_then([&](const PasteResult& result) {
        return document.preview(std::move(name), result.draft, Selection(floating));
    });
}

/// About its middle. The wanted corner ignores the edge, so that turns which add up to none end where they
/// began.
Result<> turn_selection(Document& document, std::string name, const Transform& turn) {
    document.commit();
    std::optional<Selection::Floating> floating = lifted(document);
    if (!floating) return {};
    const Cell spare = bounds_of(*floating).size() - turn(bounds_of(*floating)).size();
    floating->wanted_corner = floating->wanted_corner + Cell{spare.x / 2, spare.y / 2};
    floating->transform = floating->transform.then(turn);
    keep_on_board(*floating);
    Result<> done = preview_put_down(document, std::move(name), *floating);
    document.commit();
    return done;
}

std::string paste_report(const PasteResult& result) {
    const std::string replaced = describe(result.replaced);
    const std::string left_out = describe(result.left_out);
    std::string line = replaced.empty() ? "" : "The paste replaces " + replaced + ".";
    if (!replaced.empty() && !left_out.empty()) line += ' ';
    if (!left_out.empty()) line += "Not pasted, so as to keep the level's own: " + left_out + ".";
    return line;
}

}  // namespace

Piece selected_piece(const Document& document) {
    return {{document.level(), document.draft().comments},
            document.selection().cells().clipped(document.level().map.bounds())};
}

Result<> drag_selection(Document& document, Cell corner) {
    std::optional<Selection::Floating> floating = lifted(document);
    if (!floating) return {};
    move_corner_to(*floating, corner);
    return preview_put_down(document, "Move selection", *floating);
}

Result<> nudge_selection(Document& document, Cell by) {
    document.commit();
    const Rect board = document.level().map.bounds();
    const Rect moved = document.selection().bounds().clipped(board).moved(by);
    if (!moved.empty() && !board.contains(moved)) return fail("the selection is at the edge of the board");
    Result<> done = drag_selection(document, moved.corner());
    document.commit();
    return done;
}

Result<> flip_selection(Document& document, bool left_right) {
    return turn_selection(document, "Flip selection", Transform::flip(left_right, !left_right));
}

Result<> rotate_selection(Document& document) {
    return turn_selection(document, "Rotate selection", Transform::quarter_turn());
}

Result<> erase_selection(Document& document) {
    document.commit();
    const std::optional<Selection::Floating> floating = lifted(document);
    if (!floating) return {};
    // What a selection only floats over is spared. The whole board stays turned as it is.
    const Piece shown = selected_piece(document);
    const bool whole = shown.cells.contains(document.level().map.bounds());
    Draft rest = floating->target ? *floating->target : level_without(whole ? shown : *floating->piece);
    return commit_step(document, "Delete selection", std::move(rest), Selection(shown.cells));
}

Result<std::string> paste(Document& document, Piece piece, std::optional<Cell> pointer) {
    document.commit();
    // Map text says where the start is, but not which way it faces.
    if (piece.plain_text) piece.source.level.heading = document.level().heading;
    const Rect origin = piece.cells.bounds();
    const bool in_gap = pointer && origin.contains(*pointer) && document.selection().bounds() == origin &&
                        !piece.plain_text && piece.source.level != document.level();
    Selection::Floating floating{.piece = std::make_shared<const Piece>(std::move(piece)),
                                 .target = std::make_shared<const Draft>(document.draft())};
    move_corner_to(floating, pointer && !in_gap ? *pointer : origin.corner());
    return put_down(floating).and_then([&](const PasteResult& result) {
        return commit_step(document, "Paste", result.draft, Selection(floating)).transform([&] {
            return paste_report(result);
        });
    });
}

}  // namespace snakelab
