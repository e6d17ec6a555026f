// What a world file holds besides cells.

#include <gmock/gmock.h>

#include <algorithm>
#include <limits>
#include <random>
#include <string>
#include <vector>

#include "io/loading.hpp"
#include "taut/maps/shape.hpp"

namespace taut {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class WorldStructure : public LoadingTest {
 protected:
  static std::filesystem::path world_sample(const std::string& name) { return sample("../worlds/" + name); }

  /// The error for the sample with floors, after one change.
  [[nodiscard]] std::string broken(const std::string& old, const std::string& with) const {
    return loaded_from("w.json", replaced(read_file(world_sample("floors.json")), old, with));
  }

  [[nodiscard]] LoadedMap saved_and_loaded(const LoadedMap& map) const {
    EXPECT_THAT(save_map(map, folder / "w.json"), ElementsAre());
    return load_map(folder / "w.json");
  }

  [[nodiscard]] std::string refusal_to_save(const Grid& grid, const std::string& name) const {
    try {
      std::ignore = save_map({grid}, folder / name);
    } catch (const FileError& error) {
      return error.what();
    }
    return "it was saved";
  }
};

void expect_sides_of_sample(const Grid& grid) {
  EXPECT_EQ(grid.closed_sides().size(), 5);
  EXPECT_EQ(grid.side({1, 0}, Compass::w), Passage::wall);
  EXPECT_EQ(grid.side({0, 0, 1}, Compass::w), Passage::wall);
  EXPECT_EQ(grid.side({1, 0}, Compass::s), Passage::out);
  EXPECT_EQ(grid.side({0, 1}, Compass::e), Passage::in);
  EXPECT_EQ(grid.side({1, 0, 1}, Compass::s), Passage::in);
}

void expect_sample_with_floors(const LoadedMap& map) {
  const Grid& grid = map.grid;
  ASSERT_EQ(grid.floors(), 2);
  EXPECT_EQ(costs_text(grid.floor(0)) + ", " + costs_text(grid.floor(1)), "1 1 # 1/1 1 9 1, 1 1 1 1/1 # 1 1");
  EXPECT_EQ(grid.heights(), (std::vector<float>{0, 0, 0, 1, 0, 0, 2.5, -1, 0, 0, 0, 3, 0, 0, 0, 0}));
  EXPECT_EQ(grid.wrap(), Wrap::x);
  expect_sides_of_sample(grid);
  const std::vector<Link> links{{{3, 0, 0}, {3, 1, 1}, 2, true}, {{0, 1, 0}, {0, 1, 1}, 1, false, false}};
  EXPECT_TRUE(std::ranges::equal(grid.links(), links));
  EXPECT_TRUE(map.query.goals ==
              (std::vector<Goal>{{Cell{2, 0, 1}, 1, 2, 1, true, -3}, {Endpoint::at({0.25, 1.5}, 1)}}));
  EXPECT_TRUE(map.query.options == (Options{.extra_costs = {{{1, 0, 1}, 4}},
                                            .diagonal = alternating,
                                            .pay = Pay::enter,
                                            .max_step = {1, std::numeric_limits<double>::infinity()},
                                            .climb_cost = {2, 0.5},
                                            .turn_cost = 0.25,
                                            .heading = Compass::se,
                                            .ties = Ties::turns,
                                            .stop = {{1, 1}, {2, 1, 1}}}));
}

void expect_sample_with_hexes(const LoadedMap& map) {
  EXPECT_EQ(map.grid.hex(), HexLayout::even_q);
  EXPECT_EQ(map.grid.wrap(), Wrap::xy);
  EXPECT_EQ(map.grid.closed_sides().size(), 2);
  EXPECT_EQ(map.grid.side({1, 1}, Compass::n), Passage::wall);
  EXPECT_EQ(map.grid.side({3, 1}, Compass::se), Passage::in);
  EXPECT_TRUE(map.query.options == (Options{.moves = Moves::six, .max_step = 2}));
}

// The samples stand for what users have stored, so they are never rewritten.
TEST_F(WorldStructure, VersionOneKeepsItsMeaningAndIsSavedWithIt) {
  const LoadedMap floors = load_map(world_sample("floors.json"));
  expect_sample_with_floors(floors);
  expect_sample_with_floors(saved_and_loaded(floors));
  const LoadedMap hexes = load_map(world_sample("hexes.json"));
  expect_sample_with_hexes(hexes);
  expect_sample_with_hexes(saved_and_loaded(hexes));
}

TEST_F(WorldStructure, EntriesForOneSideAddUp) {
  put("w.json", R"({"taut": 1, "floors": [{"rows": [".."]}],
                    "one_way": [{"at": [0, 0], "side": "e"}, {"at": [1, 0], "side": "w"}]})");
  EXPECT_EQ(load(folder / "w.json").side({0, 0}, Compass::e), Passage::wall);
}

