#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include "support/samples.hpp"
#include "taut/maps.hpp"
#include "taut/names.hpp"

namespace taut::test {
namespace {

std::string text_of(const std::filesystem::path& file) {
  std::ostringstream text;
  text << std::ifstream(file).rdbuf();
  return text.str();
}

/// The parameter is a public map whose scenario gives true shortest lengths between north-west corners.
using AnyAngleQuality = testing::TestWithParam<const char*>;
INSTANTIATE_TEST_SUITE_P(PublicMaps, AnyAngleQuality,
                         testing::Values("dao/brc202d", "sc1/AcrosstheCape", "bg512/AR0011SR",
                                         "street/Boston_0_512", "iron-harvest/scene_mp_2p_01"),
                         [](const auto& info) {
                           return std::filesystem::path(info.param).filename().string();
                         });

TEST_P(AnyAngleQuality, PathsAreValidAndCloseToTheShortest) {
#ifdef TAUT_SANITIZED
  GTEST_SKIP() << "Slow under sanitizers.";
#endif
  const std::filesystem::path shared = TAUT_SHARED_DIR;
  if (!std::filesystem::exists(shared)) GTEST_SKIP() << "The public maps are not beside the checkout.";
  const std::filesystem::path stem = shared / "data/movingai" / GetParam();
  const Result<Grid> grid = parse_map(text_of(stem.string() + ".map"));
  ASSERT_TRUE(grid) << grid.error().message();
  const auto queries =
      parse_scenario(text_of((shared / "bench" / stem.filename()) += ".anyangle.scen"), *grid);
  ASSERT_TRUE(queries) << queries.error().message();

  // The largest map is sampled, to keep the test short.
  const std::size_t stride = grid->width() > 1024 ? 10 : 1;
  const Map map(*grid);
  Planner planner(*grid);
  for (const auto& [algorithm, limit] :
       {std::pair{Algorithm::theta, 0.002}, std::pair{Algorithm::lazy_theta, 0.003},
        std::pair{Algorithm::astar_ps, 0.02}}) {
    double excess = 0;
    int count = 0;
    for (std::size_t i = 0; i < queries->size(); i += stride, ++count) {
      const auto& [start, goal, shortest] = (*queries)[i];
      const FullQuery query{
          {start.x, start.y, Corner::nw}, {goal.x, goal.y, Corner::nw}, {.algorithm = algorithm}};
      const Path path = planner.find(query.start, query.goal, query.options);
      ASSERT_TRUE(is_valid(map, path)) << describe(query);
      ASSERT_GE(path.length, shortest - 1e-5) << describe(query);
      if (shortest > 0) excess += path.length / shortest - 1;
    }
    RecordProperty(std::string(name(algorithm)), std::to_string(100 * excess / count) + "%");
    EXPECT_LE(excess / count, limit) << name(algorithm);
  }
}

}  // namespace
}  // namespace taut::test
