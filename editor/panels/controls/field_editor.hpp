#pragma once

#include <map>

#include "editor/panels/controls/actions.hpp"
#include "editor/panels/controls/formula_box.hpp"
#include "editor/playtest/session.hpp"
#include "editor/tools/toolbox.hpp"

namespace snakelab {

/// Draws the control for any level setting, from its description. A slider acts as it is dragged. Typed text
/// acts on Enter or on leaving the field, so that typing 15 never passes through 1.
class FieldEditor {
public:
    /// Formulas show their values in the game of `session`.
    FieldEditor(ReadOnly<Document> document, const ToolOptions& options, const Session& session,
                Actions& actions)
        : document_(document), options_(options), session_(session), actions_(actions) {}

    FormulaBox formula_box;

    void row(const Setting& setting);
    /// For settings of the level itself.
    void rows(std::initializer_list<std::string_view> settings);
    /// A parameter's name and slider, and then `beside`, which is at most one square button.
    void parameter(int position, const std::function<void()>& beside);
    /// As `why_irrelevant`, which is too slow for every frame.
    std::string_view irrelevance(const Setting& setting);

    /// Call it after the last row of a pass.
    void end_pass();
    /// Applies what is being typed, so that a save includes it.
    void flush(Document& document);
    /// A refusal is about the level as it was, so an edit takes it away.
    void follow_edit();

private:
    struct Typing {
        Setting setting;
        std::string text;
        std::optional<Error> error;
        bool pending = true;  ///< Not yet applied or refused.
    };

    void queue(const Setting& setting, const Value& value, bool dragging = false);
    static Result<Value> value_of(const Typing& typed);
    // These run as actions.
    void apply(Document& document, const Typing& typed);
    void set(Document& document, const Setting& setting, const Value& value, bool dragging);
    void take(const Setting& setting, const Result<>& result);
    bool is_typing(const Setting& setting) const {
        return typing_ && typing_->setting.name() == setting.name();
    }

    bool switch_for(const Setting& setting);
    void text_box(const Setting& setting, float width);
    void number(const Setting& setting, float spare);
    Range slider_range(const Setting& setting);
    void lines_below(const Setting& setting);
    bool is_refused(const Setting& setting) const;
    void refusal(const Setting& setting) const;
    void condition(const Setting& setting);
    void choice(const Setting& setting);
    void headings(const Setting& setting);
    void tile_choice(const Setting& setting);
    void item_choice(const Setting& setting);
    void colour(const Setting& setting);

    ReadOnly<Document> document_;
    const ToolOptions& options_;
    const Session& session_;
    Actions& actions_;
    std::optional<Typing> typing_;
    std::string formula_wanted_;  ///< The setting whose tick box has given way to a text box.
    bool wants_focus_ = false;
    // By the setting's name, until the next edit.
    std::map<std::string, std::string_view> reasons_;
    std::map<std::string, std::string> plain_words_;
    /// What the sliders of parameters without ends have spanned, so that they do not shrink with their
    /// values.
    std::map<std::string, Range> spans_;
    bool box_active_ = false;
    std::string text_on_entry_;
    bool dragging_ = false;
};

}  // namespace snakelab
