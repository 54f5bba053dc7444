#include "engine/analysis/advice.hpp"

#include <fmt/core.h>
#include <cmath>

#include "engine/analysis/layout_changes.hpp"
#include "engine/analysis/setting_changes.hpp"
#include "engine/base/text.hpp"

namespace snakelab {
namespace {

constexpr std::size_t most_suggestions = 8;

/// Whether it is nearer to the target, and differs by more than the share `caution` of what chance may do.
bool improves(const Summary& after, const Summary& before, const WinTarget& target, double caution) {
    return miss_of(after, target) < miss_of(before, target) &&
           std::abs(after.win_rate() - before.win_rate()) >
               caution * std::hypot(margin_of(after), margin_of(before));
}

std::int64_t hits_in(const Offers& offers) { return std::ranges::count_if(offers.list, &Offer::hits); }

std::string verdict_on(const Offers& offers, const WinTarget& target) {
    const std::string near = within_tolerance_of(rate_text(target));
    const std::int64_t hits = hits_in(offers);
    if (hits > 0)
        return fmt::format("{} that {}.",
                           hits == 1 ? "One change brings" : fmt::format("Each of {} changes brings", hits),
                           near);
    if (offers.reached) return fmt::format("That is {} already.", near);
    if (offers.list.empty())
        return fmt::format("No single change that was tried comes nearer to {}.", rate_text(target));
    return fmt::format("No single change that was tried comes {}. Make the first, and ask again.", near);
}

Result<Offers> try_changes(Trial origin, const WinTarget& target, const LayoutLimits& limits,
                           const std::stop_token& stop, const SearchProgress& progress) {
    const bool harder = origin.summary.win_rate() > target.win_rate;
    BatchPlan plan = target.plan;
    plan.games = std::min(
        static_cast<int>(std::clamp(1e6 / origin.work_a_game(), 10.0, harder ? 30.0 : 400.0)), plan.games);
    plan.count_traffic = true;
    // The games that show where to add blocks, or where to take them away.
    Result<Batch> busy = harder ? run_batch(Rules(origin.variant.level), plan, stop) : Batch();
    if (!busy) return fail(busy.error());
    play_trials(std::array{&origin}, plan, 1, stop);

    std::vector<Series> all = setting_changes(origin, harder);
    std::ranges::move(layout_changes(origin, busy->traffic, limits, harder), std::back_inserter(all));
    const Wanted wanted{.accepts = [&](const Offer& offer, const Summary& before) {
        return improves(offer.summary, before, target, 1);
    }};
    return search_for(target, std::move(origin), all, wanted, stop, [&](Offers offers, double done) {
        std::erase_if(offers.list, [&](const Offer& offer) {
            return !improves(offer.summary, offers.before, target, 0.5);
        });
        offers.list.resize(std::min(offers.list.size(), most_suggestions));
        if (progress) progress(offers, done);
    });
}

}  // namespace

Result<Offers> advise(const Level& level, const Comments& comments, const WinTarget& target,
                      const LayoutLimits& limits, const std::stop_token& stop,
                      const SearchProgress& progress) {
    const Result<Trial> origin = measure_against({"", level, comments}, target, stop);
    if (!origin) return fail(origin.error());
    Result<Offers> offers = is_on_target(origin->summary, target)
                                ? Offers{.before = origin->summary, .confirmed = true}
                                : try_changes(*origin, target, limits, stop, progress);
    if (!offers) return offers;

    offers->reached = hits_in(*offers) > 0 || is_on_target(offers->before, target);
    offers->report = fmt::format("Now {} wins {}. {}{}", name_of(target.plan.bot), rate_text(offers->before),
                                 verdict_on(*offers, target), offers->report);
    return offers;
}

}  // namespace snakelab
