#pragma once

#include <array>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "engine/base/error.hpp"

namespace snakelab {

inline constexpr std::size_t max_formula_length = 1000;

enum class Variable { length, score, speed, eaten, seconds, free };
inline constexpr int variable_count = 6;

struct Variables {
    std::array<double, variable_count> values{};

    double& operator[](Variable v) { return values[static_cast<int>(v)]; }
    double operator[](Variable v) const { return values[static_cast<int>(v)]; }
};

/// A word of the formula language, for help texts.
struct FormulaWord {
    std::string_view name;
    std::string_view meaning;
};
/// In the order of `Variable`.
std::span<const FormulaWord> formula_variables();
std::span<const FormulaWord> formula_functions();
std::span<const FormulaWord> formula_operators();

struct FormulaNode;

/// A compiled formula. It never changes, so it is cheap to copy and threads may share it.
class Formula {
public:
    /// An error's column is the place in `text`.
    static Result<Formula> compile(std::string_view text);

    explicit Formula(double constant = 0) : constant_(constant) {}

    bool uses(Variable v) const { return (used_ >> static_cast<int>(v) & 1) != 0; }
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
