#include "query/sharing_estimate.hpp"

#include <algorithm>
#include <cmath>

namespace taut::detail {
namespace {

/// The work of A* grows with the square of the distance, and that of JPS in the open with the distance.
double work_growth(double distance) { return distance * std::sqrt(distance); }

// The work of one expansion, by what is expanded.
constexpr double tile_row_work = 120;
constexpr double jump_point_work = 35;
constexpr double vertex_work = 25;
constexpr double canonical_vertex_work = 12;

double query_expansion_work(const SharingEstimate::Group& group, double distance, Algorithm algorithm) {
  constexpr double longest_trip_without_tiles = 16;
  if (group.has_equal_costs) return algorithm == Algorithm::jps ? jump_point_work : canonical_vertex_work;
  return group.lattice == Vertices::centers && distance > longest_trip_without_tiles ? tile_row_work
                                                                                     : vertex_work;
}

/// The work of a `OneToMany`.
struct SharedWork {
  double per_cell;
  double per_expansion;
  double per_traced_cell;
};

SharedWork shared_work_of(const SharingEstimate::Group& group) {
  if (group.has_equal_costs) return {canonical_vertex_work, canonical_vertex_work, 15};
  if (group.lattice == Vertices::corners) return {vertex_work, vertex_work, 25};
  return {group.moves == Moves::any ? 20.0 : 7.0, tile_row_work, 50};
}

}  // namespace

void SharingEstimate::add_sample(double distance, const Path& path) {
  sampled_work_ +=
      static_cast<double>(path.expansions) * query_expansion_work(group_, distance, path.algorithm);
  sampled_growth_ += work_growth(distance);
}

/// It takes the search to cover the free cells in a square that reaches as far as the end.
double SharingEstimate::search_work(double distance) const {
  constexpr int half_a_tile = 12;
  const Rect map = map_.layout().bounds();
  const int reach = static_cast<int>(std::min<double>(distance, 2 * Grid::max_side)) + half_a_tile;
  const double free_share = 1 - static_cast<double>(map_.wall_count()) / static_cast<double>(cells_in(map));
  const Rect square = overlap(grown({group_.common.x, group_.common.y, 1, 1}, reach), map);
  return free_share * static_cast<double>(cells_in(square)) * shared_work_of(group_).per_cell;
}

SharingEstimate::Plan SharingEstimate::best_plan(std::span<const double> distances) const {
  // Samples that took this share of the search's work are evidence enough, and more would be waste.
  constexpr double enough_sampling = 1.0 / 64;
  Plan best;
  if (sampled_growth_ == 0) return best;
  double best_saving = 0;
  double single_work = 0;
  double tracing_work = 0;
  for (std::size_t i = 0; i < distances.size(); ++i) {
    single_work += sampled_work_ / sampled_growth_ * work_growth(distances[i]);
    if (group_.traces) tracing_work += shared_work_of(group_).per_traced_cell * distances[i];
    const double shared_work = search_work(distances[i]) + tracing_work;
    const double saving = single_work - group_.margin * shared_work;
    if (saving <= best_saving) continue;
    best_saving = saving;
    const double budget = single_work / shared_work_of(group_).per_expansion;
    best = {i + 1, static_cast<std::uint64_t>(std::min(budget, 0x1p62)),
            sampled_work_ >= enough_sampling * shared_work};
  }
  return best;
}

}  // namespace taut::detail
