// What both board shaders share. board_image.hpp explains the bits of a texel.

// As in board_theme.hpp.
struct Theme {
    vec3 backdrop;
    vec3 floor;
    vec3 floor_alternate;
    vec3 no_spawn;
    vec3 block;
    vec3 dropped_block;
    vec3 solid_edge;
    vec3 wrapping_edge;
    vec3 snake_eye;
    vec3 crash;
    float grid_contrast;
};

struct Snake {
    vec2 ends;  // Where the head and the tail are, counted in cells back from the head's cell.
    uint head_serial;
    bool crashed;
    int digit;  // On its badge; 0 for none.
    bool dark_badge;
    vec3 head;
    vec3 tail;
};

uniform Theme theme;
uniform Snake snakes[SNAKES];
uniform usampler2D cells;
uniform sampler2D tint;
uniform sampler2DArray shapes;  // Distance fields, one layer an outline or a digit.
uniform float lag;       // How much of the latest move is still to be made.
uniform vec2 origin;     // Of the board, in pixels.
uniform float scale;     // Pixels a cell.
uniform ivec2 board_size;
uniform bvec2 wraps;
uniform float line_width;
uniform vec3 portal_colours[6];

out vec4 pixel;

vec2 board_point() { return (gl_FragCoord.xy - origin) / scale; }

ivec2 on_board(ivec2 cell) { return clamp(cell, ivec2(0), board_size - 1); }

// The cell under one of a pixel's four quarters.
ivec2 distant_sample(vec2 point, int i) { return on_board(ivec2(point + (vec2(i & 1, i >> 1) - 0.5) * 0.5 / scale)); }

vec3 unpack_colour(uint bits) { return vec3((uvec3(bits) >> uvec3(16, 8, 0)) & 255u) / 255.0; }

int owner_of(uint thing) { return SNAKES == 1 ? 0 : int(thing >> 26 & 7u); }

float cover(float distance) { return clamp(0.5 - distance * scale, 0.0, 1.0); }

vec2 way(uint heading) {
    float sign = heading == 1u || heading == 2u ? 1.0 : -1.0;
    return (heading & 1u) == 0u ? vec2(0.0, sign) : vec2(sign, 0.0);
}

vec3 with_item(vec3 colour, float outline, vec3 skin, vec2 p) {
    float distance = textureLod(shapes, vec3(p + 0.5, outline), 0.0).r;
    return mix(colour, skin * (1.0 - 0.42 * (p.y + 0.4 * p.x)), cover(distance));
}

vec3 tinted(vec3 colour, ivec2 cell) {
    vec4 over = texelFetch(tint, min(cell, textureSize(tint, 0) - 1), 0);
    return mix(colour, over.rgb, over.a);
}

// Adds the backdrop and the edge: a solid line for a wall, and dashes where the board wraps.
vec4 framed(vec3 colour, vec2 point) {
    vec2 beyond = max(-point, point - vec2(board_size)) * scale;
    float outside = max(beyond.x, beyond.y);
    bool side = beyond.x > beyond.y;
    bool open = side ? wraps.x : wraps.y;
    float dash = abs(fract((side ? point.y : point.x) * min(1.0, scale / (8.0 * line_width))) - 0.5);
    bool drawn = outside < 3.0 * line_width && (!open || (dash < 0.28 && outside > line_width));
    vec3 edge = drawn ? (open ? theme.wrapping_edge : theme.solid_edge) : theme.backdrop;
    return vec4(outside > 0.0 ? edge : colour, 1.0);
}
