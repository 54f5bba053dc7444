#pragma once

#include "editor/document/draft.hpp"

namespace snakelab {

/// A rival's usual colour goes by its position. Where an edit has changed that position, this writes the
/// colour that it had into its `colour`, and takes it out again once it is the usual one. A new rival gets
/// one that no other wears.
void keep_rival_colours(const Draft& before, Draft& after);

}  // namespace snakelab
