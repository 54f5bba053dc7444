#include "editor/shell/command_table.hpp"

#include <map>
#include <set>

#include "editor/shell/input_queue.hpp"
#include "engine/base/text.hpp"
#include "engine/generate/mechanics.hpp"
#include "tests/editor/headless_editor.hpp"

namespace snakelab {
namespace {

struct CommandTable : testing::Test {
    CommandTable() { add_commands(commands, editor, window); }

    /// The name of what the shortcut means now.
    std::string meaning_of(std::string_view shortcut, bool typing = false) const {
        const CommandRow* row = commands.for_shortcut(key_context(editor, typing), shortcut);
        return row != nullptr ? row->name : "nothing";
    }

    Scratch home;
    HeadlessEditor editor{home};
    WindowControls window;
    Commands commands;
};

TEST_F(CommandTable, NoTwoCommandsShareAKeyInAContext) {
    std::map<std::pair<KeyContext, std::string>, std::string> owners;
    for (const CommandRow& row : commands.all()) {
        if (row.keys.empty()) continue;
        for (const KeyContext context : row.contexts)
            for (const std::string_view key : split(row.keys, ' ')) {
                const auto [owner, is_new] = owners.try_emplace({context, std::string(key)}, row.name);
                EXPECT_TRUE(is_new) << key << " means " << owner->second << " and " << row.name;
            }
    }
    EXPECT_EQ((owners[{KeyContext::editor, "Ctrl+Y"}]), "edit.redo");
}

TEST_F(CommandTable, EveryShortcutCanBePressedAndNoneSteers) {
    std::set<std::string, std::less<>> possible;
    for (int code = 0; code < 350; ++code)
        for (int modifiers = 0; modifiers < 4; ++modifiers)
            possible.insert(
                shortcut_of({.type = InputEvent::Type::key, .code = code, .modifiers = modifiers}));
    for (const char* steers : {"W", "A", "S", "D", "Up", "Left", "Down", "Right"}) possible.erase(steers);
    for (const CommandRow& row : commands.all())
        for (const std::string_view key : split(row.keys, ' '))
            EXPECT_TRUE(possible.contains(key)) << row.name << ": " << key;
}

TEST_F(CommandTable, EveryIdHasOneRowAndANameOfItsOwn) {
    for (int i = 0; i < static_cast<int>(Command::count); ++i)
        EXPECT_NO_THROW(commands[static_cast<Command>(i)]) << i;
    std::set<CommandId> ids;
    std::set<std::string> names;
    for (const CommandRow& row : commands.all()) {
        EXPECT_TRUE(ids.insert(row.id).second) << row.name;
        EXPECT_TRUE(names.insert(row.name).second) << row.name;
        EXPECT_THAT(row.name, testing::MatchesRegex("[a-z_]+(\\.[a-z0-9_]+)+"));
    }
}

TEST_F(CommandTable, NamesThatAreMadeFromLabelsStayAsTheyAre) {
    std::string names;
    for (const CommandRow& row : commands.all())
        if (std::holds_alternative<Tab>(row.id) || std::holds_alternative<Generator>(row.id) ||
            std::holds_alternative<HeatMap>(row.id))
            names += row.name + ' ';
    EXPECT_EQ(names,
              "generate.maze generate.rooms generate.caves generate.scatter heat_map.off heat_map.deaths "
              "heat_map.traffic "
              "view.tab.rules view.tab.items view.tab.tiles "
              "view.tab.rivals view.tab.layout view.tab.difficulty view.tab.debug ");
}

TEST_F(CommandTable, AReadyMadeMechanicIsOneUndoStepAndLeavesItsTileInHand) {
    const Level before = editor.document.level();
    commands[Mechanic::key_and_door].run();
    const Level& level = editor.document.level();
    EXPECT_EQ(level.tile_kinds.at(kind_of(editor.toolbox.options.ink)).solid, "got(key) == 0");
    EXPECT_EQ(level.items.at(editor.toolbox.options.item_kind).at.size(), 1U);
    editor.document.undo();
    EXPECT_TRUE(editor.document.level() == before);
}

TEST_F(CommandTable, AKeyMeansWhatItsContextSays) {
    EXPECT_EQ(meaning_of("Esc"), "edit.cancel");
    EXPECT_EQ(meaning_of("F5"), "play.level");
    EXPECT_EQ(meaning_of("B"), "tool.brush");
    EXPECT_EQ(meaning_of("B", true), "nothing");
    EXPECT_EQ(meaning_of("Ctrl+S", true), "file.save");

    editor.open_campaign(source_path("levels/campaign"));
    EXPECT_EQ(meaning_of("Esc"), "campaign.close");
    EXPECT_EQ(meaning_of("F5"), "play.campaign");
    EXPECT_EQ(meaning_of("Ctrl+Z"), "nothing");

    commands[Command::show_shortcuts].run();
    EXPECT_EQ(meaning_of("Esc"), "help.close");
    commands[Command::open].run();
    EXPECT_EQ(meaning_of("Esc", true), "browser.cancel");
    editor.prompts.tell("Title", {"Cause"});
    EXPECT_EQ(meaning_of("Esc"), "question.last");
    EXPECT_EQ(meaning_of("Ctrl+Q"), "nothing");

    commands[Command::play_level].run();
    EXPECT_EQ(meaning_of("Esc"), "play.back");
    EXPECT_EQ(meaning_of("Ctrl+Q"), "file.quit");
    EXPECT_EQ(meaning_of("B"), "nothing");
}

}  // namespace
}  // namespace snakelab
