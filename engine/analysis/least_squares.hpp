#pragma once

#include <functional>
#include <span>
#include <vector>

#include "engine/base/numbers.hpp"

namespace snakelab {

using Vector = std::vector<double>;

/// A small square matrix, at first all 0.
class Matrix {
public:
    Matrix() = default;
    explicit Matrix(int size) : size_(size), values_(static_cast<std::size_t>(size) * size) {}

    int size() const { return size_; }
    double& at(int row, int column) { return values_[row * size_ + column]; }
    double at(int row, int column) const { return values_[row * size_ + column]; }
    /// Adds `weight` times the product of `v` with itself.
    void add_square(std::span<const double> v, double weight = 1);
    void add_diagonal(double value);

private:
    int size_ = 0;
    Vector values_;
};

/// The factor L of a symmetric, positive definite matrix A = L L'.
class Cholesky {
public:
    explicit Cholesky(Matrix matrix);

    /// L⁻¹ v. Where A is the covariance of `v`, its parts are then independent, with a variance of 1.
    Vector whitened(Vector v) const;
    /// L'⁻¹ v. Where A is a precision, this makes a draw with that precision from such a white `v`.
    Vector coloured(Vector v) const;
    /// A⁻¹ v.
    Vector solve(Vector v) const { return coloured(whitened(std::move(v))); }
    /// The diagonal of A⁻¹.
    Vector inverse_diagonal() const;
    double log_determinant() const;

private:
    Matrix lower_;
};

using Residuals = std::function<Vector(const Vector&)>;

/// J'J, for the Jacobian J of `residuals`. Where those are white, it is the precision of `at`.
Matrix precision_at(const Residuals& residuals, const Vector& at);
/// A point within `bounds` where the sum of the squared residuals has a minimum, found from `start`.
Vector least_squares(const Residuals& residuals, Vector start, std::span<const Range> bounds);

}  // namespace snakelab
