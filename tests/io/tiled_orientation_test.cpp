// Hexagonal, staggered and oblique maps, against where Tiled puts their tiles in pixels.

#include <gmock/gmock.h>

#include <array>
#include <cmath>
#include <random>
#include <string>

#include "io/loading.hpp"

namespace taut {
namespace {

using testing::HasSubstr;

/// Tiles of 16 by 16 pixels. With a side of 0 they are diamonds.
struct StaggeredScreen {
  bool in_rows = true;
  bool is_even = false;
  int side = 8;

  [[nodiscard]] std::string attributes() const {
    return std::string("orientation='") + (side == 0 ? "staggered" : "hexagonal") + "' hexsidelength='" +
           std::to_string(side) + "' staggeraxis='" + (in_rows ? "y" : "x") + "' staggerindex='" +
           (is_even ? "even" : "odd") + "'";
  }

  [[nodiscard]] Point center(Cell tile) const {
    const int line = in_rows ? tile.y : tile.x;
    const double along = 16 * (in_rows ? tile.x : tile.y) + ((line % 2 == 0) == is_even ? 16 : 8);
    const double across = line * (8 + side / 2.0) + 8;
    return in_rows ? Point{along, across} : Point{across, along};
  }

  [[nodiscard]] bool holds(Cell tile, Point pixel) const {
    Point arm{std::abs(pixel.x - center(tile).x), std::abs(pixel.y - center(tile).y)};
    if (!in_rows) std::swap(arm.x, arm.y);
    return arm.x < 8 && arm.y + arm.x * (16 - side) / 16 < 8;
  }

  /// Whether a sample of the tile's ground passes the test.
  template <class Test>
  [[nodiscard]] bool has_any(Cell tile, Test is_wanted) const {
    for (int i = 0; i < 32 * 32; ++i) {
      const int row = i / 32;
      const Point pixel{center(tile).x - 7.8 + i % 32 / 2.0, center(tile).y - 7.85 + row / 2.0};
      if (holds(tile, pixel) && is_wanted(pixel)) return true;
    }
    return false;
  }
};

class TiledOrientation : public LoadingTest {
 protected:
  [[nodiscard]] LoadedMap map_of(const std::string& attributes, const std::string& elements,
                                 const TiledOptions& options = {}) const {
    put("a.tmx",
        "<map width='5' height='5' tilewidth='16' tileheight='16' " + attributes + ">" + elements + "</map>");
    return load_map(folder / "a.tmx", {.tiled = options});
  }

  /// A layer whose only tile is at 2,2.
  static std::string lone_tile(const std::string& attributes = "", const std::string& tile = "1") {
    return "<layer name='Walls' " + attributes + "><data encoding='csv'>" + repeated("0,", 12) + tile +
           repeated(",0", 12) + "</data></layer>";
  }

  template <class IsWall>
  static std::string tiles_where(IsWall is_wall) {
    std::string text;
    for (int i = 0; i < 25; ++i)
      text += std::string(i % 5 == 0 && i > 0 ? "/" : "") + (is_wall(Cell{i % 5, i / 5}) ? '#' : '.');
    return text;
  }

  static std::string walls_of(const LoadedMap& map) {
    return tiles_where([&](Cell tile) { return !map.grid.is_free(cell_of_tile(map, tile)); });
  }

