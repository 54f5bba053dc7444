#include "editor/jobs/write_queue.hpp"

namespace snakelab {

void WriteQueue::add(std::string_view task, std::string file, Worker::Work work) {
    writes_.push_back({task, std::move(file)});
    Job job = make_job(results_, alive_.get_token(), writes_.back().progress);
    job.stop = writes_.back().stop.get_token();
    last_ = std::jthread([this, earlier = std::move(last_), job, work = std::move(work)]() mutable {
        lower_thread_priority();
        if (earlier.joinable()) earlier.join();
        if (!job.stop.stop_requested()) work(job);
        job.post([this] { writes_.pop_front(); });
    });
}

void WriteQueue::cancel() {
    if (busy()) writes_.front().stop.request_stop();
}

void WriteQueue::cancel_all() {
    for (Write& write : writes_) write.stop.request_stop();
}

}  // namespace snakelab
