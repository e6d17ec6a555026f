// What Tiled's tiles and objects inherit from classes, tiles and templates.

#include <filesystem>
#include <string>

#include "io/tiled_forms.hpp"

namespace taut {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class TiledProperties : public TiledFormsTest {
 protected:
  void put_project(const std::string& name, const std::string& types) const {
    put(name, json("{'folders': ['.'], 'propertyTypes': [" + types + "]}"));
  }

  static std::string crate_class(const std::string& uses, const std::string& is_solid = "true") {
    return "{'name': 'Crate', 'type': 'class', 'useAs': [" + uses +
           "], 'members': [{'name': 'solid', 'type': 'bool', 'value': " + is_solid + "}]}";
  }

  /// A crate, a crate that is not solid, a solid tile of no class, and a plain tile.
  const std::string tmx_crates =
      "<tileset firstgid='1'><tile id='0' type='Crate'/>"
      "<tile id='1' class='Crate'><properties><property name='solid' value='false'/></properties></tile>"
      "<tile id='2'><properties><property name='solid' value='true'/></properties></tile></tileset>";
  const std::string json_crates =
      "'tilesets': [{'firstgid': 1, 'tiles': [{'id': 0, 'type': 'Crate'},"
      "{'id': 1, 'class': 'Crate', 'properties': [{'name': 'solid', 'value': false}]},"
      "{'id': 2, 'properties': [{'name': 'solid', 'value': true}]}]}], ";

