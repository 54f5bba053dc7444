#include "engine/bots/solver_states.hpp"

#include <algorithm>

#include "engine/game/occupancy.hpp"
#include "engine/game/start.hpp"

namespace snakelab {
namespace {

constexpr int world_digits_bits = 5;

std::vector<Tile> stages_of(const Board& board, Tile first) {
    std::vector stages{first};
    while (has_kind(stages.back())) {
        const std::optional<Tile> next = board.traits(stages.back()).becomes;
        if (!next || std::ranges::count(stages, *next) > 0) break;
        stages.push_back(*next);
    }
    return stages;
}

}  // namespace

StateCodec::StateCodec(const Rules& rules, std::uint64_t seed, Allowance& allowance)
    : rules_(rules),
      game_(new_game(rules, seed)),
      world_codec_(rules),
      worlds_(allowance),
      cell_bits_(bits_for(game_.squares.size())) {
    for (const Heading heading : all_headings)
        deltas_[static_cast<int>(heading)] = game_.indexer.delta(heading);
    for (int kind = 0; kind < rules.tile_count(); ++kind)
        stages_.push_back(stages_of(rules.board(), tile_of_kind(kind)));
    for (Index cell = 0; cell < std::ssize(game_.tiles); ++cell) {
        if ((game_.squares[cell] & square::tile) == 0) continue;
        const std::vector<Tile>& stages = stages_[kind_of(game_.tiles[cell])];
        if (stages.size() > 1) changing_.push_back({cell, bits_for(stages.size()), stages});
    }
}

Index StateCodec::next_cell(Index from, int heading) const {
    const Board& board = rules_.board();
    const Index ahead = from + deltas_[heading];
    return (board[ahead] & (square::edge | square::mouth)) == 0
               ? ahead
               : board.landing(from, all_headings[heading]).cell;
}

int StateCodec::heading_between(Index from, Index to) const {
    // Sums, since branches on a snake's bends cannot be predicted.
    const int by = to - from;
    int heading = (by == deltas_[1] ? 1 : 0) + (by == deltas_[2] ? 2 : 0) + (by == deltas_[3] ? 3 : 0);
    if (by == deltas_[heading]) return heading;
    while (heading < 3 && next_cell(from, heading) != to) ++heading;
    return heading;
}

std::optional<Code> StateCodec::pack() {
    const Code world = world_codec_.pack(game_);
    const bool same = unpacked_world_ && std::ranges::equal(world, unpacked_code_);
    game_world_ = same ? unpacked_world_ : worlds_.add(world, CodeTable::hash_of(world));
    if (!game_world_) return std::nullopt;

    bits_.clear();
    const int digits = static_cast<int>(std::bit_width(*game_world_));
    bits_.put(std::uint64_t{*game_world_} << world_digits_bits | digits, world_digits_bits + digits);
    const Snake& snake = game_.player();
    Index from = snake.body.tail();
    bits_.put(from << 2 | static_cast<int>(snake.heading), cell_bits_ + 2);
    for (int i = snake.length() - 2; i >= 0; --i) {
        const Index to = snake.body[i];
        bits_.put(heading_between(from, to), 2);
        from = to;
    }
    for (const auto& [cell, bits, stages] : changing_)
        bits_.put(std::ranges::find(stages, game_.tiles[cell]) - stages.begin(), bits);
    return bits_.finish();
}

void StateCodec::unpack(Code state) { restore(state, false); }
void StateCodec::undo(Code state) { restore(state, true); }

void StateCodec::restore(Code state, bool one_tick_on) {
    BitReader bits(state);
    const auto world = static_cast<World>(bits.take(static_cast<int>(bits.take(world_digits_bits))));
    if (world != unpacked_world_) unpacked_code_ = worlds_.read(world, unpacked_words_);
    unpacked_world_ = world;
    const bool other_world = !game_.playing() || world != game_world_;
    if (other_world) world_codec_.take_off(game_);

    // A tick that is lived through and keeps the length has added a head and dropped the tail.
    const int length = WorldCodec::snake_length(unpacked_code_);
    game_.player().heading = static_cast<Heading>(bits.take(2));
    if (one_tick_on && game_.playing() && game_.player().length() == length)
        move_snake_back(bits);
    else
        lay_snake(bits, length);
    for (const auto& [cell, count, stages] : changing_)
        if (const Tile tile = stages[bits.take(count)]; tile != game_.tiles[cell])
            set_tile({rules_, game_}, cell, tile);

    if (other_world) world_codec_.unpack(unpacked_code_, game_);
    game_world_ = world;
    game_.wake_ms = 0;
}

void StateCodec::lay_snake(BitReader& bits, int length) {
    const GameUpdate update{rules_, game_};
    Body& body = game_.player().body;
    while (body.length() > 0) remove_segment(update, body.pop_tail());
    for (auto cell = static_cast<Index>(bits.take(cell_bits_));;
         cell = next_cell(cell, static_cast<int>(bits.take(2)))) {
        body.push_head(cell);
        add_segment(update, cell);
        if (body.length() == length) return;
    }
}

void StateCodec::move_snake_back(BitReader& bits) {
    const GameUpdate update{rules_, game_};
    Body& body = game_.player().body;
    remove_segment(update, body.head());
    --body.front;
    body.push_tail(static_cast<Index>(bits.take(cell_bits_)));
    add_segment(update, body.tail());
    bits.skip(2 * static_cast<std::size_t>(body.length() - 1));
}

}  // namespace snakelab
