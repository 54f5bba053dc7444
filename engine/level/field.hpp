#pragma once

#include <span>
#include <string>
#include <variant>
#include <vector>

#include "engine/base/error.hpp"
#include "engine/base/geometry.hpp"
#include "engine/base/numbers.hpp"

namespace snakelab {

/// What a level setting holds. `monostate` is "not set"; cells and rectangles are flat lists of numbers.
using Value = std::variant<std::monostate, bool, double, std::string, std::vector<double>,
                           std::vector<std::vector<double>>>;

enum class FieldType {
    toggle,
    integer,
    number,
    formula,    ///< A number or a formula, held as text.
    condition,  ///< True, false, or a formula as text.
    choice,
    headings,  ///< Held as text, such as "up, left".
    text,
    paragraph,
    colour,
    cell,      ///< [x, y]
    size,      ///< [width, height], or one number for both
    interval,  ///< [min, max]
    rect,      ///< [x0, y0, x1, y1]
    cells,     ///< [[x, y], …]
    paths,     ///< Lists of cells.
};

/// The one description of a tunable, which the file format, validation, `--set`, the panels and the
/// tuner all work from.
struct Field {
    std::string_view name;
    std::string_view label;
    FieldType type;
    std::string_view help;
    std::string_view unit;
    Range limits;  ///< For text, `max` is the length in bytes.
    Range usual;   ///< What a slider spans.
    std::span<const std::string_view> choices;
    bool optional = false;
    bool fractional = false;  ///< A formula whose result is not floored.
    int format = 1;           ///< The first level format that has it.

    bool is_numeric() const {
        return type == FieldType::integer || type == FieldType::number || type == FieldType::formula;
    }
    bool takes_formula() const { return type == FieldType::formula || type == FieldType::condition; }
    bool is_whole() const { return type != FieldType::number && !fractional; }
};

/// `value` in its canonical form ("Wrap" becomes "wrap"), or why the field cannot hold it. The names in a
/// formula are left to `validate`.
Result<Value> checked(const Field& field, Value value);
/// Reads a value as it is typed on the command line. "none" clears an optional field.
Result<Value> parse_value(const Field& field, std::string_view text);

/// The value of a `headings` field.
std::string sides_text(Sides sides);
Sides sides_in(std::string_view text);

/// A field with its place in a Level or in one of its lists.
template <class Owner>
struct FieldOf : Field {
    Value (*get)(const Owner&);
    /// Takes only what `checked` returned.
    void (*store)(Owner&, const Value&);

    Result<> set(Owner& owner, Value value) const {
        const Result<Value> good = checked(*this, std::move(value));
        if (!good) return fail(good.error());
        store(owner, *good);
        return {};
    }
};

}  // namespace snakelab
