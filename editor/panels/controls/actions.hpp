#pragma once

#include <concepts>
#include <deque>
#include <functional>

#include "engine/base/error.hpp"

namespace snakelab {

/// A part of the model as a panel has it. The panel can read it; only an action is given it to change.
template <class Part>
class ReadOnly {
public:
    explicit ReadOnly(Part& part) : part_(&part) {}

    const Part& operator*() const { return *part_; }
    const Part* operator->() const { return part_; }
    template <class Member, std::same_as<Part> Owner>
    ReadOnly<Member> part(Member Owner::* member) const {
        return ReadOnly<Member>(part_->*member);
    }

private:
    friend class Actions;
    Part* part_;
};

/// What the user has asked for, until the commands phase of the frame does it.
class Actions {
public:
    /// Queues `action(parts...)`. It may return a `Result<>`.
    template <class Action, class... Parts>
    void add(Action action, ReadOnly<Parts>... parts) {
        queue_.emplace_back([action = std::move(action), ... part = parts.part_]() -> Result<> {
            if constexpr (std::is_void_v<std::invoke_result_t<const Action&, Parts&...>>) {
                std::invoke(action, *part...);
                return {};
            } else {
                return std::invoke(action, *part...);
            }
        });
    }
    /// Queues an assignment, if it would change anything. Widgets work on a copy, which then comes here.
    template <class Value>
    void set(ReadOnly<Value> place, const std::type_identity_t<Value>& value) {
        if (*place != value) add([value](Value& held) { held = value; }, place);
    }

    bool empty() const { return queue_.empty(); }
    /// Runs them in order, with those that they add. Returns the last refusal.
    Result<> run() {
        Result<> last;
        while (!queue_.empty()) {
            const std::function<Result<>()> action = std::move(queue_.front());
            queue_.pop_front();
            if (Result<> done = action(); !done) last = std::move(done);
        }
        return last;
    }

private:
    std::deque<std::function<Result<>()>> queue_;
};

/// ImGui's widgets read their input and draw in one call. So in a frame that has input for them, the panels
/// are gone through twice: unseen before the commands, and then for the picture.
enum class Pass : std::uint8_t { input, picture };

}  // namespace snakelab
