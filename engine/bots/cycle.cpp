#include "engine/bots/cycle.hpp"

#include <bit>
#include <deque>

#include "engine/base/disjoint_sets.hpp"
#include "engine/base/random.hpp"

namespace snakelab {
namespace {

constexpr Heading first_of(Sides sides) { return static_cast<Heading>(std::countr_zero(sides)); }

/// Looks for a Hamiltonian cycle by 2-factor merging, as Umans and Lenhart do for solid grid graphs.
///
/// A set of loops that covers every cell gives each cell two links. Links join dark cells to light ones, so
/// finding them is a bipartite matching, solved by augmenting paths. Where two loops run side by side,
/// swapping that pair of links for the two across makes one loop of both, and every cell still has two. Loops
/// that never lie so are reshaped at random until they do. Whatever comes out as one loop is a cycle by
/// construction; but on a board with holes the problem is NP-complete, so the search may miss one. Open floor
/// takes a few passes over the cells, and `work_left_` bounds the rest.
class CycleSearch {
public:
    CycleSearch(const Board& board, Zone zone, std::stop_token stop)
        : board_(board),
          zone_(zone),
          stop_(std::move(stop)),
          sides_(board.indexer().size()),
          dark_(sides_.size()),
          marks_(sides_.size()) {
        std::vector<Square> squares(board.squares().begin(), board.squares().end());
        board.zones().mark_outside(zone, squares);
        for_each_cell(board.indexer().bounds(), [&](Cell cell) {
            const Index at = board.indexer().index(cell);
            if (!square::in_region(squares[at])) return;
            cells_.push_back(at);
            for (const Heading h : all_headings)
                if (const Index to = board.landing(at, h).cell;
                    to != at && square::in_region(squares[to]) && board.landing(to, opposite(h)).cell == at)
                    sides_[at] |= bit(h);
        });
        work_left_ = 12'000'000 + 40 * std::ssize(cells_);
    }

    std::optional<Cycle> run() {
        if (cells_.size() < 4 ||
            std::ranges::any_of(cells_, [&](Index at) { return std::popcount(sides_[at]) < 2; }))
            return std::nullopt;
        if (!colour()) return std::nullopt;
        for (int attempt = 0; attempt < 24 && working(); ++attempt) {
            if (!balance(attempt)) return std::nullopt;
            if (cover() && join()) return tour();
        }
        return std::nullopt;
    }

private:
    struct Mark {
        std::uint32_t search = 0;
        Heading by = Heading::up;
    };

    bool working() const { return work_left_ > 0 && !stop_.stop_requested(); }
    Index next(Index at, Heading h) const { return board_.landing(at, h).cell; }
    bool in_majority(Index at) const { return (dark_[at] != 0) == (surplus_ > 0); }
    bool needs_link(Index at) const { return at != spare_ && std::popcount(links_[at]) < 2; }
    void flip(Index at, Heading h) {
        links_[at] ^= bit(h);
        links_[next(at, h)] ^= bit(opposite(h));
    }
    void fix(Index at, Heading h) {
        loose_[at] &= ~bit(h);
        loose_[next(at, h)] &= ~bit(opposite(h));
    }

    /// Colours each piece of floor as a chequerboard, so that the wrap or portal by which it is first reached
    /// changes colour too. False if two-way moves do not join all of it.
    bool colour() {
        std::size_t coloured = 0;
        ++search_;
        for (std::deque<std::pair<Index, bool>> open{{cells_[0], false}}; !open.empty();) {
            const auto [at, dark] = open.front();
            open.pop_front();
            if (marks_[at].search == search_) continue;
            marks_[at].search = search_;
            ++coloured;
            dark_[at] = dark ? 1 : 0;
            surplus_ += dark ? 1 : -1;
            for (const Heading h : all_headings) {
                const Index to = next(at, h);
                if ((sides_[at] & bit(h)) == 0 || marks_[to].search == search_) continue;
                if (to == at + board_.indexer().delta(h))
                    open.emplace_front(to, !dark);
                else
                    open.emplace_back(to, !dark);
            }
        }
        return coloured == cells_.size();
    }

