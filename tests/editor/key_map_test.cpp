#include <gmock/gmock.h>

#include "editor/shell/gamepad.hpp"
#include "editor/shell/key_map.hpp"
#include "engine/base/text.hpp"

namespace snakelab {
namespace {

constexpr std::string_view places = "1234567890-=QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,./";
constexpr std::string_view french = "&é\"'(-è_çà)=azertyuiop^$qsdfghjklmùwxcvbn,;:!";
constexpr std::string_view german = "1234567890ß´qwertzuiopü+asdfghjklöäyxcvbnm,.-";
constexpr std::string_view swiss = "1234567890'^qwertzuiopü¨asdfghjklöäyxcvbnm,.-";
constexpr std::string_view colemak = "1234567890-=qwfpgjluy;[]arstdhneio'zxcvbkm,./";
constexpr std::string_view dvorak = "1234567890[]',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz";
constexpr std::string_view bepo = "\"«»()@+-/*=%bépoè^vdljzwauie,ctsrnmàyx.k'qghf";
constexpr std::string_view neo = "1234567890-`xvlcwkhgfqß´uiaeosnrtdyüöäpzbm,.j";
constexpr std::string_view hebrew = "1234567890-=/'קראטוןםפ][שדגכעיחלךף,זסבהנמצתץ.";

KeyMap layout_of(std::string_view labels) {
    KeyMap::Labels keys;
    for (const char place : places) {
        keys[place] = character_at(labels, 0);
        labels.remove_prefix(keys[place].size());
    }
    return KeyMap(keys);
}

std::string shortcut_at(const KeyMap& keys, int place, int modifiers = 0) {
    const InputEvent event = keys.event_of(place, GLFW_PRESS, modifiers);
    return event.steers ? "steers" : shortcut_of(event);
}

TEST(KeyMaps, EveryLetterAndDigitShortcutHasOneKeyAndItIsTheOneShown) {
    for (const std::string_view labels : {places, french, german, colemak, dvorak, neo}) {
        const KeyMap keys = layout_of(labels);
        for (const char letter : std::string_view("BCEFGHIJKLMNOPQRTUVXYZ012345,")) {
            const std::string shortcut(1, letter);
            std::vector<std::string> found;
            for (const auto& [place, label] : keys.labels())
                if (shortcut_at(keys, place) == shortcut)
                    found.push_back(place >= '0' && place <= '9' ? std::string(1, place) : lowered(label));
            EXPECT_THAT(found, testing::ElementsAre(lowered(keys.shown(shortcut))))
                << labels << ' ' << letter;
        }
    }
}

TEST(KeyMaps, AShortcutMovesOnlyWhereItsKeySteers) {
    EXPECT_EQ(layout_of(colemak).shown("R"), "D");
    EXPECT_EQ(layout_of(colemak).shown("Shift+R"), "Shift+R");
    EXPECT_EQ(shortcut_at(layout_of(colemak), 'S', GLFW_MOD_SHIFT), "Shift+R");
    EXPECT_EQ(shortcut_at(layout_of(colemak), 'D', GLFW_MOD_CONTROL), "Ctrl+S");
    EXPECT_EQ(layout_of(dvorak).shown(","), "W");
    EXPECT_EQ(layout_of(bepo).shown("I"), "D");
    EXPECT_EQ(layout_of(french).shown("WASD"), "Z Q S D");
    EXPECT_EQ(layout_of(bepo).shown("WASD"), "é A U I");
}

TEST(KeyMaps, SymbolsGoByWhatIsTyped) {
    EXPECT_EQ(shortcut_at(layout_of(french), '6'), "-");
    EXPECT_EQ(shortcut_at(layout_of(french), '6', GLFW_MOD_CONTROL), "Ctrl+-");
    EXPECT_TRUE(layout_of(french).is_raised_symbol(',', '.'));
    EXPECT_FALSE(layout_of(german).is_raised_symbol('.', '.'));
    EXPECT_FALSE(layout_of(german).is_raised_symbol(GLFW_KEY_KP_2, '2'));
    EXPECT_EQ(shortcut_at(layout_of(german), '['), "");
    EXPECT_EQ(layout_of(german).shown("Ctrl+= Ctrl++"), "Ctrl++");
    EXPECT_EQ(layout_of(swiss).shown("Ctrl+= Ctrl++"), "Ctrl+Keypad +");
}

TEST(KeyMaps, ALayoutWithoutLatinLettersHasThemInTheirUsPlaces) {
    EXPECT_EQ(shortcut_at(layout_of(hebrew), 'Q', GLFW_MOD_CONTROL), "Ctrl+Q");
    EXPECT_EQ(shortcut_at(layout_of(hebrew), 'R'), "R");
}

TEST(Gamepads, OneWithNoMappingSteersWithItsHatAndItsStickButNotWithAPedal) {
    InputQueue queue;
    Gamepad pad;
    std::array<float, 2> axes{0, -1};
    std::array<unsigned char, 10> buttons{};
    std::array<unsigned char, 1> hats{};
    const auto presses = [&] {
        pad.read(pad.guess(0, {axes, buttons, hats}).value(), queue);
        std::string names;
        while (!queue.empty())
            for (const InputEvent& event : queue.take_frame(InputQueue::Keys::free))
                if (event.action == GLFW_PRESS) names += shortcut_of(event);
        return names;
    };
    EXPECT_EQ(presses(), "");
    hats[0] = GLFW_HAT_LEFT;
    EXPECT_EQ(presses(), "Left");
    axes[0] = 1;
    EXPECT_EQ(presses(), "Right");
    buttons[0] = GLFW_PRESS;
    EXPECT_EQ(presses(), "Enter");
    EXPECT_FALSE(pad.guess(1, {axes, std::span(buttons).first(3), {}}));
}

}  // namespace
}  // namespace snakelab
