#include "engine/level/symmetry.hpp"

namespace snakelab {

std::span<const Mirror> mirrors_of(Symmetry symmetry) {
    static constexpr std::array<Mirror, 8> mirrors{
        {{}, {true, false}, {false, true}, {true, true}, {}, {false, true}, {}, {true, true}}};
    constexpr std::array<std::pair<int, int>, 5> parts{{{0, 1}, {0, 2}, {4, 2}, {0, 4}, {6, 2}}};
    const auto [first, count] = parts[static_cast<int>(symmetry)];
    return std::span(mirrors).subspan(first, count);
}

Patch mirrored(const Patch& patch, Symmetry symmetry, Cell board) {
    Patch all;
    for (const Mirror mirror : mirrors_of(symmetry))
        for (const Rect rect : patch)
            if (const Rect inside = rect.clipped(Rect::sized({}, board)); !inside.empty())
                all.push_back(mirror(inside, board));
    return all;
}

}  // namespace snakelab
