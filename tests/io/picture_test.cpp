#include <gmock/gmock.h>
#include <png.h>

#include <cstdint>
#include <string>
#include <vector>

#include "taut/io.hpp"

namespace taut {
namespace {

constexpr std::uint32_t floor_color = 0xFCFBF7;
constexpr std::uint32_t wall_color = 0x2F3747;
constexpr std::uint32_t path_color = 0x0E9F5B;

struct Decoded {
  explicit Decoded(const std::string& file) {
    image.version = PNG_IMAGE_VERSION;
    EXPECT_NE(png_image_begin_read_from_memory(&image, file.data(), file.size()), 0);
    image.format = PNG_FORMAT_RGB;
    bytes.resize(std::size_t{3} * image.width * image.height);
    EXPECT_NE(png_image_finish_read(&image, nullptr, bytes.data(), 0, nullptr), 0);
  }

  /// The color at a point of a small map, which has 40 pixels a cell and a margin of 16.
  [[nodiscard]] std::uint32_t at(double x, double y) const {
    const std::size_t pixel =
        static_cast<std::size_t>(16 + 40 * y) * image.width + static_cast<std::size_t>(16 + 40 * x);
    return bytes.at(3 * pixel) << 16 | bytes.at(3 * pixel + 1) << 8 | bytes.at(3 * pixel + 2);
  }

  png_image image{};
  std::vector<std::uint8_t> bytes;
};

class Picture : public testing::Test {
 protected:
  Picture() {
    tree.on_event({.kind = EventKind::generate, .at = {0.5, 1.5}, .from = {0.5, 0.5}});
    tree.on_event({.kind = EventKind::generate, .at = {1.5, 2.5}, .from = {0.5, 1.5}});
    tree.on_event({.kind = EventKind::expand, .at = {0.5, 1.5}, .from = {0.5, 0.5}});
    tree.on_event({.kind = EventKind::improve, .at = {1.5, 2.5}, .from = {0.5, 2.5}});
    tree.on_event({.kind = EventKind::sight_blocked, .at = {3.5, 2.5}, .from = {0.5, 0.5}});
    path.points = {{0.5, 0.5}, {3.5, 0.5}};
  }

