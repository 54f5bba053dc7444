#include "editor/panels/controls/parameter_rows.hpp"

#include <fmt/format.h>

#include "engine/level/parameters.hpp"

namespace snakelab {
namespace {

constexpr std::string_view more_icon = "D 3 8 1.4; D 8 8 1.4; D 13 8 1.4";

Setting parameter_setting(const Level& level, int position, std::string_view field) {
    return {level, position, *find_field(parameter_fields(), field)};
}

std::string where_used(const Level& level, int position) {
    const std::vector<std::string> uses = uses_of(level, {Named::Type::parameter, position});
    return uses.empty() ? "No formula uses it." : fmt::format("Used by {}.", fmt::join(uses, ", "));
}

void parameter_details(ReadOnly<Document> document, int position, FieldEditor& fields, Actions& actions) {
    if (ui::icon_button(IconStrokes(more_icon), "Its name, its slider's ends, and where it is used.", false,
                        0, true))
        ImGui::OpenPopup("details");
    ImGui::SetNextWindowSize({px(300), 0});
    if (!ImGui::BeginPopup("details")) return;
    const Level& level = document->level();
    for (const std::string_view field : {"name", "min", "max"})
        fields.row(parameter_setting(level, position, field));
    ui::paragraph(where_used(level, position));
    const bool used = fields.irrelevance(parameter_setting(level, position, "value")).empty();
    if (ui::button(used ? "Remove, and leave its number there" : "Remove", "The level plays as before.",
                   ui::room())) {
        actions.add(
            [position](Document& edited) {
                return edited.edit("Remove parameter", [&](Draft& draft) {
                    remove_parameter(draft.level, draft.comments, position);
                });
            },
            document);
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

}  // namespace

void parameter_rows(ReadOnly<Document> document, FieldEditor& fields, Actions& actions) {
    const ui::Id id("parameters");
    for (int position = 0; position < std::ssize(document->level().parameters); ++position)
        fields.parameter(position, [&] { parameter_details(document, position, fields, actions); });
}

}  // namespace snakelab
