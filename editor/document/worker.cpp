#include "editor/document/worker.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <utility>

namespace snakelab {

void Inbox::post(std::stop_token stop, std::function<void()> result) {
    {
        const std::scoped_lock lock(mutex_);
        results_.emplace_back(std::move(stop), std::move(result));
    }
    wake_();
}

bool Inbox::deliver() {
    std::unique_lock lock(mutex_);
    const auto results = std::exchange(results_, {});
    lock.unlock();
    for (const auto& [stop, result] : results)
        if (!stop.stop_requested()) result();
    return !results.empty();
}

Worker::~Worker() { stop_.request_stop(); }

void Worker::cancel() {
    std::exchange(stop_, {}).request_stop();
    busy_ = false;
}

void Worker::start(Work work) {
    cancel();
    busy_ = true;
    progress_ = 0;
    const auto post = [this, stop = stop_.get_token()](std::function<void()> result) {
        inbox_.post(stop, std::move(result));
    };
    const auto progress = [this, post, told = 0.0](double share) mutable {
        if (share >= told + 0.01) post([this, share = told = share] { progress_ = share; });
    };
    const std::scoped_lock lock(mutex_);
    next_ = [this, work = std::move(work), errand = Errand{stop_.get_token(), post, progress}] {
        if (!errand.stop.stop_requested()) work(errand);
        errand.post([this] { busy_ = false; });
    };
    if (!thread_.joinable()) thread_ = std::jthread([this](const std::stop_token& closing) { run(closing); });
    wake_.notify_one();
}

void Worker::run(const std::stop_token& closing) {
    // The threads that the work starts inherit this, so a batch never holds up a frame.
    setpriority(PRIO_PROCESS, gettid(), 15);
    for (std::unique_lock lock(mutex_); wake_.wait(lock, closing, [this] { return next_ != nullptr; });
         lock.lock()) {
        const std::function<void()> task = std::exchange(next_, nullptr);
        lock.unlock();
        task();
    }
}

}  // namespace snakelab
