#include "editor/document/document.hpp"

#include "editor/document/rival_colours.hpp"
#include "engine/level/validate.hpp"

namespace snakelab {
namespace {

constexpr std::size_t most_steps = 5000;

}  // namespace

void Document::reset(std::string name, Draft draft) {
    steps_.assign(1, {std::move(name), std::move(draft)});
    position_ = 0;
    gesture_.reset();
    selection_ = {};
    mark_saved();
    on_change();
}

Result<> Document::replace(std::string name, Draft draft) {
    commit();
    Result<> done = show_as_it_is({std::move(name), std::move(draft)});
    commit();
    return done;
}

Result<> Document::show(Step step) {
    keep_rival_colours(settled(), step.draft);
    return show_as_it_is(std::move(step));
}

Result<> Document::show_as_it_is(Step step) {
    const bool changed = !step.draft.saves_as(draft());
    if (changed)
        if (auto good = validate(step.draft.level); !good) return good;
    gesture_ = std::move(step);
    if (changed) on_change();
    return {};
}

Result<> Document::preview(std::string name, Draft draft, Selection selection) {
    return show({std::move(name), std::move(draft), SelectionChange{selection_, std::move(selection)}});
}

void Document::follow(const Step& step, Selection SelectionChange::* side) {
    if (step.selection)
        selection_ = *step.selection.*side;
    else
        selection_.settle();
}

void Document::commit() {
    std::optional<Step> step = std::exchange(gesture_, std::nullopt);
    if (!step) return;
    const bool changed = !step->draft.saves_as(settled());
    if (changed || step->selection) follow(*step, &SelectionChange::after);
    if (!changed) return;
    steps_.resize(position_ + 1);
    steps_.push_back(std::move(*step));
    if (steps_.size() > most_steps) steps_.pop_front();
    position_ = static_cast<int>(steps_.size()) - 1;
}

void Document::cancel() {
    if (!gesture_) return;
    gesture_.reset();
    on_change();
}

void Document::go_to(int position) {
    cancel();
    position = std::clamp(position, 0, static_cast<int>(steps_.size()) - 1);
    if (position_ == position) return;
    for (; position_ > position; --position_) follow(steps_[position_], &SelectionChange::before);
    for (; position_ < position; ++position_) follow(steps_[position_ + 1], &SelectionChange::after);
    on_change();
}

void Document::undo() {
    commit();
    go_to(position_ - 1);
}

}  // namespace snakelab
