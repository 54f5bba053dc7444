#include "editor/panels/campaign_view.hpp"

#include <fmt/format.h>

#include "editor/widgets/plot.hpp"
#include "engine/base/text.hpp"

namespace snakelab {
namespace {

bool has_win_rate(const CampaignReview::Entry* entry) {
    return entry != nullptr && entry->summary.games > 0 && (entry->has_goal || entry->summary.won > 0);
}

void curve(const CampaignReview& review, const BotChoice& bot) {
    const std::vector<std::string>& levels = review.campaign()->levels;
    std::vector<Point> points;
    for (int i = 0; i < std::ssize(levels); ++i)
        if (const CampaignReview::Entry* entry = review.entry(levels[i]); has_win_rate(entry))
            points.push_back({i + 1.0, 100 * entry->summary.win_rate()});
    const std::string title = fmt::format("Estimated win rate of {} (%)", name_of(bot));
    const Plot plot("curve", {{0.5, static_cast<double>(levels.size()) + 0.5}, "Level", true},
                    {{0, 100}, title}, px(170));
    plot.line(points, ui::theme().accent);
    for (const Point point : points) plot.dot(point, ui::theme().accent);
    if (const auto i = plot.pick(points))
        ui::show_tip(
            fmt::format("{}: {:.0f}%", levels[static_cast<std::size_t>(points[*i].x) - 1], points[*i].y));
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
    const ImVec2 size{std::floor(ui::room() / columns) - ImGui::GetStyle().ItemSpacing.x, px(106)};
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
            ImGui::Dummy(px(1, 10));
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