  [[nodiscard]] std::string crates(const TiledOptions& options = {}) const {
    return from_both(tmx_crates + tmx_tiles("1,2,3,4"), json_crates + json_tiles("1,2,3,4"), options);
  }
};

TEST_F(TiledProperties, ComeFromTheClassInTheNearestProject) {
  EXPECT_EQ(crates(), "..#.");
  put_project("game.tiled-project", crate_class("'tile'"));
  EXPECT_EQ(crates(), "#.#.");

  std::filesystem::create_directories(folder / "levels/forest");
  map_name = "levels/forest/map";
  EXPECT_EQ(crates(), "#.#.");
  put_project("levels/other.tiled-project", crate_class("'tile'", "false"));
  EXPECT_EQ(crates(), "..#.");
  EXPECT_EQ(crates({.project = folder / "game.tiled-project"}), "#.#.");
}

TEST_F(TiledProperties, ComeOnlyFromAClassThatIsDefinedForThatUse) {
  put_project("game.tiled-project", crate_class("'layer', 'object'"));
  EXPECT_EQ(crates(), "..#.");
  EXPECT_EQ(from_both(tmx_objects("<object type='Crate' x='16' width='16' height='16'/>"),
                      json_objects("{'type': 'Crate', 'x': 16, 'width': 16, 'height': 16}")),
            ".#..");
}

TEST_F(TiledProperties, ComeFromTheObjectTypesOfAnOlderProject) {
  put("types.xml",
      "<objecttypes><objecttype name='Crate'><property name='solid' type='bool' default='true'/>"
      "</objecttype></objecttypes>");
  put("types.json",
      json("[{'name': 'Bush'}, {'name': 'Crate', 'properties': [{'name': 'solid', 'value': true}]}]"));
  for (const std::string file : {"types.xml", "types.json"}) {
    put("game.tiled-project", json("{'objectTypesFile': '" + file + "'}"));
    EXPECT_EQ(crates(), "#.#.") << file;
  }
}

TEST_F(TiledProperties, IncludeACostFromAClass) {
  put_project(
      "game.tiled-project",
      "{'name': 'Crate', 'type': 'class', 'useAs': ['tile'], 'members': [{'name': 'cost', 'value': 5}]}");
  EXPECT_EQ(crates(), "55#.");
}

TEST_F(TiledProperties, NameAProjectThatIsAmbiguousOrBroken) {
  const std::string map = tmx_crates + tmx_tiles("1,2,3,4");
  put_project("a.tiled-project", crate_class("'tile'"));
  put_project("b.tiled-project", "");
  put("._a.tiled-project", "a resource fork");
  EXPECT_EQ(from_tmx(map), "#.#.");
  put_project("b.tiled-project", crate_class("'tile'", "false"));
  EXPECT_THAT(from_tmx(map), AllOf(HasSubstr("both define its class 'Crate'"), HasSubstr("--project FILE")));
  put("b.tiled-project", "{");
  EXPECT_THAT(from_tmx(map), HasSubstr("b.tiled-project': the JSON is broken"));
  EXPECT_EQ(from_tmx(tmx_tiles("1,0,0,0"), {.tiles = {1}}), "#...")
      << "A map without classes needs no project";
  EXPECT_THAT(from_tmx(map, {.project = folder / "map.tmx"}), HasSubstr("not a Tiled project"));
}

TEST_F(TiledProperties, OfAnObjectOverrideThoseOfItsTile) {
  put_project("game.tiled-project", crate_class("'tile'"));
  const std::string tmx = tmx_crates + tmx_objects(
                                           "<object gid='1' x='0' y='16'/><object gid='1' type='Ghost' "
                                           "x='16' y='16'/><object gid='3' x='32' y='16'/>"
                                           "<object gid='3' x='48' y='16'><properties><property name='solid' "
                                           "value='false'/></properties></object>");
  const std::string keys =
      json_crates +
      json_objects(
          "{'gid': 1, 'type': '', 'x': 0, 'y': 16}, {'gid': 1, 'type': 'Ghost', 'x': 16, 'y': 16},"
          "{'gid': 3, 'x': 32, 'y': 16}, {'gid': 3, 'x': 48, 'y': 16, 'properties': [{'name': 'solid', "
          "'value': false}]}");
  EXPECT_EQ(from_both(tmx, keys), "#.#.");
  EXPECT_EQ(from_both(tmx, keys, {.property = "class=Crate"}), "#...");
  EXPECT_EQ(from_both(tmx, keys, {.tiles = {3}}), "..##");
}

TEST_F(TiledProperties, HaveMembersThatAPathNames) {
  const std::string tmx =
      "<tileset firstgid='1'><tile id='0'><properties><property name='body' type='class' propertytype='Body'>"
      "<properties><property name='type' value='static'/><property name='data' type='class' "
      "propertytype='Data'>"
      "<properties><property name='toll' value='3'/></properties></property></properties></property>"
      "</properties></tile><tile id='1'><properties><property name='body' type='class' propertytype='Body'/>"
      "</properties></tile></tileset>" +
      tmx_tiles("1,2,0,0");
  const std::string keys =
      "'tilesets': [{'firstgid': 1, 'tiles': [{'id': 0, 'properties': [{'name': 'body', 'type': 'class',"
      "'propertytype': 'Body', 'value': {'type': 'static', 'data': {'toll': 3}}}]},"
      "{'id': 1, 'properties': [{'name': 'body', 'type': 'class', 'propertytype': 'Body', 'value': "
      "{}}]}]}], " +
      json_tiles("1,2,0,0");
  EXPECT_EQ(from_both(tmx, keys, {.property = "body.type=static"}), "#...");
  EXPECT_EQ(from_both(tmx, keys, {.cost_property = "body.data.toll"}), "3...");
  EXPECT_THAT(from_json(keys, {.property = "body"}), HasSubstr("'body.data.toll', 'body.type'"));

  // A member that is set replaces the outer class's value for it, so its own members have their own defaults.
  put_project(
      "game.tiled-project",
      "{'name': 'Body', 'type': 'class', 'useAs': ['property'], 'members': [{'name': 'data', 'type': 'class',"
      "'propertyType': 'Data', 'value': {'hard': false}}]},"
      "{'name': 'Data', 'type': 'class', 'members': [{'name': 'hard', 'value': true}, {'name': 'toll', "
      "'value': 7}]}");
  EXPECT_EQ(from_both(tmx, keys, {.cost_property = "body.data.toll"}), "37..");
  EXPECT_EQ(from_both(tmx, keys, {.property = "body.data.hard"}), "#...");
}

TEST_F(TiledProperties, OfAClassThatContainsItselfAreRefused) {
  put_project("game.tiled-project",
              "{'name': 'Crate', 'type': 'class', 'useAs': ['tile', 'property'],"
              "'members': [{'name': 'inner', 'type': 'class', 'propertyType': 'Crate', 'value': {}}]}");
  EXPECT_THAT(from_tmx(tmx_crates), HasSubstr("contains itself"));
}

TEST_F(TiledProperties, AreReadInTheOldJsonFormToo) {
  EXPECT_EQ(from_json(json_objects("{'x': 16, 'width': 16, 'height': 16, 'properties': {'solid': true}}")),
            ".#..");
}

class TiledTemplate : public TiledFormsTest {
 protected:
  TiledTemplate() {
    std::filesystem::create_directory(folder / "kit");
    put("props.tsx", "<tileset" + props);
    put("kit/rock.tx",
        "<template><tileset firstgid='1' source='../props.tsx'/><object gid='2' width='32' "
        "height='16'/></template>");
  }

