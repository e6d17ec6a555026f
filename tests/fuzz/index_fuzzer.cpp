// Index files. An input is a recipe: which of our own indexes to start from, and how to damage it.

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <string>
#include <vector>

#include "index/digest.hpp"
#include "taut/index.hpp"
#include "taut/index_planner.hpp"
#include "taut/maps.hpp"

namespace taut {
namespace {

const Grid& sample_grid(IndexForm form) {
  static const Grid terrain = *parse_map(
      "..#.2.3.9.#..5..2.2.#...3.4.\n"
      "3.#..##..2..3...9..4#.2..#..\n"
      ".2..9#..#.##..2..3....5..#.2\n");
  if (form == IndexForm::landmarks) return terrain;
  static const Grid grid = *parse_map(
      "..#.......#.\n"
      "..#..##.....\n"
      ".....#..#.##\n"
      ".##....#..#.\n"
      "....#.....#.\n");
  return grid;
}

std::vector<std::string> sample_indexes() {
  std::vector<std::string> files;
  for (std::size_t i = 0; i < 4 * names<IndexForm>.size(); ++i) {
    const Index index = *Index::prepare(sample_grid(static_cast<IndexForm>(i / 4)),
                                        {.moves = i % 2 == 0 ? Moves::eight : Moves::any,
                                         .vertices = static_cast<Vertices>(i / 2 % 2),
                                         .fastest_form = static_cast<IndexForm>(i / 4),
                                         .threads = 1});
    files.emplace_back(index.bytes());
  }
  return files;
}

/// Each four bytes of the recipe are an action, a place and a value.
void damage(std::string& file, const std::uint8_t* recipe, std::size_t size) {
  constexpr std::size_t table_alignment = 64;
  for (std::size_t i = 0; i + 4 <= size && !file.empty(); i += 4) {
    const std::size_t at = (recipe[i + 1] + 256U * recipe[i + 2]) % file.size();
    const auto value = static_cast<char>(recipe[i + 3]);
    if (recipe[i] < 128) {
      file[at] = value;
    } else if (recipe[i] < 248) {
      file[at] = static_cast<char>(file[at] + value);
    } else if (recipe[i] < 252) {
      file.insert(at, table_alignment, value);
    } else {
      file.erase(at, recipe[i] == 255 ? file.size() : table_alignment);
    }
  }
}

void repair_checksum(std::string& file) {
  if (file.size() < sizeof(std::uint64_t)) return;
  const std::size_t end = file.size() - sizeof(std::uint64_t);
  const std::uint64_t sum = detail::checksum(std::string_view(file).substr(0, end));
  std::memcpy(&file[end], &sum, sizeof sum);
}

/// A forged index may give wrong paths, but none that leaves the map.
void ask(const Index& index, int first) {
  const Grid& grid = sample_grid(index.form());
  const auto endpoint = [&](int i) { return Endpoint{i % grid.width(), i / grid.width() % grid.height()}; };
  IndexPlanner planner(grid, index);
  for (int i = first; i < first + 24; ++i) {
    static_cast<void>(planner.distance(endpoint(11 * i), endpoint(7 * i + first)));
    for (const Point point : planner.find(endpoint(7 * i), endpoint(11 * i + first)).points) {
      if (point.x < 0 || point.y < 0 || point.x > grid.width() || point.y > grid.height()) std::abort();
    }
  }
}

}  // namespace
}  // namespace taut

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const std::vector<std::string> samples = taut::sample_indexes();
  if (size < 2) return 0;
  std::string file = samples[data[0] % samples.size()];
  taut::damage(file, data + 2, size - 2);
  if (data[0] < 240) taut::repair_checksum(file);
  if (const auto index = taut::Index::from_bytes(file)) taut::ask(*index, data[1]);
  return 0;
}
