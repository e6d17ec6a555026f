// Walls are where Tiled draws the tiles and shapes.

#include <algorithm>
#include <string>

#include "io/tiled_forms.hpp"

namespace taut {
namespace {

using testing::HasSubstr;

class TiledPlacement : public TiledFormsTest {
 protected:
  /// Some attributes and elements, and the same as keys.
  struct Forms {
    std::string attributes;
    std::string elements;
    std::string keys;
  };

  static Forms image_size(int x, int y) {
    const std::string across = std::to_string(x);
    const std::string down = std::to_string(y);
    return {"tilewidth='" + across + "' tileheight='" + down + "'", "",
            "'tilewidth': " + across + ", 'tileheight': " + down};
  }

  static Forms with(Forms forms, const Forms& more) {
    forms.attributes += ' ' + more.attributes;
    forms.elements += more.elements;
    forms.keys += ", " + more.keys;
    return forms;
  }

  static Forms word(const std::string& name, const std::string& value) {
    return {name + "='" + value + "'", "", "'" + name + "': '" + value + "'"};
  }

  static Forms number(const std::string& name, double value) {
    return {name + "='" + std::to_string(value) + "'", "", "'" + name + "': " + std::to_string(value)};
  }

  static Forms box(double x, double y, double across, double down) {
    return with(with(number("x", x), number("y", y)), with(number("width", across), number("height", down)));
  }

  static std::string tmx_object(const Forms& object) {
    return "<object " + object.attributes + ">" + object.elements + "</object>";
  }

  /// Gives the map a tileset, whose tile 1 has this collision shape.
  void use_tileset(const Forms& tileset, const Forms& shape = box(0, 0, 1, 1)) {
    tmx_tileset_ = "<tileset firstgid='1' " + tileset.attributes + ">" + tileset.elements +
                   "<tile id='0'><objectgroup>" + tmx_object(shape) + "</objectgroup></tile></tileset>";
    json_tileset_ = "'tilesets': [{'firstgid': 1, " + tileset.keys +
                    ", 'tiles': [{'id': 0, 'objectgroup': {'objects': [{" + shape.keys + "}]}}]}], ";
  }

  [[nodiscard]] std::string walls_of_tiles(const std::string& tiles, const TiledOptions& options = {},
                                           Point offset = {}) const {
    return in_group(tmx_tiles(tiles), json_tiles(tiles), options, offset);
  }

  [[nodiscard]] std::string walls_of(const Forms& object, const TiledOptions& options,
                                     Point offset = {}) const {
    return in_group(tmx_objects(tmx_object(object)), json_objects("{" + object.keys + "}"), options, offset);
  }

  void be_isometric() {
    orientation = "isometric";
    tile_width = 32;
    width = height = 4;
  }

  const TiledOptions everything{.layers = {"Level"}};
  const TiledOptions collision{.collision = true};
  const Forms of_tile_one{"gid='1'", "", "'gid': 1"};
  const Forms capsule{"", "<capsule/>", "'capsule': true"};

 private:
  [[nodiscard]] std::string in_group(const std::string& elements, const std::string& keys,
                                     const TiledOptions& options, Point offset) const {
    const Forms group =
        with(word("name", "Level"), with(number("offsetx", offset.x), number("offsety", offset.y)));
    return from_both(tmx_tileset_ + "<group " + group.attributes + ">" + elements + "</group>",
                     json_tileset_ + "'layers': [{'type': 'group', " + group.keys + ", " + keys + "}]",
                     options);
  }

