#include <cgif.h>

#include <ranges>

#include "engine/formats/picture.hpp"

namespace snakelab {
namespace {

constexpr Tick most_frames = 2000;
constexpr int gif_side_pixels = 640;
constexpr int least_delay_cs = 2;  ///< Browsers stretch anything shorter to 10.
constexpr int last_delay_cs = 200;

/// Every colour that any frame can have: a GIF has one palette for all of them. The rarest may not fit.
std::vector<Colour> palette_for(const Recording& recording, const BoardTheme& theme) {
    std::vector<Colour> colours{theme.backdrop, theme.floor,      theme.floor_alternate,
                                theme.no_spawn, theme.block,      theme.dropped_block,
                                theme.crash,    theme.snake_head, theme.snake_tail};
    const auto add_level = [&](const Level& level) {
        for (const Colour colour : colours_of_things(level, theme))
            if (colours.size() < LevelPainter::most_colours &&
                std::ranges::find(colours, colour) == colours.end())
                colours.push_back(colour);
    };
    add_level(recording.level);
    for (const LiveEdit& edit : recording.edits) add_level(edit.level);
    return colours;
}

}  // namespace

Result<std::string> gif_bytes(const Recording& recording, const BoardTheme& theme,
                              const std::function<bool(double)>& progress) {
    Cell size = recording.level.map.bounds().size();
    for (const LiveEdit& edit : recording.edits)
        size = {std::max(size.x, edit.level.width()), std::max(size.y, edit.level.height())};
    const int cell_pixels = cell_pixels_for(size, gif_side_pixels);
    const std::vector<Colour> colours = palette_for(recording, theme);
    Picture swatches{colours, {static_cast<int>(colours.size()), 1}};
    std::ranges::copy(std::views::iota(0, swatches.pixels.width()), swatches.pixels.values().begin());
    std::vector<std::uint8_t> rgb = swatches.rgb();

    std::string bytes;
    CGIF_Config config{};
    config.pGlobalPalette = rgb.data();
    config.numGlobalPaletteEntries = static_cast<std::uint16_t>(colours.size());
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = static_cast<std::uint16_t>(size.x * cell_pixels);
    config.height = static_cast<std::uint16_t>(size.y * cell_pixels);
    config.pContext = &bytes;
    config.pWriteFn = [](void* out, const std::uint8_t* data, const std::size_t count) {
        static_cast<std::string*>(out)->append(reinterpret_cast<const char*>(data), count);
        return 0;
    };
    std::unique_ptr<CGIF, int (*)(CGIF*)> gif(cgif_newgif(&config), cgif_close);
    if (!gif) return fail("cannot start the animation");

    const Tick stride = recording.ticks / most_frames + 1;
    Playback playback(recording);
    std::optional<LevelPainter> painter;
    Picture layout;
    Picture frame;
    Milliseconds owed_ms = 0;
    for (bool last = false; !last;) {
        if (!painter || painter->level() != playback.level()) {
            painter.emplace(playback.level(), theme, cell_pixels);
            layout = {colours, {config.width, config.height}};
            painter->draw_layout(layout);
        }
        frame = layout;
        painter->draw_game(frame, playback.game());

        const Game& game = playback.game();
        const Tick shown = game.tick;
        const Milliseconds shown_ms = game.time_ms;
        while ((game.tick < shown + stride || (game.time_ms - shown_ms) / stride < least_delay_cs * 10) &&
               playback.advance()) {
        }
        last = game.tick == shown;
        owed_ms += (game.time_ms - shown_ms) / stride;
        const int delay_cs = last ? last_delay_cs : std::max(static_cast<int>(owed_ms / 10), least_delay_cs);
        owed_ms %= 10;

        CGIF_FrameConfig frame_config{};
        frame_config.pImageData = frame.pixels.values().data();
        frame_config.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        frame_config.delay = static_cast<std::uint16_t>(delay_cs);
        if (cgif_addframe(gif.get(), &frame_config) != CGIF_OK)
            return fail("cannot add a frame to the animation");
        if (progress && !progress(static_cast<double>(game.tick) / std::max<Tick>(recording.ticks, 1)))
            return fail("cancelled");
    }
    if (cgif_close(gif.release()) != CGIF_OK) return fail("cannot finish the animation");
    return bytes;
}

}  // namespace snakelab
