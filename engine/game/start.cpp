#include "engine/game/start.hpp"

#include <tuple>

#include "engine/base/random.hpp"
#include "engine/game/occupancy.hpp"
#include "engine/game/region.hpp"
#include "engine/game/rival_lives.hpp"
#include "engine/game/spawn.hpp"
#include "engine/game/tick.hpp"
#include "engine/game/tile_changes.hpp"
#include "engine/level/rivals.hpp"

namespace snakelab {
namespace {

/// The empty board, on which cells that a random start must keep off may be marked as tiles.
using Squares = std::span<const Square>;

/// A random start keeps off the level's own tiles, which may be shut.
bool is_plain(Square there) { return square::is_floor(there) && (there & square::tile) == 0; }

/// How many cells in a straight line, from `head` backwards, are floor; at most `wanted`.
int room_behind(const Board& board, Squares squares, Index head, Heading heading, int wanted) {
    int room = 1;
    for (Index at = board.beside(head, opposite(heading));
         room < wanted && at != head && is_plain(squares[at]); at = board.beside(at, opposite(heading)))
        ++room;
    return room;
}

bool open_ahead(const Board& board, Index head, Heading heading) {
    return board.landing(head, heading).on_floor();
}

/// What speaks for a start, weightiest first: it is flawless, in the home zone, open ahead; the room behind.
using Merit = std::tuple<bool, bool, bool, int>;

/// Calls `visit(cell, merit)` for each floor cell of `area`. Walks each lane once.
template <class Visit>
void for_each_start(const Board& board, Squares squares, Rect area, Heading heading, int length,
                    Visit visit) {
    const CellIndexer& indexer = board.indexer();
    const Cell forward = offset(heading);
    const int lap = forward.x != 0 ? indexer.width : indexer.height;
    // Each lane is entered at the side of the area that the snake faces away from.
    Rect entries = area;
    if (forward.x != 0)
        entries.x0 = entries.x1 = forward.x > 0 ? area.x0 : area.x1;
    else
        entries.y0 = entries.y1 = forward.y > 0 ? area.y0 : area.y1;

    for_each_cell(entries, [&](Cell entry) {
        int room = room_behind(board, squares, indexer.index(entry), heading, length) - 1;
        for (Cell cell = entry; area.contains(cell); cell = cell + forward) {
            const Index at = indexer.index(cell);
            room = is_plain(squares[at]) ? std::min({room + 1, length, lap}) : 0;
            if (room == 0) continue;
            const bool ahead = open_ahead(board, at, heading);
            visit(at, Merit{ahead && room == length, square::in_region(board[at]), ahead, room});
        }
    });
}

/// The start with the most going for it, for a board where good ones are rare.
Index best_start(const Board& board, Squares squares, Rect area, Heading heading, int length,
                 std::uint64_t stream) {
    Index best = 0;
    std::pair<Merit, std::uint64_t> best_rank;
    for_each_start(board, squares, area, heading, length, [&](Index at, Merit merit) {
        const std::pair rank{merit, combine(~stream, at)};
        if (best != 0 && rank <= best_rank) return;
        best = at;
        best_rank = rank;
    });
    return best;
}

Index random_start(const Board& board, Squares squares, const Level& level, int length, std::uint64_t seed) {
    constexpr int attempts = 64;
    const Rect area = start_area_of(level);
    const std::uint64_t stream = scramble(seed) ^ hash_text("\nstart");
    Random random(stream);
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const Index at = board.indexer().index(
            {area.x0 + random.below(area.width()), area.y0 + random.below(area.height())});
        if (square::in_region(board[at]) && is_plain(squares[at]) && open_ahead(board, at, level.heading) &&
            room_behind(board, squares, at, level.heading, length) == length)
            return at;
    }
    return best_start(board, squares, area, level.heading, length, stream);
}

/// The board for a random start, which keeps off the rivals and, if it can, well away from them.
std::vector<Square> squares_among_rivals(const Board& board, const Level& level) {
    const CellIndexer& indexer = board.indexer();
    std::vector<Square> squares;
    for (const int apart : {3, 0}) {
        squares.assign(board.squares().begin(), board.squares().end());
        for (const Rival& rival : level.rivals)
            for (const Cell taken : start_cells(level, rival))
                for_each_cell(Rect::sized(taken, {1, 1}).grown(apart).clipped(indexer.bounds()),
                              [&](Cell cell) { squares[indexer.index(cell)] |= square::tile; });
        bool has_room = false;
        for_each_cell(start_area_of(level),
                      [&](Cell cell) { has_room = has_room || is_plain(squares[indexer.index(cell)]); });
        if (has_room) break;
    }
    return squares;
}

Index choose_start(const Rules& rules, int length, std::uint64_t seed) {
    const Board& board = rules.board();
    const Level& level = rules.level();
    if (level.start) return board.indexer().index(*level.start);
    if (!rules.has_rivals()) return random_start(board, board.squares(), level, length, seed);
    return random_start(board, squares_among_rivals(board, level), level, length, seed);
}

bool can_place_head(const Rules& rules, Cell head) {
    const CellIndexer& indexer = rules.board().indexer();
    return indexer.bounds().contains(head) && square::is_floor(rules.board()[indexer.index(head)]) &&
           std::ranges::none_of(rules.snake_order().subspan(1), [&](int number) {
               return std::ranges::count(rules.rival(number).start, indexer.index(head)) > 0;
           });
}

/// Adds to the tail until the body is `length` long or runs out of room. A winding body turns at
/// obstacles, and keeps off the lane ahead of the head.
void extend_body(const GameUpdate& update, Snake& snake, int length, bool winding) {
    const Board& board = update.rules.board();
    const Game& game = update.game;
    const Cell head = game.head_of(snake);
    const Cell forward = offset(snake.heading);
    const auto usable = [&](Index at) {
        if (!square::is_floor(game.squares[at]) || square::has_body(game.squares[at])) return false;
        if ((game.squares[at] & square::tile) != 0 && (game.solid >> kind_of(game.tiles[at]) & 1) != 0)
            return false;
        const Cell away = game.indexer.cell(at) - head;
        return !winding || away.x * forward.x + away.y * forward.y <= 0;
    };
    const Heading backward = opposite(snake.heading);
    Heading way = backward;
    while (snake.length() < length) {
        const auto next = [&](Heading heading) { return board.beside(snake.body.tail(), heading); };
        // After a bend, doubling back at once packs the body into tight rows.
        const std::array choices{backward, snake.heading, way, turned(backward, 1), turned(backward, -1)};
        const auto* const last = winding ? choices.end() : choices.begin() + 1;
        const auto* const found =
            std::find_if(choices.begin(), last, [&](Heading h) { return usable(next(h)); });
        if (found == last) return;
        if (found - choices.begin() >= 2) way = *found;
        const Index cell = next(*found);
        snake.body.push_tail(cell);
        add_segment(update, cell);
    }
}

}  // namespace

