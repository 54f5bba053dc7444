#pragma once

#include "editor/panels/controls/tile_swatch.hpp"

namespace snakelab {

/// Buttons for the tiles of a level, each with its swatch. They return the tile that was clicked.
class TilePalette {
public:
    /// In one line of at most `width`: with names if they fit, and otherwise with a list of all at the end.
    std::optional<Tile> strip(const Level& level, Tile chosen, float width, std::string_view help);
    /// In as many lines as it takes, and with names if that makes few.
    std::optional<Tile> grid(const Level& level, Tile chosen);

private:
    struct Entry {
        Tile tile;
        std::string name;
        float named_width;
        std::optional<TileLook> look;  ///< None for a plain tile.
    };
    static std::vector<Entry> entries_of(const Level& level);

    void swatch(const Level& level, const Entry& entry, ImVec2 corner, float side);
    bool button(const Level& level, const Entry& entry, bool lit, bool named, std::string_view help);

    TileSwatches swatches_;
};

/// Such as "Solid until you have the key". Empty for a plain tile, and for a kind that is never solid.
std::string solidity_of(const Level& level, Tile tile);

}  // namespace snakelab
