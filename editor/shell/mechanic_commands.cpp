#include <fmt/core.h>

#include "editor/shell/command_table.hpp"
#include "engine/base/text.hpp"
#include "engine/generate/mechanics.hpp"

namespace snakelab {
namespace {

/// Leaves the tool for placing more of it in hand.
void add_ready_made(EditorModel& s, const MechanicRow& row) {
    const Result<AddedMechanic> added = add_mechanic(s.document.level(), row.mechanic);
    const Result<> done = added.and_then([&](const AddedMechanic& with) {
        return s.document.edit(fmt::format("Add {}", lowered(row.label)),
                               [&](Draft& draft) { draft.level = with.level; });
    });
    s.report(done);
    if (!done) return;
    if (added->item) s.toolbox.options.item_kind = *added->item;
    const bool walks = row.mechanic == Mechanic::patrol || row.mechanic == Mechanic::moving_food;
    if (added->tile)
        s.toolbox.paint_with(s.document, tile_of_kind(*added->tile));
    else
        s.toolbox.choose(s.document, walks ? Tool::path : Tool::item);
    s.view.show(added->tile ? Tab::tiles : Tab::items);
    s.files.notice =
        added->sample
            ? fmt::format("{} added at {}, {}. {}", row.label, added->sample->x0, added->sample->y0, row.help)
            : fmt::format("{} added. The board has no clear space for it, so place it yourself.", row.label);
}

}  // namespace

void add_mechanic_commands(Commands& commands, EditorModel& s) {
    for (const MechanicRow& row : mechanic_table)
        commands
            .add({row.mechanic, fmt::format("mechanic.{}", row.name), "Add", std::string(row.label), "",
                  std::string(row.help)},
                 [&s, &row] { add_ready_made(s, row); })
            .apart(row.mechanic == Mechanic::one_way_gate || row.mechanic == Mechanic::exit ||
                   row.mechanic == Mechanic::patrol)
            .after_drag();
}

}  // namespace snakelab
