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
    if (std::exchange(start.seen, true)) return;
    std::vector<std::pair<Node*, std::size_t>> path{{&start, 0}};
    while (!path.empty()) {
        auto& [node, tried] = path.back();
        if (tried == node->out.size()) {
            order.push_back(node);
            path.pop_back();
        } else if (Node* next = node->out[tried++]; !std::exchange(next->seen, true)) {
            path.emplace_back(next, 0);
        }
    }
}

}  // namespace

// While it is built, a run's `zone` is its parent in a union-find forest, always an earlier run or itself.
Zones::Zones(const Lattice& lattice, std::span<const Square> squares, std::span<const Link> links) {
    const int stride = lattice.stride();
    Zone above = 0;
    for (Index at = 0; at < lattice.size(); ++at) {
        if (!square::is_floor(squares[at])) continue;
        const Index first = at;
        while (square::is_floor(squares[at + 1])) ++at;
        const auto run = static_cast<Zone>(runs_.size());
        runs_.push_back({first, at, run});
        while (runs_[above].last < first - stride) ++above;
        for (Zone other = above; runs_[other].first <= at - stride; ++other) unite(other, run);
    }
    unite_loops(links);

    for (Zone i = 0; Run & run : runs_) {
        if (run.zone == i++) {
            run.zone = static_cast<Zone>(sizes_.size());
            sizes_.push_back(0);
            barren_.push_back(true);
        } else {
            run.zone = runs_[run.zone].zone;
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

Zone Zones::root(Zone run) {
    while (runs_[run].zone != run) run = runs_[run].zone = runs_[runs_[run].zone].zone;
    return run;
}

void Zones::unite(Zone a, Zone b) {
    a = root(a);
    b = root(b);
    runs_[std::max(a, b)].zone = std::min(a, b);
}

void Zones::unite_loops(std::span<const Link> links) {
    std::map<Zone, Node> nodes;
    for (const Link& link : links) {
        const Zone from = root(of(link.from));
        const Zone to = root(of(link.to));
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
            if (std::exchange(node->grouped, true)) continue;
            unite(node->zone, order.back()->zone);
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
