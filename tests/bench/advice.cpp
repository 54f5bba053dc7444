#include <benchmark/benchmark.h>

#include "engine/analysis/advice.hpp"
#include "engine/analysis/target_layouts.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/boards.hpp"

namespace snakelab {
namespace {

WinTarget regular_wins(double rate) { return {rate, {.games = usual_fresh_games}}; }

void count_offers(benchmark::State& state, const Offers& offers) {
    state.counters["on_target"] = static_cast<double>(std::ranges::count_if(offers.list, &Offer::hits));
}

void advice(benchmark::State& state, Level (*make)(), double rate) {
    const Level level = make();
    while (state.KeepRunning()) {
        const auto began = std::chrono::steady_clock::now();
        const auto note_first = [&](const Offers& so_far, double) {
            const std::chrono::duration<double> waited = std::chrono::steady_clock::now() - began;
            if (!so_far.list.empty()) state.counters.try_emplace("first_after_s", waited.count());
        };
        count_offers(state, must(advise(level, {}, regular_wins(rate), {}, {}, note_first)));
    }
}

void target_layouts(benchmark::State& state) {
    const Level level = with(cave_level({40, 30}), {"goal.eaten=20"});
    while (state.KeepRunning()) count_offers(state, must(generate_to_target(level, {}, regular_wins(0.5))));
}

void one_search(benchmark::internal::Benchmark* family) {
    family->Unit(benchmark::kSecond)->UseRealTime()->MeasureProcessCPUTime()->Iterations(1);
}

Level caves_to_advise_on() { return cave_level({50, 20}); }
Level doors_to_advise_on() { return shipped("machines/gatehouse"); }
Level costly_games_to_advise_on() { return shipped("machines/night-hunt"); }

BENCHMARK_CAPTURE(advice, easier_50x20, caves_to_advise_on, 0.9)->Apply(one_search);
BENCHMARK_CAPTURE(advice, harder_50x20, caves_to_advise_on, 0.15)->Apply(one_search);
BENCHMARK_CAPTURE(advice, with_mechanics, doors_to_advise_on, 0.5)->Apply(one_search);
BENCHMARK_CAPTURE(advice, night_hunt, costly_games_to_advise_on, 0.3)->Apply(one_search);
BENCHMARK(target_layouts)->Name("target_layouts/40x30")->Apply(one_search);

}  // namespace
}  // namespace snakelab
