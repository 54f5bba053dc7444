#include <fmt/core.h>

#include <pugixml.hpp>

#include "engine/base/text.hpp"
#include "engine/formats/importers.hpp"
#include "engine/formats/tiled_map.hpp"

namespace snakelab {
namespace {

class TiledXmlReader {
public:
    TiledXmlReader(std::string_view text, TiledMap& map) : text_(text), map_(map) {}

    Result<> read_layers(pugi::xml_node group, const TiledMap::Layer& outer, int depth) {
        if (depth > TiledMap::deepest_group) return fault(group, "the groups are nested too deeply");
        for (const pugi::xml_node node : group.children()) {
            const std::string_view kind = node.name();
            const TiledMap::Layer layer{node.attribute("name").value(),
                                        outer.visible && node.attribute("visible").as_bool(true),
                                        outer.shifted || node.attribute("offsetx").as_double() != 0 ||
                                            node.attribute("offsety").as_double() != 0};
            if (kind == "properties" || !node.child("properties").empty()) map_.skip_properties();
            if (kind == "imagelayer") map_.skip_image(layer.name);
            if (kind == "objectgroup")
                map_.skip_objects(layer.name, std::distance(node.children("object").begin(),
                                                            node.children("object").end()));
            Result<> done;
            if (kind == "group") done = read_layers(node, layer, depth + 1);
            if (kind == "layer") done = read_tile_layer(node, layer);
            if (!done) return done;
        }
        return {};
    }

private:
    std::unexpected<Error> fault(pugi::xml_node node, std::string cause) const {
        return fail_at_byte(std::move(cause), text_, node.offset_debug());
    }

    Result<> read_tile_layer(pugi::xml_node node, const TiledMap::Layer& layer) {
        map_.add_layer(layer);
        const pugi::xml_node data = node.child("data");
        if (data.empty()) return fault(node, fmt::format("layer {} has no <data>", in_quotes(layer.name)));
        if (!node.root().child("map").attribute("infinite").as_bool()) return read_tiles(node, data, data);
        for (const pugi::xml_node chunk : data.children("chunk"))
            if (auto done = read_tiles(chunk, data, chunk); !done) return done;
        return {};
    }

    /// `sized` gives the extent, `data` the encoding, and `content` the tiles.
    Result<> read_tiles(pugi::xml_node sized, pugi::xml_node data, pugi::xml_node content) {
        const TiledMap::Extent extent{sized.attribute("x").as_llong(), sized.attribute("y").as_llong(),
                                      sized.attribute("width").as_llong(),
                                      sized.attribute("height").as_llong()};
        const std::string_view encoding = data.attribute("encoding").value();
        TiledMap::Numbers numbers;
        for (const pugi::xml_node tile : content.children("tile")) {
            const std::string_view gid = tile.attribute("gid").as_string("0");
            const auto number = parse_integer<std::uint32_t>(gid);
            if (!number) return fault(tile, in_quotes(gid) + " is not a tile number");
            numbers.push_back(*number);
        }
        std::string text;
        for (const pugi::xml_node piece : content.children()) text += piece.value();
        const Result<> done =
            encoding.empty()
                ? map_.add_tiles(extent, std::move(numbers))
                : map_.add_encoded_tiles(extent, text, encoding, data.attribute("compression").value());
        if (!done) return fault(content, done.error().cause);
        return {};
    }

    std::string_view text_;
    TiledMap& map_;
};

}  // namespace

Result<LevelFile> import_tiled_xml(std::string_view text) {
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(text.data(), text.size());
    if (!parsed)
        return fail_at_byte("the XML is damaged or cut short: " + lowered(parsed.description()), text,
                            parsed.offset);
    const pugi::xml_node root = document.child("map");
    if (root.empty())
        return fail(fmt::format("this is not a Tiled map: it starts with {}, not \"map\"",
                                in_quotes(document.document_element().name())));
    Result<TiledMap> map = TiledMap::create(
        {root.attribute("orientation").as_string("orthogonal"), root.attribute("infinite").as_bool(),
         root.attribute("width").as_llong(), root.attribute("height").as_llong()});
    if (!map) return fail_at_byte(map.error().cause, text, root.offset_debug());
    return TiledXmlReader(text, *map).read_layers(root, {}, 0).and_then([&] { return map->level(); });
}

}  // namespace snakelab
