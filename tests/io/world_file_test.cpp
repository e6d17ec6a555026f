#include <gmock/gmock.h>

#include <limits>
#include <random>
#include <string>
#include <vector>

#include "io/loading.hpp"

namespace taut {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class WorldFile : public LoadingTest {
 protected:
  /// Saves and loads the grid, and gives the size of its file.
  [[nodiscard]] std::size_t expect_round_trip(const Grid& grid) const {
    save(grid, folder / "w.json");
    const Grid again = load(folder / "w.json");
    EXPECT_EQ(again.width(), grid.width());
    EXPECT_EQ(again.height(), grid.height());
    int differences = 0;
    for (int y = 0; y < grid.height(); ++y) {
      for (int x = 0; x < grid.width(); ++x)
        differences +=
            again.cost({x, y}) != grid.cost({x, y}) || again.terrain({x, y}) != grid.terrain({x, y}) ? 1 : 0;
    }
    EXPECT_EQ(differences, 0);
    return get("w.json").size();
  }

  /// The outcome of a small file with these further members.
  [[nodiscard]] std::string with(const std::string& members) const {
    return loaded_from("w.json", R"({"taut": 1, "floors": [{"rows": ["..", ".#"]}], )" + members + "}");
  }

  [[nodiscard]] std::string with_floor(const std::string& floor) const {
    return with("\"floors\": [" + floor + "]");
  }
};

void expect_version_one_sample(const LoadedMap& map) {
  EXPECT_EQ(costs_text(map.grid), sample_costs);
  EXPECT_THAT(
      (std::vector<int>{map.grid.terrain({0, 0}), map.grid.terrain({2, 0}), map.grid.terrain({3, 1})}),
      ElementsAre('.', 'S', 200));
  EXPECT_EQ(map.frame, (Frame{0.05, {-1.5, 2, 0.5}, 3}));
  EXPECT_EQ(map.query.start, (Endpoint{0, 0}));
  ASSERT_EQ(map.query.goals.size(), 3);
  EXPECT_EQ(map.query.goals[0].at, (Endpoint{4, 0}));
  EXPECT_EQ(map.query.goals[1].at, (Endpoint{3, 2, Corner::ne}));
  EXPECT_EQ(map.query.goals[1].within, 0.5);
  EXPECT_EQ(map.query.goals[2].at, Endpoint::at({1.25, 2.5}));
  EXPECT_TRUE(map.query.options == (Options{.algorithm = Algorithm::theta,
                                            .moves = Moves::any,
                                            .vertices = Vertices::corners,
                                            .heuristic = Heuristic::euclidean,
                                            .weight = 1.5,
                                            .textbook = true,
                                            .max_expansions = 1000,
                                            .nearest = true,
                                            .snap = true,
                                            .radius = 0.25,
                                            .size = 2,
                                            .wall_cost = 3,
                                            .wall_range = 2.5,
                                            .costs = {{'T', 0.1F}, {200, blocked}},
                                            .avoid = {{3, 0}, {4, 1}}}));
  ASSERT_NE(map.viewer.find("name"), nullptr);
  EXPECT_EQ(*map.viewer.find("name")->as<std::string>(), "Café <1>");
}

// The samples stand for what users have stored, so they are never rewritten.
TEST_F(WorldFile, VersionOneKeepsItsMeaning) {
  expect_version_one_sample(load_map(sample("world.json")));
  for (const char* name : {"world-pairs.json", "world-numbers.json"}) {
    EXPECT_EQ(loaded(sample(name)), sample_costs) << name;
    EXPECT_EQ(load(sample(name)).terrain({2, 0}), 'S') << name;
    EXPECT_EQ(load(sample(name)).terrain({0, 0}), 0) << name;
  }
}

TEST_F(WorldFile, SavingKeepsEverythingAndOtherFormatsSayWhatTheyLose) {
  const LoadedMap map = load_map(sample("world.json"));
  EXPECT_THAT(save_map(map, folder / "w.json"), ElementsAre());
  expect_version_one_sample(load_map(folder / "w.json"));
  EXPECT_THAT(save_map(map, folder / "w.txt"),
              ElementsAre(HasSubstr("frame"), HasSubstr("query"), HasSubstr("viewer"), HasSubstr("S T")));
}

TEST_F(WorldFile, ADrawingNeedsNoLegend) {
  save(*parse_map(".#\n91"), folder / "w.json");
  EXPECT_EQ(
      get("w.json"),
      "{\n \"taut\": 1,\n \"floors\": [\n  {\n   \"rows\": [\n    \".#\",\n    \"91\"\n   ]\n  }\n ]\n}\n");
}

TEST_F(WorldFile, HoldsAnyCostsAndTerrainsInFewBytes) {
  constexpr int side = 400;
  std::mt19937 random(1);
  const auto noise = [&](unsigned kinds) {
    Grid grid(side, side);
    for (int cell = 0; cell < side * side; ++cell) {
      const unsigned kind = random() % kinds;
      grid.fill({cell % side, cell / side, 1, 1}, kind == 0 ? blocked : static_cast<float>(kind) / 7,
                kind % 256);
    }
    return static_cast<double>(expect_round_trip(grid)) / (side * side);
  };
  EXPECT_LT(noise(92), 1.1);
  EXPECT_LT(noise(93), 2.1);
  EXPECT_LT(noise(8464), 5.5);
  EXPECT_LT(noise(8465), 6.8);

  using Float = std::numeric_limits<float>;
  const std::vector<float> extremes = {Float::max(), Float::denorm_min(), 0.1F, 16777217.F, blocked, 1};
  EXPECT_LT(expect_round_trip(Grid::from_costs(3, 2, extremes)), 1000);
  EXPECT_THAT(get("w.json"), HasSubstr("\"cost\": 0.1,"));
}

TEST_F(WorldFile, RefusesByNameWhatThisVersionLacks) {
  EXPECT_THAT(with(R"("tunnels": [])"), HasSubstr("this version of Taut has no 'tunnels'"));
  EXPECT_THAT(with_floor(R"({"rows": ["."], "depths": [[0]]})"),
              HasSubstr("floors[0]: this version of Taut has no 'depths'"));
  EXPECT_THAT(with(R"("query": {"jump_cost": 1})"),
              HasSubstr("query: this version of Taut has no 'jump_cost'"));
  EXPECT_THAT(with(R"("taut": 2, "tunnels": 1)"), HasSubstr("the file is of version 2"));
}

TEST_F(WorldFile, ABrokenOneGetsItsPlaceAndCause) {
  EXPECT_THAT(with("\n,"), HasSubstr("the JSON is broken: parse error at line 2, column 1"));
  EXPECT_THAT(loaded_from("w.json", "// Yard\n{\"taut\": 1}"),
              HasSubstr("the JSON is broken: parse error at line 1"));
  EXPECT_THAT(with_floor(R"({"rows": ["..", ".x"]})"),
              HasSubstr("floors[0].rows[1]: 'x', at x = 1, is neither"));
  EXPECT_THAT(with_floor(R"({"rows": ["..", "."]})"),
              HasSubstr("rows[1]: the row has 1 letters, but 2 cells"));
  EXPECT_THAT(with_floor(R"({"rows": []})"), HasSubstr("the map is empty"));
  EXPECT_THAT(with_floor("{}"), HasSubstr("floors[0].rows: expected a list of rows, but it is missing"));
  EXPECT_THAT(with_floor(R"({"rows": ["."], "costs": [[1]]})"), HasSubstr("either rows"));
  EXPECT_THAT(with_floor(R"({"costs": [[1, 0]]})"), HasSubstr("costs[0][1]: expected a positive cost"));
  EXPECT_THAT(with_floor(R"({"costs": [[1e39]]})"), HasSubstr("fits a 32-bit float"));
  EXPECT_THAT(with_floor(R"({"costs": ["AAAAAA=="]})"), HasSubstr("costs[0][0]: a cost is positive"));
  EXPECT_THAT(with_floor(R"({"costs": ["AA*APw=="]})"), HasSubstr("costs[0]: expected base64 of 4 bytes"));
  EXPECT_THAT(with_floor(R"({"costs": [[1]], "terrain": [[1, 2]]})"),
              HasSubstr("terrain[0]: the row has 2 cells"));
  EXPECT_THAT(with(R"("legend": {"a": 1, "bb": 2})"), HasSubstr("legend: 'bb' cannot be a key"));
  EXPECT_THAT(with(R"("legend": {"a": -1})"), HasSubstr("legend['a']: expected a positive cost"));
  EXPECT_THAT(with(R"("frame": {"resolution": 0})"), HasSubstr("frame.resolution: expected a positive"));
  EXPECT_THAT(with(R"("query": {"goals": [[0, 2]]})"),
              HasSubstr("goals[0][1]: expected a whole number from 0 to 1, not 2"));
  EXPECT_THAT(with(R"("query": {"moves": 5})"), HasSubstr("query.moves: expected 4, 8, 8-cut"));
  EXPECT_THAT(with(R"("query": {"start": {"cell": [0, 0], "within": 1}})"), HasSubstr("has no 'within'"));
  EXPECT_THAT(with("\"viewer\": " + repeated("[", 100000)), HasSubstr("nested more than 64 deep"));
  EXPECT_THAT(with_floor("{\"rows\": [\"" + repeated(".", 40000) + "\"]}"), HasSubstr("the limits are"));
}

TEST_F(WorldFile, IsToldFromATiledMapByItsOwnKey) {
  EXPECT_EQ(loaded_from("map", R"({"floors": [{"rows": [".#"]}], "query": {"moves": 4}, "taut": 1})"), "1 #");
  const std::string tiled =
      replaced(read_file(sample("array.tmj")), "{", R"({"editor": {"taut": 1}, "class": "taut",)");
  EXPECT_EQ(loaded_from("map.json", tiled), loaded(sample("array.tmj")));
  EXPECT_THAT(loaded(sample("world.json"), {.unknown_cost = 1}), HasSubstr("and this is a world file"));
}

TEST_F(WorldFile, WritesNothingThatItCouldNotReadBack) {
  LoadedMap map{Grid(2, 2)};
  map.query.start = Cell{2, 0};
  EXPECT_THROW(std::ignore = save_map(map, folder / "w.json"), FileError);
  map.query = {.options = {.radius = std::numeric_limits<double>::infinity()}};
  EXPECT_THROW(std::ignore = save_map(map, folder / "w.json"), FileError);
  EXPECT_THAT(listing(), ElementsAre());
}

}  // namespace
}  // namespace taut
