#pragma once

#include "editor/tools/toolbox.hpp"

namespace snakelab {

/// Draws the control for any level setting, from its description. A slider acts as it is dragged. Typed text
/// acts on Enter or on leaving the field, so that typing 15 never passes through 1.
class FieldEditor {
public:
    FieldEditor(Document& document, const ToolOptions& options) : document_(document), options_(options) {}

    void row(const Setting& setting);
    /// For settings of the level itself.
    void rows(std::initializer_list<std::string_view> settings);

    /// Call it after the last row of a frame.
    void end_frame();
    /// Applies what is being typed, so that a save includes it.
    void flush();

private:
    struct Typing {
        Setting setting;
        std::string text;
        std::optional<Error> error;
        bool pending = true;  ///< Not yet applied or refused.
    };

    void set(const Setting& setting, const Value& value, bool dragging = false);
    void take(const Setting& setting, const Result<>& result);
    Result<Value> typed_value() const;
    bool is_typing(const Setting& setting) const {
        return typing_ && typing_->setting.name() == setting.name();
    }

    bool switch_for(const Setting& setting);
    void text_box(const Setting& setting, float width);
    void number(const Setting& setting);
    void choice(const Setting& setting);
    void colour(const Setting& setting);

    Document& document_;
    const ToolOptions& options_;
    std::optional<Typing> typing_;
    std::uint64_t revision_ = 0;  ///< Of the document when `typing_` was refused.
    bool box_active_ = false;
    bool dragging_ = false;
};

}  // namespace snakelab
