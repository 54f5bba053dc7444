#include "editor/panels/toolbar.hpp"
#include "editor/shell/command_table.hpp"
#include "editor/tools/selection_edits.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/importers.hpp"

namespace snakelab {
namespace {

using Tab = EditorScreen::Tab;

void recent_files(Commands& commands, EditorModel& s) {
    if (s.preferences.values.recent.empty()) ui::text("None yet", ui::theme().muted);
    for (int i = 0; const Path path : s.preferences.values.recent) {
        const ui::Id id(i++);
        ImGui::Dummy(px(240, 0));
        if (ui::list_row(path.filename().string(), false)) commands.later([&s, path] { s.files.open(path); });
        ui::tip(path.string());
    }
}

void paste_clipboard(EditorModel& s, std::optional<Cell> pointer) {
    const std::string text = Window::clipboard();
    if (looks_like_google_code(text)) return s.files.import_code(text);
    s.report(s.clipboard.piece_for(text)
                 .and_then([&](const Piece& piece) { return paste(s.document, piece, pointer); })
                 .transform([&s](const std::string& notice) {
                     s.toolbox.choose(s.document, Tool::select);
                     s.files.notice = notice;
                 }));
}

void add_item_commands(Commands& commands, EditorModel& s, EditorScreen& screen) {
    const auto add_kind = [&s, &screen](const ItemKind& kind) {
        s.report(s.document.edit("Add item kind", [&](Draft& draft) { add_item_kind(draft, kind); }));
        s.toolbox.options.item_kind = static_cast<int>(s.document.level().items.size()) - 1;
        screen.tab = Tab::items;
    };
    const auto preset = [&](const char* label, const char* help, const ItemKind& kind) {
        return std::ref(commands.add("Level/Add item kind", label, "", help, [=] { add_kind(kind); }));
    };
    preset("Food", "Always one on the board. It grows the snake.", plain_food()).get().apart();
    preset("Bonus", "Comes at random, gives points, and vanishes.",
           {.name = "bonus", .per_minute = "4", .max = "2", .lifetime_ms = "8000", .score = "5"});
    preset("Brake", "Slows the snake down.",
           {.name = "brake", .per_minute = "2", .max = "1", .speed = "max(speed - 3, 5)"});
    preset("Shrinker", "Makes the snake shorter.",
           {.name = "shrinker", .per_minute = "2", .max = "1", .grow = "-3"});
    preset("Mine", "Fatal to touch.", {.name = "mine", .keep = "3", .fatal = true});

    const auto any = [&s] { return !s.document.level().items.empty(); };
    commands
        .add("Level", "Duplicate item kind", "", "",
             [&s, add_kind] { add_kind(ItemKind(s.document.level().items[s.toolbox.options.item_kind])); })
        .when(any);
    commands
        .add("Level", "Remove item kind", "", "",
             [&s] {
                 s.report(s.document.edit("Remove item kind", [&](Draft& draft) {
                     remove_item_kind(draft, s.toolbox.options.item_kind);
                 }));
             })
        .when(any);
}

}  // namespace

void add_file_commands(Commands& commands, EditorModel& s, const std::function<void()>& quit) {
    commands.add("File/New", "Blank level", "Ctrl+N", "",
                 [&s] { s.files.guard([&s] { s.files.take({}); }); });
    for (const char* name : {"Arcade", "Pocket", "Drift", "Handheld", "Courtyard"})
        commands.add("File/New", name, "", "A copy of a classic game.",
                     [&s, name] { s.files.open(s.folders.levels / (lowered(name) + ".toml")); });
    commands.add("File", "Open…", "Ctrl+O", "", [&s] { s.files.ask_open(); });
    commands.add_list("File/Open recent", [&] { recent_files(commands, s); });
    commands.add("File", "Save", "Ctrl+S", "", [&s] { s.files.save(); }).apart();
    commands.add("File", "Save as…", "Ctrl+Shift+S", "", [&s] { s.files.save_as(); });
    commands
        .add("File/Import", "From a file…", "",
             "GNOME Nibbles, nSnake, a Google Snake code, a text grid, a CSV table, a Tiled map or a PNG.",
             [&s] { s.files.ask_open(); })
        .apart();
    commands.add("File/Import", "From the clipboard", "",
                 "A Google Snake level code, a text grid, or cells from a spreadsheet.",
                 [&s] { s.files.import_code(Window::clipboard()); });
    commands.add("File/Export", "A picture (PNG)…", "", "", [&s] { s.files.ask_export(".png"); });
    commands.add("File/Export", "A text grid…", "", "The tiles and the start alone.",
                 [&s] { s.files.ask_export(".txt"); });
    const auto played = [&s] { return s.session.last_run() != nullptr; };
    commands.add("File/Export", "The game as a GIF…", "", "", [&s] { s.recorded_games.ask_gif(); })
        .when(played);
    commands.add("File", "Open a replay…", "", "", [&s] { s.recorded_games.ask_open(); }).apart();
    commands
        .add("File", "Save the replay…", "", "The game on the timeline, with its live edits.",
             [&s] { s.recorded_games.ask_save(); })
        .when(played);
    commands
        .add("File", "Open a campaign…", "Ctrl+Shift+O", "A folder of levels, with its difficulty curve.",
             [&s] {
                 s.prompts.file = {FileRequest::Kind::folder,
                                   "Open a folder of levels",
                                   {".toml"},
                                   s.files.folder(),
                                   [&s](const Path& folder) { s.open_campaign(folder); }};
             })
        .apart();
    commands.add("File", "Close the campaign", "", "", [&s] { s.campaign.close(); }).when([&s] {
        return s.campaign.campaign().has_value();
    });
    commands.add("File", "Quit", "Ctrl+Q", "", quit).apart();
}

void add_edit_commands(Commands& commands, EditorModel& s, EditorScreen& screen) {
    const auto idle = [&s] { return !s.toolbox.in_gesture(); };
    const auto selected = [&s, idle] {
        return s.document.selection().cells().touches(s.document.level().map.bounds()) && idle();
    };
    const auto copy = [&s] { Window::set_clipboard(s.clipboard.copy(selected_piece(s.document))); };
    commands.add("Edit", "Undo", "Ctrl+Z", "", [&s] { s.document.undo(); })
        .when([&s, idle] { return s.document.can_undo() && idle(); })
        .repeating();
    commands.add("Edit", "Redo", "Ctrl+Shift+Z Ctrl+Y", "", [&s] { s.document.redo(); })
        .when([&s, idle] { return s.document.can_redo() && idle(); })
        .repeating();
    commands
        .add("Edit", "Cut", "Ctrl+X", "",
             [&, copy] {
                 copy();
                 s.report(erase_selection(s.document));
             })
        .when(selected)
        .apart();
    commands
        .add("Edit", "Copy", "Ctrl+C", "All that the selection holds. A text editor gets its map text.", copy)
        .when(selected);
    commands
        .add("Edit", "Paste", "Ctrl+V", "A copied selection or map text, at the pointer.",
             [&] { paste_clipboard(s, screen.canvas.hovered()); })
        .when(idle);
    commands.add("Edit", "Delete", "Delete", "", [&] { s.report(erase_selection(s.document)); })
        .when(selected);
    commands
        .add("Edit", "Select all", "Ctrl+A", "",
             [&] {
                 s.toolbox.choose(s.document, Tool::select);
                 s.document.select(CellSet(s.document.level().map.bounds()));
             })
        .apart();
    commands.add("Edit", "Cancel or deselect", "Esc", "", [&s] {
        if (s.campaign.campaign())
            s.campaign.close();
        else if (s.generation.open())
            s.generation.cancel(s.document);
        else
            s.toolbox.cancel(s.document);
    });
    commands
        .add("Edit", "Flip left-right", "Shift+H", "", [&] { s.report(flip_selection(s.document, true)); })
        .when(selected)
        .apart();
    commands
        .add("Edit", "Flip top-bottom", "Shift+V", "", [&] { s.report(flip_selection(s.document, false)); })
        .when(selected);
    commands
        .add("Edit", "Rotate", "Shift+T",
             "A quarter turn clockwise. With everything selected, the board turns.",
             [&] { s.report(rotate_selection(s.document)); })
        .when(selected);
    for (const Heading heading : all_headings)
        commands
            .add("Edit/Nudge", fmt::format("Nudge {}", name_of(heading)),
                 std::array{"Shift+Up", "Shift+Right", "Shift+Down", "Shift+Left"}[static_cast<int>(heading)],
                 "", [&, heading] { s.report(nudge_selection(s.document, offset(heading))); })
            .when(selected)
            .repeating();
}

void add_tool_commands(Commands& commands, EditorModel& s, EditorScreen& screen) {
    // No tool is on W, A, S or D, which steer, or take the shortcuts of the keys that do.
    constexpr std::array<std::pair<const char*, const char*>, tool_names.size()> tools{
        {{"B", "Left paints and right erases."},
         {"E", "Removes tiles, placed items and portals."},
         {"L", ""},
         {"U", ""},
         {"O", ""},
         {"F", "Follows wrapping edges."},
         {"K", "Takes the tile, item or portal under the pointer."},
         {"M", "A rectangle of cells."},
         {"Shift+M", "All joined cells with the same tile."},
         {"T", "Where the snake starts, and which way it faces."},
         {"Shift+U", ""},
         {"I", "An item on a fixed cell."},
         {"Shift+I", "Where an item kind may appear."},
         {"P", ""},
         {"J", "Try the late game without earning it."},
         {"C", "Shows where the bots died. A click opens that game."}}};
    ToolOptions& options = s.toolbox.options;
    for (int i = 0; const auto& [keys, help] : tools) {
        const auto tool = static_cast<Tool>(i++);
        Command& command = commands
                               .add("Tools", std::string(name_of(tool)), keys, help,
                                    [&s, &screen, tool] {
                                        s.toolbox.choose(s.document, tool);
                                        if (tool == Tool::deaths) screen.canvas.heat = HeatMap::deaths;
                                        if (tool == Tool::play_from)
                                            screen.canvas.placement.speed = s.session.game().speed;
                                    })
                               .lit([&s, tool] { return s.toolbox.tool() == tool; });
        command.starts_group = tool == Tool::select || tool == Tool::start || tool == Tool::play_from;
    }
    commands
        .add("Tools/Brush", "Larger brush", "]", "",
             [&options] { options.size = std::min(options.size + 1, max_brush_size); })
        .repeating()
        .apart();
    commands
        .add("Tools/Brush", "Smaller brush", "[", "",
             [&options] { options.size = std::max(options.size - 1, 1); })
        .repeating();
    commands.add("Tools/Brush", "Next tile", "X", "",
                 [&options] { options.ink = static_cast<Tile>((static_cast<int>(options.ink) + 2) % 3); });
    for (int i = 0; const std::string_view name : symmetry_names) {
        const auto symmetry = static_cast<Symmetry>(i++);
        commands
            .add("Tools/Symmetry", std::string(name), "", "",
                 [&options, symmetry] { options.symmetry = symmetry; })
            .lit([&options, symmetry] { return options.symmetry == symmetry; });
    }
    commands.add("Tools/Symmetry", "Next symmetry", "Y", "", [&options] {
        options.symmetry =
            static_cast<Symmetry>((static_cast<int>(options.symmetry) + 1) % symmetry_names.size());
    });
}

void add_level_commands(Commands& commands, EditorModel& s, EditorScreen& screen) {
    const auto edit = [&](const char* menu, const std::string& label, const char* help,
                          const std::function<void(Draft&)>& change) {
        commands.add(menu, label, "", help,
                     [&s, label, change] { s.report(s.document.edit(label, change)); });
    };
    for (int i = 0; const std::string_view name : generator_names)
        commands.add("Level/Generate", std::string(name), "", "",
                     [&s, &screen, generator = static_cast<Generator>(i++)] {
                         screen.tab = Tab::layout;
                         screen.show_panel = true;
                         s.generation.recipe.generator = generator;
                         s.generation.begin(s.document);
                     });
    edit("Level", "Add a border", "Blocks on the outermost cells.",
         [](Draft& draft) { set_border(draft.level, Tile::block); });
    edit("Level", "Remove the border", "", [](Draft& draft) { set_border(draft.level, Tile::empty); });
    edit("Level", "Invert", "Swaps blocks and floor.", [](Draft& draft) { invert(draft.level); });
    edit("Level", "Clear", "Removes all tiles, portals and placed items.", clear_layout);
    for (const Heading heading : all_headings)
        edit("Level/Shift everything", fmt::format("Shift {}", name_of(heading)), "",
             [heading](Draft& draft) { shift(draft, offset(heading)); });
    add_item_commands(commands, s, screen);
}

}  // namespace snakelab
