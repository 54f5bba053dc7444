#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace snakelab {

/// Where background work leaves its results for the UI thread.
class ResultQueue {
public:
    /// `wake` is called from any thread when there is something to deliver.
    explicit ResultQueue(std::function<void()> wake = [] {}) : wake_(std::move(wake)) {}

    void post(std::stop_token stop, std::function<void()> result);
    /// Runs the results whose work has not been cancelled. False if there were none.
    bool deliver();

private:
    std::function<void()> wake_;
    std::mutex mutex_;
    std::vector<std::pair<std::stop_token, std::function<void()>>> ready_;
};

/// What a piece of background work sees of its worker.
struct Job {
    std::stop_token stop;
    /// Hands a result to the UI thread, where it runs unless the work is cancelled first.
    std::function<void(std::function<void()>)> post;
    /// Takes the share that is done.
    std::function<void(double)> progress;
};

/// A job whose results, and whose progress in `share`, go through `results` until `stop` is requested.
Job make_job(ResultQueue& results, const std::stop_token& stop, double& share);
/// The threads that this one starts inherit it, so a batch never holds up a frame.
void lower_thread_priority();

/// One thread at low priority, for work of which only the latest matters. Declare it after whatever its
/// results touch, so that it is destroyed first.
class Worker {
public:
    using Work = std::function<void(const Job&)>;

    explicit Worker(ResultQueue& results) : results_(results) {}
    ~Worker();

    /// Cancels the work in flight, without waiting for it. `work` must own all that it reads.
    void start(Work work);
    void cancel();
    /// Until the last result has been delivered.
    bool busy() const { return busy_; }
    double progress() const { return progress_; }

private:
    void run(const std::stop_token& closing);

    ResultQueue& results_;
    bool busy_ = false;
    double progress_ = 0;
    std::stop_source stop_;

    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::function<void()> next_;
    std::jthread thread_;
};

}  // namespace snakelab
