#include "editor/cli/target_request.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "engine/base/text.hpp"

namespace snakelab {
namespace {

Result<Rect> parse_lock(std::string_view text, Rect board) {
    std::vector<int> numbers;
    const std::vector<std::string_view> parts = split(text, ',');
    for (const std::string_view part : parts)
        if (const auto number = parse_integer<int>(trimmed(part))) numbers.push_back(*number);
    if (numbers.size() != parts.size() || (numbers.size() != 2 && numbers.size() != 4))
        return fail_at("--lock", "expected a cell X,Y or two corners X0,Y0,X1,Y1, not " + in_quotes(text));
    const Rect rect = Rect::spanning({numbers[0], numbers[1]}, {numbers.end()[-2], numbers.back()});
    if (!board.contains(rect))
        return fail_at("--lock", fmt::format("{} is not on the board, which runs from 0,0 to {},{}",
                                             in_quotes(text), board.x1, board.y1));
    return rect;
}

Result<Symmetry> parse_symmetry(std::string_view text) {
    constexpr std::array<std::string_view, 5> names{"auto", "left-right", "top-bottom", "four-way",
                                                    "half-turn"};
    const auto position = std::ranges::find(names, text.empty() ? names[0] : text) - names.begin();
    if (position == std::ssize(names))
        return fail_at("--symmetry", "unknown symmetry " + in_quotes(text) + suggestion(text, names));
    return static_cast<Symmetry>(position);
}

std::string offers_as_json(const Offers& offers, std::span<const std::string> files) {
    nlohmann::ordered_json list = nlohmann::ordered_json::array();
    for (const auto& [variant, summary, subject, hits] : offers.list) {
        nlohmann::ordered_json entry{
            {"change", variant.change},
            {"win_rate", summary.win_rate()},
            {"win_rate_interval", {summary.win_interval().min, summary.win_interval().max}},
            {"games", summary.games},
            {"on_target", hits},
            {"win_rate_before", offers.before.win_rate()}};
        if (list.size() < files.size()) entry["file"] = files[list.size()];
        list.push_back(std::move(entry));
    }
    return list.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + '\n';
}

}  // namespace

Result<TargetRequest> target_request(const Arguments& arguments) {
    Result<BatchPlan> plan = batch_plan(arguments);
    if (!plan) return fail(plan.error());
    plan->games = arguments.fresh_games.value_or(usual_fresh_games);
    const Result<double> win_rate = parse_share(arguments.win_rate);
    if (!win_rate) return fail(win_rate.error());
    const Result<Symmetry> symmetry = parse_symmetry(arguments.symmetry);
    if (!symmetry) return fail(symmetry.error());
    const Result<LevelFile> file = open_level(arguments.input, arguments);
    if (!file) return fail(file.error());
    TargetRequest request{*file, {*win_rate, *plan}, {.symmetry = *symmetry}};
    for (const std::string& text : arguments.locks) {
        const Result<Rect> lock = parse_lock(text, file->level.map.bounds());
        if (!lock) return fail(lock.error());
        request.limits.locked.push_back(*lock);
    }
    return request;
}

void print_offers(const Offers& offers, std::span<const std::string> files, bool json) {
    if (json || !offers.reached) complain(offers.report);
    if (json) return print(offers_as_json(offers, files));
    if (offers.reached) print(offers.report + '\n');
    for (std::size_t i = 0; i < offers.list.size(); ++i)
        print(fmt::format("{}. {}: {}{}\n", i + 1, rate_text(offers.list[i].summary),
                          offers.list[i].variant.change, i < files.size() ? ", written to " + files[i] : ""));
}

Exit refuse_search(const Error& error, const Arguments& arguments) {
    complain(error.in_file(arguments.input).describe());
    if (arguments.json) print("[]\n");
    return Exit::problem_found;
}

}  // namespace snakelab
