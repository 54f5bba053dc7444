// The board in full detail. A pixel looks only at its own cell, and at whether its neighbours are blocks.

uniform bool grid;
uniform int look;          // 0 smooth, 1 squares, 2 beads.

float box(vec2 p, float half_side, float radius) {
    vec2 q = abs(p) - half_side + radius;
    return length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - radius;
}

// A rounded tile that runs on into its neighbours where `joined` says so.
float slab(vec2 p, bvec2 joined, float half_side, float radius) {
    return box(p * vec2(not(joined)), half_side, radius);
}

bool is_block(ivec2 cell) { return (texelFetch(cells, on_board(cell), 0).x & 2u) != 0u; }

vec3 with_block(vec3 colour, uint ground, ivec2 cell, vec2 p) {
    ivec2 toward = ivec2(p.x < 0.0 ? -1 : 1, p.y < 0.0 ? -1 : 1);
    bvec2 joined = bvec2(is_block(cell + ivec2(toward.x, 0)), is_block(cell + ivec2(0, toward.y)));
    float distance = slab(p, joined, 0.5, 0.22);
    float relief = joined.y || abs(p.y) < 0.38 ? 1.0 : p.y < 0.0 ? 1.2 : 0.74;
    vec3 face = ((ground & 1u) != 0u ? theme.dropped_block : theme.block) * relief;
    return mix(colour, face, cover(distance - 0.5 / scale));
}

vec3 with_portal(vec3 colour, uint ground, vec2 p) {
    uint role = ground >> 8 & 3u;
    vec3 glow = portal_colours[ground >> 10 & 7u];
    bvec2 joined = bvec2((ground >> (p.x > 0.0 ? 14 : 16) & 1u) != 0u, (ground >> (p.y > 0.0 ? 15 : 13) & 1u) != 0u);
    float distance = slab(p, joined, role == 3u ? 0.34 : 0.47, role == 1u ? 0.47 : 0.2);
    vec3 inside = role == 3u ? colour : glow * mix(0.62, 0.14, clamp(-distance * 2.6, 0.0, 1.0));
    vec3 portal = mix(glow, inside, cover(distance + 0.1));
    return mix(colour, portal, cover(distance));
}

// The body runs through a cell's middle, from the cell behind to the cell ahead. `along` counts from there.
vec2 on_body(float along, vec2 behind, vec2 ahead) { return along > 0.0 ? behind * along : ahead * -along; }

// A snake's number, upright on a disc. `p` is from the disc's middle.
vec3 with_badge(vec3 colour, Snake snake, float size, vec2 p) {
    float digit = textureLod(shapes, vec3(clamp(p / size + 0.5, 0.1, 0.9), FIRST_DIGIT + snake.digit - 1), 0.0).r;
    float dark = abs(float(snake.dark_badge) - cover(digit * size));
    return mix(colour, mix(theme.snake_eye, theme.backdrop, dark), cover(length(p) - BADGE_RADIUS * size));
}

vec3 with_snake(vec3 colour, uvec2 texel, vec2 p) {
    Snake snake = snakes[owner_of(texel.y)];
    vec2 behind = way(texel.y & 3u);
    vec2 ahead = way(texel.y >> 2 & 3u);
    uint serial = texel.y >> 4 & 0x3fffffu;
    float index = float((snake.head_serial - serial) & 0x3fffffu);
    float first = snake.ends.x - index;
    float last = snake.ends.y - index;

    float back = clamp(max(dot(p, behind), 0.0), first, last);
    float front = clamp(min(-dot(p, ahead), 0.0), first, last);
    float to_back = length(p - on_body(back, behind, ahead));
    float to_front = length(p - on_body(front, behind, ahead));
    float along = to_back < to_front ? back : front;
    float off_centre = min(to_back, to_front);
    float from_head = along - first;

    float thickness = mix(0.24, 0.37, clamp((last - along) / 3.0, 0.0, 1.0));
    float distance = off_centre - (look == 0 ? thickness : look == 1 ? 0.2 : 0.09);
    float corner = look == 1 ? 0.13 : 0.42;
    float bead = box(p - on_body(clamp(0.0, first, last), behind, ahead), 0.42, corner);
    float shade = look == 0 ? 1.08 - 1.5 * off_centre * off_centre : mix(0.72, 1.0, cover(bead));
    if (look != 0) distance = min(distance, bead);

    vec2 from_face = p - on_body(first, behind, ahead);
    float head = box(from_face, 0.45, look == 1 ? 0.2 : 0.45);
    float stripe = 0.5 + 0.5 * cos((float(serial & 3u) - along) * 1.5708);
    vec3 skin = mix(snake.head, snake.tail, min(from_head / 14.0, 1.0) * (0.74 + 0.26 * stripe)) * shade;
    skin = mix(skin, snake.crashed ? theme.crash : snake.head, cover(head));

    vec2 facing = first > 0.0 ? -behind : ahead;
    vec2 face = vec2(dot(from_face, facing), abs(dot(from_face, vec2(-facing.y, facing.x))));
    skin = mix(skin, theme.snake_eye, cover(length(face - vec2(0.1, 0.2)) - 0.15));
    skin = mix(skin, theme.backdrop, cover(length(face - vec2(0.14, 0.2)) - 0.085));

    colour = mix(colour, skin, cover(min(distance, head)));
#if SNAKES > 1
    // It rides on the neck, or behind the eyes of a snake that has none.
    float neck = clamp(last - first, 0.0, 1.0);
    vec2 from_badge = p - on_body(first + mix(0.23, 1.0, neck), behind, ahead);
    if (snake.digit > 0) colour = with_badge(colour, snake, mix(0.58, 1.0, neck), from_badge);
#endif
    return colour;
}

void main() {
    vec2 point = board_point();
    ivec2 cell = on_board(ivec2(point));
    vec2 p = point - vec2(cell) - 0.5;
    uvec2 texel = texelFetch(cells, cell, 0).xy;

    vec3 colour = ((cell.x + cell.y) & 1) == 0 ? theme.floor : theme.floor_alternate;
    if ((texel.x & 3u) == 1u) colour = theme.no_spawn * (fract((p.x + p.y) * 2.0) < 0.3 ? 1.22 : 1.0);
#ifdef MECHANICS
    uvec2 more = texelFetch(mechanics, cell, 0).xy;
    vec3 bare = colour;
#endif
    if ((texel.x & 2u) != 0u) colour = with_block(colour, texel.x, cell, p);
#ifdef MECHANICS
    vec4 tile = with_tiles(colour, bare, more.x, p);
    colour = with_path(tile.rgb, more.x, p);
#endif
    if (grid && (0.5 + min(p.x, p.y)) * scale < line_width) colour += theme.grid_contrast;
    if ((texel.x >> 8 & 3u) != 0u) colour = with_portal(colour, texel.x, p);
#ifdef MECHANICS
    // A tile's marks show through a heat map.
    colour = mix(tinted(colour, cell), colour, 0.7 * tile.a);
#else
    colour = tinted(colour, cell);
#endif
    if ((texel.x & 4u) != 0u) colour = with_item(colour, float(texel.x >> 3 & 31u), unpack_colour(texel.y), p);
    else if (texel.y != 0u) colour = with_snake(colour, texel, p);
#ifdef MECHANICS
    colour = with_moving_items(colour, more, p);
#endif
    pixel = framed(colour, point);
}
