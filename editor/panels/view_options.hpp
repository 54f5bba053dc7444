#pragma once

#include "engine/game/start.hpp"

namespace snakelab {

enum class Tab : std::uint8_t { rules, items, tiles, rivals, layout, difficulty, debug };
inline constexpr std::array<std::string_view, 7> tab_names{"Rules",  "Items",      "Tiles", "Rivals",
                                                           "Layout", "Difficulty", "Debug"};

enum class HeatMap : std::uint8_t { none, deaths, traffic };
inline constexpr std::array<std::string_view, 3> heat_map_names{"off", "deaths", "traffic"};

/// What the user has chosen to see. Unlike `Preferences`, it is not kept from one launch to the next.
struct ViewOptions {
    Tab tab = Tab::rules;
    bool show_panel = true;
    bool show_shortcuts = false;
    HeatMap heat = HeatMap::none;
    /// The snake that "Play from here" puts down.
    Placement placement{.length = 20};

    bool shows(Tab wanted) const { return show_panel && tab == wanted; }
    void show(Tab wanted) {
        tab = wanted;
        show_panel = true;
    }
};

}  // namespace snakelab
