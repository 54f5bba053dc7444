#include "editor/document/write_queue.hpp"

namespace snakelab {

void WriteQueue::add(std::string_view task, std::string file, Worker::Work work) {
    jobs_.push_back({task, std::move(file)});
    Errand errand = make_errand(inbox_, alive_.get_token(), jobs_.back().progress);
    errand.stop = jobs_.back().stop.get_token();
    last_ = std::jthread([this, earlier = std::move(last_), errand, work = std::move(work)]() mutable {
        lower_thread_priority();
        if (earlier.joinable()) earlier.join();
        if (!errand.stop.stop_requested()) work(errand);
        errand.post([this] { jobs_.pop_front(); });
    });
}

void WriteQueue::cancel() {
    if (busy()) jobs_.front().stop.request_stop();
}

void WriteQueue::cancel_all() {
    for (Job& job : jobs_) job.stop.request_stop();
}

}  // namespace snakelab
