#include "editor/document/rival_colours.hpp"

#include <algorithm>
#include <vector>

#include "engine/level/look.hpp"
#include "engine/level/snake_look.hpp"

namespace snakelab {
namespace {

std::vector<std::size_t> cut_off_rivals(const Draft& draft) {
    const auto list = draft.off_board.lists.find({ThingType::rival});
    return list == draft.off_board.lists.end() ? std::vector<std::size_t>() : list->second.positions;
}

/// For each rival on the board, its position in the list that includes those cut off. A resize keeps that.
std::vector<std::size_t> whole_list_positions(const Draft& draft) {
    const std::vector<std::size_t> cut_off = cut_off_rivals(draft);
    std::vector<std::size_t> positions;
    for (std::size_t position = 0; positions.size() < draft.level.rivals.size(); ++position)
        if (std::ranges::count(cut_off, position) == 0) positions.push_back(position);
    return positions;
}

/// For each of `after` its position in `before`, or -1.
template <class T>
std::vector<int> positions_in(const std::vector<T>& before, const std::vector<T>& after) {
    std::vector<int> positions;
    for (const T& each : after) {
        const auto same = std::ranges::find(before, each);
        positions.push_back(same == before.end() ? -1 : static_cast<int>(same - before.begin()));
    }
    return positions;
}

/// For each rival its position before the edit, or -1 for a new one. Empty if the list is as it was.
std::vector<int> former_positions(const Draft& before, const Draft& after) {
    const std::vector<Rival>& old = before.level.rivals;
    const std::vector<Rival>& now = after.level.rivals;
    if (cut_off_rivals(before) != cut_off_rivals(after) &&
        old.size() + cut_off_rivals(before).size() == now.size() + cut_off_rivals(after).size())
        return positions_in(whole_list_positions(before), whole_list_positions(after));
    // A flip or a turn keeps the order, even where it puts rivals on each other's starts.
    if (old.size() == now.size() &&
        (old == now || before.level.start != after.level.start || !std::ranges::is_permutation(old, now)))
        return {};
    return positions_in(old, now);
}

}  // namespace

void keep_rival_colours(const Draft& before, Draft& after) {
    const std::vector<int> was = former_positions(before, after);
    if (was.empty() || was.size() > max_rivals) return;
    const BoardTheme theme = board_theme_of(after.level);
    std::vector<Rival>& rivals = after.level.rivals;
    const auto give = [&](int position, Colour colour) {
        std::string& own = rivals[position].colour;
        if (own.empty()) own = colour_text(colour);
        if (own == colour_text(theme.rivals.at(position))) own.clear();
    };
    std::vector<Colour> worn;
    std::vector<int> without_colour;
    for (int position = 0; position < std::ssize(was); ++position) {
        if (was[position] < 0 && rivals[position].colour.empty()) {
            without_colour.push_back(position);
            continue;
        }
        if (was[position] != position) give(position, theme.rivals.at(std::max(was[position], 0)));
        worn.push_back(snake_colour(after.level, position + 1, theme));
    }
    const auto is_free = [&](Colour colour) { return std::ranges::count(worn, colour) == 0; };
    const std::vector<std::size_t> places = whole_list_positions(after);
    for (const int position : without_colour) {
        const Colour usual = theme.rivals.at(places[position] % max_rivals);
        give(position, is_free(usual) ? usual : *std::ranges::find_if(theme.rivals, is_free));
        worn.push_back(snake_colour(after.level, position + 1, theme));
    }
}

}  // namespace snakelab
