#include "engine/analysis/advice.hpp"

#include <fmt/core.h>
#include <cmath>

#include "engine/analysis/layout_changes.hpp"
#include "engine/analysis/setting_changes.hpp"
#include "engine/base/text.hpp"

namespace snakelab {
namespace {

constexpr std::size_t most_suggestions = 8;

void keep_improvements(Offers& offers, const WinTarget& target) {
    std::erase_if(offers.list, [&](const Offer& offer) {
        const double effect = std::abs(offer.summary.win_rate() - offers.before.win_rate());
        return miss_of(offer.summary, target) >= miss_of(offers.before, target) ||
               effect <= std::hypot(margin_of(offer.summary), margin_of(offers.before)) /
                             (offers.confirmed ? 1 : 2);
    });
    offers.list.resize(std::min(offers.list.size(), most_suggestions));
}

std::int64_t hits_in(const Offers& offers, const WinTarget& target) {
    return std::ranges::count_if(offers.list,
                                 [&](const Offer& offer) { return is_on_target(offer.summary, target); });
}

std::string verdict_on(const Offers& offers, const WinTarget& target) {
    const std::string near = "within 5 points of " + rate_text(target);
    const std::int64_t hits = hits_in(offers, target);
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
    plan.games =
        std::min(harder ? 30 : static_cast<int>(std::min(400.0, 1e6 / origin.work_a_game())), plan.games);
    plan.count_traffic = true;
    // The games that show where to add blocks, or where to take them away.
    Result<Batch> busy = harder ? run_batch(Rules(origin.variant.level), plan, stop) : Batch();
    if (!busy) return fail(busy.error());
    play_trials(std::array{&origin}, plan, 1, stop);

    std::vector<Series> all = setting_changes(origin, harder);
    std::ranges::move(layout_changes(origin, busy->traffic, limits, harder), std::back_inserter(all));
    return search_for(target, std::move(origin), all, stop, [&](Offers offers, double done) {
        keep_improvements(offers, target);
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
    keep_improvements(*offers, target);
    offers->reached = hits_in(*offers, target) > 0 || is_on_target(offers->before, target);
    offers->report = fmt::format("Now {} wins {}. {}", name_of(target.plan.bot), rate_text(offers->before),
                                 verdict_on(*offers, target));
    return offers;
}

}  // namespace snakelab
