#include <gmock/gmock.h>

#include "engine/formats/convert.hpp"
#include "engine/formats/importers.hpp"
#include "tests/support/boards.hpp"

namespace snakelab {
namespace {

using testing::Contains, testing::HasSubstr;

LevelFile tiled_sample(const std::string& name) {
    return must(load_level(source_path("tests/samples/" + name)));
}

std::string tmx_of(const std::string& layers) { return "<map width='3' height='3'>\n" + layers + "</map>"; }
std::string tmx_layer(const std::string& name, const std::string& tiles,
                      const std::string& how = "encoding='csv'") {
    return "<layer name='" + name + "' width='3' height='3'><data " + how + ">" + tiles + "</data></layer>";
}

TEST(Tiled, EveryEncodingGivesTheSameBlocks) {
    for (const char* name : {"tmx/csv.tmx", "tmx/tiles.tmx", "tmx/base64.tmx", "tmx/zlib.tmx", "tmx/gzip.tmx",
                             "tmx/zstd.tmx", "tmx/layers.tmx", "tmx/infinite.tmx", "tmj/csv.tmj",
                             "tmj/zlib.tmj", "tmj/layers.tmj", "tmj/infinite.tmj", "csv/tiled.csv"})
        EXPECT_EQ(rows_of(tiled_sample(name).level), "###### #....# #.##.# #....# ###.##") << name;
}

TEST(Tiled, ListsWhatItGuessedAndLeftOut) {
    for (const char* name : {"tmx/layers.tmx", "tmj/layers.tmj"}) {
        const LevelFile file = tiled_sample(name);
        EXPECT_THAT(file.guesses, Contains("these layers are floor: \"Grass\""));
        for (const char* lost : {"hidden layers: \"Old\"", "1 in \"Things\"", "\"Sky\"", "properties"})
            EXPECT_THAT(file.left_out, Contains(HasSubstr(lost)));
    }
}

TEST(Tiled, PaintedFloorIsNoBlock) {
    const auto rows = [](const std::string& layers) {
        return rows_of(must(import_tiled_xml(tmx_of(layers))).level);
    };
    EXPECT_EQ(rows(tmx_layer("a", "1,1,1,1,2,2,1,1,1")), "### #.. ###");
    EXPECT_EQ(rows(tmx_layer("Floor", "0,0,0,0,2,2,0,0,0") + tmx_layer("Rocks", "1,1,1,0,0,0,0,0,0")),
              "### ... ...");
    EXPECT_EQ(rows(tmx_layer("Ground", "1,0,0,0,0,0,0,0,2147483648")), "#.. ... ...");
}

TEST(Tiled, AFaultHasItsPlaceAndCause) {
    const auto fault = [](const std::string& text) { return error_of(import_tiled_xml(text)); };
    EXPECT_THAT(fault(tmx_of(tmx_layer("a", "1,1"))),
                testing::MatchesRegex("line 2.*\"a\": it has 2 tiles.*"));
    EXPECT_THAT(fault(tmx_of(tmx_layer("a", "1,x"))), HasSubstr("\"x\" is not a tile"));
    EXPECT_THAT(fault(tmx_of(tmx_layer("a", "@@", "encoding='base64'"))), HasSubstr("base64"));
    EXPECT_THAT(fault(tmx_of("")), HasSubstr("no tile layer"));
    EXPECT_THAT(fault("<map width='3'"), HasSubstr("cut short"));
    EXPECT_THAT(fault("<tileset/>"), HasSubstr("not a Tiled map"));
    EXPECT_THAT(fault("<map orientation='hexagonal' width='3' height='3'/>"), HasSubstr("hexagonal"));
    EXPECT_THAT(error_of(import_tiled_json("{\n\"layers\": [")), HasSubstr("line 2"));
    EXPECT_THAT(error_of(import_tiled_json("{\"name\": 1}")), HasSubstr("not a Tiled map"));
}

TEST(Tiled, NothingIsUnpackedBeyondTheStatedSize) {
    for (const char* name : {"zlib", "gzip", "zstd"}) {
        std::string text = must(read_file(source_path("tests/samples/tmx/" + std::string(name) + ".tmx")));
        text.replace(text.rfind("height=\"5\""), 10, "height=\"4\"");
        EXPECT_THAT(error_of(import_tiled_xml(text)), HasSubstr("do not hold 24 tiles"));
    }
    EXPECT_THAT(error_of(import_tiled_xml("<map width='99999' height='3'/>")), HasSubstr("to 1024"));
    EXPECT_THAT(error_of(import_tiled_json(R"({"infinite": true, "layers": [{"chunks": [
        {"x": 0, "y": 0, "width": 1, "height": 1, "data": [1]},
        {"x": 9000000, "y": 9000000, "width": 1, "height": 1, "data": [1]}]}]})")),
                HasSubstr("to 1024"));
    std::string groups;
    for (int i = 0; i < 100; ++i) groups.insert(0, "<group>").append("</group>");
    EXPECT_THAT(error_of(import_tiled_xml(tmx_of(groups))), HasSubstr("too deeply"));
}

TEST(TiledImport, JsonThatIsNestedTooDeeplyIsRefusedWhereItGetsSo) {
    const auto grouped = [](int depth) {
        std::string text = R"({"width": 2, "height": 2, "layers": [)";
        for (int i = 0; i < depth; ++i) text += R"({"type": "group", "name": "\"[[[[", "layers": [)";
        text += R"({"width": 2, "height": 2, "data": [1, 0, 0, 0]})";
        for (int i = 0; i <= depth; ++i) text += "]}";
        return text;
    };
    EXPECT_EQ(rows_of(must(import_tiled_json(grouped(64))).level), "#. ..");
    for (const std::string& text : {grouped(65), grouped(100'000), std::string(4'000'000, '[')})
        EXPECT_THAT(error_of(import_tiled_json(text)), HasSubstr("too deeply"));
}

}  // namespace
}  // namespace snakelab
