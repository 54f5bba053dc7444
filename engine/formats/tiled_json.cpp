#include <fmt/core.h>

#include <limits>
#include <nlohmann/json.hpp>

#include "engine/base/text.hpp"
#include "engine/formats/importers.hpp"
#include "engine/formats/tiled_map.hpp"

namespace snakelab {
namespace {

/// The library's message, without the code and the place that it starts with.
std::string json_cause(const nlohmann::json::exception& error, std::string_view after) {
    const std::string_view message = error.what();
    const std::string_view cause = message.substr(message.find(after) + after.size());
    return std::string(cause.substr(0, cause.find("; last read")).substr(0, 200));
}

/// Comes before the parser, which would first build all of a text that is megabytes of brackets.
Result<> check_json_depth(std::string_view text) {
    // A group takes an object and a list, and what it holds takes a few more.
    constexpr int deepest = 2 * TiledMap::deepest_group + 64;
    int depth = 0;
    bool in_string = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '"') in_string = !in_string;
        if (c == '\\') ++at;
        if (in_string) continue;
        if (c == '[' || c == '{') ++depth;
        if (c == ']' || c == '}') --depth;
        if (depth > deepest) return fail_at_byte("the groups or lists are nested too deeply", text, at);
    }
    return {};
}

/// Programs that write JSON do not always tell 6 from 6.0.
std::int64_t whole_member(const nlohmann::json& object, const char* key) {
    constexpr double largest = 1e15;
    return static_cast<std::int64_t>(std::clamp(object.value(key, 0.0), -largest, largest));
}

Result<> read_json_tiles(const nlohmann::json& layer, const nlohmann::json& part, TiledMap& map) {
    const TiledMap::Extent extent{whole_member(part, "x"), whole_member(part, "y"),
                                  whole_member(part, "width"), whole_member(part, "height")};
    const nlohmann::json& data = part.at("data");
    if (data.is_string())
        return map.add_encoded_tiles(extent, data.get_ref<const std::string&>(),
                                     layer.value("encoding", "base64"), layer.value("compression", ""));
    TiledMap::Numbers numbers;
    for (const nlohmann::json& tile : data) {
        const auto number = tile.get<double>();
        if (number < 0 || number > std::numeric_limits<std::uint32_t>::max() || number != std::floor(number))
            return fail(fmt::format("layer {}: {} is not a tile number", in_quotes(layer.value("name", "")),
                                    number_text(number)));
        numbers.push_back(static_cast<std::uint32_t>(number));
    }
    return map.add_tiles(extent, std::move(numbers));
}

Result<> read_json_tile_layer(const nlohmann::json& layer, TiledMap& map) {
    if (!layer.contains("chunks")) return read_json_tiles(layer, layer, map);
    for (const nlohmann::json& chunk : layer.at("chunks"))
        if (auto done = read_json_tiles(layer, chunk, map); !done) return done;
    return {};
}

Result<> read_json_layers(const nlohmann::json& group, const TiledMap::Layer& outer, int depth,
                          TiledMap& map) {
    if (depth > TiledMap::deepest_group) return fail("the groups are nested too deeply");
    if (group.contains("properties")) map.skip_properties();
    if (!group.contains("layers")) return {};
    for (const nlohmann::json& node : group.at("layers")) {
        const std::string kind = node.value("type", "tilelayer");
        const TiledMap::Layer layer{
            node.value("name", ""), outer.visible && node.value("visible", true),
            outer.shifted || node.value("offsetx", 0.0) != 0 || node.value("offsety", 0.0) != 0};
        if (node.contains("properties")) map.skip_properties();
        if (kind == "imagelayer") map.skip_image(layer.name);
        if (kind == "objectgroup" && node.contains("objects"))
            map.skip_objects(layer.name, std::ssize(node.at("objects")));
        Result<> done;
        if (kind == "group") done = read_json_layers(node, layer, depth + 1, map);
        if (kind == "tilelayer") {
            map.add_layer(layer);
            done = read_json_tile_layer(node, map);
        }
        if (!done) return done;
    }
    return {};
}

}  // namespace

Result<LevelFile> import_tiled_json(std::string_view text) {
    if (auto shallow = check_json_depth(text); !shallow) return fail(shallow.error());
    try {
        const auto root = nlohmann::json::parse(text, nullptr, true, true);
        if (!root.contains("layers"))
            return fail(
                "this is not a Tiled map, the one kind of JSON that Snakelab reads: it has no \"layers\"");
        Result<TiledMap> map =
            TiledMap::create({root.value("orientation", "orthogonal"), root.value("infinite", false),
                              whole_member(root, "width"), whole_member(root, "height")});
        if (!map) return fail(map.error());
        return read_json_layers(root, {}, 0, *map).and_then([&] { return map->level(); });
    } catch (const nlohmann::json::parse_error& error) {
        return fail_at_byte("the JSON is damaged or cut short: " + json_cause(error, ": "), text,
                            error.byte - 1);
    } catch (const nlohmann::json::exception& error) {
        return fail("this is not a map as Tiled writes it: " + json_cause(error, "] "));
    }
}

}  // namespace snakelab
