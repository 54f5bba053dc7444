#pragma once

#include <chrono>
#include <future>
#include <stop_token>

namespace snakelab {

/// Runs `work(stop_token)`, and tells it to stop once `seconds` have passed or `outer` is set.
template <class Work>
auto within(double seconds, const std::stop_token& outer, Work work) {
    const std::stop_source stop;
    const std::stop_callback pass_on(outer, [&] { stop.request_stop(); });
    auto result = std::async(std::launch::async, [&] { return work(stop.get_token()); });
    result.wait_for(std::chrono::duration<double>(seconds));
    stop.request_stop();
    return result.get();
}

}  // namespace snakelab
