#include <cstdio>
#include <engine/analysis/summary.hpp>
#include <engine/formats/level_file.hpp>

int main() {
    using namespace snakelab;
    const Result<LevelFile> file = parse_level("[board]\nwidth = 8\nheight = 8");
    if (!file) return 1;
    const Result<Batch> batch = run_batch(Rules(file->level), {.bot = {BotKind::filler}, .games = 10});
    if (!batch) return 1;
    std::printf("won %d\n", summarise(batch->outcomes).won);
}
