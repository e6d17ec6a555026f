#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "grid/surface.hpp"
#include "grid/zeroed_array.hpp"
#include "search/bucket_queue.hpp"
#include "search/step_costs.hpp"
#include "taut/options.hpp"

namespace taut::detail {

/// Dijkstra's algorithm from many cells at once, into the arrays of a `Field`.
///
/// It works in a window of the map, laid out with margins, and then closes the gaps in place.
class FieldFlood {
 public:
  /// A cell that costs nothing, and the source that it belongs to.
  struct Seed {
    Vertex at;
    std::int32_t source;
  };

  /// To be filled before `run`, with open cells. The first seed in a cell counts.
  [[nodiscard]] std::vector<Seed>& seeds() { return seeds_; }

  /// Gives the area that the arrays then cover, which is empty if it was canceled. `range` holds the costs
  /// that it may meet.
  Rect run(const Surface& surface, const Options& options, double limit, CostRange range);

  [[nodiscard]] const double* costs() const { return costs_.data(); }
  [[nodiscard]] const std::uint8_t* steps() const { return steps_.data(); }
  [[nodiscard]] const std::int32_t* sources() const { return sources_.data(); }

 private:
  [[nodiscard]] Id place_of(Vertex at) const { return places_.id(at.x - window_.x, at.y - window_.y); }

  void open_window(Rect window);
  void plant_seeds(CostRange range, const Options& options);
  template <bool IsUniform>
  bool flood(const Surface& surface, const Options& options);
  bool settle(const Surface& surface, const StepEntry& entry);
  bool widen_reached(const Surface& surface, Vertex at);
  [[nodiscard]] bool loses_steps(const Surface& surface, CostRange range) const;
  void flood_in_wide_costs(const Surface& surface, const Options& options);
  void close_gaps(double cost_unit);

  std::vector<Seed> seeds_;
  bool has_one_source_ = true;
  double beyond_ = 0;  // a g just past the limit, which every cell starts with
  Rect reached_;
  Rect window_;
  Layout places_;  // of the window
  OpenList<StepEntry, BucketArrays<StepEntry>> open_;
  std::array<StepEntry, longest_wave> wave_{};
  StepRoom<Offer> offers_{};
  StepRoom<StepEntry> improved_{};
  ZeroedArray<double> costs_;
  ZeroedArray<std::uint8_t> steps_;
  ZeroedArray<std::int32_t> sources_;
};

}  // namespace taut::detail
