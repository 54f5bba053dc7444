#pragma once

#include "editor/document/document.hpp"
#include "editor/jobs/worker.hpp"
#include "engine/analysis/target_search.hpp"
#include "engine/generate/layout_limits.hpp"

namespace snakelab {

/// What the designer has asked for.
struct OfferRequest {
    double win_rate = 0;
    BotChoice bot;
    LayoutLimits limits;

    friend bool operator==(const OfferRequest&, const OfferRequest&) = default;
};

/// For the designer to read. Empty if the level has one.
std::string_view why_no_win_rate(const Level& level);

/// Looks for advice, or for layouts, in the background. What it offers is always for the level as it is now.
class OfferSearch {
public:
    enum class Kind : std::uint8_t { advice, layouts };

    OfferSearch(ResultQueue& results, Kind kind) : kind_(kind), worker_(results) {}

    int fresh_games = usual_fresh_games;

    /// `seed` is for the games, and for the designs' measures.
    void start(const Draft& draft, const OfferRequest& request, std::uint64_t seed);
    /// Stops, and drops all that it has found.
    void forget();
    /// Forgets if the level is another. Layouts stay while it is one of them, so that each can be tried.
    void follow_edit(const Draft& draft);
    void follow_request(const OfferRequest& request);
    /// As one undo step.
    Result<> apply(Document& document, const Variant& variant);

    bool busy() const { return worker_.busy(); }
    double progress() const { return worker_.progress(); }
    /// Advice comes in, unconfirmed, while the search runs.
    const Offers& offers() const { return offers_; }

    /// Changes whenever `offers` do.
    int revision() const { return revision_; }

private:
    void show(Offers offers);

    Kind kind_;
    std::optional<Draft> draft_;  ///< That the search is for; none if there is nothing to forget.
    OfferRequest request_;
    Offers offers_;
    int revision_ = 0;
    Worker worker_;
};

}  // namespace snakelab
