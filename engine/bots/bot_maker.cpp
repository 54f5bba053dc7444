#include "engine/bots/bot_maker.hpp"

#include <utility>

#include "engine/base/text.hpp"
#include "engine/bots/cycle_bot.hpp"
#include "engine/bots/hunter_bot.hpp"
#include "engine/bots/lane_bot.hpp"
#include "engine/bots/mechanics_bot.hpp"
#include "engine/bots/playable.hpp"
#include "engine/bots/rival_caveat.hpp"

namespace snakelab {
namespace {

/// The zone whose filling wins: that of the start, or else the largest of the last ones beyond it.
Zone zone_to_fill(const Rules& rules) {
    const Zones& zones = rules.board().zones();
    const Zone home = rules.board().home();
    if (!rules.leads_on(home)) return home;
    return std::ranges::max(zones.beyond(home), {}, [&](Zone zone) {
        return rules.is_pit(zone) || rules.leads_on(zone) ? 0 : zones.size(zone);
    });
}

/// Uses the lanes where the body lies along them, and the cycle where it does not.
class FillerBot final : public Bot {
public:
    FillerBot(const Rules& rules, std::shared_ptr<const std::array<Lanes, 2>> lanes,
              std::shared_ptr<const Cycle> cycle)
        : rules_(rules), cycle_(std::move(cycle)), on_lanes_(rules, std::move(lanes)) {}

    void begin(const Game& game) override {
        on_lanes_.begin(game);
        active_ = &on_lanes_;
        if (on_lanes_.ready()) return;
        if (!on_cycle_) on_cycle_.emplace(rules_, cycle_, true);
        active_ = &*on_cycle_;
        active_->begin(game);
    }
    Heading decide(const Game& game) override { return active_->decide(game); }
    void play(const Rules& rules, Game& game, Tick limit) override { active_->play(rules, game, limit); }
    Route intent(const Game& game) const override { return active_->intent(game); }

private:
    const Rules& rules_;
    std::shared_ptr<const Cycle> cycle_;
    LaneBot on_lanes_;
    std::optional<CycleBot> on_cycle_;
    Bot* active_ = nullptr;
};

/// A level with mechanics has one planner for all bots, which plays in their style.
template <class Plain>
std::unique_ptr<Bot> make_seeker(const Rules& rules, int snake, const BotChoice& choice,
                                 MechanicsBot::Style style, const auto&... options) {
    if (needs_planner(rules, snake)) return std::make_unique<MechanicsBot>(rules, style, choice.skill);
    return std::make_unique<Plain>(rules, options...);
}

}  // namespace

std::string_view describe(BotKind kind) {
    constexpr auto texts = std::to_array<std::string_view>(
        {"A model of a beginner: slow to react, loose timing, looks a few moves ahead.",
         "A model of a casual player.", "A model of a practised player: quick, precise, looks far ahead.",
         "Takes the shortest path to food, whatever comes after.",
         "Goes for food only when it keeps a way out.",
         "Tries to cut the nearest person off, and otherwise plays as careful does.",
         "Follows one fixed cycle through every cell.", "Fills the board in few moves."});
    static_assert(texts.size() == bot_names.size());
    return texts[static_cast<int>(kind)];
}

Result<BotKind> find_bot(std::string_view name) {
    const auto found = std::ranges::find(bot_names, lowered(trimmed(name)));
    if (found == bot_names.end()) return fail("unknown bot " + in_quotes(name) + suggestion(name, bot_names));
    return static_cast<BotKind>(found - bot_names.begin());
}

Skill usual_skill(BotKind kind) {
    if (kind == BotKind::novice)
        return {.reaction_ms = 420,
                .timing_error_ms = 55,
                .look_ahead = 10,
                .aim_error_percent = 6,
                .key_gap_ms = 160,
                .margin_ms = 60};
    if (kind == BotKind::expert)
        return {.reaction_ms = 220,
                .timing_error_ms = 22,
                .look_ahead = 60,
                .aim_error_percent = 2,
                .key_gap_ms = 60,
                .margin_ms = 60};
    return {.reaction_ms = 280,
            .timing_error_ms = 40,
            .look_ahead = 35,
            .aim_error_percent = 4,
            .key_gap_ms = 110,
            .margin_ms = 60};
}

Result<BotMaker> BotMaker::prepare(const Rules& rules, const BotChoice& choice, const std::stop_token& stop) {
    if (const Result<> playable = check_playable(rules, stop); !playable) return fail(playable.error());
    BotMaker maker;
    maker.choice_ = choice;
    maker.caveat_ = rival_caveat(rules.level());
    if (!fills_boards(choice.kind)) return maker;
    if (rules.has_rivals()) {
        maker.caveat_ = choice.kind == BotKind::cycle
                            ? "no cycle holds among other snakes, so cycle plays as careful does"
                            : "no cycle holds among other snakes, so filler plays as careful does";
        return maker;
    }
    if (!mechanics_allow_cycle(rules)) {
        if (choice.kind == BotKind::cycle)
            return fail(
                "the cycle bot cannot play this level: a fixed cycle takes no account of its mechanics");
        maker.caveat_ =
            "filler's cycle takes no account of this level's mechanics, so it plays as careful does";
        return maker;
    }
    if (auto cycle = find_cycle(rules.board(), zone_to_fill(rules), stop))
        maker.cycle_ = std::make_shared<const Cycle>(std::move(*cycle));
    else if (choice.kind == BotKind::cycle)
        return fail("the cycle bot found no cycle through every cell of this level");
    else
        maker.caveat_ = "filler found no cycle through every cell, so it plays as careful does";
    if (choice.kind == BotKind::filler && maker.cycle_ && maker.cycle_->zone == rules.board().home())
        if (auto lanes = find_lanes(rules.board()))
            maker.lanes_ = std::make_shared<const std::array<Lanes, 2>>(std::move(*lanes));
    return maker;
}

BotMaker BotMaker::for_rival(const Rival& rival) {
    BotMaker maker;
    maker.choice_ = {find_bot(rival.player).value()};
    for (std::size_t i = 0; i < skill_parameters.size(); ++i)
        if (rival.skill[i]) maker.choice_.skill.*skill_parameters[i].member = *rival.skill[i];
    return maker;
}

std::unique_ptr<Bot> BotMaker::make(const Rules& rules, int snake) const {
    std::unique_ptr<Bot> bot = make_of_kind(rules, snake);
    bot->take_snake(snake);
    return bot;
}

std::unique_ptr<Bot> BotMaker::make_of_kind(const Rules& rules, int snake) const {
    using Style = MechanicsBot::Style;
    switch (choice_.kind) {
        case BotKind::novice:
        case BotKind::regular:
        case BotKind::expert:
            return make_seeker<PlayerModel>(rules, snake, choice_, Style::person, choice_.skill);
        case BotKind::greedy: return make_seeker<GreedyBot>(rules, snake, choice_, Style::greedy);
        case BotKind::careful: return make_seeker<CarefulBot>(rules, snake, choice_, Style::careful, false);
        case BotKind::hunter: return make_seeker<HunterBot>(rules, snake, choice_, Style::hunter);
        case BotKind::cycle:
        case BotKind::filler:
            if (lanes_ && LaneBot::suits(rules)) return std::make_unique<FillerBot>(rules, lanes_, cycle_);
            if (cycle_) return std::make_unique<CycleBot>(rules, cycle_, choice_.kind == BotKind::filler);
            return make_seeker<CarefulBot>(rules, snake, choice_, Style::careful, !rules.has_rivals());
    }
    std::unreachable();
}

}  // namespace snakelab
