#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "engine/base/error.hpp"

namespace snakelab {

inline constexpr std::size_t max_formula_length = 1000;

enum class Variable { length, score, speed, eaten, seconds, free, moves, rivals, rival_score };
inline constexpr int variable_count = 9;

/// The first three take an item kind, and the others a tile kind.
enum class Counter : std::uint8_t { got, left, since, on, entered };
constexpr bool counts_tiles(Counter counter) { return counter >= Counter::on; }

/// A counter of one kind, by its position in the level.
struct CounterUse {
    Counter counter;
    int kind;

    friend bool operator==(const CounterUse&, const CounterUse&) = default;
};

struct Variables {
    std::array<double, variable_count> values{};
    /// Counters are read as they are needed, from something that must outlive this.
    const void* counts = nullptr;
    double (*read_count)(const void* counts, CounterUse use) = nullptr;

    double& operator[](Variable v) { return values[static_cast<int>(v)]; }
    double operator[](Variable v) const { return values[static_cast<int>(v)]; }
    /// With no `counts`, nothing has happened yet.
    double operator[](CounterUse use) const {
        if (counts != nullptr) return read_count(counts, use);
        return use.counter == Counter::since ? std::numeric_limits<double>::infinity() : 0;
    }
};

/// A word of the formula language, for help texts.
struct FormulaWord {
    std::string_view name;
    std::string_view meaning;

    /// The name without its brackets.
    std::string_view word() const { return name.substr(0, name.find('(')); }
};
/// In the order of `Variable`.
std::span<const FormulaWord> formula_variables();
/// In the order of `Counter`.
std::span<const FormulaWord> formula_counters();
std::span<const FormulaWord> formula_functions();
std::span<const FormulaWord> formula_operators();

struct FormulaNode;
struct Level;

/// A compiled formula. It never changes, so it is cheap to copy and threads may share it.
class Formula {
public:
    /// An error's column is the place in `text`.
    /// Names are those of `level`, whose parameters become plain numbers.
    static Result<Formula> compile(std::string_view text, const Level& level);
    /// With no parameters or kinds to name.
    static Result<Formula> compile(std::string_view text);
    /// For a formula of a valid level. An empty one is the constant `if_not_set`.
    static Formula of(const std::string& text, const Level& level, double if_not_set = 0);

    explicit Formula(double constant = 0) : constant_(constant) {}

    bool uses(Variable v) const { return (used_ >> static_cast<int>(v) & 1) != 0; }
    bool uses(Counter c) const { return (used_ >> (variable_count + static_cast<int>(c)) & 1) != 0; }
    /// Each once, in the order written.
    std::vector<CounterUse> counters() const;
    /// Whether its result can change when nothing happens but that time passes.
    bool follows_the_clock() const {
        return uses(Variable::seconds) || uses(Variable::moves) || uses(Counter::since);
    }
    bool is_constant() const { return used_ == 0; }
    /// Whether it never gives `limit` or more. False where that takes playing to tell.
    bool always_below(double limit) const { return is_constant() && constant_ < limit; }
    bool always_zero() const { return is_constant() && constant_ == 0; }
    /// The result may be infinite or not a number.
    double operator()(const Variables& variables) const {
        return is_constant() ? constant_ : evaluate(variables);
    }

private:
    double evaluate(const Variables& variables) const;

    std::shared_ptr<const std::vector<FormulaNode>> tree_;
    unsigned used_ = 0;
    double constant_;
};

}  // namespace snakelab
