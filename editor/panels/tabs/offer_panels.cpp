#include "editor/panels/tabs/offer_panels.hpp"

#include "editor/panels/controls/search_rows.hpp"
#include "engine/base/text.hpp"

namespace snakelab {
namespace {

std::string with_interval(const Summary& summary) {
    const Range interval = summary.win_interval();
    return fmt::format("{} ({:.0f}–{:.0f}%)", ui::percent(summary.win_rate()), 100 * interval.min,
                       100 * interval.max);
}

/// The target, the button or the progress, and the verdict.
void search_controls(const OfferParts& parts, Command start, Commands& commands) {
    const OfferSearch& search = *parts.search;
    if (const std::string_view why = why_no_win_rate(parts.document->level()); !why.empty())
        return ui::paragraph(why);
    target_slider(parts.target, parts.bot, commands.actions);
    if (!search.busy())
        commands.button(start, nullptr, ui::room(), search.offers().report.empty());
    else if (progress_row(search.progress()))
        commands.actions.add(&OfferSearch::forget, parts.search);
    if (!search.offers().report.empty())
        ui::paragraph(search.offers().report,
                      search.offers().reached ? ui::theme().muted : ui::theme().warning);
    else if (!search.offers().list.empty())
        ui::paragraph("First figures, not yet confirmed:");
}

void apply_offer(const OfferParts& parts, const Offer& offer, Actions& actions) {
    actions.add([variant = offer.variant](OfferSearch& search,
                                          Document& document) { return search.apply(document, variant); },
                parts.search, parts.document);
}

void lock_row(const LockedCells& locked, Commands& commands) {
    ui::label(locked.empty() ? "Locked: none" : "Locked: " + std::to_string(locked.count()),
              "Cells that generators and advice leave as they are. They are not saved with the level.");
    const float half = (ui::room() - ImGui::GetStyle().ItemSpacing.x) / 2;
    commands.button(Command::lock_cells, "Lock selection", half);
    ImGui::SameLine();
    commands.button(Command::unlock_cells, nullptr, half);
}

}  // namespace

const Offer* advice_panel(const OfferParts& parts, Commands& commands) {
    if (!ui::section("Advice")) return nullptr;
    const OfferSearch& search = *parts.search;
    const ui::Id panel(&search);
    search_controls(parts, Command::advise, commands);
    const Offer* pointed = nullptr;
    for (int i = 0; const Offer& offer : search.offers().list) {
        const ui::Id id(i++);

        // The second line is left free for the figures, which have a colour of their own.
        const std::string words = offer.variant.change + "\n ";
        const Colour colour = offer.hits ? ui::theme().accent : ui::theme().muted;
        if (ui::remark(offer.hits ? Icon::tick : Icon::dot, colour, words, true))
            apply_offer(parts, offer, commands.actions);
        ui::draw_text(ImGui::GetCursorScreenPos() + ImVec2(px(22), -ImGui::GetStyle().ItemSpacing.y),
                      fmt::format("{} → {}", ui::percent(search.offers().before.win_rate()),
                                  with_interval(offer.summary)),
                      colour, {0, 1});
        if (ImGui::IsItemHovered()) pointed = &offer;
        ui::tip(fmt::format("From {} games. Click to make this change.", offer.summary.games));
    }
    keep_results_in_view(&search, search.busy());
    return pointed;
}

const Offer* target_layouts_panel(const OfferParts& parts, const LockedCells& locked, Thumbnails& thumbnails,
                                  Commands& commands) {
    if (!ui::section("Generate to a target")) return nullptr;
    const OfferSearch& search = *parts.search;
    const ui::Id panel(&search);
    lock_row(locked, commands);
    search_controls(parts, Command::generate_to_target, commands);
    const float width = std::floor((ui::room() - ImGui::GetStyle().ItemSpacing.x) / 2);
    const ImVec2 picture{width, px(104)};
    const float line = ImGui::GetTextLineHeight();
    const Offer* pointed = nullptr;
    for (int i = 0; const Offer& offer : search.offers().list) {
        if (i % 2 == 1) ImGui::SameLine();
        const ui::Id id(i++);
        const ImVec2 at = ImGui::GetCursorScreenPos();
        if (ImGui::InvisibleButton("layout", picture + ImVec2(0, 2 * line + px(6))))
            apply_offer(parts, offer, commands.actions);
        if (ImGui::IsItemHovered()) pointed = &offer;
        ui::tip(fmt::format("From {} games. Click to use this layout.", offer.summary.games));
        thumbnails.draw(fmt::format("layout {} of search {}", i, search.revision()), offer.variant.level, at,
                        picture);
        const bool in_use = offer.variant.level == parts.document->level();
        if (in_use || pointed == &offer)
            stroke_rect(at, at + picture, paint_of(in_use ? ui::theme().accent : ui::theme().text), px(2),
                        px(2));
        ui::draw_text(at + ImVec2(0, picture.y + px(2)), ui::fitted(offer.variant.change, width),
                      ui::theme().text);
        ui::draw_text(at + ImVec2(0, picture.y + px(2) + line), with_interval(offer.summary),
                      ui::theme().muted);
    }
    keep_results_in_view(&search, search.busy());
    return pointed;
}

}  // namespace snakelab