  std::string tmx_tileset_;
  std::string json_tileset_;
};

TEST_F(TiledPlacement, ScalesATileThatIsDrawnAtTheGridsSize) {
  height = 2;
  use_tileset(image_size(32, 32), box(0, 0, 32, 32));
  EXPECT_EQ(walls_of_tiles("0,0,0,0,0,1,0,0"), ".##./.##.");
  use_tileset(with(image_size(32, 32), word("tilerendersize", "grid")), box(0, 0, 32, 32));
  EXPECT_EQ(walls_of_tiles("0,0,0,0,0,1,0,0"), "..../.#..");
}

TEST_F(TiledPlacement, CentersAnImageThatKeepsItsProportions) {
  use_tileset(with(image_size(8, 8), word("fillmode", "preserve-aspect-fit")), box(0, 0, 8, 8));
  EXPECT_EQ(walls_of(with(of_tile_one, box(0, 16, 48, 16)), everything), ".#..");
  EXPECT_EQ(walls_of(with(of_tile_one, box(0, 16, 48, 16)), collision), ".#..");
}

TEST_F(TiledPlacement, FollowsAShapeOutOfItsTileAndThroughFlips) {
  use_tileset(image_size(16, 16), box(0, 0, 40, 16));
  EXPECT_EQ(walls_of_tiles("0,1,0,0"), ".###");
  EXPECT_EQ(walls_of_tiles("0,0,2147483649,0"), "###.");
  width = 1;
  height = 4;
  EXPECT_EQ(walls_of_tiles("0,536870913,0,0"), "./#/#/#");
}

TEST_F(TiledPlacement, KeepsAShapeThatBarelyLeavesItsCellInIt) {
  use_tileset(image_size(16, 16), box(-0.5, -0.25, 17.5, 17));
  EXPECT_EQ(walls_of_tiles("0,1,0,0"), ".#..");
  use_tileset(image_size(16, 16), box(0, 0, 18, 16));
  EXPECT_EQ(walls_of_tiles("0,1,0,0"), ".##.");
  use_tileset(image_size(16, 16), box(16, 0, 0, 16));
  EXPECT_EQ(walls_of_tiles("0,1,0,0"), ".#..") << "A line along the tile's edge";
}

TEST_F(TiledPlacement, MovesTilesAndObjectsAlikeByTheirGroupsOffset) {
  use_tileset(image_size(16, 16), box(0, 0, 16, 16));
  const Forms object = with(of_tile_one, box(16, 16, 16, 16));
  for (const auto& [x, walls] :
       {std::pair{32.0, "...#"}, {-16, "#..."}, {8, ".##."}, {-20, "#..."}, {64, "...."}}) {
    for (const TiledOptions& options : {everything, collision, TiledOptions{.tiles = {1}}}) {
      EXPECT_EQ(walls_of_tiles("0,1,0,0", options, {x, 0}), walls) << x;
      EXPECT_EQ(walls_of(object, options, {x, 0}), walls) << x;
    }
  }
  EXPECT_EQ(walls_of_tiles("0,1,0,0", everything, {-1, 0}), ".#..") << "A nudge for looks";
  EXPECT_EQ(walls_of_tiles("0,1,0,0", everything, {0, 1e11}), "....");
}

TEST_F(TiledPlacement, TakesACostFromTheTileOverTheCellsCenter) {
  EXPECT_EQ(
      from_tmx("<tileset firstgid='1'><tile id='0'><properties><property name='cost' value='4'/></properties>"
               "</tile></tileset><layer offsetx='20'><data encoding='csv'>1,0,1,1</data></layer>",
               {.cost_property = "cost"}),
      ".4.4");
}

TEST_F(TiledPlacement, RoundsTheEndsOfACapsule) {
  width = 14;
  height = 8;
  const std::string ends = ".############./";
  EXPECT_EQ(walls_of(with(box(0, 0, 224, 128), capsule), everything),
            ends + repeated("##############/", 6) + ends.substr(0, 14));
  width = height = 12;
  const std::string disc = walls_of(with(box(0, 0, 192, 192), capsule), everything);
  EXPECT_EQ(std::count(disc.begin(), disc.end(), '#'), 132);
}

TEST_F(TiledPlacement, PutsAnIsometricShapeOnTheTilesetsGrid) {
  be_isometric();
  const Forms grid{"", "<grid orientation='isometric' width='32' height='16'/>",
                   "'grid': {'orientation': 'isometric', 'width': 32, 'height': 16}"};
  const std::string tiles = "0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0";
  use_tileset(with(image_size(64, 48), grid), box(0, -16, 32, 32));
  EXPECT_EQ(walls_of_tiles(tiles), "..../.##./.##./....");
  use_tileset(with(image_size(32, 48), grid), box(0, 0, 16, 16));
  EXPECT_EQ(walls_of_tiles(tiles), "..../..../.#../....");
  EXPECT_EQ(walls_of(with(of_tile_one, box(32, 48, 32, 48)), collision), "..../..../.#../....");

  // Without that grid the shape is in the image's pixels: here, one cell up the screen.
  use_tileset(image_size(32, 48), box(14, 22, 4, 4));
  EXPECT_EQ(walls_of_tiles(tiles), "..../#.../..../....");
}

TEST_F(TiledPlacement, StandsAnIsometricObjectWhereItsImageIs) {
  be_isometric();
  const Forms tree = with(of_tile_one, box(48, 48, 32, 64));
  use_tileset(image_size(32, 64));
  EXPECT_EQ(walls_of(tree, everything), "..../..../..#./....");
  EXPECT_EQ(walls_of(with(of_tile_one, box(48, 48, 64, 128)), everything), "..../.##./.##./....");
  EXPECT_EQ(walls_of(tree, everything, {16, 8}), "..../..../...#/....");
  use_tileset(
      with(image_size(32, 64), {"", "<tileoffset x='0' y='-16'/>", "'tileoffset': {'x': 0, 'y': -16}"}));
  EXPECT_EQ(walls_of(tree, everything), "..../.#../..../....");
  use_tileset(with(image_size(32, 16), word("objectalignment", "center")));
  EXPECT_EQ(walls_of(with(of_tile_one, box(32, 32, 32, 16)), everything), "..../.##./.##./....");
}

TEST_F(TiledPlacement, TurnsAndMovesIsometricThingsOnTheScreen) {
  be_isometric();
  // Turned upright, this level line on the screen spans twice as many cells as it would on the ground.
  const Forms line{"", "<polyline points='0,0 16,-16'/>",
                   "'polyline': [{'x': 0, 'y': 0}, {'x': 16, 'y': -16}]"};
  EXPECT_EQ(walls_of(with(with(box(8, 8, 0, 0), number("rotation", 90)), line), everything),
            "#.../.#../..#./....");
  EXPECT_EQ(walls_of_tiles("1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0", everything, {-16, 24}), "..../..../.#../....");
}

TEST_F(TiledPlacement, GrowsAnInfiniteMapToItsObjects) {
  is_infinite = true;
  width = 2;
  EXPECT_EQ(walls_of(box(-32, -16, 16, 16), everything), "#.../....");
  EXPECT_EQ(load_map(folder / "map.tmj", {.tiled = everything}).first_tile, (Cell{-2, -1}));
  EXPECT_EQ(walls_of(box(32, 0, 16, 16), everything, {16, 0}), "...#");
  use_tileset(image_size(16, 32), box(0, 16, 16, 16));
  EXPECT_EQ(walls_of(with(of_tile_one, box(32, 16, 16, 32)), collision), "..#") << "Only what blocks counts";
  EXPECT_THAT(from_tmx(tmx_objects(tmx_object(box(-1e11, 1e11, 1, 1))), {.layers = {"Props"}}),
              HasSubstr("chunks and objects that span"));
}

TEST_F(TiledPlacement, GrowsAnInfiniteMapToWhereItsChunksAreDrawn) {
  is_infinite = true;
  EXPECT_EQ(
      from_both(
          "<layer name='Walls' offsetx='32'><data encoding='csv'><chunk x='0' y='0' width='2' height='1'>"
          "0,1</chunk></data></layer>",
          "'layers': [{'type': 'tilelayer', 'name': 'Walls', 'offsetx': 32,"
          "'chunks': [{'x': 0, 'y': 0, 'width': 2, 'height': 1, 'data': [0, 1]}]}]"),
      "...#");
}

}  // namespace
}  // namespace taut
