// Tiles, paths and items that move. mechanics_image.hpp explains the bits of a texel.

uniform usampler2D mechanics;
uniform sampler2DArray figures;  // A layer for each face of each tile kind, and a channel for each tone.
uniform sampler2D palette;

// The palette's columns, after the four tones. The alpha of the last two is the number of an outline.
const int distant_column = 4;
const int shining_column = 5;  // A crate's boards on this tile.
const int item_column = 6;
const int boards_column = 7;

int tile_row(uint bits) { return max(int(bits & 255u) - 1, 0); }

vec3 tile_colour(uint bits, int column) { return texelFetch(palette, ivec2(column, tile_row(bits)), 0).rgb; }

vec4 item_entry(uint bits, int column) {
    return texelFetch(palette, ivec2(column, max(int(bits & 63u) - 1, 0)), 0) * vec4(1.0, 1.0, 1.0, 255.0);
}

// How far a tile has changed. It waits until the drawn head is nearly there.
float arrival() { return 1.0 - smoothstep(0.0, 0.55, lag); }

// The alpha is how much of the pixel is the tile's marks.
vec4 with_tile(vec3 colour, uint bits, vec2 p) {
    if ((bits & 255u) == 0u) return vec4(colour, 0.0);
    vec4 covered = clamp(0.5 - textureLod(figures, vec3(p + 0.5, tile_row(bits)), 0.0) * scale, 0.0, 1.0);
    for (int tone = 0; tone < 4; ++tone) colour = mix(colour, tile_colour(bits, tone), covered[tone]);
    return vec4(colour, max(covered.y * 0.7, max(covered.z, covered.w)));
}

// `bare` is the floor, without the block that the tile may have become.
vec4 with_tiles(vec3 colour, vec3 bare, uint ground, vec2 p) {
    vec4 now = with_tile(colour, ground, p);
    if ((ground >> 8 & 255u) == (ground & 255u)) return now;
    return mix(with_tile(bare, ground >> 8, p), now, arrival());
}

// Three dots a cell, on the way from its middle to each side that the path crosses.
vec3 with_path(vec3 colour, uint ground, vec2 p) {
    if ((ground >> 16 & 15u) == 0u) return colour;
    vec2 nearest = round(p * 3.0);
    uint side = abs(nearest.x) > abs(nearest.y) ? (p.x > 0.0 ? 1u : 3u) : (p.y > 0.0 ? 2u : 0u);
    bool on_path = nearest == vec2(0.0) || (nearest == way(side) && (ground >> (16u + side) & 1u) != 0u);
    float dot_cover = on_path ? cover(length(p - nearest / 3.0) - 0.055) : 0.0;
    return mix(colour, item_entry((ground >> 20) + 1u, item_column).rgb, 0.45 * dot_cover);
}

// `p` is from the item's middle. `shine` is what a crate's boards take on here, and how much.
vec3 with_moving_item(vec3 colour, uint bits, vec4 shine, vec2 p) {
    if ((bits & 63u) == 0u || max(abs(p.x), abs(p.y)) > 0.5) return colour;
    vec4 boards = item_entry(bits, boards_column);
    vec4 item = item_entry(bits, item_column);
    if (boards.a > 0.0) colour = with_item(colour, boards.a, mix(boards.rgb, shine.rgb, shine.a), p);
    return with_item(colour, item.a, item.rgb, p);
}

vec4 shine_of(uint bits) { return vec4(tile_colour(bits, shining_column), (bits & 255u) != 0u ? 1.0 : 0.0); }

vec2 slide_of(uint bits) { return (bits & 64u) != 0u ? way(bits >> 7 & 3u) : vec2(0.0); }

vec3 with_moving_items(vec3 colour, uvec2 texel, vec2 p) {
    if (texel.y == 0u) return colour;
    vec4 shine = mix(shine_of(texel.x >> 8), shine_of(texel.x), arrival());
    colour = with_moving_item(colour, texel.y >> 16, shine, p - slide_of(texel.y >> 16) * (1.0 - lag));
    return with_moving_item(colour, texel.y, shine, p + slide_of(texel.y) * lag);
}

// Of four samples, so that a lone tile or item cannot vanish.
uvec2 distant_mechanics(vec2 point) {
    uvec2 most = uvec2(0u);
    for (int i = 0; i < 4; ++i)
        most = max(most, texelFetch(mechanics, distant_sample(point, i), 0).xy & uvec2(255u, 63u));
    return most;
}
