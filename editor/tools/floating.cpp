#include "editor/tools/floating.hpp"

#include <set>

#include "engine/level/kind_transfer.hpp"
#include "engine/level/paths.hpp"
#include "engine/level/rivals.hpp"

namespace snakelab {
namespace {

using Floating = Selection::Floating;

bool holds(const CellSet& cells, const Thing& thing) {
    return std::ranges::any_of(thing.places, [&](Place place) { return cells.contains(place.cells); });
}

void clear_tiles(const Piece& piece, Tiles& tiles) {
    for (const Rect run : piece.cells.runs()) paint(tiles, run, Tile::empty);
}

bool is_whole_board(const Piece& piece) { return piece.cells.contains(piece.source.level.map.bounds()); }

/// Puts the piece's tiles down, and gives the level the kinds that this takes.
Result<> copy_tiles(const Floating& floating, Level& level) {
    const Level& from = floating.piece->source.level;
    const Tiles source = from.map.tiles();
    const Patch runs = floating.piece->cells.runs();
    std::array<std::optional<Tile>, plain_letters.size() + max_tile_kinds> landed;
    Tiles tiles = level.map.tiles();
    for (const Rect run : runs)
        for (Cell cell = run.corner(); cell.x <= run.x1; ++cell.x) {
            std::optional<Tile>& tile = landed[static_cast<int>(source[cell])];
            if (!tile) {
                const Result<Tile> own = transfer(source[cell], from, level, floating.transform);
                if (!own) return fail(own.error());
                tile = *own;
            }
            tiles[floating.transform(cell)] = *tile;
        }
    level.map = Map(tiles, &level.map);
    return {};
}

void carry_held(Thing& thing, const Floating& floating, Rect board) {
    carry(thing, floating.transform, board,
          [&](Rect place) { return floating.piece->cells.contains(place); });
}

Result<Draft> with_piece_moved(const Floating& floating) {
    const Piece& piece = *floating.piece;
    Draft draft = piece.source;
    if (is_whole_board(piece)) {
        reframe(draft, floating.transform, board_size_under(floating));
        return draft;
    }
    resize(draft, board_size_under(floating));
    Level& level = draft.level;
    level.map.edit([&](Tiles& tiles) { clear_tiles(piece, tiles); });
    if (const Result<> copied = copy_tiles(floating, level); !copied) return fail(copied.error());
    Things things = things_of(level, draft.comments);
    for (auto& [name, list] : things)
        for (Thing& thing : list) carry_held(thing, floating, level.map.bounds());
    set_things(level, draft.comments, things);
    return draft;
}

/// Pastes a piece's things into a level whose tiles have been pasted.
class ThingPaster {
public:
    ThingPaster(const Floating& floating, PasteResult& result)
        : floating_(floating),
          piece_(*floating.piece),
          result_(result),
          level_(result.draft.level),
          own_(things_of(level_, result.draft.comments)) {}

    Result<> paste() {
        for (const auto& [name, list] : things_of(piece_.source.level, piece_.source.comments))
            for (const Thing& thing : list) sort_out(name, thing);
        make_room();
        for (const auto& [name, list] : pasted_) {
            const std::optional<int> kind = piece_.source.level.find_item(name.item_kind);
            if (!kind) continue;
            const Result<int> known = transfer({Named::Type::item, *kind}, piece_.source.level, level_);
            if (!known) return fail(known.error());
        }
        if (Result<> brought = bring_remains(); !brought) return brought;
        for (const auto& [name, list] : pasted_) {
            // What was cut from this very list goes back to its positions. Anything else goes to the end.
            std::vector<Thing>& own = own_[name];
            if (std::ranges::equal(own, unpasted_[name], {}, &Thing::places, &Thing::places))
                own = interleaved(std::move(own), list, positions_[name]);
            else
                own.insert(own.end(), list.begin(), list.end());
        }
        set_things(level_, result_.draft.comments, own_);
        drop_rivals_without_room();
        return {};
    }

private:
    Result<> bring_remains() {
        const Level& source = piece_.source.level;
        for (Thing& thing : pasted_[{ThingType::rival}]) {
            const std::optional<int> kind = remains_of(source, rival_of(thing));
            if (!kind) continue;
            const Result<int> known = transfer({Named::Type::item, *kind}, source, level_);
            if (!known) return fail(known.error());
            if (thing.rival && remains_of(level_, *thing.rival) != *known)
                thing.rival->remains = level_.items[*known].name;
        }
        return {};
    }

    /// Where a rival's body lies depends on all the rest, so this comes last. The level's own have first
    /// choice.
    void drop_rivals_without_room() {
        const ThingList name{ThingType::rival};
        std::vector<Thing>& rivals = own_[name];
        level_.rivals.clear();
        for (const bool pasted : {false, true})
            for (const Thing& thing : rivals) {
                if ((std::ranges::count(pasted_[name], thing.places, &Thing::places) > 0) != pasted) continue;
                if (const Result<> added = add_rival(level_, rival_of(thing)); !added)
                    (pasted ? result_.left_out : result_.replaced)[name].push_back(thing);
            }
        std::erase_if(rivals, [&](const Thing& thing) {
            return std::ranges::count(level_.rivals, rival_of(thing)) == 0;
        });
        set_rivals(level_, result_.draft.comments, rivals);
    }

