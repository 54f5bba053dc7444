#pragma once

#include <span>

#include "engine/bots/cycle.hpp"
#include "engine/bots/lanes.hpp"
#include "engine/bots/player_model.hpp"
#include "engine/level/player_names.hpp"

namespace snakelab {

enum class BotKind : std::uint8_t { novice, regular, expert, greedy, careful, hunter, cycle, filler };
inline constexpr std::span bot_names = std::span(player_names).subspan<1>();

constexpr std::string_view name_of(BotKind kind) { return bot_names[static_cast<int>(kind)]; }
constexpr bool is_player_model(BotKind kind) { return kind <= BotKind::expert; }
constexpr bool fills_boards(BotKind kind) { return kind >= BotKind::cycle; }
std::string_view describe(BotKind kind);
Result<BotKind> find_bot(std::string_view name);
Skill usual_skill(BotKind kind);

struct BotChoice {
    BotKind kind = BotKind::regular;
    Skill skill = usual_skill(kind);  ///< Only player models look at this.
    std::string file;                 ///< For a model that came from a player file, that file's name.

    friend bool operator==(const BotChoice&, const BotChoice&) = default;
};

inline std::string_view name_of(const BotChoice& bot) {
    return bot.file.empty() ? name_of(bot.kind) : bot.file;
}
inline std::string_view describe(const BotChoice& bot) {
    return bot.file.empty() ? describe(bot.kind) : "A model of a person, with the values in this file.";
}

/// Does the work that all bots of one kind on one board can share, and then makes them, on any thread.
class BotMaker {
public:
    /// Fails where the bot cannot play the level: see `check_playable`, and for `cycle` where it finds none.
    static Result<BotMaker> prepare(const Rules& rules, const BotChoice& choice,
                                    const std::stop_token& stop = {});

    /// For a rival that is not a person. It plays any level as well as it can.
    static BotMaker for_rival(const Rival& rival);

    /// `rules` must have the board and the mechanics that were prepared for, and outlive the bot.
    std::unique_ptr<Bot> make(const Rules& rules, int snake = 0) const;
    BotKind kind() const { return choice_.kind; }
    const BotChoice& choice() const { return choice_; }
    /// For another player model on the same level, with nothing to prepare again.
    BotMaker with_skill(const Skill& skill) const {
        BotMaker other = *this;
        other.choice_.skill = skill;
        return other;
    }
    /// Set where the bot cannot play as its name says.
    std::string_view caveat() const { return caveat_; }

private:
    std::unique_ptr<Bot> make_of_kind(const Rules& rules, int snake) const;

    BotChoice choice_;
    std::string_view caveat_;
    std::shared_ptr<const Cycle> cycle_;
    std::shared_ptr<const std::array<Lanes, 2>> lanes_;
};

}  // namespace snakelab
