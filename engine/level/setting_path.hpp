#pragma once

#include <compare>
#include <string>

namespace snakelab {

/// Where a setting or a table stands in a file. It holds no name that a user chose, so no two are ever
/// mistaken for each other, and a kind keeps its path when it is renamed.
struct SettingPath {
    std::string table;    ///< Empty at the top of the file.
    std::string setting;  ///< Empty for the table itself.
    int position = 0;     ///< Which table of a list, such as [[item]], from 0.

    /// For a name outside the lists of tables, such as "notes" or "board.walls".
    static SettingPath of(std::string_view name) {
        const std::size_t dot = name.find('.');
        if (dot == std::string_view::npos) return {.setting = std::string(name)};
        return {std::string(name.substr(0, dot)), std::string(name.substr(dot + 1))};
    }

    friend auto operator<=>(const SettingPath&, const SettingPath&) = default;
};

}  // namespace snakelab
