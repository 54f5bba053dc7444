#include "engine/bots/solver_table.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace snakelab {
namespace {

static_assert(std::endian::native == std::endian::little, "a code is cut short by dropping its last bytes");

constexpr std::size_t word_size = sizeof(std::uint64_t);

std::size_t width_of(Code code) {
    return code.empty() ? 0 : code.size() * word_size - std::countl_zero(code.back()) / 8;
}

/// Codes are read and written in whole words, so a block has one to spare.
auto new_block(std::size_t bytes) {
    return std::make_unique_for_overwrite<std::byte[]>(bytes + word_size);  // NOLINT(*-avoid-c-arrays)
}

}  // namespace

std::uint64_t CodeTable::word_at(const std::byte* place, std::size_t position) const {
    std::uint64_t word = 0;
    std::memcpy(&word, place + position * word_size, word_size);
    const std::size_t left = width_ - position * word_size;
    return left >= word_size ? word : word & low_bits(static_cast<int>(left) * 8);
}

Code CodeTable::read(Number number, std::vector<std::uint64_t>& words) const {
    words.resize((width_ + word_size - 1) / word_size);
    const std::byte* const place = place_of(number);
    std::size_t used = 0;
    for (std::size_t i = 0; i < words.size(); ++i) {
        words[i] = word_at(place, i);
        if (words[i] != 0) used = i + 1;
    }
    return {words.data(), used};
}

bool CodeTable::holds(Number number, Code code) const {
    const std::byte* const place = place_of(number);
    for (std::size_t i = 0; i * word_size < width_; ++i)
        if (word_at(place, i) != (i < code.size() ? code[i] : 0)) return false;
    return true;
}

std::optional<CodeTable::Number> CodeTable::add(Code code, std::uint64_t hash) {
    if (const std::size_t width = width_of(code); width > width_)
        if (!widen(std::max(width, width_ + width_ / 8))) return std::nullopt;
    if (size_ == room_)
        if (!grow()) return std::nullopt;

    const std::uint32_t tag = tag_of(hash);
    std::size_t slot = home_of(hash);
    for (; slots_[slot] != 0; slot = after(slot))
        if (const std::uint32_t entry = slots_[slot] ^ tag; entry <= number_mask_ && holds(entry - 1, code))
            return entry - 1;
    if (!append(code)) return std::nullopt;
    slots_[slot] = tag | size_;
    return size_ - 1;
}

bool CodeTable::append(Code code) {
    if (size_ % block_size == 0) {
        if (!allowance_.take(block_size * width_)) return false;
        blocks_.push_back(new_block(block_size * width_));
    }
    std::byte* const place = place_of(size_++);
    for (std::size_t i = 0; i * word_size < width_; ++i) {
        const std::uint64_t word = i < code.size() ? code[i] : 0;
        std::memcpy(place + i * word_size, &word, word_size);
    }
    return true;
}

bool CodeTable::widen(std::size_t width) {
    if (!allowance_.take(blocks_.size() * block_size * (width - width_))) return false;
    for (Number first = 0; Block & block : blocks_) {
        if (allowance_.stop.stop_requested()) return false;
        Block wider = new_block(block_size * width);
        const std::size_t count = std::min(block_size, size_ - first);
        std::memset(wider.get(), 0, count * width + word_size);
        for (std::size_t i = 0; i < count; ++i) std::memcpy(&wider[i * width], &block[i * width_], width_);
        block = std::move(wider);
        first += block_size;
    }
    width_ = width;
    return true;
}

// From 5/6 full to 3/5 full, which is 4.8 to 6.7 bytes a code.
bool CodeTable::grow() {
    const std::size_t count = std::max<std::size_t>(slots_.size() * 7 / 5, 256);
    if (count > std::size_t{1} << 31) return false;
    if (!allowance_.take((count - slots_.size()) * sizeof(std::uint32_t))) return false;
    slots_ = std::vector<std::uint32_t>();
    slots_.resize(count);
    room_ = static_cast<Number>(count * 5 / 6);
    number_mask_ = static_cast<std::uint32_t>(low_bits(bits_for(room_ + 1)));

    std::vector<std::uint64_t> words;
    constexpr Number at_once = 64;
    std::array<std::uint64_t, at_once> hashes{};
    for (Number first = 0; first < size_; first += at_once) {
        if (allowance_.stop.stop_requested()) return false;
        const Number some = std::min(at_once, size_ - first);
        for (Number i = 0; i < some; ++i) {
            hashes[i] = hash_of(read(first + i, words));
            prefetch(hashes[i]);
        }
        for (Number i = 0; i < some; ++i) {
            std::size_t slot = home_of(hashes[i]);
            while (slots_[slot] != 0) slot = after(slot);
            slots_[slot] = tag_of(hashes[i]) | (first + i + 1);
        }
    }
    return true;
}

}  // namespace snakelab
