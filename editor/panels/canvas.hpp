#pragma once

#include "editor/panels/board_tint.hpp"
#include "editor/panels/board_view.hpp"
#include "editor/playtest/player_runs.hpp"
#include "editor/playtest/recorded_games.hpp"
#include "editor/tools/toolbox.hpp"

namespace snakelab {

/// The editor's board: the play view, with the pointer's gestures and what is marked on it.
class Canvas {
public:
    BoardView view;

    /// Takes the pointer. `path` is every point that it passed since the last frame.
    Result<> edit(Document& document, Toolbox& toolbox, Session& session, Placement& placement,
                  std::span<const ImVec2> path);
    void mark(const Document& document, Toolbox& toolbox, const Session& session, const Placement& placement);
    /// Brings the tint up to date, before the view is drawn.
    void tint(const LiveDifficulty& difficulty, const Session& session, HeatMap heat, bool checks);
    /// The real deaths. With the deaths tool, a click opens a game.
    void mark_heat(const LiveDifficulty& difficulty, const PlayerRuns& player_runs, bool opens_deaths,
                   RecordedGames& recorded_games) const;

    std::optional<Cell> hovered() const { return hovered_; }
    /// The count in the heat map's hottest cell.
    std::uint32_t hottest() const { return overlay_.hottest; }
    void point_at(Cell cell);

private:
    std::optional<Cell> hovered_;
    std::optional<Cell> pressed_;
    std::optional<Cell> pointed_;
    bool clicked_ = false;
    std::tuple<std::uint64_t, HeatMap, bool, Cell, BoardTheme> tinted_;
    Overlay overlay_;
};

}  // namespace snakelab
