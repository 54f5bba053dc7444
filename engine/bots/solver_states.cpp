#include "engine/bots/solver_states.hpp"

#include <algorithm>
#include <utility>

#include "engine/game/occupancy.hpp"
#include "engine/game/start.hpp"

namespace snakelab {
namespace {

constexpr int world_digits_bits = 5;
/// For `wake_ms`, as good as `never`. A full tick sets that anew, so if it is still this the tick was a fast
/// one.
constexpr Milliseconds not_yet_woken = never - 1;

}  // namespace

StateCodec::Stages::Stages(const Board& board, Tile first) : tiles{first} {
    std::uint8_t count = 1;
    for (Tile tile = first; has_kind(tile); ++count) {
        tile = board.traits(tile).becomes.value_or(first);
        if (tile == first || numbers[static_cast<int>(tile)] != 0) break;
        tiles[count] = tile;
        numbers[static_cast<int>(tile)] = count;
    }
    bits = bits_for(count);
}

StateCodec::StateCodec(const Rules& rules, std::uint64_t seed, Allowance& allowance)
    : rules_(rules),
      game_(new_game(rules, seed)),
      world_codec_(rules),
      worlds_(allowance),
      cell_bits_(bits_for(game_.squares.size())) {
    for (const Heading heading : all_headings)
        deltas_[static_cast<int>(heading)] = game_.indexer.delta(heading);
    for (int kind = 0; kind < rules.tile_count(); ++kind)
        stages_.emplace_back(rules.board(), tile_of_kind(kind));
    for (Index cell = 0; cell < std::ssize(game_.tiles); ++cell) {
        if ((game_.squares[cell] & square::tile) == 0) continue;
        if (const Stages& stages = stages_[kind_of(game_.tiles[cell])]; stages.bits > 0)
            changing_.push_back({cell, &stages});
    }
}

inline Index StateCodec::next_cell(Index from, int heading) const {
    const Board& board = rules_.board();
    const Index ahead = from + deltas_[heading];
    return (board[ahead] & (square::edge | square::mouth)) == 0
               ? ahead
               : board.landing(from, all_headings[heading]).cell;
}

int StateCodec::heading_between(Index from, Index to) const {
    int heading = 0;
    while (heading < 3 && next_cell(from, heading) != to) ++heading;
    return heading;
}

void StateCodec::pack_snake() {
    const Snake& snake = game_.player();
    Index from = snake.body.tail();
    bits_.put(from << 2 | static_cast<int>(snake.heading), cell_bits_ + 2);
    const int stride = game_.indexer.stride();
    for (int segment = snake.length() - 2; segment >= 0;) {
        std::uint64_t headings = 0;
        int used = 0;
        for (; used < 64 && segment >= 0; used += 2, --segment) {
            const Index to = snake.body[segment];
            // A sum, since branches on a snake's bends cannot be predicted.
            const int by = to - from;
            int heading = static_cast<int>(by == 1) + 2 * static_cast<int>(by == stride) +
                          3 * static_cast<int>(by == -1);
            if (by != deltas_[heading]) heading = heading_between(from, to);
            headings |= static_cast<std::uint64_t>(heading) << used;
            from = to;
        }
        bits_.put(headings, used);
    }
}

void StateCodec::pack_tiles() {
    std::uint64_t numbers = 0;
    int used = 0;
    for (const auto [cell, stages] : changing_) {
        if (used + stages->bits > 64) bits_.put(std::exchange(numbers, 0), std::exchange(used, 0));
        numbers |= std::uint64_t{stages->numbers[static_cast<int>(game_.tiles[cell])]} << used;
        used += stages->bits;
    }
    bits_.put(numbers, used);
}

void StateCodec::lay_tiles(BitReader bits) {
    for (const auto [cell, stages] : changing_)
        if (const Tile tile = stages->tiles[bits.take(stages->bits)]; tile != game_.tiles[cell])
            set_tile({rules_, game_}, cell, tile);
}

bool StateCodec::is_calm() const { return game_.wake_ms >= not_yet_woken; }

std::optional<Code> StateCodec::pack() {
    if (game_.wake_ms != not_yet_woken || !world_codec_.ignores_plain_ticks()) {
        const Code world = world_codec_.pack(game_);
        const bool same = unpacked_world_ && std::ranges::equal(world, unpacked_code_);
        game_world_ = same ? unpacked_world_ : worlds_.add(world, CodeTable::hash_of(world));
    }
    if (!game_world_) return std::nullopt;

    bits_.clear();
    const int digits = static_cast<int>(std::bit_width(*game_world_));
    bits_.put(std::uint64_t{*game_world_} << world_digits_bits | digits, world_digits_bits + digits);
    pack_snake();
    pack_tiles();
    return bits_.finish();
}

void StateCodec::unpack(Code state, bool calm) {
    unpacked_calm_ = calm;
    restore(state, false);
}

void StateCodec::undo(Code state) { restore(state, true); }

void StateCodec::restore(Code state, bool one_tick_on) {
    BitReader bits(state);
    const auto world = static_cast<World>(bits.take(static_cast<int>(bits.take(world_digits_bits))));
    if (world != unpacked_world_) {
        unpacked_world_ = world;
        unpacked_code_ = worlds_.read(world, unpacked_words_);
        world_codec_.choose(unpacked_code_);
    }
    const bool other_world = !game_.playing() || world != game_world_;
    if (other_world) world_codec_.take_off(game_);

    // A tick that is lived through and keeps the length has added a head and dropped the tail.
    const int length = world_codec_.snake_length();
    game_.player().heading = static_cast<Heading>(bits.take(2));
    if (one_tick_on && game_.playing() && game_.player().length() == length)
        move_snake_back(bits);
    else
        lay_snake(bits, length);
    lay_tiles(bits);

    if (other_world) world_codec_.unpack(game_);
    game_world_ = world;
    game_.wake_ms = unpacked_calm_ ? not_yet_woken : 0;
    for (Supply& supply : game_.supplies) supply.no_room = false;  // It only spares a search.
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
