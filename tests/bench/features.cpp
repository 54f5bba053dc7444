#include <benchmark/benchmark.h>
#include <malloc.h>

#include "editor/shell/editor_model.hpp"
#include "engine/formats/convert.hpp"
#include "engine/formats/picture.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/process.hpp"

namespace snakelab {

Level cave_level(Cell size) {
    Level level = with(sized(size.x, size.y), {"goal.eaten=30", "speed.start=16"});
    level.start = Cell{size.x / 2, size.y / 2};
    level.map = generate(level, {Generator::caves, 11, 3, 35});
    return level;
}

namespace {

using benchmark::DoNotOptimize, benchmark::State;

Level level_for(const State& state) {
    return cave_level({static_cast<int>(state.range(0)), static_cast<int>(state.range(1))});
}

void three_sizes(benchmark::internal::Benchmark* family) {
    family->Args({50, 20})
        ->Args({92, 66})
        ->Args({1024, 1024})
        ->Unit(benchmark::kMillisecond)
        ->UseRealTime()
        ->MinTime(0.2);
}

Recording careful_game(const Level& level) {
    const Rules rules(level);
    return record_game(rules, must(BotMaker::prepare(rules, {BotKind::careful})), 1);
}

void load(State& state, const char* name) {
    const Scratch scratch;
    must(export_level(scratch / name, level_for(state)));
    while (state.KeepRunning()) DoNotOptimize(must(load_level(scratch / name)));
}
BENCHMARK_CAPTURE(load, level, "a.toml")->Apply(three_sizes);
BENCHMARK_CAPTURE(load, import_grid, "a.txt")->Apply(three_sizes);

void save(State& state, const char* name) {
    const Scratch scratch;
    const Level level = level_for(state);
    while (state.KeepRunning()) must(export_level(scratch / name, level));
}
BENCHMARK_CAPTURE(save, level, "a.toml")->Apply(three_sizes);
BENCHMARK_CAPTURE(save, png, "a.png")->Apply(three_sizes);

void command(State& state, const std::vector<std::string>& words) {
    const Scratch scratch;
    std::vector<std::string> line{SNAKELAB_PROGRAM, words[0],
                                  scratch.write("a.toml", level_text(level_for(state)))};
    line.insert(line.end(), words.begin() + 1, words.end());
    while (state.KeepRunning())
        if (run(line).status > 1) state.SkipWithError("the command failed");
}
BENCHMARK_CAPTURE(command, run, {"run", "--bot", "careful", "--ticks", "300"})->Apply(three_sizes);
BENCHMARK_CAPTURE(command, check, {"check"})->Apply(three_sizes);

/// One edit, as far as the game on the screen.
void edit(State& state, void (*change)(Document&, Toolbox&, int)) {
    Document document({level_for(state)});
    Toolbox toolbox;
    ResultQueue results;
    Session session(document.level(), 1, results);
    session.step();
    for (int i = 0; state.KeepRunning(); ++i) {
        change(document, toolbox, i);
        session.set_level(document.level());
    }
}

void stroke(Document& document, Toolbox& toolbox, int number) {
    Random random(number);
    const Cell from{random.below(document.level().width()), random.below(document.level().height())};
    toolbox.options.ink = static_cast<Tile>(number % 3);
    must(toolbox.press(document, from, false));
    must(toolbox.drag(document, std::array{from + Cell{random.below(30), random.below(30)}}));
    must(toolbox.release(document));
}

void fill(Document& document, Toolbox& toolbox, int number) {
    toolbox.choose(document, Tool::fill);
    toolbox.options.ink = number % 2 == 0 ? Tile::no_spawn : Tile::empty;
    must(toolbox.press(document, *document.level().start + Cell{2, 0}, false));
    must(toolbox.release(document));
}

void resize_drag(Document& document, Toolbox&, int number) {
    must(document.preview("Resize", [&](Draft& draft) {
        resize(draft, draft.level.map.bounds().size() - Cell{1 + number % 9, 0});
    }));
}

void undo(Document& document, Toolbox& toolbox, int number) {
    if (number == 0) stroke(document, toolbox, 2);
    number % 2 == 0 ? document.undo() : document.redo();
}

BENCHMARK_CAPTURE(edit, stroke, stroke)->Apply(three_sizes);
BENCHMARK_CAPTURE(edit, fill, fill)->Apply(three_sizes);
BENCHMARK_CAPTURE(edit, resize_drag, resize_drag)->Apply(three_sizes);
BENCHMARK_CAPTURE(edit, undo, undo)->Apply(three_sizes);

void thousand_strokes(State& state) {
    while (state.KeepRunning()) {
        Document document({level_for(state)});
        Toolbox toolbox;
        const std::size_t before = mallinfo2().uordblks;
        for (int i = 0; i < 1000; ++i) stroke(document, toolbox, i);
        state.counters["history_MiB"] = static_cast<double>(mallinfo2().uordblks - before) / (1 << 20);
    }
}
BENCHMARK(thousand_strokes)->Apply(three_sizes);

void generator(State& state, Generator kind) {
    const Level level = level_for(state);
    while (state.KeepRunning()) DoNotOptimize(generate(level, {kind}));
}
BENCHMARK_CAPTURE(generator, maze, Generator::maze)->Apply(three_sizes);
BENCHMARK_CAPTURE(generator, rooms, Generator::rooms)->Apply(three_sizes);
BENCHMARK_CAPTURE(generator, caves, Generator::caves)->Apply(three_sizes);
BENCHMARK_CAPTURE(generator, scatter, Generator::scatter)->Apply(three_sizes);

void checks(State& state) {
    const Rules rules(level_for(state));
    while (state.KeepRunning()) DoNotOptimize(check_level(rules));
}
BENCHMARK(checks)->Apply(three_sizes);

void first_figures(State& state) {
    const Level level = level_for(state);
    ResultQueue results;
    LiveDifficulty difficulty(results);
    for (int i = 0; state.KeepRunning(); ++i) {
        difficulty.set_level(Rules(with(level, {"speed.start=" + std::to_string(15 + i % 2)})));
        difficulty.update(false);
        eventually([&] { return results.deliver(), !difficulty.stale(); });
    }
}
BENCHMARK(first_figures)->Apply(three_sizes);

void ghost(State& state) {
    const RealRun real(careful_game(level_for(state)));
    const Rules rules(with(real.recording().level, {"speed.start=30"}));
    while (state.KeepRunning()) DoNotOptimize(real.ghost_under(rules));
}
BENCHMARK(ghost)->Apply(three_sizes);

/// Ten games to 30 eaten. The bots that need a cycle get an empty board.
void bot(State& state, BotKind kind) {
    Level level = level_for(state);
    if (fills_boards(kind)) level.map = Map(level.width(), level.height());
    const Rules rules(level);
    Tick steps = 0;
    while (state.KeepRunning()) steps += summarise(must(run_batch(rules, {{kind}, 10, 1, 1})).outcomes).steps;
    state.counters["a_move"] = benchmark::Counter(static_cast<double>(steps),
                                                  benchmark::Counter::kIsRate | benchmark::Counter::kInvert);
}
BENCHMARK_CAPTURE(bot, novice, BotKind::novice)->Apply(three_sizes);
BENCHMARK_CAPTURE(bot, regular, BotKind::regular)->Apply(three_sizes);
BENCHMARK_CAPTURE(bot, expert, BotKind::expert)->Apply(three_sizes);
BENCHMARK_CAPTURE(bot, greedy, BotKind::greedy)->Apply(three_sizes);
BENCHMARK_CAPTURE(bot, careful, BotKind::careful)->Apply(three_sizes);
BENCHMARK_CAPTURE(bot, cycle, BotKind::cycle)->Apply(three_sizes);
BENCHMARK_CAPTURE(bot, filler, BotKind::filler)->Apply(three_sizes);

void auto_tune(State& state) {
    const Level level = level_for(state);
    while (state.KeepRunning())
        DoNotOptimize(must(tune(level, {"speed.start", {5, 40}}, 0.6, {.games = 100})));
}
BENCHMARK(auto_tune)->Apply(three_sizes);

void gif(State& state) {
    Recording recording = careful_game(level_for(state));
    recording.cut_after(300);
    while (state.KeepRunning()) DoNotOptimize(must(gif_bytes(recording, standard_board_theme)));
}
BENCHMARK(gif)->Apply(three_sizes);

}  // namespace
}  // namespace snakelab
