#include <GLFW/glfw3.h>

#include "editor/shell/main_loop.hpp"
#include "tests/editor/headless_editor.hpp"
#include "tests/ui/real_window.hpp"
#include "tests/ui/with_a_window.hpp"

namespace snakelab {
namespace {

constexpr Cell default_window{1280, 720};

/// The main loop, one frame at a time.
struct SingleFrames {
    explicit SingleFrames(Window& opened) : window(opened) {
        editor.files.take({{drawn("........ ..@..... ........ ........ ........", no_food)}});
        for (int i = 0; i < 3; ++i) loop.frame();
    }
    void frame_with(const InputEvent& event) {
        window.input.push(event);
        loop.frame();
        ASSERT_TRUE(window.input.empty());
    }
    void point_at(Cell point) {
        frame_with({.type = InputEvent::Type::pointer,
                    .x = static_cast<float>(point.x),
                    .y = static_cast<float>(point.y)});
    }
    void button(int action) { frame_with({.type = InputEvent::Type::button, .action = action}); }
    /// The level that the frame's picture was drawn from.
    const Level& shown() const { return editor.session.rules().level(); }
    std::ptrdiff_t blocks_shown() const {
        return std::ranges::count(shown().map.tiles().values(), Tile::block);
    }

    Window& window;
    Scratch home;
    HeadlessEditor editor{home};
    MainLoop loop{window, editor, false};
};

TEST(Frames, AStrokeAKeyAndASliderShowInTheFrameThatTakesThem) {
    with_a_window(default_window, [](Window& window) {
        SingleFrames frames(window);
        const Document& document = frames.editor.document;
        frames.point_at({420, 440});
        frames.button(GLFW_PRESS);
        EXPECT_EQ(frames.blocks_shown(), 1);
        frames.point_at({720, 440});
        EXPECT_GE(frames.blocks_shown(), 3);
        frames.button(GLFW_RELEASE);
        EXPECT_EQ(document.position(), 1);

        frames.frame_with({.type = InputEvent::Type::key,
                           .code = 'Z',
                           .action = GLFW_PRESS,
                           .modifiers = GLFW_MOD_CONTROL});
        EXPECT_EQ(frames.blocks_shown(), 0);

        frames.point_at(width_slider);
        frames.button(GLFW_PRESS);
        const int width = frames.shown().width();
        EXPECT_GT(width, 8);
        frames.point_at(width_slider - Cell{60, 0});
        EXPECT_LT(frames.shown().width(), width);
        frames.button(GLFW_RELEASE);
        EXPECT_FALSE(document.in_gesture());
        EXPECT_EQ(document.position(), 1);
    });
}

/// What the panels' controls can change, other than the level.
auto choices_in(const EditorModel& model) {
    return std::tuple(model.toolbox.tool(), model.toolbox.options, model.toolbox.in_gesture(), model.view.tab,
                      model.view.heat, model.view.placement, model.preferences.values, model.session.state(),
                      model.session.timeline().tick(), model.session.time_scale,
                      model.session.breakpoints.on_pickup, model.difficulty.plan, model.tuner.target,
                      model.generation.open(), model.generation.recipe, model.prompts.any());
}

TEST(Frames, DrawingChangesNothingWhereverIsClicked) {
    with_a_window(default_window, [](Window& window) {
        const Scratch home;
        HeadlessEditor editor(home);
        editor.set("goal.eaten=5");
        editor.session.step();
        editor.on_edit = [] { ADD_FAILURE() << "drawing edited the level"; };
        Gui gui{Theme{}};
        gui.name_keys = [&](std::string_view keys) { return window.keys().shown(keys); };
        const WindowControls controls{.fullscreen = [] { return false; },
                                      .hovered_cell = [] { return std::optional<Cell>(); }};
        Commands commands;
        add_commands(commands, editor, controls);
        Thumbnails thumbnails(editor.results);
        EditorScreen screen(ReadOnly<EditorModel>(editor), commands, thumbnails);
        const auto draw = [&](bool pressed) {
            Gui::feed_button(GLFW_MOUSE_BUTTON_LEFT, pressed);
            gui.begin_frame(ImVec2(default_window.x, default_window.y), 1, 0.5F);
            ImGui::SetNextWindowPos({});
            ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
            ImGui::Begin("Editor", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
            screen.draw(Pass::picture, {}, 0);
            ImGui::End();
            ImGui::EndFrame();
        };

        constexpr int gap = 20;  // Less than a control is high.
        for (int tab = 0; tab < std::ssize(tab_names); ++tab) {
            editor.view.show(static_cast<Tab>(tab));
            const auto before = choices_in(editor);
            // From the bottom up, so that a section is clicked through before its heading folds it.
            for (int y = default_window.y - 8; y > 0; y -= gap)
                for (int x = tab == 0 ? 20 : 940; x < default_window.x; x += gap) {
                    Gui::feed_pointer(ImVec2(x, y));
                    for (const bool pressed : {false, true, false}) draw(pressed);
                    ASSERT_TRUE(choices_in(editor) == before) << tab_names[tab] << " at " << x << ", " << y;
                }
        }
        EXPECT_FALSE(commands.actions.empty());
    });
}

}  // namespace
}  // namespace snakelab
