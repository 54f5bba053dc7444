#include "engine/analysis/checks.hpp"

#include <fmt/core.h>

#include <cmath>
#include <iterator>
#include <set>

#include "engine/analysis/endings.hpp"
#include "engine/analysis/pace.hpp"
#include "engine/analysis/rival_checks.hpp"
#include "engine/base/text.hpp"
#include "engine/bots/rival_bots.hpp"
#include "engine/game/evaluation.hpp"
#include "engine/game/start.hpp"
#include "engine/game/step.hpp"
#include "engine/level/settings.hpp"

namespace snakelab {
namespace {

using Findings = std::vector<Finding>;

bool in_reach(const Board& board, const Survey& survey, Index at) {
    return square::is_floor(board[at]) && survey.terrain[board.indexer().cell(at)] != Terrain::unreachable;
}

/// One finding for each patch of the terrain, up to a few, and one for all the rest. Returns the cells of the
/// dead ends that are there to win in.
std::set<Cell> report_patches(const Board& board, const Survey& survey, const Endings& endings, Terrain kind,
                              Findings& findings) {
    constexpr int most_listed = 8;
    const CellIndexer& indexer = board.indexer();
    const bool cut_off = kind == Terrain::unreachable;
    Grid<Terrain> left = survey.terrain;
    std::vector<Cell> patch;
    Finding rest{.check = cut_off ? "unreachable" : "dead_end", .is_problem = false};
    std::set<Cell> finishes;
    int patches = 0;
    for_each_cell(indexer.bounds(), [&](Cell first) {
        if (left[first] != kind) return;
        left[first] = Terrain::ordinary;
        patch.assign(1, first);
        bool spawns = false;
        for (std::size_t i = 0; i < patch.size(); ++i) {
            const Index at = indexer.index(patch[i]);
            spawns = spawns || (board[at] & square::no_spawn) == 0;
            for (const Heading h : all_headings)
                if (const Cell cell = indexer.cell(board.beside(at, h));
                    left.contains(cell) && left[cell] == kind) {
                    left[cell] = Terrain::ordinary;
                    patch.push_back(cell);
                }
        }
        spawns = spawns && (cut_off || endings.may_lure());
        const bool has_exit = !cut_off && endings.has_goal_tile(patch);
        const bool wins = !cut_off && endings.leads_to_win(patch);
        const bool finish = wins || has_exit || (!cut_off && endings.is_finish(patch));
        if (finish) {
            finishes.insert(patch.begin(), patch.end());
            spawns = !wins && endings.has_bait(patch);
        }
        if (++patches > most_listed) {
            rest.cell = rest.cell.value_or(first);
            rest.is_problem = rest.is_problem || spawns;
            return;
        }
        // No-spawn floor shows that the designer knows.
        const std::string cells = counted(std::ssize(patch), "cell");
        const char* const harmless = has_exit ? ", which leads to the goal"
                                     : finish ? ", which leads to an item that can win the game"
                                              : ", without spawns";
        const char* const trap =
            finish ? ": random food there is a death trap" : ": food there is a death trap";
        findings.push_back(
            {rest.check,
             cut_off ? cells + " cannot be reached" : "A dead end of " + cells + (spawns ? trap : harmless),
             first, spawns});
    });
    rest.message = fmt::format("{} more {}", patches - most_listed,
                               cut_off ? "cut off from the start" : "with no way out");
    if (rest.cell) findings.push_back(rest);
    return finishes;
}

void check_last_rooms(const Rules& rules, std::span<const EarlyWin> wins, Findings& findings) {
    const Board& board = rules.board();
    const bool has_goal = rules.level().has_goal();
    for (const EarlyWin& win : wins) {
        // Filling a room of much the same measure is no short cut.
        const bool far_sooner = win.share <= 0.5;
        if (!far_sooner && !has_goal) continue;
        findings.push_back(
            {"goal",
             fmt::format("Filling this last room of {} wins after about {}, {}. Paint the room \",\" (no "
                         "spawns){} to make it a pit",
                         counted(board.zones().size(win.zone), "cell"), counted(win.pickups, "pickup"),
                         has_goal ? "before the goal is met" : "with most of the board empty",
                         win.has_placed_items ? " and remove its placed items" : ""),
             board.indexer().cell(
                 std::ranges::find(board.zones().runs(), win.zone, &Zones::Run::zone)->first),
             far_sooner});
    }
}

void check_corridors(const Survey& survey, Findings& findings) {
    if (survey.corridors == 0) return;
    const auto at = static_cast<int>(std::ranges::find(survey.terrain.values(), Terrain::corridor) -
                                     survey.terrain.values().begin());
    findings.push_back({"corridor", counted(survey.corridors, "cell") + " of corridor, one cell wide",
                        Cell{at % survey.terrain.width(), at / survey.terrain.width()}, false});
}

void check_start(const Rules& rules, Findings& findings) {
    const Level& level = rules.level();
    const int seeds = level.start ? 1 : std::clamp(2'000'000 / (level.width() * level.height()), 2, 200);
    std::optional<Finding> worst;
    Milliseconds soonest = least_start_ms;
    Game game;
    RivalBots bots(rules);
    std::vector<Press> keys;
    for (int seed = 1; seed <= seeds; ++seed) {
        Cell head;
        const auto play = [&](bool with_bots) {
            start(rules, game, {static_cast<std::uint64_t>(seed)});
            head = game.player_head();
            bots.forget_plans();
            while (game.playing() && game.player().alive() && game.time_ms < soonest) {
                keys.clear();
                if (with_bots) bots.add_keys(game, keys);
                step(rules, game, keys);
            }
        };
        // Bots cost far more than steps, so they are asked only where going straight on has killed a snake.
        play(false);
        if (game.has_rivals() && !std::ranges::all_of(game.snakes, &Snake::alive)) play(true);
        if ((game.status != Status::lost && game.player().alive()) || game.time_ms >= soonest) continue;
        soonest = game.time_ms;
        worst = {"start",
                 fmt::format("{} fatal after {} ms, sooner than a person can react",
                             level.start ? "The start is" : "A random start can be", soonest),
                 head};
    }
    if (worst) findings.push_back(*worst);
}

/// For a kind with no supply.
std::string why_absent(const Rules& rules, int kind) {
    if (rules.kind(kind).max.always_below(1)) return "its max is below 1";
    if (rules.level().items[kind].total == 0) return "its total is 0";
    return "place one, or give it keep, per_minute or quota";
}

void check_spawn_area(const Rules& rules, const Survey& survey, const ItemKind& item, Rect area,
                      Findings& findings) {
    const Board& board = rules.board();
    bool covered = false;
    for (int y = area.y0; y <= area.y1; ++y)
        for (int x = area.x0; x <= area.x1; ++x) {
            const Index at = board.indexer().index({x, y});
            if (!in_reach(board, survey, at)) continue;
            if (may_take_spawns(board, at)) return;
            covered = covered || rules.level().map[{x, y}] != Tile::no_spawn;
        }
    findings.push_back({"item",
                        in_quotes(item.name) + " has no cell to spawn on" +
                            (covered ? ": nothing appears on a path, or on a tile without spawn" : ""),
                        area.corner()});
}

void check_items(const Rules& rules, const Survey& survey, const std::set<Cell>& finishes,
                 Findings& findings) {
    const Board& board = rules.board();
    const auto usable = [&](Cell cell) { return in_reach(board, survey, board.indexer().index(cell)); };
    for (int kind = 0; const ItemKind& item : rules.level().items) {
        std::vector<Cell> lost;
        std::vector<Cell> traps;
        for (const Cell cell : item.at)
            if (!usable(cell))
                lost.push_back(cell);
            else if (survey.terrain[cell] == Terrain::dead_end && !item.fatal && !item.push &&
                     !finishes.contains(cell))
                traps.push_back(cell);
        if (!lost.empty())
            findings.push_back(
                {"item",
                 fmt::format("{} placed {} cannot be used: on a block or a portal, or out of reach",
                             lost.size(), in_quotes(item.name)),
                 lost[0]});
        if (!traps.empty())
            findings.push_back({"item",
                                fmt::format("{} placed {} in a dead end", traps.size(), in_quotes(item.name)),
                                traps[0]});

        if (item.total && *item.total < std::ssize(item.at))
            findings.push_back(
                {"item",
                 fmt::format("Only {} of the {} placed {} can appear: that is the whole supply", *item.total,
                             item.at.size(), in_quotes(item.name)),
                 item.at[*item.total]});
        else if (supply_of(rules, kind) == 0)
            findings.push_back({"item", in_quotes(item.name) + " never appears: " + why_absent(rules, kind),
                                std::nullopt, false});
        else if (const Formula& most = rules.kind(kind).max;
                 !item.in_order && most.is_constant() && most({}) < std::ssize(item.at))
            findings.push_back(
                {"item",
                 fmt::format("Only {} of the {} placed {} fit on the board at once; the rest wait", item.max,
                             item.at.size(), in_quotes(item.name)),
                 item.at.back(), false});

        const Rect area = rules.kind(kind).area;
        if (rules.kind(kind++).spawns_at_random()) check_spawn_area(rules, survey, item, area, findings);
    }
}

std::optional<Finding> check_mouth(const Board& board, const Survey& survey, int number, Rect end) {
    bool entered = false;
    bool leads_on = false;
    for_each_cell(end, [&](Cell cell) {
        const Index mouth = board.indexer().index(cell);
        for (const Heading h : all_headings) {
            const Index from = board.beside(mouth, opposite(h));
            if ((board[mouth] & square::mouth) == 0 || !in_reach(board, survey, from)) continue;
            entered = true;
            leads_on = leads_on || board.landing(from, h).on_floor();
        }
    });
    if (leads_on) return std::nullopt;
    return Finding{"portal",
                   fmt::format("Portal {} {}", number,
                               entered ? "leads only into a block or a wall" : "cannot be entered here"),
                   end.corner()};
}

void check_portals(const Rules& rules, const Survey& survey, Findings& findings) {
    for (int number = 1; const Portal& portal : rules.level().portals) {
        std::optional<Finding> finding = check_mouth(rules.board(), survey, number, portal.entrance());
        if (!finding && portal.two_way) finding = check_mouth(rules.board(), survey, number, portal.exit());
        if (finding) findings.push_back(*finding);
        ++number;
    }
}

void check_formulas(const Rules& rules, Findings& findings) {
    const Level& level = rules.level();
    std::vector<std::pair<std::string, Formula>> formulas;
    // The projection knows no counters.
    for (const auto& [setting, text] : formulas_of(level))
        if (Formula formula = Formula::of(text, level);
            !formula.is_constant() && formula.counters().empty() && setting.name() != "speed.tick_ms")
            formulas.emplace_back(setting.name(), std::move(formula));

    const bool counted_tick = !rules.tick_ms().counters().empty();
    std::set<std::string> reported;
    const auto follow = [&](std::optional<int> kind, int most_pickups) {
        int pickups = 0;
        project_pace(rules, kind, [&](const Variables& now) {
            const double tick_ms = rules.tick_ms()(now);
            const auto report = [&](const std::string& setting, double value, std::string_view effect) {
                if (!reported.insert(setting).second) return;
                findings.push_back(
                    {"formula", fmt::format("{} gives {} {} (length {:.0f}, speed {:.6g}); {}", setting,
                                            std::isnan(value) ? "no number" : fmt::format("{:.6g}", value),
                                            pickups == 0 ? "at the start"
                                                         : fmt::format("after {} × {}", pickups,
                                                                       in_quotes(level.items[*kind].name)),
                                            now[Variable::length], now[Variable::speed], effect)});
            };
            constexpr std::string_view stays = "the last good value stays";
            if (!counted_tick && !tick_length(rules, now))
                report("speed.tick_ms", tick_ms, stays);
            else if (!counted_tick && (tick_ms < min_tick_ms || tick_ms > max_tick_ms))
                report("speed.tick_ms", tick_ms, "it is held within 1 to 10,000 ms");
            for (auto& [setting, formula] : formulas)
                if (const double value = formula(now); !std::isfinite(value)) report(setting, value, stays);
            return pickups++ < most_pickups;
        });
    };
    const std::optional<int> staple = staple_kind(rules);
    follow(staple, 4'000'000 / (1 + static_cast<int>(formulas.size())));
    for (int kind = 0; kind < rules.kind_count(); ++kind)
        if (kind != staple && !level.items[kind].speed.empty() && !level.items[kind].fatal) follow(kind, 20);
}

}  // namespace

Checks check_level(const Rules& rules) {
    Checks checks{.survey = survey(rules.board(), rules.level())};
    checks.proofs = find_proofs(rules, checks.survey);
    Findings& findings = checks.findings;
    for (const std::string& proof : checks.proofs.goals) findings.push_back({"goal", proof});
    for (const ShutTile& tile : checks.proofs.shut_tiles) findings.push_back({"tile", tile.proof, tile.cell});
    if (!rules.level().has_goal() && !checks.proofs.filling.empty())
        findings.push_back(
            {"goal", "There is no goal, and the board cannot be filled: " + checks.proofs.filling});

    const Endings endings(rules, checks.survey);
    check_last_rooms(rules, endings.early_wins(checks.proofs), findings);
    if (!rules.level().turn_based) check_start(rules, findings);
    std::ranges::move(check_rivals(rules), std::back_inserter(findings));
    if (checks.survey.unreachable > 0)
        report_patches(rules.board(), checks.survey, endings, Terrain::unreachable, findings);
    std::set<Cell> finishes;
    if (checks.survey.dead_ends > 0)
        finishes = report_patches(rules.board(), checks.survey, endings, Terrain::dead_end, findings);
    check_items(rules, checks.survey, finishes, findings);
    check_portals(rules, checks.survey, findings);
    check_formulas(rules, findings);
    check_corridors(checks.survey, findings);
    std::ranges::stable_partition(findings, &Finding::is_problem);
    return checks;
}

}  // namespace snakelab
