#pragma once

#include <deque>
#include <functional>

#include "editor/document/selection.hpp"

namespace snakelab {

/// The level being edited, with its history and its selection. Its level is always valid.
class Document {
public:
    struct SelectionChange {
        Selection before;
        Selection after;
    };
    struct Step {
        std::string name;
        Draft draft;
        std::optional<SelectionChange> selection;  ///< For a step that was done to the selection.
    };

    /// The one signal that the level changed. It is called whenever `draft` has become another, for whatever
    /// reason, and must not edit the document.
    std::function<void()> on_change = [] {};

    explicit Document(Draft draft = {}) { reset("New", std::move(draft)); }
    /// Starts a new history, from a draft that counts as saved.
    void reset(std::string name, Draft draft);

    /// With the gesture in progress, if there is one.
    const Draft& draft() const { return gesture_ ? gesture_->draft : steps_[position_].draft; }
    const Level& level() const { return draft().level; }
    /// Without it.
    const Draft& settled() const { return steps_[position_].draft; }

    /// Shows what `change(Draft&)` makes of the settled draft, in place of any earlier preview. `change` may
    /// return a Result. If that or the level is bad, the last good preview stays.
    template <class Change>
    Result<> preview(std::string name, const Change& change) {
        Draft changed = settled();
        if constexpr (std::is_void_v<decltype(change(changed))>)
            change(changed);
        else if (auto done = change(changed); !done)
            return done;
        return show({std::move(name), std::move(changed)});
    }
    /// Shows `draft` with `selection`. Undo and redo then bring the selection along.
    Result<> preview(std::string name, Draft draft, Selection selection);
    bool in_gesture() const { return gesture_.has_value(); }
    /// Makes the preview one undo step, unless it ended where it began.
    void commit();
    void cancel();

    /// A whole gesture at once.
    template <class Change>
    Result<> edit(std::string name, const Change& change) {
        commit();
        Result<> done = preview(std::move(name), change);
        commit();
        return done;
    }

    /// One undo step to a draft from a file. Unlike an edit, it adds nothing to keep the rivals' colours.
    Result<> replace(std::string name, Draft draft);

    /// With the gesture in progress.
    const Selection& selection() const {
        return gesture_ && gesture_->selection ? gesture_->selection->after : selection_;
    }
    const Selection& settled_selection() const { return selection_; }
    /// This is no undo step.
    void select(CellSet cells) { selection_ = Selection(std::move(cells)); }

    const std::deque<Step>& steps() const { return steps_; }
    int position() const { return position_; }
    bool can_undo() const { return position_ > 0 || gesture_; }
    bool can_redo() const { return position_ + 1 < std::ssize(steps_); }
    void go_to(int position);
    void undo();
    void redo() { go_to(position_ + 1); }

    bool modified() const { return !saved_ || !draft().saves_as(*saved_); }
    void mark_saved() { saved_ = draft(); }
    /// For work that no file holds.
    void mark_unsaved() { saved_.reset(); }

private:
    Result<> show(Step step);
    Result<> show_as_it_is(Step step);
    /// Takes the selection from one side of `step`. Any other edit ends its floating.
    void follow(const Step& step, Selection SelectionChange::* side);

    std::deque<Step> steps_;
    int position_ = 0;
    std::optional<Step> gesture_;
    Selection selection_;
    std::optional<Draft> saved_;
};

}  // namespace snakelab