    /// Links join dark cells to light ones. Makes up for a surplus of one colour with fixed links between two
    /// of that colour (over an odd wrap or a portal), or by leaving one cell out.
    bool balance(int attempt) {
        work_left_ -= 4 * std::ssize(cells_);
        links_.assign(sides_.size(), 0);
        loose_ = sides_;
        spare_ = twin_ = 0;
        Route same_colour;
        Route corners;
        for (const Index at : cells_) {
            for (const Heading h : all_headings) {
                if ((sides_[at] & bit(h)) == 0) continue;
                const Heading across = turned(h, 1);
                if (dark_[next(at, h)] == dark_[at]) {
                    fix(at, h);
                    if (in_majority(at)) same_colour.push_back({at, h});
                } else if (std::abs(surplus_) == 1 && in_majority(at) &&
                           sides_[at] == (bit(h) | bit(across)) && (sides_[next(at, h)] & bit(across)) != 0 &&
                           (sides_[next(at, across)] & bit(h)) != 0 &&
                           next(next(at, h), across) == next(next(at, across), h)) {
                    corners.push_back({at, h});
                }
            }
        }
        int lacking = std::abs(surplus_);
        for (int left = static_cast<int>(same_colour.size());
             left > 0 && lacking > 0 && (attempt < 12 || corners.empty()); --left) {
            std::swap(same_colour[random_.below(left)], same_colour[left - 1]);
            const auto [at, h] = same_colour[left - 1];
            if (links_[at] != 0 || links_[next(at, h)] != 0) continue;
            flip(at, h);
            --lacking;
        }
        if (lacking == 0 || corners.empty()) return lacking == 0;

        const auto [corner, way] = corners[corners.size() - 1 - attempt % corners.size()];
        spare_ = corner;
        twin_ = next(next(corner, way), turned(way, 1));
        for (const Heading h : {way, turned(way, 1)}) {
            fix(spare_, h);
            fix(twin_, opposite(h));
            flip(twin_, opposite(h));
        }
        return true;
    }

    /// Finds a path from `start` that takes unused and used links by turns, to a cell of the other colour
    /// that needs a link, and swaps the two kinds along it.
    bool augment(Index start) {
        marks_[start].search = ++search_;
        queue_.assign(1, start);
        for (std::size_t i = 0; i < queue_.size(); ++i) {
            --work_left_;
            const Index at = queue_[i];
            const bool adds = dark_[at] == dark_[start];
            const int spin = random_.below(4);
            for (const Heading way : all_headings) {
                const Heading h = turned(way, spin);
                if ((loose_[at] & (adds ? ~links_[at] : links_[at]) & bit(h)) == 0) continue;
                Index to = next(at, h);
                if (marks_[to].search == search_) continue;
                marks_[to] = {search_, h};
                if (adds && needs_link(to)) {
                    for (; to != start; to = next(to, opposite(marks_[to].by)))
                        flip(to, opposite(marks_[to].by));
                    return true;
                }
                queue_.push_back(to);
            }
        }
        return false;
    }

    bool cover() {
        // Small squares first: on open floor they need no search, and join up into long straight lanes.
        for (const Index corner : cells_) {
            Index at = corner;
            bool whole = true;
            for (int side = 1; side <= 4 && whole; ++side) {
                const Heading h = turned(Heading::up, side);
                whole = links_[at] == 0 && (loose_[at] & bit(h)) != 0;
                at = next(at, h);
            }
            for (int side = 1; side <= 4 && whole && (side > 1 || at == corner); ++side) {
                flip(at, turned(Heading::up, side));
                at = next(at, turned(Heading::up, side));
            }
        }
        for (const Index at : cells_)
            while (needs_link(at))
                if (!working() || !augment(at)) return false;
        return true;
    }

