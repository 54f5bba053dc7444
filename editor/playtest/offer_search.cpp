#include "editor/playtest/offer_search.hpp"

#include <utility>

#include "engine/analysis/advice.hpp"
#include "engine/analysis/target_layouts.hpp"

namespace snakelab {

std::string_view why_no_win_rate(const Level& level) {
    if (level.turn_based) return "Bots do not play a turn-based level, so it has no win rate.";
    return level.has_goal() ? "" : "A win rate needs a goal. Set one in the Rules tab.";
}

void OfferSearch::start(const Draft& draft, const OfferRequest& request, std::uint64_t seed) {
    draft_ = draft;
    request_ = request;
    show({});
    const WinTarget target{request.win_rate, {.bot = request.bot, .games = fresh_games, .seed = seed}};
    worker_.start([this, kind = kind_, draft, target, limits = request.limits](const Job& job) {
        const auto show_so_far = [&](const Offers& so_far, double done) {
            job.post([this, so_far] { show(so_far); });
            job.progress(done);
        };
        const Result<Offers> found =
            kind == Kind::advice
                ? advise(draft.level, draft.comments, target, limits, job.stop, show_so_far)
                : generate_to_target(draft.level, draft.comments, target, limits, job.stop, job.progress);
        job.post([this, found] {
            show(found ? *found : Offers{.report = "No search: " + found.error().describe() + "."});
        });
    });
}

void OfferSearch::show(Offers offers) {
    offers_ = std::move(offers);
    ++revision_;
}

void OfferSearch::forget() {
    if (!draft_) return;
    worker_.cancel();
    draft_.reset();
    show({});
}

void OfferSearch::follow_edit(const Draft& draft) {
    if (!draft_ || draft.saves_as(*draft_)) return;
    const auto is_shown = [&](const Offer& offer) {
        return offer.variant.level == draft.level && offer.variant.comments == draft.comments;
    };
    if (kind_ == Kind::advice || std::ranges::none_of(offers_.list, is_shown)) forget();
}

void OfferSearch::follow_request(const OfferRequest& request) {
    if (request != request_) forget();
}

Result<> OfferSearch::apply(Document& document, const Variant& variant) {
    if (!draft_) return fail("The level has changed since this was offered");
    // A copy, since the edit makes this search forget its offers.
    Variant made = variant;
    return document.edit((kind_ == Kind::advice ? "Advice: " : "Generate: ") + made.change,
                         [&](Draft& draft) {
                             if (made.level.map.bounds() != draft.level.map.bounds()) draft.off_board = {};
                             draft.level = std::move(made.level);
                             draft.comments = std::move(made.comments);
                         });
}

}  // namespace snakelab
