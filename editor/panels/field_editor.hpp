#pragma once

#include "editor/document/toolbox.hpp"

namespace snakelab {

/// Draws the control for any level key, from its description. A slider acts as it is dragged. Typed text
/// acts on Enter or on leaving the field, so that typing 15 never passes through 1.
class FieldEditor {
public:
    FieldEditor(Document& document, const ToolOptions& options) : document_(document), options_(options) {}

    void row(const Key& key);
    /// For keys of the level itself.
    void rows(std::initializer_list<std::string_view> keys);

    /// Call it after the last row of a frame.
    void end_frame();
    /// Applies what is being typed, so that a save includes it.
    void flush();

private:
    struct Typing {
        Key key;
        std::string text;
        std::optional<Error> error;
        bool pending = true;  ///< Not yet applied or refused.
    };

    void set(const Key& key, const Value& value, bool dragging = false);
    void take(const Key& key, const Result<>& result);
    Result<Value> typed_value() const;
    bool is_typing(const Key& key) const { return typing_ && typing_->key.name() == key.name(); }

    bool switch_for(const Key& key);
    void text_box(const Key& key, float width);
    void number(const Key& key);
    void choice(const Key& key);
    void colour(const Key& key);

    Document& document_;
    const ToolOptions& options_;
    std::optional<Typing> typing_;
    std::uint64_t revision_ = 0;  ///< Of the document when `typing_` was refused.
    bool box_active_ = false;
    bool dragging_ = false;
};

}  // namespace snakelab
