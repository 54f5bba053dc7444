#include "editor/panels/toolbar.hpp"
#include "editor/shell/command_table.hpp"
#include "editor/shell/window.hpp"
#include "editor/tools/selection_edits.hpp"
#include "editor/widgets/system_clipboard.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/importers.hpp"
#include "engine/level/parameters.hpp"
#include "engine/level/tile_kinds.hpp"

namespace snakelab {
namespace {

void recent_files(Commands& commands, EditorModel& s) {
    if (s.preferences.values.recent.empty()) ui::text("None yet", ui::theme().muted);
    for (int i = 0; const Path path : s.preferences.values.recent) {
        const ui::Id id(i++);
        ImGui::Dummy(px(240, 0));
        if (ui::list_row(path.filename().string(), false))
            commands.actions.add([&s, path] { s.files.open(path); });
        ui::tip(path.string());
    }
}

void paste_clipboard(EditorModel& s, std::optional<Cell> pointer) {
    const std::string text = system_clipboard();
    if (looks_like_google_code(text)) return s.files.import_code(text);
    s.report(s.clipboard.piece_for(text, s.document.level())
                 .and_then([&](const Piece& piece) { return paste(s.document, piece, pointer); })
                 .transform([&s](const std::string& notice) {
                     s.toolbox.choose(s.document, Tool::select);
                     s.files.notice = notice;
                 }));
}

void add_item_commands(Commands& commands, EditorModel& s) {
    const auto add_kind = [&s](const ItemKind& kind) {
        s.report(s.document.edit("Add item kind", [&](Draft& draft) { add_item_kind(draft, kind); }));
        s.toolbox.options.item_kind = static_cast<int>(s.document.level().items.size()) - 1;
        s.view.tab = Tab::items;
    };
    const auto preset = [&](Command id, const char* label, const char* help,
                            const ItemKind& kind) -> CommandRow& {
        return commands.add({id, "item.add." + kind.name, "Level/Add item kind", label, "", help},
                            [=] { add_kind(kind); });
    };
    preset(Command::add_food, "Food", "Always one on the board. It grows the snake.", plain_food()).apart();
    preset(Command::add_bonus, "Bonus", "Comes at random, gives points, and vanishes.",
           {.name = "bonus", .per_minute = "4", .max = "2", .lifetime_ms = "8000", .score = "5"});
    preset(Command::add_brake, "Brake", "Slows the snake down.",
           {.name = "brake", .per_minute = "2", .max = "1", .speed = "max(speed - 3, 5)"});
    preset(Command::add_shrinker, "Shrinker", "Makes the snake shorter.",
           {.name = "shrinker", .per_minute = "2", .max = "1", .grow = "-3"});
    preset(Command::add_mine, "Mine", "Fatal to touch.", {.name = "mine", .keep = "3", .fatal = true});

    const auto any = [&s] { return !s.document.level().items.empty(); };
    commands
        .add({Command::duplicate_item_kind, "item.duplicate", "Level", "Duplicate item kind"},
             [&s, add_kind] { add_kind(ItemKind(s.document.level().items[s.toolbox.options.item_kind])); })
        .when(any);
    commands
        .add({Command::remove_item_kind, "item.remove", "Level", "Remove item kind"},
             [&s] {
                 s.report(s.document.edit("Remove item kind", [&](Draft& draft) {
                     return remove_item_kind(draft, s.toolbox.options.item_kind);
                 }));
             })
        .when(any);
}

void add_tile_commands(Commands& commands, EditorModel& s) {
    const auto add_kind = [&s](const TileKind& kind) {
        const Result<> added = s.document.edit("Add tile kind", [&](Draft& draft) {
            return add_tile_kind(draft.level, kind).transform([](Tile) {});
        });
        if (!added) return s.report(added);
        s.toolbox.paint_with(s.document, static_cast<Tile>(tile_count(s.document.level()) - 1));
        s.view.show(Tab::tiles);
    };
    commands
        .add({Command::add_tile_kind, "tile.add.blank", "Level/Add tile kind", "Blank tile", "",
              "It does nothing until you give it rules."},
             [add_kind] { add_kind({.name = "tile"}); })
        .apart();

    const auto any = [&s] { return has_kind(s.toolbox.options.ink); };
    commands
        .add({Command::duplicate_tile_kind, "tile.duplicate", "Level", "Duplicate tile kind"},
             [&s, add_kind] {
                 add_kind(TileKind(s.document.level().tile_kinds[kind_of(s.toolbox.options.ink)]));
             })
        .when(any);
    commands
        .add({Command::remove_tile_kind, "tile.remove", "Level", "Remove tile kind", "",
              "Its cells become floor."},
             [&s] {
                 s.report(s.document.edit("Remove tile kind", [&](Draft& draft) {
                     return remove_tile_kind(draft.level, draft.comments, draft.off_board,
                                             kind_of(s.toolbox.options.ink));
                 }));
             })
        .when(any);
}

}  // namespace

void add_file_commands(Commands& commands, EditorModel& s, const WindowControls& window) {
    commands
        .add({Command::new_blank, "file.new", "File/New", "Blank level", "Ctrl+N"},
             [&s] { s.files.guard([&s] { s.files.take({}); }); })
        .also_in(KeyContext::typing)
        .after_drag();
    const auto classic = [&](Command id, const char* label) {
        const std::string name = lowered(label);
        commands
            .add({id, "file.new." + name, "File/New", label, "", "A copy of a classic game."},
                 [&s, name] { s.files.open(s.folders.levels / (name + ".toml")); })
            .after_drag();
    };
    classic(Command::new_arcade, "Arcade");
    classic(Command::new_pocket, "Pocket");
    classic(Command::new_drift, "Drift");
    classic(Command::new_handheld, "Handheld");
    classic(Command::new_courtyard, "Courtyard");
    commands.add({Command::open, "file.open", "File", "Open…", "Ctrl+O"}, [&s] { s.files.ask_open(); })
        .also_in(KeyContext::typing)
        .also_in(KeyContext::campaign)
        .after_drag();
    commands.add({Command::open_recent, "file.open_recent", "File/Open recent"}, {}).draw_list = [&] {
        recent_files(commands, s);
    };
    commands.add({Command::save, "file.save", "File", "Save", "Ctrl+S"}, [&s] { s.files.save(); })
        .apart()
        .also_in(KeyContext::typing)
        .after_drag();
    commands
        .add({Command::save_as, "file.save_as", "File", "Save as…", "Ctrl+Shift+S"},
             [&s] { s.files.save_as(); })
        .also_in(KeyContext::typing)
        .after_drag();
    commands
        .add({Command::import_file, "file.import", "File/Import", "From a file…", "",
              "GNOME Nibbles, nSnake, a Google Snake code, a text grid, a CSV table, a Tiled map or a PNG."},
             [&s] { s.files.ask_open(); })
        .apart()
        .after_drag();
    commands
        .add({Command::import_clipboard, "file.import_clipboard", "File/Import", "From the clipboard", "",
              "A Google Snake level code, a text grid, or cells from a spreadsheet."},
             [&s] { s.files.import_code(system_clipboard()); })
        .after_drag();
    commands
        .add({Command::export_picture, "file.export_picture", "File/Export", "A picture (PNG)…"},
             [&s] { s.files.ask_export(".png"); })
        .after_drag();
    commands
        .add({Command::export_grid, "file.export_grid", "File/Export", "A text grid…", "",
              "The tiles and the start alone."},
             [&s] { s.files.ask_export(".txt"); })
        .after_drag();
    const auto played = [&s] { return s.session.last_run() != nullptr; };
    commands
        .add({Command::export_gif, "file.export_gif", "File/Export", "The game as a GIF…"},
             [&s] { s.recorded_games.ask_gif(); })
        .when(played)
        .after_drag();
    commands
        .add({Command::open_replay, "file.open_replay", "File", "Open a replay…"},
             [&s] { s.recorded_games.ask_open(); })
        .apart()
        .after_drag();
    commands
        .add({Command::save_replay, "file.save_replay", "File", "Save the replay…", "",
              "The game on the timeline, with its live edits."},
             [&s] { s.recorded_games.ask_save(); })
        .when(played)
        .after_drag();
    commands
        .add({Command::open_campaign, "campaign.open", "File", "Open a campaign…", "Ctrl+Shift+O",
              "A folder of levels, with its difficulty curve."},
             [&s] {
                 s.prompts.file = {FileRequest::Kind::folder,
                                   "Open a folder of levels",
                                   {".toml"},
                                   s.files.folder(),
                                   [&s](const Path& folder) { s.open_campaign(folder); }};
             })
        .apart()
        .also_in(KeyContext::typing)
        .also_in(KeyContext::campaign)
        .after_drag();
    commands
        .add({Command::close_campaign, "campaign.close", "File", "Close the campaign", "Esc"},
             [&s] { s.campaign.close(); })
        .when([&s] { return s.campaign.campaign().has_value(); })
        .only_in(KeyContext::campaign);
    commands.add({Command::quit, "file.quit", "File", "Quit", "Ctrl+Q"}, window.quit)
        .apart()
        .also_in(KeyContext::typing)
        .also_in(KeyContext::campaign)
        .also_in(KeyContext::play)
        .after_drag();
}

void add_edit_commands(Commands& commands, EditorModel& s, const WindowControls& window) {
    const auto idle = [&s] { return !s.toolbox.in_gesture(); };
    const auto selected = [&s, idle] {
        return s.document.selection().cells().touches(s.document.level().map.bounds()) && idle();
    };
    const auto copy = [&s] { set_system_clipboard(s.clipboard.copy(selected_piece(s.document))); };
    commands.add({Command::undo, "edit.undo", "Edit", "Undo", "Ctrl+Z"}, [&s] { s.document.undo(); })
        .when([&s, idle] { return s.document.can_undo() && idle(); })
        .repeating()
        .after_drag();
    commands
        .add({Command::redo, "edit.redo", "Edit", "Redo", "Ctrl+Shift+Z Ctrl+Y"}, [&s] { s.document.redo(); })
        .when([&s, idle] { return s.document.can_redo() && idle(); })
        .repeating()
        .after_drag();
    commands
        .add({Command::cut, "edit.cut", "Edit", "Cut", "Ctrl+X"},
             [&, copy] {
                 copy();
                 s.report(erase_selection(s.document));
             })
        .when(selected)
        .apart()
        .after_drag();
    commands
        .add({Command::copy, "edit.copy", "Edit", "Copy", "Ctrl+C",
              "All that the selection holds. A text editor gets its map text."},
             copy)
        .when(selected)
        .after_drag();
    commands
        .add({Command::paste, "edit.paste", "Edit", "Paste", "Ctrl+V",
              "A copied selection or map text, at the pointer."},
             [&] { paste_clipboard(s, window.hovered_cell()); })
        .when(idle)
        .after_drag();
    commands
        .add({Command::erase, "edit.delete", "Edit", "Delete", "Delete"},
             [&] { s.report(erase_selection(s.document)); })
        .when(selected)
        .after_drag();
    commands
        .add({Command::select_all, "edit.select_all", "Edit", "Select all", "Ctrl+A"},
             [&] {
                 s.toolbox.choose(s.document, Tool::select);
                 s.document.select(CellSet(s.document.level().map.bounds()));
             })
        .apart()
        .after_drag();
    commands.add({Command::cancel, "edit.cancel", "Edit", "Cancel or deselect", "Esc"}, [&s] {
        if (s.campaign.campaign())
            s.campaign.close();
        else if (s.generation.open())
            s.generation.cancel(s.document);
        else
            s.toolbox.cancel(s.document);
    });
    commands
        .add({Command::flip_across, "edit.flip_across", "Edit", "Flip left-right", "Shift+H"},
             [&] { s.report(flip_selection(s.document, true)); })
        .when(selected)
        .apart()
        .after_drag();
    commands
        .add({Command::flip_down, "edit.flip_down", "Edit", "Flip top-bottom", "Shift+V"},
             [&] { s.report(flip_selection(s.document, false)); })
        .when(selected)
        .after_drag();
    commands
        .add({Command::rotate, "edit.rotate", "Edit", "Rotate", "Shift+T",
              "A quarter turn clockwise. With everything selected, the board turns."},
             [&] { s.report(rotate_selection(s.document)); })
        .when(selected)
        .after_drag();
    const auto nudge = [&](Command id, Heading heading, const char* keys) {
        const std::string way(name_of(heading));
        commands
            .add({id, "edit.nudge_" + way, "Edit/Nudge", "Nudge " + way, keys},
                 [&s, heading] { s.report(nudge_selection(s.document, offset(heading))); })
            .when(selected)
            .repeating()
            .after_drag();
    };
    nudge(Command::nudge_up, Heading::up, "Shift+Up");
    nudge(Command::nudge_right, Heading::right, "Shift+Right");
    nudge(Command::nudge_down, Heading::down, "Shift+Down");
    nudge(Command::nudge_left, Heading::left, "Shift+Left");
}

void add_tool_commands(Commands& commands, EditorModel& s) {
    ToolOptions& options = s.toolbox.options;
    for (const ToolRow& row : tool_table) {
        const Tool tool = row.tool;
        commands
            .add({tool, "tool." + std::string(row.name), "Tools", std::string(row.label),
                  std::string(row.keys), std::string(row.help)},
                 [&s, tool] {
                     s.toolbox.choose(s.document, tool);
                     if (tool == Tool::deaths) s.view.heat = HeatMap::deaths;
                     if (tool == Tool::play_from) s.view.placement.speed = s.session.game().speed;
                 })
            .lit([&s, tool] { return s.toolbox.tool() == tool; })
            .apart(starts_group(tool));
    }
    commands
        .add({Command::larger_brush, "brush.larger", "Tools/Brush", "Larger brush", "]"},
             [&options] { options.size = std::min(options.size + 1, max_brush_size); })
        .repeating()
        .apart();
    commands
        .add({Command::smaller_brush, "brush.smaller", "Tools/Brush", "Smaller brush", "["},
             [&options] { options.size = std::max(options.size - 1, 1); })
        .repeating();
    commands.add({Command::next_tile, "brush.next_tile", "Tools/Brush", "Next tile", "X"}, [&s, &options] {
        options.ink = static_cast<Tile>((static_cast<int>(options.ink) + 1) % tile_count(s.document.level()));
    });
    constexpr auto names = std::to_array({"none", "left_right", "top_bottom", "four_way", "half_turn"});
    static_assert(names.size() == symmetry_names.size());
    for (std::size_t i = 0; i < names.size(); ++i) {
        const auto symmetry = static_cast<Symmetry>(i);
        commands
            .add({symmetry, std::string("symmetry.") + names[i], "Tools/Symmetry",
                  std::string(symmetry_names[i])},
                 [&options, symmetry] { options.symmetry = symmetry; })
            .lit([&options, symmetry] { return options.symmetry == symmetry; });
    }
    commands.add(
        {Command::next_symmetry, "symmetry.next", "Tools/Symmetry", "Next symmetry", "Y"}, [&options] {
            options.symmetry =
                static_cast<Symmetry>((static_cast<int>(options.symmetry) + 1) % symmetry_names.size());
        });
}

void add_level_commands(Commands& commands, EditorModel& s) {
    const auto edit = [&](const CommandRow& row, const std::function<void(Draft&)>& change) {
        commands.add(row, [&s, label = row.label, change] { s.report(s.document.edit(label, change)); });
    };
    for (int i = 0; const std::string_view name : generator_names) {
        const auto generator = static_cast<Generator>(i++);
        commands.add({generator, "generate." + lowered(name), "Level/Generate", std::string(name)},
                     [&s, generator] {
                         s.view.show(Tab::layout);
                         s.generation.recipe.generator = generator;
                         s.generation.begin(s.document);
                     });
    }
    edit({Command::add_border, "level.add_border", "Level", "Add a border", "",
          "Blocks on the outermost cells."},
         [](Draft& draft) { set_border(draft.level, Tile::block); });
    edit({Command::remove_border, "level.remove_border", "Level", "Remove the border"},
         [](Draft& draft) { set_border(draft.level, Tile::empty); });
    edit({Command::invert, "level.invert", "Level", "Invert", "", "Swaps blocks and floor."},
         [](Draft& draft) { invert(draft.level); });
    edit({Command::clear, "level.clear", "Level", "Clear", "",
          "Removes all tiles, portals, placed items, paths and rivals."},
         clear_layout);
    const auto shift_all = [&](Command id, Heading heading) {
        const std::string way(name_of(heading));
        edit({id, "level.shift_" + way, "Level/Shift everything", "Shift " + way},
             [heading](Draft& draft) { shift(draft, offset(heading)); });
    };
    shift_all(Command::shift_up, Heading::up);
    shift_all(Command::shift_right, Heading::right);
    shift_all(Command::shift_down, Heading::down);
    shift_all(Command::shift_left, Heading::left);
    add_item_commands(commands, s);
    add_tile_commands(commands, s);
    commands
        .add({Command::add_parameter, "parameter.add", "Level", "Add parameter", "",
              "A named number for formulas, with a slider."},
             [&s] {
                 s.report(s.document.edit("Add parameter", [](Draft& draft) { add_parameter(draft.level); }));
                 s.view.show(Tab::rules);
             })
        .apart();
}

}  // namespace snakelab
