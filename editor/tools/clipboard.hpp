#pragma once

#include "editor/document/selection.hpp"
#include "engine/formats/files.hpp"

namespace snakelab {

/// The system's clipboard holds a piece's map text and nothing else, so that it pastes into a text editor.
/// The whole piece goes to a file that all of the user's editors share, and stands for as long as the
/// system's clipboard holds that text.
class Clipboard {
public:
    explicit Clipboard(Path file) : file_(std::move(file)) {}

    /// Returns the text for the system's clipboard.
    std::string copy(const Piece& piece);
    /// The piece that the system clipboard's `text` stands for. Other map text is read with the letters of
    /// the level that it goes `into`.
    Result<Piece> piece_for(std::string_view text, const Level& into) const;

private:
    Path file_;
    std::optional<Piece> unstored_;  ///< The last copy, if the file could not be written.
};

}  // namespace snakelab
