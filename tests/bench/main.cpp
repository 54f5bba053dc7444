#include <benchmark/benchmark.h>

#include <cstdio>

#include "tests/bench/bench.hpp"

// With no arguments, everything. "engine", "solver", "fit" and "window" run one comparison; anything else
// goes to Google Benchmark.
int main(int argc, char** argv) try {
    using namespace snakelab;
    const std::string_view first = argc > 1 ? argv[1] : "";
    if (first == "--child" && argc > 2) return run_window(argv[2]), 0;
    if (first.empty() || first == "engine") compare_engine();
    if (first.empty() || first == "solver") compare_solver();
    if (first.empty() || first == "fit") compare_fits();
    if (first.empty() || first == "window") compare_windows();
    if (first == "engine" || first == "solver" || first == "fit" || first == "window") return 0;
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
    benchmark::RunSpecifiedBenchmarks();
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
