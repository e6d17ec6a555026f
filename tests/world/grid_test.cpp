#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "support/world/samples.hpp"
#include "taut/hex.hpp"

namespace taut::test::world {
namespace {

void expect_holds(const Grid& grid, const WorldMap& map) {
  ASSERT_TRUE(grid.width() == map.width && grid.height() == map.height && grid.floors() == map.floors);
  ASSERT_TRUE(grid.hex() == map.hex && grid.wrap() == map.wrap);
  EXPECT_EQ(grid.is_flat(), map.is_flat());
  EXPECT_TRUE(std::equal(map.links.begin(), map.links.end(), grid.links().begin(), grid.links().end()));
  const std::vector<float> heights = grid.heights();
  std::size_t closed_faces = 0;
  for (int i = 0; i < map.size(); ++i) {
    const Cell cell = map.cell(i);
    const WorldMap::Contents& contents = map[cell];
    ASSERT_TRUE(grid.cost(cell) == contents.cost && grid.terrain(cell) == contents.terrain) << text_of(cell);
    ASSERT_TRUE(grid.height_at(cell) == contents.height &&
                (heights.empty() ? 0 : heights[i]) == contents.height);
    for (const Compass side : map.sides()) {
      ASSERT_EQ(grid.side(cell, side), contents.sides[std::size_t(side)]) << text_of(cell);
      ASSERT_EQ(grid.neighbor(cell, side), map.neighbor(cell, side)) << text_of(cell);
      closed_faces += grid.side(cell, side) == Passage::open ? 0 : 1;
    }
  }
  const std::vector<ClosedSide> closed = grid.closed_sides();
  EXPECT_EQ(2 * closed.size(), closed_faces);
  for (const auto [at, side, passage] : closed) EXPECT_EQ(map[at].sides[std::size_t(side)], passage);
}

TEST(WorldGrid, HoldsWhatItWasGivenAcrossEditsAndCopies) {
  for_random_worlds(Scale::tiny, 200, [](Sample& sample) {
    const Grid before = sample.grid;
    const WorldMap original = sample.map;
    for (int i = 0; i < 10; ++i) sample.edit();
    expect_holds(sample.grid, sample.map);
    expect_holds(before, original);
  });
}

TEST(WorldGrid, SplitsIntoFloorsAndIsStackedAgain) {
  for_random_worlds(Scale::tiny, 100, [](Sample& sample) {
    std::vector<Grid> floors;
    floors.reserve(sample.map.floors);
    for (int floor = 0; floor < sample.map.floors; ++floor) floors.push_back(sample.grid.floor(floor));
    Grid stacked = Grid::from_floors(floors);
    for (const Link& link : sample.map.links) stacked.add_link(link);
    expect_holds(stacked, sample.map);
  });
}

TEST(WorldGrid, RaisesTheLinksOfAGridThatItPutsOnAnother) {
  std::vector<Grid> parts{Grid(3, 2), Grid(3, 2, 2)};
  parts[1].add_link({{0, 0, 0}, {2, 1, 1}, 4});
  EXPECT_EQ(Grid::from_floors(parts).links()[0], (Link{{0, 0, 1}, {2, 1, 2}, 4}));
}

TEST(WorldGrid, TakesArraysFloorByFloor) {
  Grid grid(2, 1, 2);
  grid.assign(std::vector<float>{1, 2, blocked, 4});
  grid.assign_heights(std::vector<float>{0, 0, 7, 0});
  EXPECT_EQ(grid.cost({1, 0, 1}), 4);
  EXPECT_EQ(grid.height_at({0, 0, 1}), 7);
  grid.unblock({0, 0, 2, 1}, 1);
  EXPECT_TRUE(grid.is_free({0, 0, 1}));
  EXPECT_FALSE(grid.is_free({0, 1, 0}) || grid.is_free({0, 0, 2}) || grid.is_free({0, 0, -1}));
  grid.set_height({0, 0, 1}, 0);
  EXPECT_TRUE(grid.heights().empty());
}

TEST(WorldGrid, JoinsTheSidesOfBordersThatComeToMeet) {
  Grid grid(4, 2);
  grid.set_side({0, 0}, Compass::w, Passage::out);
  grid.set_side({3, 0}, Compass::e, Passage::out);
  grid.set_side({3, 1}, Compass::e, Passage::in);
  EXPECT_EQ(grid.closed_sides().size(), 3);
  grid.set_wrap(Wrap::x);
  EXPECT_EQ(grid.closed_sides(), (std::vector<ClosedSide>{{{3, 0}, Compass::e, Passage::wall},
                                                          {{0, 1}, Compass::w, Passage::out}}));
}

TEST(WorldGrid, CountsOnlyEditsThatChangeSomethingAndBecomesFlatAgain) {
  Grid grid(4, 4);
  grid.add_link({{0, 0}, {3, 3}});
  const std::vector<std::function<void()>> edits{[&] {
                                                   grid.set_side({1, 1}, Compass::n, Passage::wall);
                                                 },
                                                 [&] {
                                                   grid.set_side({1, 0}, Compass::s, Passage::open);
                                                 },
                                                 [&] { grid.set_hex(HexLayout::odd_q); },
                                                 [&] { grid.set_hex(HexLayout::none); },
                                                 [&] { grid.set_wrap(Wrap::y); },
                                                 [&] { grid.set_wrap(Wrap::none); },
                                                 [&] {
                                                   grid.set_height({2, 2}, 1);
                                                 },
                                                 [&] { grid.enable_link(0, false); }};
  for (const auto& edit : edits) {
    EXPECT_FALSE(grid.is_flat());
    const std::uint64_t before = grid.version();
    edit();
    const std::uint64_t after = grid.version();
    edit();
    EXPECT_TRUE(after > before && grid.version() == after) << "edit " << &edit - edits.data();
  }
  EXPECT_TRUE(grid.is_flat());
}

TEST(WorldGrid, ThrowsOnMisuseAndChangesNothing) {
  WorldMap map(3, 3, 2);
  map.hex = HexLayout::odd_r;
  map.set_side({1, 1}, Compass::ne, Passage::wall);
  map.links = {{{0, 0}, {2, 2, 1}}};
  Grid grid = map.to_grid();
  const std::uint64_t version = grid.version();
  const std::vector<std::function<void()>> misuses{
      [] { Grid(3, 3, 0); },
      [] { Grid(3, 20000, 2); },
      [] {
        Grid(3, 3).set_side({1, 1}, Compass::ne, Passage::wall);
      },
      [] { static_cast<void>(Grid::from_floors({})); },
      [] {
        static_cast<void>(Grid::from_floors(std::vector{Grid(3, 3), Grid(3, 4)}));
      },
      [&] {
        static_cast<void>(Grid::from_floors(std::vector{grid, Grid(3, 3)}));
      },
      [&] { static_cast<void>(grid.floor(2)); },
      [&] {
        static_cast<void>(grid.side({1, 1}, Compass::none));
      },
      [&] {
        grid.set_side({1, 1}, Compass::n, Passage::wall);
      },
      [&] {
        grid.set_side({1, 1, 2}, Compass::e, Passage::wall);
      },
      [&] { grid.set_hex(HexLayout::none); },
      [&] { grid.set_wrap(Wrap::y); },
      [&] {
        grid.add_link({{0, 0}, {0, 3}});
      },
      [&] {
        grid.add_link({{0, 0}, {1, 1}, -1});
      },
      [&] {
        grid.add_link({{0, 0}, {1, 1}, impassable});
      },
      [&] {
        grid.set_link(0, {{0, 0}, {1, 1}, std::nan("")});
      },
      [&] { grid.set_link(1, {}); },
      [&] { grid.enable_link(1); },
      [&] { grid.remove_link(1); },
      [&] {
        grid.set_height({3, 0}, 1);
      },
      [&] {
        grid.set_height({0, 0}, blocked);
      },
      [&] { grid.assign_heights(std::vector<float>(9, 1)); },
      [&] { grid.assign_heights(std::vector<float>(18, blocked)); },
      [&] { grid.assign(std::vector<float>(9, 2)); },
      [&] {
        grid.fill({0, 2, 1, 2}, 2);
      },
      [&] {
        grid.fill({0, 0, 1, 1}, 2, 0, 2);
      },
      [&] {
        grid.unblock({0, 0, 1, 1}, -1);
      },
      [&] {
        grid.set_cost({0, 3}, 2);
      }};
  for (const auto& misuse : misuses)
    EXPECT_THROW(misuse(), std::invalid_argument) << "misuse " << &misuse - misuses.data();
  EXPECT_EQ(grid.version(), version);
  expect_holds(grid, map);
}

class Hexes : public testing::Test {
 protected:
  static void for_each_hex(const std::function<void(const WorldMap&, Cell)>& check) {
    WorldMap map(7, 7);
    for (int i = 0; i < 4 * 81 && !HasFailure(); ++i) {
      map.hex = static_cast<HexLayout>(1 + i / 81);
      check(map, {i % 9 - 3, i / 9 % 9 - 3});
    }
  }
};

TEST_F(Hexes, HaveEachNeighborAtAConstantAxialOffset) {
  for_each_hex([](const WorldMap& map, Cell cell) {
    const Axial axial = to_axial(map.hex, cell);
    EXPECT_EQ(from_axial(map.hex, axial), cell);
    EXPECT_TRUE(map.has_rows() ? axial.r == cell.y : axial.q == cell.x);
    for (const Compass side : map.sides()) {
      const Axial offset = to_axial(map.hex, map.beside({}, side));
      EXPECT_EQ(to_axial(map.hex, map.beside(cell, side)), (Axial{axial.q + offset.q, axial.r + offset.r}));
    }
  });
}

TEST_F(Hexes, AreAsFarApartAsTheStepsBetweenThem) {
  for_each_hex([](const WorldMap& map, Cell cell) {
    if (!map.contains(cell)) return;
    const std::vector<Label> labels = flood_from(Mover(map, {}, std::nullopt), cell);
    for (int i = 0; i < map.size(); ++i) EXPECT_EQ(hex_distance(map.hex, cell, map.cell(i)), labels[i].cost);
  });
}

TEST_F(Hexes, HoldThePointsThatAreNearestToTheirCenters) {
  for_each_hex([](const WorldMap& map, Cell cell) {
    const Point center = hex_center(map.hex, cell);
    EXPECT_LT(distance(center, map.center(cell)), 1e-12);
    for (int i = 0; i < 24; ++i) {
      const Point point{center.x + 0.54 * std::cos(i), center.y + 0.54 * std::sin(i)};
      EXPECT_EQ(hex_at(map.hex, point), map.cell_at(point, 0));
    }
    EXPECT_FALSE(map.contains(hex_at(map.hex, {std::nan(""), center.y})));
    EXPECT_FALSE(map.contains(hex_at(map.hex, {center.x, 1e300})));
  });
}

TEST_F(Hexes, LieInPixelsAsTheirTilesDo) {
  for_each_hex([](const WorldMap& map, Cell cell) {
    const Point pixel = hex_to_pixels(map.hex, map.center(cell), 32, 40);
    // Lines of tiles overlap by a quarter of a tile.
    EXPECT_NEAR(map.has_rows() ? pixel.y : pixel.x, map.has_rows() ? 20 + 30 * cell.y : 16 + 24 * cell.x,
                1e-9);
    EXPECT_NEAR(map.has_rows() ? pixel.x : pixel.y,
                map.has_rows() ? 32 * map.center(cell).x : 40 * map.center(cell).y, 1e-9);
    EXPECT_LT(distance(hex_from_pixels(map.hex, pixel, 32, 40), map.center(cell)), 1e-12);
  });
}

}  // namespace
}  // namespace taut::test::world
