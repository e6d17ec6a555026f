// Taut as an entry for the Grid-based Path Planning Competition. It replaces Entry.cpp in the start kit of
// either track, and takes Entry.h from that kit.

#include "Entry.h"

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <stdexcept>
#include <type_traits>
#include <utility>

#include "taut/taut.hpp"

namespace {

// The kits differ in their coordinates: cells in the classic track, and points of the plane in the other.
using Coordinate = decltype(xyLoc::x);
constexpr bool is_any_angle_track = std::is_floating_point_v<Coordinate>;
constexpr taut::Moves moves = is_any_angle_track ? taut::Moves::any : taut::Moves::eight;
constexpr taut::Vertices vertices = is_any_angle_track ? taut::Vertices::corners : taut::Vertices::centers;

taut::Grid grid_of(const std::vector<bool>& is_free, int width, int height) {
  const std::vector<std::uint8_t> mask(is_free.begin(), is_free.end());
  return taut::Grid::from_mask(width, height, mask, /*marks_walls=*/false);
}

taut::Index read_index(const std::string& filename, const taut::Grid& grid) {
  std::ifstream file(filename, std::ios::binary);
  auto index = taut::Index::read(std::filesystem::file_size(filename), [&](std::span<char> buffer) {
    return file.read(buffer.data(), std::ssize(buffer)).good();
  });
  if (!index) throw std::runtime_error(filename + ": " + index.error().message());
  // An index planner would search instead, and the times would be put down to the index.
  if (!index->matches(grid) || index->options().moves != moves)
    throw std::runtime_error(filename + " was prepared for another map or track; run -pre again");
  return *std::move(index);
}

/// Asks the index if the map was preprocessed, and searches if not.
class Entrant {
 public:
  Entrant(taut::Grid grid, const std::string& filename) : grid_(std::move(grid)), searcher_(grid_) {
    if (std::filesystem::exists(filename)) {
      indexed_.emplace(grid_, read_index(filename, grid_));
    } else {
      searcher_.warm_up(options_);
    }
  }

  const taut::Path& find(taut::Endpoint start, taut::Endpoint goal) {
    if (indexed_) {
      indexed_->find(start, goal, options_, path_);
    } else {
      searcher_.find(start, goal, options_, path_);
    }
    return path_;
  }

 private:
  taut::Options options_{.moves = moves, .vertices = vertices};
  taut::Grid grid_;
  taut::Planner searcher_;
  std::optional<taut::IndexPlanner> indexed_;
  taut::Path path_;
};

taut::Endpoint endpoint_at(xyLoc place) { return {static_cast<int>(place.x), static_cast<int>(place.y)}; }

}  // namespace

void PreprocessMap(const std::vector<bool>& bits, int width, int height, const std::string& filename) {
  const auto index =
      taut::Index::prepare(grid_of(bits, width, height), {.moves = moves, .vertices = vertices});
  if (!index) throw std::runtime_error(index.error().message());
  std::ofstream file(filename, std::ios::binary);
  if (!(file << index->bytes() << std::flush)) throw std::runtime_error(filename + " cannot be written");
}

// The interface has no call that frees it.
void* PrepareForSearch(const std::vector<bool>& bits, int width, int height, const std::string& filename) {
  return new Entrant(grid_of(bits, width, height), filename);
}

bool GetPath(void* data, xyLoc s, xyLoc g, std::vector<xyLoc>& path) {
  path.clear();
  // By the competition's rules, the path from a place to itself is empty.
  if (s.x == g.x && s.y == g.y) return true;
  for (const taut::Point point : static_cast<Entrant*>(data)->find(endpoint_at(s), endpoint_at(g)).points) {
    // In the classic track, this rounds a center down to its cell.
    path.push_back({static_cast<Coordinate>(point.x), static_cast<Coordinate>(point.y)});
  }
  return true;
}

std::string GetName() { return is_any_angle_track ? "Taut-anyangle" : "Taut-classic"; }
