#include "engine/level/places.hpp"

#include <fmt/format.h>

#include "engine/base/text.hpp"
#include "engine/level/paths.hpp"

namespace snakelab {
namespace {

using List = std::vector<Thing>;
using Use = Place::Use;

enum class ThingCount : std::uint8_t { one, many };
enum class ThingOwner : std::uint8_t { level, item_kind };

/// How things of one type are kept in a level. `kind` is the owner's position in `Level::items`.
struct ThingDescription {
    ThingType type;
    std::string_view noun;
    ThingCount count;
    ThingOwner owner;
    List (*get)(const Level&, const Comments&, int kind);
    void (*set)(Level&, Comments&, int kind, const List&);
};

Place one_cell(Cell cell, Use use) { return {Rect::sized(cell, {1, 1}), use}; }

List get_start(const Level& level, const Comments& /*comments*/, int /*kind*/) {
    if (level.start) return {{{one_cell(*level.start, Use::start)}, level.heading}};
    if (level.start_area) return {{{{*level.start_area, Use::area}}, level.heading}};
    return {};
}

void set_start(Level& level, Comments& /*comments*/, int /*kind*/, const List& list) {
    level.start.reset();
    level.start_area.reset();
    for (const Thing& thing : list) {
        if (thing.has(Use::area))
            level.start_area = thing.places[0].cells;
        else
            level.start = thing.places[0].cells.corner();
        level.heading = thing.heading.value_or(level.heading);
    }
}

/// Things that each have a `table` of their own in the file.
template <class Owner>
List get_tables(const std::vector<Owner>& owners, const Comments& comments, std::string_view table) {
    List list;
    for (const Owner& owner : owners) list.push_back(as_thing(owner));
    for (const auto& [path, comment] : comments)
        if (path.table == table && path.position < std::ssize(list))
            list[path.position].comments.emplace(path, comment);
    return list;
}

template <class Owner>
void set_tables(std::vector<Owner>& owners, Comments& comments, std::string_view table, const List& list,
                Owner (*owner_of)(const Thing&)) {
    std::erase_if(comments, [table](const auto& entry) { return entry.first.table == table; });
    owners.clear();
    for (const Thing& thing : list) {
        put_comments(comments, thing.comments, static_cast<int>(owners.size()));
        owners.push_back(owner_of(thing));
    }
}

Portal portal_of(const Thing& thing) {
    const Place from = thing.places[0];
    const Place to = thing.places[1];
    return {from.cells.corner(), to.cells.corner(), from.cells.size(), to.use == Use::mouth};
}

List get_portals(const Level& level, const Comments& comments, int /*kind*/) {
    return get_tables(level.portals, comments, "portal");
}

void set_portals(Level& level, Comments& comments, int /*kind*/, const List& list) {
    set_tables(level.portals, comments, "portal", list, portal_of);
}

List get_rivals(const Level& level, const Comments& comments, int /*kind*/) {
    return get_tables(level.rivals, comments, "rival");
}

void set_rival_list(Level& level, Comments& comments, int /*kind*/, const List& list) {
    set_rivals(level, comments, list);
}

template <class Entry>
std::vector<std::string> entry_texts(const std::vector<Entry>& entries) {
    std::vector<std::string> texts;
    texts.reserve(entries.size());
    for (const Entry& entry : entries) texts.push_back(entry_text(entry));
    return texts;
}

/// `list`, which stands for the `entries` of the setting at `path`, with the comments of each.
template <class Entry>
List with_comments(List list, const std::vector<Entry>& entries, const Comments& comments,
                   const SettingPath& path) {
    const auto found = comments.find(path);
    if (found == comments.end()) return list;
    const ListComments& written = found->second.list;
    for (std::size_t i = 0; const int at : comments_of_entries(written, entry_texts(entries))) {
        if (at >= 0) list[i].comments[{}] = {written.entries[at].above, written.entries[at].beside};
        ++i;
    }
    return list;
}

/// Makes the `entries` of the setting at `path` those that `entry_for` gives for `list`, with their comments.
template <class Entry, class EntryFor>
void set_entries(std::vector<Entry>& entries, Comments& comments, const SettingPath& path, const List& list,
                 EntryFor entry_for) {
    std::vector<Entry> changed;
    std::vector<const Comment*> own;
    for (const Thing& thing : list) {
        changed.push_back(entry_for(thing));
        own.push_back(thing.comments.empty() ? nullptr : &thing.comments.begin()->second);
    }
    if (comments.contains(path) || std::ranges::count(own, nullptr) < std::ssize(own)) {
        ListComments& written = comments[path].list;
        for (const int at : comments_of_entries(written, entry_texts(entries)))
            if (at >= 0) written.entries[at].repeat = -1;
        set_comments_of_entries(written, entry_texts(changed), own);
    }
    entries = std::move(changed);
}

List get_placed_items(const Level& level, const Comments& comments, int kind) {
    List list;
    for (const Cell cell : level.items[kind].at) list.push_back({{one_cell(cell, Use::item)}});
    return with_comments(std::move(list), level.items[kind].at, comments, {"item", "at", kind});
}

void set_placed_items(Level& level, Comments& comments, int kind, const List& list) {
    set_entries(level.items[kind].at, comments, {"item", "at", kind}, list,
                [](const Thing& thing) { return thing.places[0].cells.corner(); });
}

List get_spawn_area(const Level& level, const Comments& /*comments*/, int kind) {
    const std::optional<Rect>& area = level.items[kind].area;
    if (!area) return {};
    return {{{{*area, Use::area}}}};
}

void set_spawn_area(Level& level, Comments& /*comments*/, int kind, const List& list) {
    level.items[kind].area = list.empty() ? std::nullopt : std::optional(list[0].places[0].cells);
}

List get_paths(const Level& level, const Comments& comments, int kind) {
    List list;
    for (const ItemPath& path : level.items[kind].paths) list.push_back({waypoints_of(path)});
    return with_comments(std::move(list), level.items[kind].paths, comments, {"item", "paths", kind});
}

void set_paths(Level& level, Comments& comments, int kind, const List& list) {
    set_entries(level.items[kind].paths, comments, {"item", "paths", kind}, list, path_of);
}

/// In the order of `ThingType`.
constexpr std::array<ThingDescription, 6> thing_descriptions{{
    {ThingType::start, "start", ThingCount::one, ThingOwner::level, get_start, set_start},
    {ThingType::portal, "portal", ThingCount::many, ThingOwner::level, get_portals, set_portals},
    {ThingType::placed_item, "placed item", ThingCount::many, ThingOwner::item_kind, get_placed_items,
     set_placed_items},
    {ThingType::spawn_area, "spawn area", ThingCount::one, ThingOwner::item_kind, get_spawn_area,
     set_spawn_area},
    {ThingType::path, "path", ThingCount::many, ThingOwner::item_kind, get_paths, set_paths},
    {ThingType::rival, "rival", ThingCount::many, ThingOwner::level, get_rivals, set_rival_list},
}};

/// Calls `visit(description, list, kind)` for each of the level's lists.
template <class Visit>
void for_each_list(const Level& level, Visit visit) {
    for (const ThingDescription& about : thing_descriptions)
        for (int kind = 0; kind < (about.owner == ThingOwner::item_kind ? std::ssize(level.items) : 1);
             ++kind)
            visit(about,
                  ThingList{about.type, about.owner == ThingOwner::item_kind ? level.items[kind].name : ""},
                  kind);
}

}  // namespace

bool ThingList::single() const { return thing_descriptions[static_cast<int>(type)].count == ThingCount::one; }

Thing as_thing(const Portal& portal) {
    return {{{portal.entrance(), Use::mouth}, {portal.exit(), portal.two_way ? Use::mouth : Use::arrival}}};
}

Thing as_thing(const Rival& rival) {
    return {.places = {one_cell(rival.start, Use::rival)}, .heading = rival.heading, .rival = rival};
}

Rival rival_of(const Thing& thing) {
    Rival rival = thing.rival.value_or(Rival{});
    rival.start = thing.places[0].cells.corner();
    rival.heading = thing.heading.value_or(rival.heading);
    return rival;
}

Things things_of(const Level& level, const Comments& comments) {
    Things things;
    for_each_list(level, [&](const ThingDescription& about, const ThingList& name, int kind) {
        things[name] = about.get(level, comments, kind);
    });
    return things;
}

void set_things(Level& level, Comments& comments, const Things& things) {
    const List none;
    for_each_list(level, [&](const ThingDescription& about, const ThingList& name, int kind) {
        const auto found = things.find(name);
        const List& list = found != things.end() ? found->second : none;
        about.set(level, comments, kind, list);
        for (const Thing& thing : list)
            for (const auto& [cells, use] : thing.places)
                if (use == Use::start && level.map.bounds().contains(cells) &&
                    level.map[cells.corner()] != Tile::empty)
                    level.map.edit([cell = cells.corner()](Tiles& tiles) { tiles[cell] = Tile::empty; });
    });
}

void set_rivals(Level& level, Comments& comments, const List& rivals) {
    set_tables(level.rivals, comments, "rival", rivals, rival_of);
}

void erase_things(Level& level, Comments& comments,
                  const std::function<bool(const ThingList&, const Thing&)>& goes) {
    Things things = things_of(level, comments);
    for (auto& entry : things)
        std::erase_if(entry.second, [&](const Thing& thing) { return goes(entry.first, thing); });
    set_things(level, comments, things);
}

List interleaved(List list, std::span<const Thing> added, std::span<const std::size_t> positions) {
    List all;
    auto next = list.begin();
    for (std::size_t i = 0; i < added.size(); ++i) {
        while (next != list.end() && all.size() < positions[i]) all.push_back(std::move(*next++));
        all.push_back(added[i]);
    }
    std::move(next, list.end(), std::back_inserter(all));
    return all;
}

void carry(Thing& thing, const Transform& transform, Rect board, const std::function<bool(Rect)>& moves) {
    const bool mouths_turn = std::ranges::any_of(
        thing.places, [&](Place place) { return place.use == Use::mouth && moves(place.cells); });
    if (thing.heading && moves(thing.places[0].cells)) thing.heading = transform(*thing.heading);
    for (auto& [cells, use] : thing.places) {
        if (moves(cells))
            cells = transform(cells);
        else if (use == Use::mouth && mouths_turn)
            cells = pushed_into(Rect::sized(cells.corner(), transform(cells).size()), board);
    }
}

Thing transformed(Thing thing, const Transform& transform) {
    carry(thing, transform, {}, [](Rect) { return true; });
    return thing;
}

bool clash(Place a, Place b) {
    const Use lesser = std::min(a.use, b.use);
    return std::max(a.use, b.use) == Use::mouth && lesser != Use::area && lesser != Use::item &&
           !a.cells.clipped(b.cells).empty();
}

bool clash(const Thing& a, const Thing& b) {
    if (!a.has(Use::mouth) && !b.has(Use::mouth)) return false;
    const std::vector<Place> others = covered_by(b);
    return std::ranges::any_of(covered_by(a), [&](Place mine) {
        return std::ranges::any_of(others, [&](Place other) { return clash(mine, other); });
    });
}

bool clash(const Thing& thing, const Things& things) {
    const auto exclusive = [](const Thing& some) { return !some.has(Use::item) && !some.has(Use::area); };
    // A list's things are alike, so the long lists of items are passed over at their first.
    return exclusive(thing) && std::ranges::any_of(things, [&](const auto& entry) {
               const List& list = entry.second;
               return !list.empty() && exclusive(list[0]) &&
                      std::ranges::any_of(list, [&](const Thing& other) { return clash(thing, other); });
           });
}

std::string describe(const Things& things) {
    std::vector<ThingsOfList> lists;
    for (const auto& [name, list] : things) lists.emplace_back(name.type, list);
    return describe(lists);
}

std::string describe(std::span<const ThingsOfList> lists) {
    std::vector<std::string> parts;
    for (const ThingDescription& about : thing_descriptions) {
        std::int64_t count = 0;
        bool area = false;
        for (const auto& [type, list] : lists) {
            if (type != about.type || list.empty()) continue;
            count += std::ssize(list);
            area = list[0].has(Use::area);
        }
        if (count == 0) continue;
        parts.push_back(about.count == ThingCount::one && about.owner == ThingOwner::level
                            ? fmt::format("the {}{}", about.noun, area ? " area" : "")
                            : counted(count, about.noun));
    }
    if (parts.size() < 2) return parts.empty() ? "" : parts[0];
    return fmt::format("{} and {}", fmt::join(parts.begin(), parts.end() - 1, ", "), parts.back());
}

}  // namespace snakelab
