#include "engine/analysis/least_squares.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "engine/base/portable_math.hpp"

namespace snakelab {
namespace {

double dot_product(const Vector& a, const Vector& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// One vector for each part of `at`.
std::vector<Vector> jacobian_columns(const Residuals& residuals, const Vector& at) {
    constexpr double step = 1e-5;
    const Vector here = residuals(at);
    std::vector<Vector> columns;
    for (std::size_t j = 0; j < at.size(); ++j) {
        Vector moved = at;
        moved[j] += step;
        Vector& column = columns.emplace_back(residuals(moved));
        for (std::size_t i = 0; i < here.size(); ++i) column[i] = (column[i] - here[i]) / step;
    }
    return columns;
}

Matrix products_of(const std::vector<Vector>& columns) {
    Matrix products(static_cast<int>(columns.size()));
    for (int i = 0; i < products.size(); ++i)
        for (int j = 0; j < products.size(); ++j) products.at(i, j) = dot_product(columns[i], columns[j]);
    return products;
}

}  // namespace

void Matrix::add_square(std::span<const double> v, double weight) {
    for (int row = 0; row < size_; ++row) {
        const double factor = weight * v[row];
        double* const values = &at(row, 0);
        for (int column = 0; column < size_; ++column) values[column] += factor * v[column];
    }
}

void Matrix::add_diagonal(double value) {
    for (int i = 0; i < size_; ++i) at(i, i) += value;
}

Cholesky::Cholesky(Matrix matrix) : lower_(std::move(matrix)) {
    constexpr double least_pivot = 1e-12;
    for (int row = 0; row < lower_.size(); ++row)
        for (int column = 0; column <= row; ++column) {
            double rest = lower_.at(row, column);
            for (int k = 0; k < column; ++k) rest -= lower_.at(row, k) * lower_.at(column, k);
            lower_.at(row, column) =
                row == column ? std::sqrt(std::max(rest, least_pivot)) : rest / lower_.at(column, column);
        }
}

double Cholesky::log_determinant() const {
    double sum = 0;
    for (int row = 0; row < lower_.size(); ++row) sum += 2 * portable::log(lower_.at(row, row));
    return sum;
}

Vector Cholesky::whitened(Vector v) const {
    for (int row = 0; row < lower_.size(); ++row) {
        for (int k = 0; k < row; ++k) v[row] -= lower_.at(row, k) * v[k];
        v[row] /= lower_.at(row, row);
    }
    return v;
}

Vector Cholesky::coloured(Vector v) const {
    for (int row = lower_.size() - 1; row >= 0; --row) {
        for (int k = row + 1; k < lower_.size(); ++k) v[row] -= lower_.at(k, row) * v[k];
        v[row] /= lower_.at(row, row);
    }
    return v;
}

Vector Cholesky::inverse_diagonal() const {
    Vector diagonal(lower_.size());
    for (std::size_t i = 0; i < diagonal.size(); ++i) {
        Vector unit(diagonal.size());
        unit[i] = 1;
        diagonal[i] = solve(unit)[i];
    }
    return diagonal;
}

Matrix precision_at(const Residuals& residuals, const Vector& at) {
    return products_of(jacobian_columns(residuals, at));
}

// Gauss-Newton steps, each halved until it lowers the sum. A part that lies on its bound and is pushed beyond
// it sits the step out.
Vector least_squares(const Residuals& residuals, Vector start, std::span<const Range> bounds) {
    constexpr int most_steps = 30;
    constexpr int most_halvings = 12;
    constexpr double least_gain = 1e-3;
    Vector at = std::move(start);
    for (int steps = 0; steps < most_steps; ++steps) {
        const Vector here = residuals(at);
        std::vector<Vector> columns = jacobian_columns(residuals, at);
        Vector downhill(at.size());
        for (std::size_t j = 0; j < at.size(); ++j) {
            const double slope = dot_product(columns[j], here);
            if (slope > 0 ? at[j] <= bounds[j].min : at[j] >= bounds[j].max)
                std::ranges::fill(columns[j], 0);
            else
                downhill[j] = -slope;
        }
        const Vector step = Cholesky(products_of(columns)).solve(downhill);
        double gain = 0;
        for (int halvings = 0; halvings < most_halvings && gain <= 0; ++halvings) {
            Vector next = at;
            for (std::size_t j = 0; j < at.size(); ++j)
                next[j] = std::clamp(at[j] + std::ldexp(step[j], -halvings), bounds[j].min, bounds[j].max);
            const Vector there = residuals(next);
            gain = dot_product(here, here) - dot_product(there, there);
            if (gain > 0) at = std::move(next);
        }
        if (gain < least_gain) break;
    }
    return at;
}

}  // namespace snakelab
