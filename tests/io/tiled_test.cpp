#include <gmock/gmock.h>

#include <string>

#include "io/loading.hpp"

namespace taut {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class TiledMap : public LoadingTest {
 protected:
  /// A map of 3 × 1 tiles of 10 pixels.
  [[nodiscard]] std::string with(const std::string& elements, const TiledOptions& options = {}) const {
    return loaded_from(
        "a.tmx",
        R"(<map orientation="orthogonal" width="3" height="1" tilewidth="10" tileheight="10">)" + elements +
            "</map>",
        {.tiled = options});
  }

  static std::string layer(const std::string& name, const std::string& tiles) {
    return "<layer name='" + name + "'><data encoding='csv'>" + tiles + "</data></layer>";
  }

  /// Tile 1 has the property with the first value, and tile 2 with the second.
  static std::string tileset(const std::string& name, const std::string& first, const std::string& second) {
    const auto tile = [&](const std::string& id, const std::string& value) {
      return "<tile id='" + id + "'><properties><property name='" + name + "' value='" + value +
             "'/></properties></tile>";
    };
    return "<tileset firstgid='1'>" + tile("0", first) + tile("1", second) + "</tileset>";
  }
};

TEST_F(TiledMap, GivesTheSameGridFromEveryEncodingAndFromShapes) {
  for (const char* name : {"csv.tmx", "xml.tmx", "base64.tmx", "zlib.tmx", "gzip.tmx", "zstd.tmx",
                           "array.tmj", "infinite.tmj", "objects.tmj", "shapes.tmx"}) {
    EXPECT_EQ(loaded(sample(name)), sample_walls) << name;
  }
}

TEST_F(TiledMap, ThatIsInfiniteSaysWhereItsGridStarts) {
  EXPECT_EQ(load_map(sample("infinite.tmj")).first_tile, (Cell{-2, -3}));
  put("a.tmx", replaced(read_file(sample("shapes.tmx")), R"(chunk x="0")", R"(chunk x="16")"));
  const LoadedMap map = load_map(folder / "a.tmx");
  EXPECT_EQ(map.first_tile, (Cell{0, 0}));
  EXPECT_FALSE(map.grid.is_free({16, 2}));
}

TEST_F(TiledMap, TakesWallsAndCostsFromAnExternalTileset) {
  EXPECT_EQ(loaded(sample("external.tmx")), sample_costs);
  EXPECT_EQ(loaded(sample("external.tmx"), {.tiled = {.property = "class=rock"}}), sample_costs);
  EXPECT_THAT(loaded_from("a.tmx", read_file(sample("external.tmx"))),
              HasSubstr("its tileset 'tiles.tsx': there is no file"));
  put("rock.tx", read_file(sample("rock.tx")));
  put("tiles.tsx",
      R"({"tilewidth": 16, "tiles": [{"id": 2, "properties": [{"name": "Solid", "value": true}]}]})");
  EXPECT_EQ(loaded(folder / "a.tmx"), "1 1 # 1 1/1 1 1 1 1/1 1 1 1 1");
}

TEST_F(TiledMap, BlocksByTheChosenLayersGroupsOrTiles) {
  const std::string layers = layer("A", "1,0,0") + "<group name='G'>" + layer("B", "0,2,0") +
                             layer("A", "0,0,1073741825") + "</group>";
  EXPECT_EQ(with(layers, {.layers = {"b"}}), "1 # 1");
  EXPECT_EQ(with(layers, {.layers = {"G"}}), "1 # #");
  EXPECT_EQ(with(layers, {.layers = {"G/A"}}), "1 1 #");
  EXPECT_EQ(with(layers, {.tiles = {1}}), "# 1 #");
  EXPECT_EQ(with(layers, {.layers = {"G"}, .tiles = {1}}), "1 1 #");
}

TEST_F(TiledMap, BlocksByAPropertyAndItsValue) {
  EXPECT_EQ(with(tileset("walkable", "true", "false") + layer("A", "1,2,0")), "1 # 1");
  const std::string map = tileset("kind", "sea", "land") + layer("A", "1,2,0");
  EXPECT_EQ(with(map, {.property = "kind=sea"}), "# 1 1");
  EXPECT_THAT(with(map, {.property = "kind"}), HasSubstr("neither true nor false"));
  EXPECT_THAT(with(map, {.property = "kind=see"}), HasSubstr("is never 'see'. Its values: 'land', 'sea'"));
}

TEST_F(TiledMap, TakesACellsCostFromItsTopmostTileThatHasOne) {
  const std::string layers = layer("A", "1,1,1") + layer("B", "0,2,3");
  EXPECT_EQ(with(tileset("toll", "0", "0.5") + layers, {.cost_property = "toll"}), "# 0.5 #");
  EXPECT_THAT(with(tileset("cost", "1", "-2") + layers, {.tiles = {3}}), HasSubstr("of tile 2 is '-2'"));
}

TEST_F(TiledMap, TakesCostsFromObjectsOnlyByANamedProperty) {
  const std::string map = layer("Walls", "0,0,1") +
                          "<objectgroup><object x='12' width='15' height='10'><properties>"
                          "<property name='cost' value='4'/></properties></object></objectgroup>";
  EXPECT_EQ(with(map, {.cost_property = "cost"}), "1 4 #");
  EXPECT_EQ(with(map), "1 1 #");
}

TEST_F(TiledMap, KnowsTilesWithHighIds) {
  EXPECT_EQ(with(layer("A", "4095,4096,70000"), {.tiles = {4095, 70000}}), "# 1 #");
}

TEST_F(TiledMap, BlocksEveryCellThatAShapeReachesInto) {
  const auto shape = [&](const std::string& object) {
    return with("<objectgroup name='Walls'>" + object + "</objectgroup>");
  };
  EXPECT_EQ(shape("<object x='10' width='10' height='10'/>"), "1 # 1");
  EXPECT_EQ(shape("<object x='9' y='1' width='2' height='1'/>"), "# # 1");
  EXPECT_EQ(shape("<object x='-50' y='-50' width='500' height='500'/>"), "# # #");
  EXPECT_EQ(shape("<object x='20'><polyline points='0,0 0,10'/></object>"), "1 1 #");
  EXPECT_EQ(shape("<object gid='1' y='10' width='20' height='10'/>"), "# # 1");
}

TEST_F(TiledMap, FillsInObjectsFromTheirTemplates) {
  std::filesystem::create_directory(folder / "kit");
  put("tiles.tsx", read_file(sample("tiles.tsx")));
  put("kit/rock.tx",
      "<template><tileset firstgid='1' source='../tiles.tsx'/>"
      "<object gid='2' width='10' height='10'/></template>");
  put("kit/box.tj",
      R"({"object": {"width": 30, "height": 10, "properties": [{"name": "collides", "value": true}]}})");
  const auto object = [&](const std::string& attributes) {
    return with("<tileset firstgid='50' source='tiles.tsx'/><objectgroup><object " + attributes +
                "/></objectgroup>");
  };
  EXPECT_EQ(object("template='kit/rock.tx' x='10' y='10'"), "1 # 1");
  EXPECT_EQ(object("template='kit/box.tj' width='20'"), "# # 1");
  EXPECT_THAT(object("template='none.tx'"), HasSubstr("its template 'none.tx': there is no file"));
}

TEST_F(TiledMap, ThatIsNotPlainListsItsLayersItsPropertiesAndTheOptions) {
  const auto lists =
      AllOf(HasSubstr("layers: 'Forêt', 'Top'"), HasSubstr("properties: 'kind'"), HasSubstr("--layer NAME"));
  const std::string map = tileset("kind", "a", "b") + layer("Forêt", "1,1,1") + layer("Top", "0,0,0");
  EXPECT_THAT(with(map), lists);
  EXPECT_THAT(with(map, {.layers = {"To"}}), AllOf(HasSubstr("no layer 'To'"), lists));
  EXPECT_THAT(with(map, {.property = "solid"}), HasSubstr("no property 'solid'"));
  EXPECT_THAT(with(map, {.collision = true}), HasSubstr("no tile has a collision shape"));
  EXPECT_THAT(with(tileset("solid", "true", "false") + layer("Walls", "1,2,0")),
              HasSubstr("more than one thing"));
}

TEST_F(TiledMap, OfAnUnknownKindIsRefusedByName) {
  const std::string map = read_file(sample("csv.tmx"));
  EXPECT_THAT(loaded_from("a.tmx", replaced(map, "orthogonal", "polar")), HasSubstr("is 'polar'"));
  EXPECT_EQ(loaded_from("a.tmx", replaced(map, "orthogonal", "isometric")), sample_walls);
  EXPECT_THAT(loaded(sample("tiles.tsx")), HasSubstr("is a Tiled tileset"));
  EXPECT_THAT(loaded_from("a.json", "[[0, 1]]"), HasSubstr("not a Tiled map"));
}

TEST_F(TiledMap, WithBadDataNamesTheLayer) {
  EXPECT_THAT(with(layer("Walls", "1,0")), HasSubstr("layer 'Walls': it has fewer tiles than the 3×1"));
  EXPECT_THAT(with(layer("Walls", "1,0,0,0")), HasSubstr("more tiles"));
  EXPECT_THAT(with(layer("Walls", "1,x,0")), HasSubstr("'x' in row 0, column 1"));
  EXPECT_THAT(with("\n<layer>"), HasSubstr("line 2: the XML is broken"));
}

}  // namespace
}  // namespace taut
