#include <fmt/core.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <sys/resource.h>

#include <sstream>

#include "editor/shell/main_loop.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/process.hpp"

namespace snakelab {
namespace {

constexpr Cell window_size{1600, 900};

void announce_first_frame() {
    fmt::print("drawn\n");
    std::fflush(stdout);
}

/// Paced as the main loop paces them. Prints the median and the 99th percentile in ms, and the peak memory.
void time_frames(const std::function<void()>& frame) {
    std::vector<double> times(150);
    for (double& time : times) {
        time = 1000 * seconds_for(frame);
        Window::wait(std::max(0.0, (16 - time) / 1000));
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("{} {} {}\n", quantile(times, 0.5), quantile(times, 0.99),
               static_cast<double>(usage.ru_maxrss) / 1024);
}

void run_bare(Window& window) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().DisplaySize = ImVec2(window_size.x, window_size.y);
    ImGui_ImplOpenGL3_Init();
    const auto frame = [&] {
        ImGui_ImplOpenGL3_NewFrame();
        ImGui::NewFrame();
        ImGui::SetNextWindowPos({});
        ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
        ImGui::Begin("Bare");
        ImGui::TextUnformatted("A bare window");
        ImGui::End();
        window.clear(0);
        Gui::end_frame();
        window.swap();
    };
    frame();
    announce_first_frame();
    time_frames(frame);
}

/// Fills the rows that the snake keeps out of with timed doors, ice and ten patrols.
Level with_patrols_on_ice(Level level) {
    level.tile_kinds = {{.name = "door", .letter = "D", .solid = "moves % 8 < 4"},
                        {.name = "ice", .letter = "I", .steer = false}};
    ItemKind guard{.name = "guard", .fatal = true};
    level.map.edit([&](Tiles& tiles) {
        for (int row = 0; row < 10; ++row) {
            paint(tiles, {0, 8 + row, level.width() - 1, 8 + row}, tile_of_kind(1));
            tiles[{0, 8 + row}] = tile_of_kind(0);
            guard.paths.push_back({{1 + row, 8 + row}, {level.width() - 1, 8 + row}});
        }
    });
    level.items.push_back(guard);
    return level;
}

void run_editor(Window& window, std::string_view kind) {
    const Scratch home;
    EditorModel model({home.path(), home.path(), source_path("levels")}, Window::wake);
    const bool huge = kind.starts_with("huge");
    Level level =
        with(shipped("arcade"), {"board.walls=wrap", "speed.tick_ms=50", "snake.start_area=5,5,5,5"});
    if (huge)
        level = with(cave_level({1024, 1024}), {"board.walls=wrap-x", "speed.tick_ms=50", "goal.eaten=none",
                                                "snake.self_collision=false"});
    if (kind == "mechanics") level = with_patrols_on_ice(level);
    model.files.take({{level}});
    MainLoop loop(window, model, false);
    const auto frame = [&] {
        model.results.deliver();
        loop.frame();
    };
    frame();
    announce_first_frame();

    if (huge) {
        must(model.document.edit("Clear the top", [](Draft& draft) {
            edit_tiles(draft.level, [](Tiles& tiles) { paint(tiles, {0, 0, 1023, 200}, Tile::empty); });
        }));
        frame();
        model.session.restart({1, Placement{{500, 0}, Heading::right, 100'000}});
    }
    model.difficulty.plan.games = kind == "batch" ? 1'000'000 : huge ? 1 : 1000;
    if (kind != "batch") eventually([&] { return frame(), !model.difficulty.playing(); });
    model.session.toggle(Window::now());
    int frames = 0;
    time_frames([&] {
        if (kind.ends_with("stroke")) {
            const Cell cell{frames++ * level.width() / 200, level.height() - 2};
            must(frames == 1 ? model.toolbox.press(model.document, cell, false)
                             : model.toolbox.drag(model.document, {&cell, 1}));
        }
        frame();
    });
    if (!model.session.moving() || (huge && model.session.game().player().length() < 99'000))
        throw std::logic_error("the game did not run as meant");
}

struct WindowFigures {
    double first_ms = 1e9;
    double frame_ms = 1e9;
    double slow_frame_ms = 1e9;
    double megabytes = 1e9;
};

/// The best of five, since the first run also fills the driver's shader cache.
WindowFigures measure_window(const VirtualDisplay& display, const std::string& kind) {
    WindowFigures best;
    for (int round = 0; round < 5; ++round) {
        std::optional<Process> child;
        WindowFigures now;
        now.first_ms = 1000 * seconds_for([&] {
                           child.emplace(std::vector<std::string>{
                               "env", "DISPLAY=" + display.name(),
                               std::filesystem::read_symlink("/proc/self/exe"), "--child", kind});
                           child->read_line();
                       });
        const Finished finished = child->finish();
        if (finished.status != 0) throw std::runtime_error(kind + ": " + finished.err);
        std::istringstream(finished.out) >> now.frame_ms >> now.slow_frame_ms >> now.megabytes;
        best = {std::min(best.first_ms, now.first_ms), std::min(best.frame_ms, now.frame_ms),
                std::min(best.slow_frame_ms, now.slow_frame_ms), std::min(best.megabytes, now.megabytes)};
    }
    return best;
}

}  // namespace

void run_window(std::string_view kind) {
    const auto window = Window::open(window_size, 1);
    if (!window) throw std::runtime_error(window.error().describe());
    if (kind == "bare")
        run_bare(**window);
    else
        run_editor(**window, kind);
}

void compare_windows() {
    const VirtualDisplay display;
    const WindowFigures bare = measure_window(display, "bare");
    fmt::print("{:<40}{:>18}{:>18}{:>10}{:>18}\n", "Window of 1600×900", "first frame", "median frame",
               "99th", "memory");
    for (const auto& [kind, label] : {std::pair{"bare", "Bare ImGui"},
                                      {"play", "Playing on 50×20"},
                                      {"batch", "… with a batch running"},
                                      {"stroke", "… drawing"},
                                      {"mechanics", "… with tiles, doors and patrols"},
                                      {"huge", "Playing on 1024×1024, length 100,000"},
                                      {"huge stroke", "… drawing"}}) {
        const WindowFigures now = kind == std::string_view("bare") ? bare : measure_window(display, kind);
        fmt::print("{:<40}{:>7.0f} ms ({:.2f}×){:>7.1f} ms ({:.2f}×){:>7.1f} ms{:>6.0f} MiB ({:.2f}×)\n",
                   label, now.first_ms, now.first_ms / bare.first_ms, now.frame_ms,
                   now.frame_ms / bare.frame_ms, now.slow_frame_ms, now.megabytes,
                   now.megabytes / bare.megabytes);
    }
}

}  // namespace snakelab
