#pragma once

#include "editor/document/document.hpp"
#include "editor/document/shapes.hpp"

namespace snakelab {

/// Chosen cells. Once moved they float, with the start, placed items and portal ends on them: what they pass
/// over comes back, until some other edit is made.
class Selection {
public:
    void select(const Patch& patch, Rect board);
    void clear() { *this = {}; }
    bool empty() const { return piece_.mask.width() == 0; }
    bool contains(Cell cell) const {
        return piece_.mask.contains(cell - piece_.corner) && piece_.mask[cell - piece_.corner] != 0;
    }
    Rect bounds() const { return piece_.mask.bounds().moved(piece_.corner); }

    /// Previews the selection with its top left at `corner`; the caller commits or cancels.
    Result<> drag_to(Document& document, Cell corner);
    Result<> nudge(Document& document, Cell by);
    Result<> flip(Document& document, bool left_right);
    Result<> rotate(Document& document);
    Result<> erase(Document& document);

    /// The bounding box as map text.
    std::string copy(const Level& level) const;
    /// Near `at`, and wholly on the board, which grows if it must.
    Result<> paste(Document& document, std::string_view text, Cell at);

private:
    struct Rider {
        enum class Type : std::uint8_t { start, item, portal_from, portal_to };
        Type type;
        Rect place;  ///< Within the piece.
        int owner = 0;
        int number = 0;
    };
    struct Piece {
        Cell corner;
        Grid<std::uint8_t> mask;
        Tiles tiles;
        std::vector<Rider> riders;
        Heading heading = Heading::up;
    };

    void lift(const Document& document);
    Result<> put_down(Document& document, std::string name, Piece piece);
    template <class Move>
    Result<> rearrange(Document& document, std::string name, Cell size, Move move);

    Piece piece_;
    std::optional<Draft> under_;
    std::uint64_t revision_ = 0;  ///< Of the document when the piece was last put down.
};

}  // namespace snakelab
