#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <string>
#include <vector>

#include "taut/io.hpp"

namespace taut {
namespace {

#ifdef TAUT_SANITIZED
constexpr std::size_t jps_queries = 20;
constexpr std::size_t slow_queries = 2;
#else
constexpr std::size_t jps_queries = SIZE_MAX;
constexpr std::size_t slow_queries = 20;
#endif

constexpr int shards = 4;

/// The Moving AI maps beside the checkout, split between a few tests so that they run side by side.
class PublicMaps : public testing::TestWithParam<int> {
 protected:
  void SetUp() override {
    const std::filesystem::path root = TAUT_SHARED_DIR "/data/movingai";
    if (!exists(root)) GTEST_SKIP() << root << " is not there";
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
      if (entry.path().extension() == ".scen") scenarios.push_back(entry.path());
    }
    std::sort(scenarios.begin(), scenarios.end());
    ASSERT_GE(scenarios.size(), shards);
  }

  std::vector<std::filesystem::path> scenarios;
};

/// "a.map.scen" and "a-even-1.scen" are both for "a.map".
std::filesystem::path map_of(const std::filesystem::path& scenario) {
  const std::string stem = scenario.stem().string();
  return scenario.parent_path() /
         (stem.ends_with(".map") ? stem : stem.substr(0, stem.rfind("-even-")) + ".map");
}

testing::AssertionResult matches(const Grid& grid, const ScenarioQuery& query, const Path& path) {
  Status expected = grid.is_free(query.goal) ? Status::found : Status::goal_blocked;
  if (!grid.is_free(query.start)) expected = Status::start_blocked;
  if (path.status == expected && (!path || std::abs(path.length - query.length) <= 0.01))
    return testing::AssertionSuccess();
  return testing::AssertionFailure() << name(path.algorithm) << " from " << query.start.x << ','
                                     << query.start.y << " to " << query.goal.x << ',' << query.goal.y << ": "
                                     << name(path.status) << ", length " << path.length << " instead of "
                                     << query.length;
}

void check_lengths(const Grid& grid, const std::vector<ScenarioQuery>& queries, Algorithm algorithm,
                   std::size_t count) {
  count = std::min(count, queries.size());
  Planner planner(grid);
  Path path;
  for (std::size_t i = 0; i < count; ++i) {
    const ScenarioQuery& query = queries[(2 * i + 1) * queries.size() / (2 * count)];
    planner.find(query.start, query.goal, {.algorithm = algorithm}, path);
    ASSERT_TRUE(matches(grid, query, path));
  }
}

TEST_P(PublicMaps, LoadAndGiveTheirPublishedLengths) {
  for (std::size_t i = GetParam(); i < scenarios.size(); i += shards) {
    SCOPED_TRACE(scenarios[i].string());
    const Grid grid = load(map_of(scenarios[i]));
    const std::vector<ScenarioQuery> queries = load_scenario(scenarios[i], grid);
    const std::string text = read_file(scenarios[i]);
    const auto lines = static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n'));
    EXPECT_GE(queries.size() + 2, lines) << "only the version and a blank line hold no query";

    check_lengths(grid, queries, Algorithm::jps, jps_queries);
    check_lengths(grid, queries, Algorithm::astar, slow_queries);
    check_lengths(grid, queries, Algorithm::dijkstra, slow_queries);
  }
}

INSTANTIATE_TEST_SUITE_P(Shard, PublicMaps, testing::Range(0, shards));

}  // namespace
}  // namespace taut
