#include "engine/game/zones.hpp"

#include <algorithm>

namespace snakelab {
namespace {

/// Sorted pairs of nodes.
using Edges = std::vector<std::pair<Zone, Zone>>;

void sort_edges(Edges& edges) {
    std::ranges::sort(edges);
    edges.erase(std::ranges::unique(edges).begin(), edges.end());
}

Edges::const_iterator first_from(const Edges& edges, Zone node) {
    return std::ranges::lower_bound(edges, node, {}, &Edges::value_type::first);
}

/// Depth first from `start` over nodes that are not yet `seen`. Calls `finish(node)` as it leaves each.
template <class Finish>
void walk(const Edges& edges, Zone start, std::vector<bool>& seen, Finish finish) {
    if (seen[start]) return;
    seen[start] = true;
    for (std::vector path{std::pair(start, first_from(edges, start))}; !path.empty();) {
        auto& [node, edge] = path.back();
        if (edge == edges.end() || edge->first != node) {
            finish(node);
            path.pop_back();
            continue;
        }
        const Zone next = edge->second;
        ++edge;
        if (seen[next]) continue;
        seen[next] = true;
        path.emplace_back(next, first_from(edges, next));
    }
}

}  // namespace

// Until the zones are numbered, a run's `zone` is its own position. A one-way tile is a run of its own.
Zones::Zones(const CellIndexer& indexer, std::span<const Square> squares, std::span<const Link> links) {
    const auto two_way = [&](Index at) {
        return (squares[at] & (square::block | square::edge | square::mouth | square::one_way)) == 0;
    };
    const int stride = indexer.stride();
    DisjointSets pieces;
    Zone above = 0;
    for (Index at = 0; at < indexer.size(); ++at) {
        if (!square::is_floor(squares[at])) continue;
        const Index first = at;
        const bool joins = two_way(first);
        while (joins && two_way(at + 1)) ++at;
        const Zone run = pieces.add();
        runs_.push_back({first, at, run});
        while (runs_[above].last < first - stride) ++above;
        for (Zone other = above; joins && runs_[other].first <= at - stride; ++other)
            if (two_way(runs_[other].first)) pieces.join(other, run);
    }
    join_loops(links, pieces);

    for (Run& run : runs_) {
        const int first_run = pieces.root(run.zone);
        if (first_run == run.zone) {
            run.zone = static_cast<Zone>(sizes_.size());
            sizes_.push_back(0);
            barren_.push_back(true);
        } else {
            run.zone = runs_[first_run].zone;
        }
        sizes_[run.zone] += run.last - run.first + 1;
        for (Index at = run.first; at <= run.last && barren_[run.zone]; ++at)
            barren_[run.zone] = (squares[at] & square::no_spawn) != 0;
    }
    for (const Link& link : links)
        if (const Exit exit(of(link.from), of(link.to)); exit.first != exit.second) exits_.push_back(exit);
    sort_edges(exits_);
}

void Zones::join_loops(std::span<const Link> links, DisjointSets& pieces) const {
    Edges forward;
    for (const Link& link : links)
        if (const std::pair edge(pieces.root(of(link.from)), pieces.root(of(link.to)));
            edge.first != edge.second)
            forward.push_back(edge);
    if (forward.empty()) return;
    sort_edges(forward);
    Edges backward = forward;
    for (auto& [from, to] : backward) std::swap(from, to);
    sort_edges(backward);

    std::vector<Zone> order;
    std::vector<bool> seen(runs_.size());
    for (const auto& [from, to] : forward)
        walk(forward, from, seen, [&](Zone node) { order.push_back(node); });
    seen.assign(seen.size(), false);
    for (; !order.empty(); order.pop_back())
        walk(backward, order.back(), seen, [&](Zone node) { pieces.join(node, order.back()); });
}

std::vector<Zone> Zones::beyond(Zone zone) const {
    std::vector<Zone> found;
    if (!has_exit(zone)) return found;
    std::vector<bool> seen(sizes_.size());
    walk(exits_, zone, seen, [&](Zone node) { found.push_back(node); });
    found.pop_back();
    std::ranges::sort(found);
    return found;
}

std::span<const Zones::Run> Zones::runs_within(Index first, Index last) const {
    const auto begin = std::ranges::lower_bound(runs_, first, {}, &Run::last);
    return {begin, std::ranges::upper_bound(begin, runs_.end(), last, {}, &Run::first)};
}

Zone Zones::of(Index cell) const {
    const auto runs = runs_within(cell, cell);
    return runs.empty() ? no_zone : runs[0].zone;
}

void Zones::mark_outside(Zone zone, std::span<Square> squares) const {
    for (const Run& run : runs_) {
        const Square flag = run.zone == zone ? 0 : square::outside;
        if ((squares[run.first] & square::outside) == flag) continue;
        for (Index at = run.first; at <= run.last; ++at) squares[at] ^= square::outside;
    }
}

}  // namespace snakelab
