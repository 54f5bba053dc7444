#pragma once

#include <string>

#include "tests/support/boards.hpp"

// Short ways to write the TOML of levels with mechanics.
namespace snakelab::written {

inline std::string tile(const std::string& name, char letter, const std::string& keys = {}) {
    return "\n[[tile]]\nname = '" + name + "'\nletter = '" + letter + "'\n" + keys + '\n';
}
inline std::string door(char letter, const std::string& solid) {
    return tile(std::string("door_") + letter, letter, "solid = '" + solid + "'");
}
inline std::string item(const std::string& name, const std::string& keys) {
    return "\n[[item]]\nname = '" + name + "'\n" + keys + '\n';
}
inline std::string food() { return item("food", "keep = 1\ngrow = 1\nscore = 1"); }
/// An exit `E`, which wins while `also` holds.
inline std::string exit_when(const std::string& also = "true") {
    return tile("exit", 'E') + "[goal]\nwhen = 'on(exit) > 0 && " + also + "'\n";
}

}  // namespace snakelab::written
