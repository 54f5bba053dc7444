#include "engine/game/zones.hpp"

#include <map>
#include <set>
#include <utility>

namespace snakelab {
namespace {

struct Node {
    std::vector<Node*> out;
    std::vector<Node*> in;
    Zone zone = no_zone;
    bool seen = false;
    bool grouped = false;
};

/// The first pass of Kosaraju's algorithm.
void add_in_finishing_order(Node& start, std::vector<Node*>& order) {
    if (start.seen) return;
    start.seen = true;
    std::vector<std::pair<Node*, std::size_t>> path{{&start, 0}};
    while (!path.empty()) {
        auto& [node, tried] = path.back();
        if (tried == node->out.size()) {
            order.push_back(node);
            path.pop_back();
            continue;
        }
        Node* const next = node->out[tried++];
        if (next->seen) continue;
        next->seen = true;
        path.emplace_back(next, 0);
    }
}

}  // namespace

// Until the zones are numbered, a run's `zone` is its own position.
Zones::Zones(const CellIndexer& indexer, std::span<const Square> squares, std::span<const Link> links) {
    const int stride = indexer.stride();
    DisjointSets pieces;
    Zone above = 0;
    for (Index at = 0; at < indexer.size(); ++at) {
        if (!square::is_floor(squares[at])) continue;
        const Index first = at;
        while (square::is_floor(squares[at + 1])) ++at;
        const Zone run = pieces.add();
        runs_.push_back({first, at, run});
        while (runs_[above].last < first - stride) ++above;
        for (Zone other = above; runs_[other].first <= at - stride; ++other) pieces.join(other, run);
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
    follow_exits(links);
}

void Zones::follow_exits(std::span<const Link> links) {
    std::map<Zone, std::set<Zone>> exits;
    for (const Link& link : links)
        if (of(link.from) != of(link.to)) exits[of(link.from)].insert(of(link.to));
    for (const auto& [zone, direct] : exits) {
        std::set<Zone> found;
        for (std::vector<Zone> open(direct.begin(), direct.end()); !open.empty();) {
            const Zone next = open.back();
            open.pop_back();
            const bool fresh = found.insert(next).second;
            if (const auto further = exits.find(next); fresh && further != exits.end())
                open.insert(open.end(), further->second.begin(), further->second.end());
        }
        beyond_[zone].assign(found.begin(), found.end());
    }
}

std::span<const Zone> Zones::beyond(Zone zone) const {
    const auto found = beyond_.find(zone);
    return found == beyond_.end() ? std::span<const Zone>() : found->second;
}

void Zones::join_loops(std::span<const Link> links, DisjointSets& pieces) const {
    std::map<Zone, Node> nodes;
    for (const Link& link : links) {
        const Zone from = pieces.root(of(link.from));
        const Zone to = pieces.root(of(link.to));
        if (from == to) continue;
        nodes[from].out.push_back(&nodes[to]);
        nodes[to].in.push_back(&nodes[from]);
    }
    std::vector<Node*> order;
    for (auto& [zone, node] : nodes) {
        node.zone = zone;
        add_in_finishing_order(node, order);
    }
    for (; !order.empty(); order.pop_back()) {
        std::vector<Node*> open{order.back()};
        while (!open.empty()) {
            Node* node = open.back();
            open.pop_back();
            if (node->grouped) continue;
            node->grouped = true;
            pieces.join(node->zone, order.back()->zone);
            open.insert(open.end(), node->in.begin(), node->in.end());
        }
    }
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
