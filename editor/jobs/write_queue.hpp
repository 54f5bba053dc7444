#pragma once

#include <deque>
#include <string>

#include "editor/jobs/worker.hpp"

namespace snakelab {

/// Background work that writes files. Unlike on a `Worker`, each job runs to its end, in the order given, and
/// the destructor waits for them all.
class WriteQueue {
public:
    struct Write {
        std::string_view task;  ///< Such as "Writing the GIF".
        std::string file;
        double progress = 0;
        std::stop_source stop;
    };

    explicit WriteQueue(ResultQueue& results) : results_(results) {}
    ~WriteQueue() { alive_.request_stop(); }

    /// `work` must own all that it reads. Its results arrive even after a cancel, which may have come too
    /// late.
    void add(std::string_view task, std::string file, Worker::Work work);
    /// Stops the job in hand, and no other.
    void cancel();
    void cancel_all();

    /// Those whose last result has not been delivered. The first is in hand.
    const std::deque<Write>& writes() const { return writes_; }
    bool busy() const { return !writes_.empty(); }

private:
    ResultQueue& results_;
    std::deque<Write> writes_;
    std::stop_source alive_;
    std::jthread last_;  ///< Each job's thread owns the one before, and waits for it.
};

}  // namespace snakelab
