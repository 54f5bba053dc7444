#include <gmock/gmock.h>

#include "tests/support/boards.hpp"

// A sanitizer has its own operator new.
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)

namespace {
thread_local std::size_t allocations = 0;
}

[[gnu::noinline]] void* operator new(std::size_t size) {
    ++allocations;
    return std::malloc(size);
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }

namespace snakelab {

TEST(Steps, AllocateNothing) {
    for (const char* name : {"arcade", "campaign/citadel", "campaign/minefield"}) {
        const std::size_t at_first = allocations;
        const Rules rules(shipped(name));
        const Recording recording = record_game(rules, must(BotMaker::prepare(rules, {BotKind::expert})), 1);
        Game game = new_game(rules, 1);
        const std::size_t before = allocations;
        while (game.tick < recording.ticks) step(rules, game, recording.keys_of(game.tick + 1));
        EXPECT_EQ(allocations, before) << name;
        EXPECT_GT(before, at_first);
        EXPECT_GT(game.player().eaten, 5);
    }
}

}  // namespace snakelab

#endif
