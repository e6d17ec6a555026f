#include "query/sharing_estimate.hpp"

#include <algorithm>
#include <cmath>

namespace taut::detail {
namespace {

/// The work of A* grows with the square of the distance, and that of JPS in the open with the distance.
double work_growth(double distance) { return distance * std::sqrt(distance); }

double work_of(const Path& path) {
  constexpr double work_per_jump_point = 4;
  return static_cast<double>(path.expansions) * (path.algorithm == Algorithm::jps ? work_per_jump_point : 1);
}

}  // namespace

void SharingEstimate::add_sample(double distance, const Path& path) {
  sampled_work_ += work_of(path);
  sampled_growth_ += work_growth(distance);
}

/// The free cells in a square that reaches as far as the end.
double SharingEstimate::search_work(double distance) const {
  const Rect map = map_.layout().bounds();
  const int reach = static_cast<int>(std::min<double>(distance, 2 * Grid::max_side)) + 2;
  const double free_share = 1 - static_cast<double>(map_.wall_count()) / static_cast<double>(cells_in(map));
  return free_share * static_cast<double>(cells_in(overlap(grown({common_.x, common_.y, 1, 1}, reach), map)));
}

SharingEstimate::Plan SharingEstimate::best_plan(std::span<const double> distances) const {
  constexpr double work_per_traced_step = 1;
  // Samples that took this share of the search's work are evidence enough, and more would be waste.
  constexpr double enough_sampling = 1.0 / 64;
  Plan best;
  if (sampled_growth_ == 0) return best;
  double best_saving = 0;
  double single_work = 0;
  double tracing_work = 0;
  for (std::size_t i = 0; i < distances.size(); ++i) {
    single_work += sampled_work_ / sampled_growth_ * work_growth(distances[i]);
    if (traces_) tracing_work += work_per_traced_step * distances[i];
    const double shared_work = search_work(distances[i]) + tracing_work;
    const double saving = single_work - margin_ * shared_work;
    if (saving <= best_saving) continue;
    best_saving = saving;
    best = {i + 1, single_work, sampled_work_ >= enough_sampling * shared_work};
  }
  return best;
}

}  // namespace taut::detail