  Grid grid = *parse_map("....\n.##.\n...9\n");
  Path path;
  SearchTree tree;
  Overlay overlay{&path, &tree, {{0.5, 0.5}}, {{3.5, 0.5}}};
};

TEST_F(Picture, AsPngHasEachThingInItsPlaceAndColor) {
  const Decoded png(draw_png(grid, overlay));
  EXPECT_EQ(png.image.width, 192);
  EXPECT_EQ(png.image.height, 152);
  EXPECT_EQ(png.at(3.5, 1.5), floor_color);
  EXPECT_EQ(png.at(2.5, 1.5), wall_color);
  EXPECT_EQ(png.at(3.5, 2.5), 0x8FA17A) << "the dearest cell";
  EXPECT_EQ(png.at(2.2, 0.5), path_color);
  EXPECT_EQ(png.at(3.5, 0.5), 0x8B3FD9) << "the goal";
  EXPECT_EQ(png.at(1.5, 2.5), 0x2F74E0) << "an open vertex";
  EXPECT_EQ(png.at(0.8, 2.5), 0xD9BF8C) << "the line to its latest parent";
  EXPECT_EQ(png.at(0.8, 1.8), floor_color) << "no line to its first parent";
  EXPECT_EQ(png.at(0.5, 1.2) >> 20, 0xE) << "the thin red line to an expanded vertex";
  EXPECT_LT(png.at(0.5, 1.2) & 0xFF, 0x90);
}

TEST_F(Picture, AsSvgHasTheWallsTheTreeAndThePath) {
  const std::string svg = draw_svg(grid, overlay);
  EXPECT_THAT(svg, testing::HasSubstr(R"(<path fill="#2f3747" d="M1 1H3v1H1z"/>)"));
  EXPECT_THAT(svg, testing::ContainsRegex(R"(class="path"[^>]*><path d="M0.5 0.5L3.5 0.5")"));
  EXPECT_THAT(svg, testing::ContainsRegex(R"(class="expanded"[^>]*><path d="M0.5 0.5L0.5 1.5")"));
  EXPECT_THAT(svg, testing::ContainsRegex(R"(class="generated"[^>]*><path d="M0.5 2.5L1.5 2.5")"));
}

TEST_F(Picture, ShowsWhatTheAgentPaysAndWhereItCannotGo) {
  const Options walker{.costs = {{'9', 1}, {'#', 5}}, .avoid = {{0, 2}}};
  const Decoded costs(draw_png(grid, {.agent = &walker}));
  EXPECT_EQ(costs.at(3.5, 2.5), floor_color);
  EXPECT_EQ(costs.at(1.5, 1.5), 0x8FA17A) << "the dearest cell";
  EXPECT_EQ(costs.at(0.5, 2.5), 0x8C5A66) << "an avoided cell";
  const Options disc{.radius = 1};
  const Decoded room(draw_png(Grid(3, 3), {.agent = &disc}));
  EXPECT_EQ(room.at(1.5, 1.5), floor_color);
  EXPECT_EQ(room.at(0.5, 1.5), 0xB9C0CE) << "too near the edge";
}

TEST_F(Picture, OfAFieldDarkensWithTheCostAndPointsTheWay) {
  const Field field(grid, {0, 0}, {}, 3);
  const Decoded png(draw_png(grid, {.field = &field}));
  for (int x = 1; x < 4; ++x) EXPECT_LT(png.at(x + 0.1, 0.1) >> 16, png.at(x - 0.9, 0.1) >> 16);
  EXPECT_EQ(png.at(3.5, 2.5), 0xDFE2E8) << "beyond the limit";
  EXPECT_EQ(png.at(1.5, 1.5), wall_color);
  EXPECT_NE(png.at(1.4, 0.4), png.at(1.1, 0.1)) << "the arrow's head is to the west";
  EXPECT_EQ(png.at(1.6, 0.4), png.at(1.1, 0.1));
}

TEST(PictureOfJumps, CrossesNoWall) {
  const auto [grid, start, goal] = generate(MapKind::drunkard, 32, 20);
  for (const Moves moves : {Moves::four, Moves::eight}) {
    SearchTree tree;
    const Path path =
        Planner(grid).find(start, goal, {.algorithm = Algorithm::jps, .moves = moves, .observer = &tree});
    ASSERT_GT(tree.vertices().size(), 10);
    const Decoded png(draw_png(grid, {&path, &tree}));
    for (int y = 0; y < grid.height(); ++y) {
      for (int x = 0; x < grid.width(); ++x) {
        if (grid.is_free({x, y})) continue;
        for (int i = 8; i < 32; ++i) {
          ASSERT_EQ(png.at(x + i / 40.0, y + 0.5), wall_color) << x << ',' << y;
          ASSERT_EQ(png.at(x + 0.5, y + i / 40.0), wall_color) << x << ',' << y;
        }
      }
    }
  }
}

TEST(LargePicture, IsScaledDownToFit) {
  const Decoded png(draw_png(Grid(32768, 3)));
  EXPECT_GT(png.image.width, 4096);
  EXPECT_LT(png.image.width, 4200);
}

TEST_F(Picture, LaysFloorsSideBySideWithTheirSidesAndLinks) {
  grid = Grid(3, 3, 2);
  grid.set_side({0, 2}, Compass::e, Passage::wall);
  grid.set_side({1, 2}, Compass::e, Passage::out);
  grid.set_blocked({2, 2, 1}, true);
  grid.add_link({{2, 0, 0}, {0, 0, 1}});
  path = {
      .points = {{0.5, 0.5}, {2.5, 0.5}, {0.5, 0.5}, {0.5, 2.5}}, .floors = {0, 0, 1, 1}, .links = {{1, 0}}};
  // Each floor has a row above it for its number, and the second starts at column 4.
  const Decoded png(draw_png(grid, {.path = &path}));
  EXPECT_EQ(png.at(1, 3.5), wall_color);
  EXPECT_EQ(png.at(2, 3.2), 0xE07B1A);
  EXPECT_EQ(png.at(2.5, 3.8), floor_color);
  EXPECT_EQ(png.at(6.5, 3.5), wall_color);
  EXPECT_EQ(png.at(2.5, 1.25), 0x1596C9);
  EXPECT_EQ(png.at(4.5, 2.5), path_color);
  EXPECT_THAT(draw_svg(grid, {.path = &path}), testing::HasSubstr("M0.5 1.5L2.5 1.5M4.5 1.5L4.5 3.5"));
}

TEST_F(Picture, DrawsAStepOverTheBorderAtBothEnds) {
  grid.set_wrap(Wrap::x);
  path.wraps = {0};
  const Decoded png(draw_png(grid, {.path = &path}));
  EXPECT_EQ(png.at(0.2, 0.5), path_color);
  EXPECT_EQ(png.at(1.5, 0.5), floor_color);
  EXPECT_EQ(png.at(3.8, 0.5), path_color);
}

TEST_F(Picture, GivesHexesTheirShape) {
  grid.set_hex(HexLayout::odd_r);
  const Decoded png(draw_png(grid));
  EXPECT_EQ(png.at(0.05, 0.05), wall_color);
  EXPECT_EQ(png.at(0.5, 0.1), floor_color);
  EXPECT_EQ(png.at(1.3, 1.45), floor_color);
  EXPECT_EQ(png.at(3.3, 1.45), wall_color);
  EXPECT_THAT(draw_svg(grid), testing::HasSubstr("M1 0.289 1 0.866 0.5 1.155 0 0.866 0 0.289 0.5 0z"));
}

}  // namespace
}  // namespace taut