  const std::string props =
      " name='props' tilewidth='16' tilecount='2'><tile id='1'><properties>"
      "<property name='solid' value='true'/></properties></tile></tileset>";
  const std::string tmx_rock = tmx_objects("<object template='kit/rock.tx' x='16' y='16'/>");
  const std::string json_rock = json_objects("{'template': 'kit/rock.tx', 'x': 16, 'y': 16}");
};

TEST_F(TiledTemplate, FindsItsTilesetEmbeddedInTheMap) {
  const std::string tmx = "<tileset firstgid='1' name='grass'/><tileset firstgid='9'" + props + tmx_rock;
  const std::string keys =
      "'tilesets': [{'firstgid': 1, 'name': 'grass'}, {'firstgid': 9, 'name': 'props', 'tilecount': 2,"
      "'tiles': [{'id': 1, 'properties': [{'name': 'solid', 'value': true}]}]}], " +
      json_rock;
  EXPECT_EQ(from_both(tmx, keys), ".##.");
  EXPECT_EQ(from_both(tmx, keys, {.tiles = {10}}), ".##.");
  std::filesystem::remove(folder / "props.tsx");
  EXPECT_EQ(from_both(tmx, keys, {.tiles = {10}}), ".##.");
}

TEST_F(TiledTemplate, BringsATilesetThatTheMapLacks) {
  EXPECT_EQ(from_both(tmx_rock, json_rock), ".##.");
  const std::string namesake = "<tileset firstgid='1' name='props' tilecount='40'/>";
  EXPECT_EQ(from_tmx(namesake + tmx_tiles("2,2,2,2") + tmx_rock), ".##.");
  std::filesystem::remove(folder / "props.tsx");
  EXPECT_THAT(from_tmx(tmx_rock),
              HasSubstr("its template 'kit/rock.tx': its tileset 'props.tsx': there is no file"));
}

TEST_F(TiledTemplate, GivesWayToTheObjectsOwnShapeAndProperties) {
  put("kit/fence.tx",
      "<template><object type='Fence'><properties><property name='solid' value='true'/></properties>"
      "<polygon points='0,0 48,0 48,16'/></object></template>");
  const auto fence = [&](const std::string& elements, const std::string& keys, const TiledOptions& options) {
    return from_both(
        tmx_objects("<object template='kit/fence.tx' width='16' height='16'>" + elements + "</object>"),
        json_objects("{'template': 'kit/fence.tx', 'width': 16, 'height': 16, " + keys + "}"), options);
  };
  EXPECT_EQ(fence("", "'type': ''", {.property = "class=Fence"}), "###.");
  EXPECT_EQ(fence("<ellipse/>", "'ellipse': true", {}), "#...");
  EXPECT_EQ(fence("<properties><property name='solid' value='false'/></properties>",
                  "'properties': [{'name': 'solid', 'value': false}]", {.property = "solid"}),
            "....");
}

TEST_F(TiledTemplate, MayBeACollisionShape) {
  put("kit/beam.tx", "<template><object width='32' height='8'/></template>");
  put("kit/beams.tsx",
      "<tileset tilewidth='16'><tile id='0'><objectgroup><object template='beam.tx' x='0' "
      "y='4'/></objectgroup>"
      "</tile></tileset>");
  EXPECT_EQ(from_tmx("<tileset firstgid='1' source='kit/beams.tsx'/>" + tmx_tiles("0,1,0,0")), ".##.");
}

}  // namespace
}  // namespace taut
