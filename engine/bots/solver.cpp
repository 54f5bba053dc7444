#include "engine/bots/solver.hpp"

#include <deque>

#include "engine/bots/solver_states.hpp"
#include "engine/game/step.hpp"

namespace snakelab {
namespace {

/// Breadth-first search, so the first win has the fewest moves, and a search that runs out of states has
/// shown that there is none. Each move is played by the engine's own `step`.
///
/// The table numbers states as they are found, so it is the queue too. No state names its parent: each notes
/// only the keys that led from it to new states, and counting those back from the end finds the way. New
/// states wait in a batch while their slots are fetched from memory. A state costs up to three ticks, and
/// about 8 bytes more than its code.
class BreadthFirstSearch {
public:
    BreadthFirstSearch(const Rules& rules, std::uint64_t seed, const SearchLimits& limits,
                       const std::stop_token& stop)
        : rules_(rules),
          most_moves_(limits.moves),
          allowance_{limits.bytes, stop},
          codec_(rules, seed, allowance_) {}

    WinSearch run() {
        found_.end = explore();
        found_.states = states_.size();
        found_.bytes = allowance_.bytes;
        return std::move(found_);
    }

private:
    using Number = CodeTable::Number;
    static constexpr Number batch_size = 16;

    struct Child {
        std::uint64_t hash;
        std::size_t words;
        Number parent;
        Heading key;
        bool calm;
    };
    struct Note {
        Sides fruitful_keys : 4 = 0;  ///< Those that led from this state to a new one.
        bool calm : 1 = false;
    };

    SearchEnd shortage() const {
        return allowance_.stop.stop_requested() ? SearchEnd::stopped : SearchEnd::out_of_memory;
    }

    SearchEnd explore() {
        const std::optional<Code> start = codec_.pack();
        if (!start) return shortage();
        if (!states_.add(*start, CodeTable::hash_of(*start))) return shortage();
        notes_.emplace_back();
        for (Number next = 0; next < states_.size(); ++found_.least_moves) {
            if (found_.least_moves > most_moves_) return SearchEnd::out_of_moves;
            for (const Number layer_end = states_.size(); next < layer_end;) {
                for (const Number batch_end = std::min(next + batch_size, layer_end); next < batch_end;
                     ++next)
                    if (const std::optional<SearchEnd> end = expand(next)) return *end;
                if (!add_children()) return shortage();
            }
        }
        return SearchEnd::exhausted;
    }

    /// Those that the snake may live through, and of several that a tile makes the same, the first.
    Sides keys_to_try(const Game& game) const {
        const Snake& snake = game.player();
        Sides keys = 0;
        Sides ways = 0;
        for (const int quarters : {0, -1, 1}) {
            const Heading key = turned(snake.heading, quarters);
            const Heading way = rules_.board().leaving(snake.head(), snake.heading, key, game.ground());
            if ((ways & bit(way)) != 0) continue;
            ways |= bit(way);

            const Landing landing = rules_.board().landing(snake.head(), way, game.ground());
            if (collision(rules_, game, snake, landing) == Cause::none) keys |= bit(key);
        }
        return keys;
    }

    std::optional<SearchEnd> expand(Number parent) {
        if (allowance_.stop.stop_requested()) return SearchEnd::stopped;

        const Code state = states_.read(parent, parent_words_);
        codec_.unpack(state, notes_[parent].calm);
        Game& game = codec_.game();
        bool moved = false;
        for (unsigned keys = keys_to_try(game); keys != 0; keys &= keys - 1) {
            const auto key = static_cast<Heading>(std::countr_zero(keys));
            if (moved) codec_.undo(state);
            const Tick before = game.tick;
            step(rules_, game, key);
            moved = game.tick != before;
            if (game.status == Status::won) {
                trace_back(parent, key);
                return SearchEnd::won;
            }
            if (!moved || !game.playing()) continue;
            const std::optional<Code> child = codec_.pack();
            if (!child) return shortage();
            children_.push_back({CodeTable::hash_of(*child), child->size(), parent, key, codec_.is_calm()});
            for (const std::uint64_t word : *child) child_words_.push_back(word);
            states_.prefetch(children_.back().hash);
        }
        return std::nullopt;
    }

    bool add_children() {
        Code words = child_words_;
        for (const Child& child : children_) {
            const Number next = states_.size();
            const std::optional<Number> number = states_.add(words.first(child.words), child.hash);
            if (!number) return false;
            words = words.subspan(child.words);
            if (*number != next) continue;
            if (!allowance_.take(sizeof(Note))) return false;
            notes_.push_back({.calm = child.calm});
            notes_[child.parent].fruitful_keys |= bit(child.key);
        }
        children_.clear();
        child_words_.clear();
        return true;
    }

    void trace_back(Number state, Heading last_key) {
        found_.keys = {last_key};
        Number child = states_.size();
        for (Number parent = states_.size(); state > 0;) {
            const Sides keys = notes_[--parent].fruitful_keys;
            for (int key = 3; key >= 0; --key) {
                if ((keys >> key & 1) == 0) continue;
                --child;
                if (child != state) continue;
                found_.keys.push_back(all_headings[key]);
                state = parent;
            }
        }
        std::ranges::reverse(found_.keys);
    }

    const Rules& rules_;
    Tick most_moves_;
    Allowance allowance_;
    StateCodec codec_;
    CodeTable states_{allowance_};
    std::deque<Note> notes_;  ///< One for each state.
    std::vector<std::uint64_t> parent_words_;
    std::vector<Child> children_;
    std::vector<std::uint64_t> child_words_;
    WinSearch found_;
};

}  // namespace

WinSearch search_for_win(const Rules& rules, std::uint64_t seed, const SearchLimits& limits,
                         const std::stop_token& stop) {
    return BreadthFirstSearch(rules, seed, limits, stop).run();
}

bool search_is_complete(const Rules& rules) {
    const Level& level = rules.level();
    return level.turn_based || !level.step_on_key || !readings_of(rules).tick_length;
}

bool depends_on_seed(const Rules& rules) {
    for (int kind = 0; kind < rules.kind_count(); ++kind)
        if (rules.kind(kind).spawns_at_random() || rules.kind(kind).drops_blocks()) return true;
    return start_area_of(rules.level()).size() != Cell{1, 1};
}

}  // namespace snakelab
