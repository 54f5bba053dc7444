#pragma once

#include "editor/panels/board/board_tint.hpp"
#include "editor/panels/board/board_view.hpp"
#include "editor/panels/controls/actions.hpp"
#include "editor/playtest/player_runs.hpp"
#include "editor/playtest/recorded_games.hpp"
#include "editor/tools/openers.hpp"
#include "editor/tools/toolbox.hpp"

namespace snakelab {

/// The editor's board: the play view, with the pointer's gestures and what is marked on it.
class Canvas {
public:
    BoardView view;

    /// Turns the pointer into actions. `path` is every point that it passed since the last pass.
    void take_pointer(ReadOnly<Document> document, ReadOnly<Toolbox> toolbox, ReadOnly<Session> session,
                      ReadOnly<Placement> placement, std::span<const ImVec2> path, Actions& actions);
    /// For the deaths tool: counts the deaths under the pointer, and a click opens one.
    void offer_deaths(const LiveDifficulty& difficulty, const PlayerRuns& player_runs,
                      ReadOnly<RecordedGames> recorded_games, Actions& actions) const;

    void follow_edit() {
        flood_.reset();
        openers_.reset();
    }
    void follow_results() { tinted_for_.reset(); }
    void update_tint(const LiveDifficulty& difficulty, const Session& session, HeatMap heat, bool checks);

    void mark(const Document& document, const Toolbox& toolbox, const Session& session,
              const Placement& placement);
    void mark_real_deaths(const PlayerRuns& player_runs) const;
    /// If `tile` is a door.
    void mark_what_opens(Tile tile, const Level& level, const Session& session);

    std::optional<Cell> hovered() const { return hovered_; }
    /// The count in the heat map's hottest cell.
    std::uint32_t hottest() const { return overlay_.hottest; }
    void point_at(Cell cell);

private:
    /// A flood's preview is kept, since it is the same from every cell within it.
    struct Flood {
        Patch patch;
        Symmetry symmetry;
    };
    const Patch& flood_at(const Level& level, const Toolbox& toolbox, Cell cell);

    std::optional<Cell> hovered_;
    std::optional<Cell> pressed_;
    std::optional<Cell> pointed_;
    bool clicked_ = false;
    std::optional<Flood> flood_;
    std::optional<std::pair<Tile, Openers>> openers_;
    std::optional<std::tuple<HeatMap, bool, Cell, BoardTheme>> tinted_for_;
    Overlay overlay_;
};

}  // namespace snakelab