    void sort_out(const ThingList& name, const Thing& original) {
        if (holds(piece_.cells, original)) {
            const Thing thing = placed(original);
            if (has_a_place(name, thing, original)) {
                positions_[name].push_back(positions_[name].size() + unpasted_[name].size());
                pasted_[name].push_back(thing);
                return;
            }
            if (std::ranges::count(own_[name], thing.places, &Thing::places) == 0)
                result_.left_out[name].push_back(thing);
        }
        unpasted_[name].push_back(original);
    }

    /// A place that the piece does not hold stays where it was, but on the board.
    Thing placed(Thing thing) const {
        carry_held(thing, floating_, level_.map.bounds());
        for (Place& place : thing.places) place.cells = pushed_into(place.cells, level_.map.bounds());
        return thing;
    }

    bool has_a_place(const ThingList& name, const Thing& thing, const Thing& original) {
        if (name.single()) return takes_over(own_[name], original);
        if (clash(thing, pasted_)) return false;
        if (name.type == ThingType::portal && clash(thing.places[0], thing.places[1])) return false;
        if (name.type != ThingType::path) return far_ends_are_free(thing, original);
        // A part of a path is pasted only if it was cut, and then the rest of it must still be clear.
        const bool whole = std::ranges::all_of(
            original.places, [&](Place place) { return piece_.cells.contains(place.cells); });
        return !runs_into_block(thing, level_.map) &&
               (whole || (std::ranges::count(own_[name], original.places, &Thing::places) == 0 &&
                          !clash(thing, own_)));
    }

    /// A copy of a part of a level must not take its start or an area away, and nor must plain text.
    bool takes_over(const std::vector<Thing>& own, const Thing& original) const {
        if (own.empty() || holds(piece_.cells.transformed(floating_.transform), own[0])) return true;
        return piece_.plain_text ? own[0].has(Place::Use::area) : own[0].places != original.places;
    }

    bool far_ends_are_free(const Thing& thing, const Thing& original) const {
        Thing far_ends;
        for (std::size_t i = 0; i < thing.places.size(); ++i)
            if (!piece_.cells.contains(original.places[i].cells)) far_ends.places.push_back(thing.places[i]);
        return far_ends.places.empty() || !clash(far_ends, own_);
    }

    /// Removes the level's own things that pasted ones take the place of.
    void make_room() {
        std::set<Cell> pasted_items;
        for (const auto& [name, list] : pasted_)
            for (const Thing& thing : list)
                if (thing.has(Place::Use::item)) pasted_items.insert(corner_of(thing));
        for (auto& entry : own_) {
            const ThingList& name = entry.first;
            std::multimap<Cell, const Thing*> incoming;
            if (const auto found = pasted_.find(name); found != pasted_.end())
                for (const Thing& thing : found->second) incoming.emplace(corner_of(thing), &thing);
            const auto has_twin = [&](const Thing& thing) {
                const auto [first, end] = incoming.equal_range(corner_of(thing));
                return std::any_of(first, end,
                                   [&](const auto& twin) { return twin.second->places == thing.places; });
            };
            const auto gives_way = [&](const Thing& thing) {
                if (name.single()) return !incoming.empty();
                if (thing.has(Place::Use::item)) return pasted_items.contains(corner_of(thing));
                return has_twin(thing) || clash(thing, pasted_) || runs_into_block(thing, level_.map);
            };
            for (const Thing& thing : entry.second)
                if (gives_way(thing) && !has_twin(thing)) result_.replaced[name].push_back(thing);
            std::erase_if(entry.second, gives_way);
        }
    }

    static Cell corner_of(const Thing& thing) { return thing.places[0].cells.corner(); }

    const Floating& floating_;
    const Piece& piece_;
    PasteResult& result_;
    Level& level_;
    Things own_;
    Things pasted_;
    Things unpasted_;  ///< The rest of the piece's level.
    std::map<ThingList, std::vector<std::size_t>>
        positions_;  ///< Of the pasted things, in the piece's level.
};

}  // namespace

Draft level_without(const Piece& piece) {
    Draft draft = piece.source;
    erase_things(draft.level, draft.comments,
                 [&](const ThingList&, const Thing& thing) { return holds(piece.cells, thing); });
    draft.level.map.edit([&](Tiles& tiles) { clear_tiles(piece, tiles); });
    return draft;
}

Cell board_size_under(const Floating& floating) {
    const Cell piece = floating.transform(floating.piece->cells.bounds()).size();
    if (!floating.target && is_whole_board(*floating.piece)) return piece;
    const Level& level = (floating.target ? *floating.target : floating.piece->source).level;
    return {std::max(piece.x, level.width()), std::max(piece.y, level.height())};
}

Result<PasteResult> put_down(const Floating& floating) {
    if (!floating.target)
        return with_piece_moved(floating).transform([](const Draft& draft) { return PasteResult{draft}; });
    PasteResult result{*floating.target};
    Level& level = result.draft.level;
    resize(result.draft, board_size_under(floating));
    const Result<> pasted =
        copy_tiles(floating, level).and_then([&] { return ThingPaster(floating, result).paste(); });
    if (!pasted) return fail(pasted.error());
    // A start that is anywhere on the board goes with the whole board.
    if (!level.start && !level.start_area && !floating.piece->plain_text && is_whole_board(*floating.piece))
        level.heading = floating.transform(floating.piece->source.level.heading);
    return result;
}

}  // namespace snakelab
