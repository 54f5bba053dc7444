#pragma once

#include <vector>

#include "engine/formats/files.hpp"

namespace snakelab {

inline constexpr double least_ui_scale = 0.75;
inline constexpr double most_ui_scale = 3;

struct Preferences {
    double ui_scale = 0;      ///< 0 follows the monitor.
    int window_width = 1280;  ///< At 100%, like the other sizes.
    int window_height = 720;
    int panel_width = 372;
    bool grid = false;
    bool show_checks = true;
    bool show_ghost = true;
    std::vector<std::string> recent;   ///< Latest first.
    std::vector<std::string> players;  ///< Player files that have been opened, latest first.

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

/// The settings file. A save writes only what this editor has changed, so two can be open at once.
class PreferencesFile {
public:
    explicit PreferencesFile(const Path& folder);

    Preferences values;
    Result<> save();
    void add_recent(const Path& path);

private:
    Path path_;
    Preferences stored_;
};

}  // namespace snakelab