    /// Joins every two loops that run side by side, and returns how many are left.
    int merge() {
        work_left_ -= std::ssize(cells_);
        loops_.reset(sides_.size());
        int loops = 0;
        for (const Index first : cells_) {
            // Cells come in order, so the first of each loop is its root.
            if (first == spare_ || loops_.root(first) != first) continue;
            ++loops;
            Heading h = first_of(links_[first]);
            for (Index at = next(first, h); at != first; at = next(at, h)) {
                loops_.join(first, at);
                h = first_of(links_[at] & ~bit(opposite(h)));
            }
        }
        for (const Heading across : {Heading::right, Heading::down}) {
            const Heading along = across == Heading::right ? Heading::down : Heading::right;
            for (const Index a : cells_) {
                if ((loose_[a] & links_[a] & bit(along)) == 0 || (loose_[a] & bit(across)) == 0) continue;
                const Index b = next(a, along);
                const Index c = next(a, across);
                if ((loose_[c] & links_[c] & bit(along)) == 0 || (loose_[b] & bit(across)) == 0 ||
                    next(b, across) != next(c, along) || loops_.joined(a, c))
                    continue;
                loops_.join(a, c);
                flip(a, along);
                flip(c, along);
                flip(a, across);
                flip(b, across);
                --loops;
            }
        }
        return loops;
    }

    /// Moves one link of the cell elsewhere, and repairs the cover around it.
    void reshape(Index at) {
        const Heading h = turned(Heading::up, random_.below(4));
        if ((loose_[at] & links_[at] & bit(h)) == 0) return;
        flip(at, h);
        fix(at, h);
        if (!augment(at)) flip(at, h);
        loose_[at] |= bit(h);
        loose_[next(at, h)] |= bit(opposite(h));
    }

    bool join() {
        int loops = merge();
        std::vector<Index> seams;
        for (int idle = 0; loops > 1 && idle < 300 && working(); ++idle) {
            seams.clear();
            for (const Index at : cells_)
                for (const Heading h : all_headings)
                    if ((loose_[at] & bit(h)) != 0 && !loops_.joined(at, next(at, h))) seams.push_back(at);
            if (seams.empty()) return false;
            const std::vector<Sides> before = links_;
            for (int tries = 2 + loops / 2; tries > 0; --tries)
                reshape(seams[random_.below(static_cast<int>(seams.size()))]);
            const int now = merge();
            if (now < loops) idle = 0;
            if (now > loops) links_ = before;
            loops = now > loops ? merge() : now;
        }
        return loops == 1;
    }

    Cycle tour() const {
        Cycle cycle{.zone = zone_, .spare = spare_, .twin = twin_};
        const Index first = cells_[cells_[0] == spare_ ? 1 : 0];
        Index at = first;
        Heading h = first_of(links_[first]);
        do {
            at = next(at, h);
            cycle.moves.push_back({at, h});
            h = first_of(links_[at] & ~bit(opposite(h)));
        } while (at != first);
        return cycle;
    }

    const Board& board_;
    Zone zone_;
    std::stop_token stop_;
    Random random_{1};
    std::int64_t work_left_ = 0;

    std::vector<Index> cells_;
    std::vector<Sides> sides_;  ///< The moves that can also be made backwards.
    std::vector<std::uint8_t> dark_;
    int surplus_ = 0;  ///< Of dark cells over light ones.

    std::vector<Sides> links_;
    std::vector<Sides> loose_;  ///< The sides whose link may still be added or taken away.
    Index spare_ = 0;
    Index twin_ = 0;

    std::vector<Mark> marks_;
    std::uint32_t search_ = 0;
    std::vector<Index> queue_;
    DisjointSets loops_;
};

}  // namespace

std::optional<Cycle> find_cycle(const Board& board, Zone zone, const std::stop_token& stop) {
    return CycleSearch(board, zone, stop).run();
}

}  // namespace snakelab
