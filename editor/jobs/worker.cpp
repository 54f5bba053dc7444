#include "editor/jobs/worker.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <utility>

namespace snakelab {

void ResultQueue::post(std::stop_token stop, std::function<void()> result) {
    {
        const std::scoped_lock lock(mutex_);
        ready_.emplace_back(std::move(stop), std::move(result));
    }
    wake_();
}

bool ResultQueue::deliver() {
    std::unique_lock lock(mutex_);
    const auto ready = std::exchange(ready_, {});
    lock.unlock();
    for (const auto& [stop, result] : ready)
        if (!stop.stop_requested()) result();
    return !ready.empty();
}

Job make_job(ResultQueue& results, const std::stop_token& stop, double& share) {
    const auto post = [&results, stop](std::function<void()> result) {
        results.post(stop, std::move(result));
    };
    const auto progress = [&share, post, told = 0.0](double done) mutable {
        if (done < told + 0.01) return;
        told = done;
        post([&share, done] { share = done; });
    };
    return {stop, post, progress};
}

void lower_thread_priority() { setpriority(PRIO_PROCESS, gettid(), 15); }

Worker::~Worker() { stop_.request_stop(); }

void Worker::cancel() {
    std::exchange(stop_, {}).request_stop();
    busy_ = false;
}

void Worker::start(Work work) {
    cancel();
    busy_ = true;
    progress_ = 0;
    const std::scoped_lock lock(mutex_);
    next_ = [this, work = std::move(work), job = make_job(results_, stop_.get_token(), progress_)] {
        if (!job.stop.stop_requested()) work(job);
        job.post([this] { busy_ = false; });
    };
    if (!thread_.joinable()) thread_ = std::jthread([this](const std::stop_token& closing) { run(closing); });
    wake_.notify_one();
}

void Worker::run(const std::stop_token& closing) {
    lower_thread_priority();
    for (std::unique_lock lock(mutex_); wake_.wait(lock, closing, [this] { return next_ != nullptr; });
         lock.lock()) {
        const std::function<void()> task = std::exchange(next_, nullptr);
        lock.unlock();
        task();
    }
}

}  // namespace snakelab
