#pragma once

#include <cstdint>
#include <string_view>

namespace snakelab {

/// The SplitMix64 finaliser: every bit of the result depends on every bit of `x`.
constexpr std::uint64_t scramble(std::uint64_t x) {
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9U;
    x = (x ^ (x >> 27)) * 0x94d049bb133111ebU;
    return x ^ (x >> 31);
}

constexpr std::uint64_t combine(std::uint64_t hash, std::uint64_t value) {
    return scramble(hash + (value + 1) * 0x9e3779b97f4a7c15U);
}

constexpr std::uint64_t hash_text(std::string_view text) {
    std::uint64_t hash = 0;
    for (const char c : text) hash = combine(hash, static_cast<unsigned char>(c));
    return hash;
}

/// From 0 up to but not including `count`, from 32 random bits.
constexpr int scaled(std::uint32_t bits, int count) {
    return static_cast<int>(std::uint64_t{bits} * static_cast<std::uint64_t>(count) >> 32);
}

/// A stream of random numbers that is the same with every compiler.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : seed_(scramble(seed)) {}

    constexpr std::uint64_t bits() { return combine(seed_, drawn_++); }
    /// From 0 up to but not including `count`.
    constexpr int below(int count) { return scaled(static_cast<std::uint32_t>(bits()), count); }
    /// Strictly between 0 and 1.
    constexpr double fraction() { return (static_cast<double>(bits() >> 12) + 0.5) * 0x1p-52; }

private:
    std::uint64_t seed_;
    std::uint64_t drawn_ = 0;
};

}  // namespace snakelab
