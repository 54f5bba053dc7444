#pragma once

#include "editor/panels/controls/commands.hpp"
#include "editor/panels/controls/field_editor.hpp"
#include "editor/render/gl_objects.hpp"
#include "engine/game/game.hpp"
#include "engine/level/look.hpp"

namespace snakelab {

/// The item kinds. The chosen one is also what the item tools place.
class ItemsPanel {
public:
    void draw(const Level& level, FieldEditor& fields, Commands& commands, ReadOnly<int> chosen_kind,
              const Game& game);

private:
    void draw_shape(ItemLook look, ImVec2 corner, float side);

    std::array<GlObject, outline_count> shapes_;
};

}  // namespace snakelab