  static StaggeredScreen screen_number(int number) {
    return {number % 2 == 0, number % 4 < 2, number % 8 < 4 ? 8 : 0};
  }
};

TEST_F(TiledOrientation, NeighborsInTheGridAreThoseOnTheScreen) {
  for (int number = 0; number < 8; ++number) {
    const StaggeredScreen screen = screen_number(number);
    const LoadedMap map = map_of(screen.attributes(), lone_tile());
    EXPECT_EQ(walls_of(map), "...../...../..#../...../.....");
    EXPECT_EQ(count_cells(map.grid).free, 24);
    for (int i = 0; i < 25 * 25; ++i) {
      const Cell a{i % 5, i / 5 % 5};
      const Cell b{i / 25 % 5, i / 125};
      const double gap =
          std::hypot(screen.center(a).x - screen.center(b).x, screen.center(a).y - screen.center(b).y);
      const Cell from = cell_of_tile(map, a);
      const Cell to = cell_of_tile(map, b);
      const int steps = screen.side == 0 ? std::abs(from.x - to.x) + std::abs(from.y - to.y)
                                         : hex_distance(map.grid.hex(), from, to);
      ASSERT_EQ(steps <= 1, gap < (screen.side == 0 ? 12 : 17)) << screen.attributes();
      ASSERT_EQ(tile_of_cell(map, from), a);
    }
  }
}

TEST_F(TiledOrientation, AShapeBlocksTheTilesThatItReachesInto) {
  std::mt19937 random(1);
  const auto pixels = [&](int most) { return static_cast<int>(random() % most); };
  for (int number = 0; number < 96; ++number) {
    const StaggeredScreen screen = screen_number(number);
    const Rect box{pixels(60) - 8, pixels(60) - 8, 1 + pixels(48), 1 + pixels(48)};
    const std::string object = "<object x='" + std::to_string(box.x) + "' y='" + std::to_string(box.y) +
                               "' width='" + std::to_string(box.width) + "' height='" +
                               std::to_string(box.height) + "'/>";
    const auto is_in_box = [&](Point at) {
      return at.x > box.x && at.y > box.y && at.x < box.x + box.width && at.y < box.y + box.height;
    };
    EXPECT_EQ(walls_of(map_of(screen.attributes(), "<objectgroup name='Walls'>" + object + "</objectgroup>")),
              tiles_where([&](Cell tile) { return screen.has_any(tile, is_in_box); }))
        << screen.attributes() << object;
  }
}

TEST_F(TiledOrientation, AnOffsetMovesATileOntoThoseThatItOverlaps) {
  for (int number = 0; number < 32; ++number) {
    const StaggeredScreen screen = screen_number(number);
    const Point offset = std::array<Point, 4>{{{8, 12}, {-16, 0}, {4, -8}, {-8, -8}}}[number / 8];
    const std::string moved =
        "offsetx='" + std::to_string(offset.x) + "' offsety='" + std::to_string(offset.y) + "'";
    const auto is_under = [&](Point at) { return screen.holds({2, 2}, {at.x - offset.x, at.y - offset.y}); };
    EXPECT_EQ(walls_of(map_of(screen.attributes(), lone_tile(moved))),
              tiles_where([&](Cell tile) { return screen.has_any(tile, is_under); }))
        << screen.attributes() << moved;
    EXPECT_EQ(walls_of(map_of(screen.attributes(), lone_tile("offsetx='0.6'"))),
              "...../...../..#../...../.....");
  }
}

TEST_F(TiledOrientation, ACollisionShapeTurnsWithItsHex) {
  // A bar from the middle of the tile into its eastern neighbor.
  const std::string tileset =
      "<tileset firstgid='1' tilewidth='16' tileheight='16'><tile id='0'><objectgroup>"
      "<object x='8' y='7.5' width='13' height='1'/></objectgroup></tile></tileset>";
  const auto turned = [&](unsigned flags) {
    return walls_of(map_of(StaggeredScreen().attributes(),
                           tileset + lone_tile("", std::to_string(flags << 28 | 1)), {.collision = true}));
  };
  EXPECT_EQ(turned(0), "...../...../..##./...../.....");
  EXPECT_EQ(turned(2), "...../...../..#../..#../.....");
  EXPECT_EQ(turned(1), "...../...../..#../.#.../.....");
  EXPECT_EQ(turned(8 + 2), "...../.#.../..#../...../.....");
}

TEST_F(TiledOrientation, ATileObjectStandsOnOneTile) {
  for (const StaggeredScreen screen : {StaggeredScreen{}, StaggeredScreen{false, true, 0}}) {
    const Point center = screen.center({3, 1});
    const std::string object =
        "<tileset firstgid='1'/><objectgroup name='Walls'><object gid='1' width='16' height='40' x='" +
        std::to_string(center.x - 8) + "' y='" + std::to_string(center.y + 8) + "'/></objectgroup>";
    EXPECT_EQ(walls_of(map_of(screen.attributes(), object)), "...../...#./...../...../.....");
  }
}

TEST_F(TiledOrientation, AnInfiniteMapKeepsWhichRowsArePushed) {
  const std::string chunk =
      "<layer name='Walls'><data encoding='csv'><chunk x='-2' y='-1' width='2' "
      "height='2'>1,0,0,0</chunk></data></layer>";
  const LoadedMap hexes = map_of(StaggeredScreen().attributes() + " infinite='1'", chunk);
  EXPECT_EQ(hexes.first_tile, (Cell{-2, -1}));
  EXPECT_EQ(hexes.grid.hex(), HexLayout::even_r);
  EXPECT_EQ(costs_text(hexes.grid), "# 1/1 1");

  const LoadedMap diamonds = map_of(StaggeredScreen{.side = 0}.attributes() + " infinite='1'", chunk);
  EXPECT_EQ(costs_text(diamonds.grid), "# 1/# 1/1 #");
  EXPECT_EQ(cell_of_tile(diamonds, {-2, 0}), (Cell{0, 2}));
  EXPECT_THAT(diamonds.notes, testing::ElementsAre(HasSubstr("column x + (y+1)/2 + 2 and row y/2 - x,")));
}

TEST_F(TiledOrientation, AnObliqueMapShearsItsShapesButNotItsImages) {
  const std::string oblique = "orientation='oblique' skewx='16'";
  const auto with_object = [&](const std::string& attributes) {
    return walls_of(
        map_of(oblique, "<tileset firstgid='1'/><objectgroup name='Walls'><object width='16' height='16' " +
                            attributes + "/></objectgroup>"));
  };
  EXPECT_EQ(walls_of(map_of(oblique, lone_tile())), "...../...../..#../...../.....");
  EXPECT_EQ(walls_of(map_of(oblique, lone_tile("offsety='16'"))), "...../...../...../.#.../.....");
  EXPECT_EQ(with_object("x='16' y='16'"), "...../.#.../...../...../.....");
  EXPECT_EQ(with_object("gid='1' x='16' y='32'"), "...../.##../...../...../.....");
}

TEST_F(TiledOrientation, NumbersThatGiveNoGridAreRefused) {
  const auto changed = [&](const std::string& name, const std::string& old, const std::string& with) {
    return loaded_from("a.tmx", replaced(read_file(sample("../tiled/" + name)), old, with));
  };
  EXPECT_THAT(changed("oblique.tmx", "skewy=\"0", "skewy=\"64"), HasSubstr("flatten the tiles"));
  EXPECT_THAT(changed("hexagonal.tmx", "length=\"16", "length=\"40"), HasSubstr("hexsidelength is 40"));
  EXPECT_THAT(changed("staggered.tmx", "axis=\"y", "axis=\"z"), HasSubstr("staggeraxis is 'z'"));
}

}  // namespace
}  // namespace taut
