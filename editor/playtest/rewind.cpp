#include "editor/playtest/rewind.hpp"

namespace snakelab {

Tick tick_before(const Timeline& timeline, Milliseconds span_ms) {
    // Ticks are equally long from one sample to the next, so each such stretch takes one division.
    const std::vector<Sample>& samples = timeline.course().samples;
    Tick tick = timeline.tick();
    for (auto sample = std::ranges::lower_bound(samples, tick, {}, &Sample::tick);
         sample != samples.begin() && span_ms > 0;) {
        --sample;
        const Tick ticks =
            std::min<Tick>(tick - sample->tick, (span_ms + sample->tick_ms - 1) / sample->tick_ms);
        tick -= ticks;
        span_ms -= ticks * sample->tick_ms;
    }
    return tick;
}

}  // namespace snakelab
