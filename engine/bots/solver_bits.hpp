#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace snakelab {

/// A string of bits, lowest first, that goes on with zeros for ever. Its last word is never 0.
using Code = std::span<const std::uint64_t>;

constexpr std::uint64_t low_bits(int count) {
    return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}
/// How many bits hold every number below `count`.
constexpr int bits_for(std::size_t count) {
    return count <= 1 ? 0 : static_cast<int>(std::bit_width(count - 1));
}

class BitWriter {
public:
    void clear() {
        words_.clear();
        last_ = 0;
        used_ = 0;
    }
    /// `value` must fit in `bits`.
    void put(std::uint64_t value, int bits) {
        last_ |= value << used_;
        used_ += bits;
        if (used_ < 64) return;
        words_.push_back(last_);
        used_ -= 64;
        last_ = used_ == 0 ? 0 : value >> (bits - used_);
    }
    /// Any number below 2^63, in Elias's gamma code: one bit for 0, and two for each binary digit.
    void put_number(std::uint64_t value) {
        const int digits = static_cast<int>(std::bit_width(value));
        put(std::uint64_t{1} << digits, digits + 1);
        if (digits > 1) put(value & low_bits(digits - 1), digits - 1);
    }
    /// Valid until `clear`, which must come before any more is put.
    Code finish() {
        words_.push_back(last_);
        while (!words_.empty() && words_.back() == 0) words_.pop_back();
        return words_;
    }

private:
    std::vector<std::uint64_t> words_;
    std::uint64_t last_ = 0;
    int used_ = 0;
};

class BitReader {
public:
    explicit BitReader(Code code) : code_(code) {}

    std::uint64_t take(int bits) {
        if (bits > held_) refill();
        const std::uint64_t value = ahead_ & low_bits(bits);
        ahead_ = bits == 64 ? 0 : ahead_ >> bits;
        held_ -= bits;
        return value;
    }
    std::uint64_t take_number() {
        if (ahead_ == 0) refill();
        const int digits = std::countr_zero(ahead_);
        take(digits + 1);
        return digits == 0 ? 0 : std::uint64_t{1} << (digits - 1) | take(digits - 1);
    }
    void skip(std::size_t bits) {
        end_ = end_ - held_ + bits;
        ahead_ = 0;
        held_ = 0;
    }

private:
    std::uint64_t word(std::size_t position) const { return position < code_.size() ? code_[position] : 0; }
    void refill() {
        const std::size_t at = end_ - held_;
        ahead_ = word(at / 64) >> at % 64 | word(at / 64 + 1) << 1 << (63 - at % 64);
        held_ = 64;
        end_ = at + 64;
    }

    Code code_;
    std::uint64_t ahead_ = 0;  ///< The next `held_` bits, which end at `end_`.
    int held_ = 0;
    std::size_t end_ = 0;
};

}  // namespace snakelab