std::set<Zone> start_zones(const Board& board, const Level& level) {
    std::set<Zone> zones;
    if (level.start || board.zones().count() == 1) return {board.home()};
    Merit best;
    for_each_start(board, squares_among_rivals(board, level), start_area_of(level), level.heading,
                   level.coiled ? 1 : level.length, [&](Index at, Merit merit) {
                       if (merit > best) zones.clear();
                       best = std::max(best, merit);
                       if (merit == best)
                           zones.insert(std::get<1>(merit) ? board.home() : board.zones().of(at));
                   });
    return zones;
}

void start(const Rules& rules, Game& game, const Opening& opening, Events* events) {
    const Level& level = rules.level();
    const Board& board = rules.board();
    const CellIndexer& indexer = board.indexer();
    std::optional<Placement> placement = opening.placement;
    if (placement && !can_place_head(rules, placement->head)) placement.reset();

    const int length = placement ? std::max(placement->length, 1) : level.length;
    const int laid_out = level.coiled && !placement ? 1 : length;
    const Index head =
        placement ? indexer.index(placement->head) : choose_start(rules, laid_out, opening.seed);

    const GameState fresh{.seed = opening.seed,
                          .indexer = indexer,
                          .region = board.zones().of(head),
                          .speed = placement ? placement->speed : level.start_speed};
    static_cast<GameState&>(game) = fresh;  // A copy, not a move, keeps the vectors' memory.
    game.snakes.resize(1 + level.rivals.size());
    Snake& snake = game.player();
    static_cast<SnakeState&>(snake) = {.heading = placement ? placement->heading : level.heading,
                                       .eaten = placement ? placement->eaten : 0};
    snake.body.reset(indexer.width * indexer.height);
    snake.body.push_head(head);

    const GameUpdate update{rules, game, events};
    lay_out_board(update);
    add_segment(update, head);
    for (Snake& rival : std::span(game.snakes).subspan(1)) {
        static_cast<SnakeState&>(rival) = {};
        lay_rival(update, rival);
    }
    for (int kind = 0; kind < rules.kind_count(); ++kind)
        game.supplies.push_back(new_supply(rules, game, kind));
    update_conditions({rules, game});
    extend_body(update, snake, laid_out, placement.has_value());
    snake.growth = length - snake.length();
    if (rules.has_changing_region()) {
        update_conditions({rules, game});
        update_region(update);
    }
    restock(update, false);
    settle_tiles(update);
    plan_next_tick(update);
    game.wake_ms = 0;  // A goal may be met already, which the first tick must see.
}

}  // namespace snakelab
