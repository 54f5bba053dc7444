#pragma once

#include <memory>
#include <optional>
#include <stop_token>

#include "engine/base/random.hpp"
#include "engine/bots/solver_bits.hpp"

namespace snakelab {

/// The memory and the time that the parts of one search share.
struct Allowance {
    std::size_t most_bytes = 0;
    std::stop_token stop;
    std::size_t bytes = 0;

    /// False, with nothing taken, if that many are not left.
    bool take(std::size_t more) {
        if (more > most_bytes - bytes) return false;
        bytes += more;
        return true;
    }
};

/// A set of codes, numbered in the order in which they came.
///
/// The codes lie end to end, each as many bytes wide as the longest. A hash table with linear probing finds
/// them: a slot of 4 bytes holds a code's number and, in the bits that this leaves, a part of its hash, which
/// spares nearly every look at a wrong code. Two codes are the same only if all their bits are. The table is
/// made afresh from the codes when it grows, so the old and the new one never take memory together.
class CodeTable {
public:
    using Number = std::uint32_t;

    explicit CodeTable(Allowance& allowance) : allowance_(allowance) {}

    static std::uint64_t hash_of(Code code) {
        std::uint64_t hash = 0;
        for (const std::uint64_t word : code) hash = combine(hash, word);
        return hash;
    }

    Number size() const { return size_; }
    /// Starts to fetch the memory that `add` will need.
    void prefetch(std::uint64_t hash) const { __builtin_prefetch(slots_.data() + home_of(hash)); }
    /// The code's number, which is the last if it is new. None if the allowance ran out, and then the table
    /// is of no more use.
    std::optional<Number> add(Code code, std::uint64_t hash);
    /// The result lies in `words`.
    Code read(Number number, std::vector<std::uint64_t>& words) const;

private:
    static constexpr Number block_size = 1024;
    using Block = std::unique_ptr<std::byte[]>;  // NOLINT(*-avoid-c-arrays): a vector would clear it first.

    std::size_t home_of(std::uint64_t hash) const { return (hash >> 32) * slots_.size() >> 32; }
    std::size_t after(std::size_t slot) const { return slot + 1 == slots_.size() ? 0 : slot + 1; }
    std::uint32_t tag_of(std::uint64_t hash) const {
        return static_cast<std::uint32_t>(hash) & ~number_mask_;
    }
    std::byte* place_of(Number number) const {
        return blocks_[number / block_size].get() + number % block_size * width_;
    }
    std::uint64_t word_at(const std::byte* place, std::size_t position) const;
    bool holds(Number number, Code code) const;
    bool append(Code code);
    bool widen(std::size_t width);
    bool grow();

    Allowance& allowance_;
    std::vector<Block> blocks_;
    std::size_t width_ = 1;
    Number size_ = 0;
    Number room_ = 0;                   ///< The size at which the slots must grow.
    std::vector<std::uint32_t> slots_;  ///< 0 is empty, so numbers count from 1 here.
    std::uint32_t number_mask_ = 0;
};

}  // namespace snakelab