TEST_F(WorldStructure, ManySidesAndHeightsArePackedAndComeBack) {
  std::mt19937 random(1);
  for (const HexLayout layout : {HexLayout::none, HexLayout::odd_r, HexLayout::even_q}) {
    Grid grid(80, 60, 2);
    ASSERT_FALSE(reshape(grid, layout, Wrap::y));
    const std::vector<Compass> sides = sides_of(layout);
    for (int i = 0; i < 80 * 60 * 2; ++i) {
      const Cell cell{i % 80, i / 80 % 60, i / (80 * 60)};
      grid.set_side(cell, sides[random() % sides.size()], static_cast<Passage>(random() % 4));
      grid.set_height(cell, static_cast<float>(random()) / 7);
    }
    const Grid again = saved_and_loaded({grid}).grid;
    EXPECT_TRUE(again.closed_sides() == grid.closed_sides());
    EXPECT_TRUE(again.heights() == grid.heights());
    EXPECT_LT(get("w.json").size(), 80 * 60 * 2 * 11);
  }
}

TEST_F(WorldStructure, ABrokenOneGetsItsLineAndCause) {
  EXPECT_THAT(broken(R"("....", ".#..")", R"("...", ".#.")"),
              HasSubstr("line 3: floors[1]: the floor is 3×2, but the first is 4×2"));
  EXPECT_THAT(broken("2.5, -1", "2.5"), HasSubstr("line 2: floors[0].heights[1]: the row has 3 cells"));
  EXPECT_THAT(broken("2.5", R"("high")"), HasSubstr("line 2: floors[0].heights[1][2]: expected a height"));
  EXPECT_THAT(broken("0200", "02g0"), HasSubstr("line 3: floors[1].closed[0]: expected a text of 4 hex"));
  EXPECT_THAT(broken(R"("side": "e")", R"("side": "ne")"),
              HasSubstr("line 4: walls[0].side: expected e, s, w or n"));
  EXPECT_THAT(broken(R"(, "side": "s")", ""), HasSubstr("line 5: one_way[0].side: expected"));
  EXPECT_THAT(broken("[3, 1, 1]", "[3, 1, 2]"), HasSubstr("line 6: links[0].to[2]: expected"));
  EXPECT_THAT(broken(R"("cost": 2)", R"("cost": -2)"), HasSubstr("line 6: links[0].cost: expected"));
  EXPECT_THAT(broken("enabled", "on"), HasSubstr("line 7: links[1]: this version of Taut has no 'on'"));
  EXPECT_THAT(broken(R"("wrap": "x")", R"("wrap": true)"),
              HasSubstr("line 8: wrap: expected none, x, y or xy"));
  EXPECT_THAT(broken(R"("alternating")", "3"),
              HasSubstr("line 12: query.diagonal: the length of a diagonal"));
  EXPECT_THAT(
      loaded_from("w.json", R"({"taut": 1, "hex": "odd-r", "wrap": "y", "floors": [{"rows": ["."]}]})"),
      HasSubstr("only across an even number of rows"));
}

TEST_F(WorldStructure, ALinkIntoAWallGetsANote) {
  put("w.json", R"({"taut": 1, "floors": [{"rows": [".#"]}], "links": [{"from": [0, 0], "to": [1, 0]}]})");
  EXPECT_THAT(load_map(folder / "w.json").notes, ElementsAre(HasSubstr("links[0] has an end in a wall")));
}

TEST_F(WorldStructure, NoOtherFormatSavesWithoutIt) {
  std::vector<Grid> grids(6, Grid(2, 2));
  grids[0] = Grid(2, 2, 3);
  grids[1].set_side({0, 0}, Compass::e, Passage::out);
  grids[2].add_link({{0, 0}, {1, 1}, 1, false, false});
  grids[3].set_hex(HexLayout::odd_q);
  grids[4].set_wrap(Wrap::y);
  grids[5].set_height({1, 1}, 2);
  const std::vector<std::string> lost{"3 floors", "one-way sides", "links", "hexes", "wraps", "heights"};
  for (std::size_t i = 0; i < grids.size(); ++i) {
    for (const char* name : {"m.txt", "m.map", "m.csv", "m.npy", "m.png", "m.pgm", "m.yaml"})
      EXPECT_THAT(refusal_to_save(grids[i], name), HasSubstr(lost[i] + ", which only a world file")) << name;
  }
  EXPECT_THAT(listing(), ElementsAre());
}

}  // namespace
}  // namespace taut
