#include "editor/panels/campaign_view.hpp"

#include <fmt/format.h>
#include <cmath>
#include <ranges>

#include "editor/panels/controls/model_figures.hpp"
#include "editor/widgets/plot.hpp"
#include "engine/base/text.hpp"

namespace snakelab {
namespace {

bool has_win_rate(const CampaignReview::Entry* entry) {
    return entry != nullptr && entry->summary.games > 0 && (entry->has_goal || entry->summary.won > 0);
}

const ModelRatings* models_of(const CampaignReview::Entry* entry) {
    return entry != nullptr && entry->models && *entry->models ? &**entry->models : nullptr;
}

/// One player's win rates, level by level.
struct WinCurve {
    std::string_view name;
    Colour colour;
    std::vector<Point> points;
    std::vector<Range> intervals;

    void add(int level, double rate, Range interval) {
        points.push_back({level + 1.0, 100 * rate});
        intervals.push_back({100 * interval.min, 100 * interval.max});
    }
};

/// The three models, and the chosen player if that is another.
std::vector<WinCurve> win_curves(const CampaignReview& review, const BotChoice& bot) {
    std::vector<WinCurve> curves;
    std::size_t chosen = player_models.size();
    for (const BotKind model : player_models) {
        if (bot == BotChoice{model}) chosen = curves.size();
        curves.push_back({name_of(model), model_colour(curves.size())});
    }
    if (chosen == curves.size())
        curves.push_back(
            {is_player_model(bot.kind) && bot.file.empty() ? "your model" : name_of(bot), ui::theme().info});
    const std::vector<std::string>& levels = review.campaign()->levels;
    for (int level = 0; level < std::ssize(levels); ++level) {
        const CampaignReview::Entry* entry = review.entry(levels[level]);
        if (has_win_rate(entry))
            curves[chosen].add(level, entry->summary.win_rate(), entry->summary.win_interval());
        const ModelRatings* models = models_of(entry);
        for (std::size_t i = 0; models != nullptr && models->of_wins && i < player_models.size(); ++i)
            if (const Rating& rating = models->ratings[i]; i != chosen && rating.games > 0)
                curves[i].add(level, rating.value, rating.interval);
    }
    return curves;
}

void curve(const CampaignReview& review, const BotChoice& bot) {
    const std::vector<std::string>& levels = review.campaign()->levels;
    const std::vector<WinCurve> curves = win_curves(review, bot);
    const Plot plot("curve", {{0.5, static_cast<double>(levels.size()) + 0.5}, "Level", true},
                    {{0, 100}, "Estimated win rate (%), with 95% intervals"}, px(170));
    ImVec2 legend{ImGui::GetItemRectMax().x, ImGui::GetItemRectMin().y};
    for (const WinCurve& wins : std::views::reverse(curves)) {
        const std::string name = ui::fitted(wins.name, px(200));
        ui::draw_text(legend, name, wins.colour, {1, 0});
        legend.x -= ui::measure(name).x + px(14);
    }
    std::string tip;
    for (const WinCurve& wins : curves) {
        plot.line(wins.points, wins.colour);
        for (std::size_t i = 0; const Point point : wins.points) {
            const Range interval = wins.intervals[i++];
            plot.line(std::array{Point{point.x, interval.min}, Point{point.x, interval.max}}, wins.colour);
            plot.dot(point, wins.colour);
            if (std::round(plot.hovered().value_or(0)) != point.x) continue;
            if (tip.empty()) tip = levels[static_cast<std::size_t>(point.x) - 1];
            tip +=
                fmt::format("\n{}: {:.0f}% ({:.0f}–{:.0f}%)", wins.name, point.y, interval.min, interval.max);
        }
    }
    if (!tip.empty()) ui::show_tip(tip);
}

void describe_level(const CampaignReview::Entry* entry) {
    if (entry == nullptr) return ui::text("Waiting for the bots…", ui::theme().muted);
    if (!entry->error.empty()) {
        ui::text(ui::fitted(entry->error, ui::room()), ui::theme().danger);
        return ui::tip(entry->error);
    }
    if (entry->summary.games == 0) {
        ui::text("No estimate", ui::theme().muted);
        ui::tip(entry->refusal.empty() ? "No game ended in the time allowed."
                                       : fmt::format("No estimate: {}.", entry->refusal));
    } else {
        ui::text(has_win_rate(entry) ? ui::percent(entry->summary.win_rate()) + " wins"
                                     : fmt::format("{:.0f} points", entry->summary.mean_score));
    }
    ImGui::SameLine(0, px(10));
    ui::text(entry->problems.empty() ? "No problems" : counted(std::ssize(entry->problems), "problem"),
             entry->problems.empty() ? ui::theme().muted : ui::theme().warning);
    ui::tip(fmt::format("{}", fmt::join(entry->problems, "\n")));
}

}  // namespace

void campaign_view(ReadOnly<CampaignReview> review, const BotChoice& bot, Thumbnails& thumbnails,
                   ReadOnly<LevelFiles> files, ReadOnly<Prompts> prompts, Commands& commands) {
    const Campaign& campaign = *review->campaign();
    ui::text(ui::fitted(campaign.name, ui::room() - px(420), Font::large), ui::theme().text, Font::large);
    ui::tip(campaign.folder.string());
    ui::align_right(px(review->busy() ? 398 : 272));
    if (review->busy()) {
        ui::progress(review->progress(), px(120));
        ImGui::SameLine();
    }
    commands.button(Command::play_campaign, nullptr, px(140), true);
    ImGui::SameLine();
    commands.button(Command::close_campaign, "Back to the level", px(126));
    if (review->trouble())
        ui::paragraph("The campaign on disk was not loaded. " + review->trouble()->describe(),
                      ui::theme().danger);
    curve(*review, bot);

    const int count = static_cast<int>(campaign.levels.size());
    const int columns = std::max(1, static_cast<int>(ui::room() / px(300)));
    const ImVec2 size{std::floor(ui::room() / columns) - ImGui::GetStyle().ItemSpacing.x, px(126)};
    const auto move = [&](const std::string& file, int by) {
        commands.actions.add(
            [file, by](CampaignReview& held, Prompts& dialogs) {
                if (const Result<> moved = held.move(file, by); !moved)
                    dialogs.tell("The order was not changed", moved.error());
            },
            review, prompts);
    };
    for (int i = 0; i < count; ++i) {
        const Path path = campaign.folder / campaign.levels[i];
        const CampaignReview::Entry* entry = review->entry(campaign.levels[i]);
        const ui::Id id(i);
        if (i % columns != 0) ImGui::SameLine();
        if (ui::begin_box("level", size, ui::theme().raised, ui::Area::fixed)) {
            thumbnails.draw(path, ImGui::GetCursorScreenPos(), px(112, 86));
            ImGui::Indent(px(122));
            ui::text(ui::fitted(fmt::format("{}. {}", i + 1,
                                            entry != nullptr && !entry->name.empty() ? entry->name
                                                                                     : path.stem().string()),
                                ui::room(), Font::strong),
                     ui::theme().text, Font::strong);
            describe_level(entry);
            model_columns(models_of(entry), false);
            if (ui::button("Edit", "Opens this level in the editor."))
                commands.actions.add(
                    [path](LevelFiles& level_files, CampaignReview& held) {
                        level_files.open(path);
                        held.close();
                    },
                    files, review);
            for (const int by : {-1, 1}) {
                const ui::Enabled possible(i + by >= 0 && i + by < count);
                ImGui::SameLine();
                if (ui::icon_button(by < 0 ? Icon::left : Icon::right,
                                    by < 0 ? "Play it earlier. The order is saved in campaign.toml."
                                           : "Play it later. The order is saved in campaign.toml."))
                    move(campaign.levels[i], by);
            }
        }
        ImGui::EndChild();
    }
}

}  // namespace snakelab
