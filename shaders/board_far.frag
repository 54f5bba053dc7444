// The board when a cell is only a few pixels wide. Takes four samples, so that a thin snake cannot vanish.

void main() {
    vec2 point = board_point();
    uvec2 texel = uvec2(0u);
    float blocks = 0.0;
    for (int i = 0; i < 4; ++i) {
        uvec2 tap = texelFetch(cells, distant_sample(point, i), 0).xy;
        blocks += (tap.x & 2u) != 0u ? 0.25 : 0.0;
        texel = tap.y >= texel.y ? tap : texel;
    }
    vec3 ground = (texel.x & 3u) == 1u ? theme.no_spawn : theme.floor;
    vec3 colour = mix(ground, (texel.x & 3u) == 3u ? theme.dropped_block : theme.block, blocks);
#ifdef MECHANICS
    uvec2 more = distant_mechanics(point);
    if ((more.x & 255u) != 0u) colour = tile_colour(more.x, distant_column);
#endif
    if ((texel.x >> 8 & 3u) != 0u) colour = portal_colours[texel.x >> 10 & 7u];
    colour = tinted(colour, on_board(ivec2(point)));
    if ((texel.x & 4u) != 0u) colour = unpack_colour(texel.y);
    else if (texel.y != 0u) colour = mix(snakes[owner_of(texel.y)].tail, snakes[owner_of(texel.y)].head, 0.5);
#ifdef MECHANICS
    if ((more.y & 63u) != 0u) colour = item_entry(more.y, item_column).rgb;
#endif
    pixel = framed(colour, point);
}
