#include "editor/play/devices.hpp"

#include <fmt/core.h>
#include <algorithm>

#include "engine/level/people.hpp"

namespace snakelab {

std::optional<int> snake_of(Device device, const Level& level, int gamepads, int leader) {
    constexpr int at_keyboard = 2;
    if (!has_several_people(level)) return 0;
    if (device.kind == Device::Kind::screen) return leader;
    const std::vector<int> people = people_of(level);
    if (device.kind != Device::Kind::gamepad) return people[device.kind == Device::Kind::arrows ? 0 : 1];
    const int spare = std::clamp(gamepads - (static_cast<int>(people.size()) - at_keyboard), 0, at_keyboard);
    const int holder = device.gamepad < spare ? device.gamepad : device.gamepad - spare + at_keyboard;
    return holder < std::ssize(people) ? std::optional(people[holder]) : std::nullopt;
}

std::string devices_of(int snake, const Level& level, int gamepads, std::string_view letters) {
    const auto steers = [&](Device device) { return snake_of(device, level, gamepads, 0) == snake; };
    std::string words(steers({Device::Kind::arrows})    ? "Arrows"
                      : steers({Device::Kind::letters}) ? letters
                                                        : "");
    for (int pad = 0; pad < gamepads; ++pad)
        if (steers({Device::Kind::gamepad, pad}))
            words += fmt::format("{} {}", words.empty() ? "Gamepad" : " or gamepad", pad + 1);
    return words;
}

}  // namespace snakelab
