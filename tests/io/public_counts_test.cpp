#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>
#include <string>

#include "taut/io.hpp"

namespace taut {
namespace {

const std::filesystem::path public_data = TAUT_SHARED_DIR "/data";

LoadOptions options_from(const std::string& text) {
  const std::string value = text.substr(text.find('=') + 1);
  if (text.starts_with("layer=")) return {.tiled = {.layers = {value}}};
  if (text.starts_with("tile=")) return {.tiled = {.tiles = {static_cast<std::uint32_t>(std::stoul(value))}}};
  return {};
}

std::string summary_of(const Grid& grid) {
  std::int64_t costs = 0;
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0, width = grid.width(); x < width; ++x) {
      if (const float cost = grid.cost({x, y}); cost != blocked) costs += static_cast<std::int64_t>(cost);
    }
  }
  const CellCounts counts = count_cells(grid);
  std::ostringstream text;
  text << grid.width() << '\t' << grid.height() << '\t' << counts.free << '\t' << counts.blocked << '\t'
       << counts.unknown << '\t' << costs;
  return text.str();
}

TEST(PublicFiles, AllHoldWhatAnIndependentReadingFound) {
  if (!exists(public_data)) GTEST_SKIP() << public_data << " is not there";
  std::set<std::string> checked;
  std::ifstream table(TAUT_IO_TESTS_DIR "/public_counts.tsv");
  for (std::string line; std::getline(table, line);) {
    if (line.starts_with('#')) continue;
    std::string file;
    std::string option;
    std::string expected;
    std::istringstream fields(line);
    std::getline(std::getline(std::getline(fields, file, '\t'), option, '\t'), expected);
    EXPECT_EQ(summary_of(load(public_data / file, options_from(option))), expected) << file << ' ' << option;
    checked.insert(file);
  }

  // Scenarios have their own test, and tilesets are read with their maps.
  for (const auto& entry : std::filesystem::recursive_directory_iterator(public_data)) {
    const std::string file = entry.path().lexically_relative(public_data).string();
    const bool is_map = entry.is_regular_file() && !file.ends_with(".md") && !file.ends_with(".scen") &&
                        !file.ends_with(".tsx") && !file.ends_with("tileset.json");
    EXPECT_TRUE(!is_map || checked.contains(file)) << file << " has no expected counts";
  }
}

}  // namespace
}  // namespace taut
