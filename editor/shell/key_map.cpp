#include "editor/shell/key_map.hpp"

#include <GLFW/glfw3.h>

#include "engine/base/text.hpp"

namespace snakelab {
namespace {

constexpr std::string_view wasd = "WASD";
/// The symbols that are shortcuts. They keep their meaning in the number row, as the French "-" does.
constexpr std::string_view shortcut_symbols = "[],.-=+";

bool is_letter_key(int code) { return code >= GLFW_KEY_A && code <= GLFW_KEY_Z; }
bool is_digit_key(int code) { return code >= GLFW_KEY_0 && code <= GLFW_KEY_9; }
bool is_keypad_key(int code) { return code >= GLFW_KEY_KP_0 && code <= GLFW_KEY_KP_EQUAL; }

/// GLFW's codes are ASCII, with letters as capitals.
std::optional<int> code_of_label(std::string_view label) {
    if (label.size() != 1 || label[0] <= ' ') return std::nullopt;
    return label[0] >= 'a' && label[0] <= 'z' ? label[0] - 'a' + 'A' : label[0];
}

std::optional<Heading> steering_of(int position) {
    constexpr std::array keys{GLFW_KEY_UP,   GLFW_KEY_RIGHT, GLFW_KEY_DOWN, GLFW_KEY_LEFT,
                              GLFW_KEY_KP_8, GLFW_KEY_KP_6,  GLFW_KEY_KP_2, GLFW_KEY_KP_4,
                              GLFW_KEY_W,    GLFW_KEY_D,     GLFW_KEY_S,    GLFW_KEY_A};
    const auto* found = std::ranges::find(keys, position);
    if (found == keys.end()) return std::nullopt;
    return all_headings[(found - keys.begin()) % 4];
}

/// Its digits are no shortcuts, because they lie among its arrows.
int keypad_code(int position, bool num_lock) {
    constexpr std::array unlocked{GLFW_KEY_INSERT, GLFW_KEY_END,     GLFW_KEY_DOWN,  GLFW_KEY_PAGE_DOWN,
                                  GLFW_KEY_LEFT,   GLFW_KEY_KP_5,    GLFW_KEY_RIGHT, GLFW_KEY_HOME,
                                  GLFW_KEY_UP,     GLFW_KEY_PAGE_UP, GLFW_KEY_DELETE};
    if (position <= GLFW_KEY_KP_DECIMAL && !num_lock) return unlocked[position - GLFW_KEY_KP_0];
    switch (position) {
        case GLFW_KEY_KP_DECIMAL: return '.';
        case GLFW_KEY_KP_SUBTRACT: return '-';
        case GLFW_KEY_KP_ADD: return '+';
        case GLFW_KEY_KP_EQUAL: return '=';
        case GLFW_KEY_KP_ENTER: return GLFW_KEY_ENTER;
        default: return position;
    }
}

/// GLFW reports a modifier key with the state from before it.
int modifiers_after(int key, int action, int modifiers) {
    const int own = key == GLFW_KEY_LEFT_SHIFT || key == GLFW_KEY_RIGHT_SHIFT       ? GLFW_MOD_SHIFT
                    : key == GLFW_KEY_LEFT_CONTROL || key == GLFW_KEY_RIGHT_CONTROL ? GLFW_MOD_CONTROL
                                                                                    : 0;
    return action == GLFW_RELEASE ? modifiers & ~own : modifiers | own;
}

}  // namespace

KeyMap::KeyMap(Labels labels) : labels_(std::move(labels)) {
    // The steering key at S gives its shortcut to the key that says S. If that one steers too, from the place
    // of D, the key that says D is next, and so on. No two chains meet, since no two keys say the same.
    for (const char start : wasd) {
        const int code = code_at(start);
        if (code == GLFW_KEY_UNKNOWN || wasd.contains(static_cast<char>(code))) continue;
        int letter = static_cast<unsigned char>(start);
        for (std::size_t step = 1; step < wasd.size(); ++step)
            if (const auto position = position_of(static_cast<char>(letter));
                position && steering_of(*position))
                letter = *position;
        moved_[code] = letter;
    }
}

std::string_view KeyMap::label_at(int position) const {
    const auto found = labels_.find(position);
    return found != labels_.end() ? std::string_view(found->second) : std::string_view();
}

std::optional<int> KeyMap::position_of(char label) const {
    for (const auto& [position, text] : labels_)
        if (code_of_label(text) == label) return position;
    return std::nullopt;
}

int KeyMap::code_at(int position) const {
    if (position <= GLFW_KEY_SPACE || position > GLFW_KEY_WORLD_2) return position;
    const std::optional<int> label = code_of_label(label_at(position));
    if (is_digit_key(position))
        return label && shortcut_symbols.contains(static_cast<char>(*label)) ? *label : position;
    // What a layout lacks, such as the Latin letters of a Russian one, is where a US keyboard has it.
    if (is_letter_key(position) && !position_of(static_cast<char>(position))) return position;
    return label.value_or(position_of('A') ? GLFW_KEY_UNKNOWN : position);
}

InputEvent KeyMap::event_of(int position, int action, int modifiers) const {
    const int held = modifiers & ~(GLFW_MOD_NUM_LOCK | GLFW_MOD_CAPS_LOCK);
    InputEvent event{.type = InputEvent::Type::key,
                     .code = is_keypad_key(position)
                                 ? keypad_code(position, (modifiers & GLFW_MOD_NUM_LOCK) != 0)
                                 : code_at(position),
                     .action = action,
                     .modifiers = modifiers_after(position, action, held),
                     .steers = held == 0 ? steering_of(position) : std::nullopt,
                     .device = {position >= GLFW_KEY_A && position <= GLFW_KEY_Z ? Device::Kind::letters
                                                                                 : Device::Kind::arrows}};
    // A release keeps its code, because the press may have come with Ctrl.
    if (held != 0 || event.steers || action == GLFW_RELEASE) return event;
    const auto moved = std::ranges::find(moved_, event.code, &std::pair<const int, int>::second);
    if (moved != moved_.end()) event.code = moved->first;
    return event;
}

bool KeyMap::is_raised_symbol(int position, unsigned character) const {
    const char symbol = static_cast<char>(character);
    return character < 0x80 && (is_digit_key(symbol) || shortcut_symbols.contains(symbol)) &&
           !is_keypad_key(position) && code_of_label(label_at(position)) != symbol;
}

std::string KeyMap::steering_keys() const {
    std::string keys;
    for (const char position : wasd) {
        const int code = code_at(position);
        keys += keys.empty() ? "" : " ";
        keys += code == GLFW_KEY_UNKNOWN ? std::string(label_at(position))
                                         : std::string(1, static_cast<char>(code));
    }
    return keys;
}

std::string KeyMap::shown(std::string_view shortcuts) const {
    if (shortcuts == wasd) return steering_keys();
    const std::vector<std::string_view> choices = split(shortcuts, ' ');
    if (shortcuts.empty() || labels_.empty()) return std::string(choices[0]);
    const auto has_own_key = [&](std::string_view choice) {
        return !shortcut_symbols.contains(choice.back()) ||
               std::ranges::any_of(labels_,
                                   [&](const auto& key) { return code_at(key.first) == choice.back(); });
    };
    const auto own = std::ranges::find_if(choices, has_own_key);
    if (own == choices.end() && shortcuts.starts_with("Ctrl+"))
        return std::string("Ctrl+Keypad ") + shortcuts.back();
    const std::string_view choice = own != choices.end() ? *own : choices[0];
    const auto moved = choice.size() == 1 ? moved_.find(choice[0]) : moved_.end();
    return moved != moved_.end() ? std::string(1, static_cast<char>(moved->second)) : std::string(choice);
}

}  // namespace snakelab
