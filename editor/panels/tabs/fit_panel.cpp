#include "editor/panels/tabs/fit_panel.hpp"

#include "engine/analysis/fit_report.hpp"
#include "engine/base/text.hpp"

namespace snakelab {
namespace {

void check_rows(const Fit& fit) {
    if (fit.checks.empty()) return ui::paragraph("No run could be left out to check the fit.");
    const float observed_at = ImGui::GetCursorPosX() + ui::label_width();
    const auto row = [&](std::string_view name, std::string_view observed, std::string_view predicted,
                         Colour colour) {
        ui::text(name, ui::theme().muted);
        ImGui::SameLine(observed_at);
        ui::text(observed, colour);
        ImGui::SameLine(observed_at + px(76));
        ui::text(predicted, colour);
    };
    row(fmt::format("On {} left out", fit.left_out), "Observed", "Predicted (95%)", ui::theme().muted);
    ui::tip(
        "What a fit to the other runs predicts for these. In brackets, where so few games of that player "
        "fall 19 times in 20.");
    for (const Fit::Check& check : fit.checks) {
        const CheckWords words = words_of(check);
        row(words.label, words.observed, fmt::format("{} ({})", words.predicted, words.interval),
            check.agrees() ? ui::theme().text : ui::theme().warning);
    }
    if (const std::string note = check_note(fit); !note.empty()) ui::paragraph(note);
}

void fitted_values(const Fit& fit) {
    if (!ImGui::TreeNode("Fitted values")) return;
    ImGui::Unindent();
    for (std::size_t i = 0; const SkillParameter& parameter : skill_parameters)
        ui::value_row(parameter.label,
                      fmt::format("{} ({})", fit.skill.*parameter.member, uncertainty_text(fit, i++)),
                      parameter.help);
    ImGui::Indent();
    ImGui::TreePop();
}

void skipped_runs(std::span<const ObservedRuns::Skipped> skipped) {
    if (skipped.empty() ||
        !ImGui::TreeNode("skipped", "%s skipped", counted(std::ssize(skipped), "run").c_str()))
        return;
    constexpr std::size_t most_listed = 30;
    for (const auto& [file, reason] : skipped.first(std::min(skipped.size(), most_listed)))
        ui::paragraph(fmt::format("{}: {}", Path(file).filename().string(), reason));
    if (skipped.size() > most_listed) ui::paragraph(fmt::format("and {} more", skipped.size() - most_listed));
    ImGui::TreePop();
}

}  // namespace

void fit_panel(const PlayerFitter& fitter, Commands& commands) {
    if (fitter.busy()) {
        commands.button(Command::stop_fitting);
        ImGui::SameLine();
        return ui::progress(fitter.progress());
    }
    if (!fitter.fitted()) return;
    const auto& [fit, skipped] = *fitter.fitted();
    ImGui::Separator();
    if (fit) {
        ui::paragraph(fit_heading(*fit), ui::theme().text);
        if (const std::string warning = fit_warning(*fit); !warning.empty())
            ui::remark(Icon::warning, ui::theme().warning, warning);
        check_rows(*fit);
        fitted_values(*fit);
    } else {
        ui::remark(Icon::warning, ui::theme().warning, fmt::format("No fit: {}.", fit.error().describe()));
    }
    skipped_runs(skipped);
    if (fit) commands.button(Command::save_player, "Save and use this player…", 0, true);
}

}  // namespace snakelab
