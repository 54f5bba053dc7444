#pragma once

#include <cstdint>
#include <variant>

namespace snakelab {

/// Each has one row in the table of commands, which shell/command_table.hpp leads to.
enum class Command : std::uint8_t {
    // File
    new_blank,
    new_arcade,
    new_pocket,
    new_drift,
    new_handheld,
    new_courtyard,
    open,
    open_recent,
    save,
    save_as,
    import_file,
    import_clipboard,
    export_picture,
    export_grid,
    export_gif,
    open_replay,
    save_replay,
    open_campaign,
    close_campaign,
    quit,
    // Edit
    undo,
    redo,
    cut,
    copy,
    paste,
    erase,
    select_all,
    cancel,
    flip_across,
    flip_down,
    rotate,
    nudge_up,
    nudge_right,
    nudge_down,
    nudge_left,
    // Tools
    larger_brush,
    smaller_brush,
    next_tile,
    next_symmetry,
    // Level
    add_border,
    remove_border,
    invert,
    clear,
    shift_up,
    shift_right,
    shift_down,
    shift_left,
    lock_cells,
    unlock_cells,
    add_food,
    add_bonus,
    add_brake,
    add_shrinker,
    add_mine,
    duplicate_item_kind,
    remove_item_kind,
    add_parameter,
    add_tile_kind,
    duplicate_tile_kind,
    remove_tile_kind,
    add_rival,
    remove_rival,
    rival_from_file,
    // Add
    goal_last_one_alive,
    goal_first_to_twenty,
    // Game
    play_or_pause,
    step,
    restart,
    restart_new_seed,
    step_back,
    undo_move,
    rewind,
    previous_mark,
    next_mark,
    to_start,
    to_end,
    watch,
    slower,
    faster,
    autopilot_off,
    toggle_autopilot,
    autopilot_from_file,
    back_to_own_game,
    play_level,
    play_campaign,
    // Playtest
    next_heat_map,
    pin_baseline,
    drop_baseline,
    sweep,
    auto_tune,
    advise,
    generate_to_target,
    solve,
    stop_solving,
    watch_solution,
    set_par,
    open_own_runs,
    open_runs,
    close_runs,
    fit_player,
    stop_fitting,
    save_player,
    open_player,
    // View and Help
    side_panel,
    fit_board,
    zoom_in,
    zoom_out,
    grid_lines,
    problem_cells,
    ghost,
    size_as_monitor,
    size_100,
    size_125,
    size_150,
    size_200,
    size_300,
    full_screen,
    show_shortcuts,
    // Play mode
    play_confirm,
    play_retry,
    play_undo,
    play_back,
    play_leave,
    // Menus and dialogs
    close_menu,
    first_answer,
    last_answer,
    accept_file,
    cancel_file,
    close_shortcuts,

    count,
};

enum class Tool : std::uint8_t;
enum class Symmetry : std::uint8_t;
enum class Generator : std::uint8_t;
enum class Mechanic : std::uint8_t;
enum class BotKind : std::uint8_t;
enum class HeatMap : std::uint8_t;
enum class Tab : std::uint8_t;

/// A tool, a tab and the like is itself the id of the command that chooses it; a bot, as the autopilot.
using CommandId = std::variant<Command, Tool, Symmetry, Generator, Mechanic, BotKind, HeatMap, Tab>;

}  // namespace snakelab
