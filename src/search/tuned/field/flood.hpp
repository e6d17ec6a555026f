#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "grid/surface.hpp"
#include "search/field/field_arrays.hpp"
#include "search/step_costs.hpp"
#include "search/tuned/batch_queue.hpp"
#include "taut/options.hpp"

namespace taut::detail {

/// The accelerator of `FieldSearch`. It works in a window of the map, laid out with margins, and then packs
/// the arrays in place.
class FieldFlood {
 public:
  void run(const Surface& surface, const Options& options, std::span<const FieldSeed> seeds, double limit,
           CostRange range, FieldArrays& arrays);

 private:
  [[nodiscard]] Id place_of(Vertex at) const { return places_.id(at.x - window_.x, at.y - window_.y); }

  void open_window(Rect window, FieldArrays& arrays);
  void plant_seeds(CostRange range);
  template <bool IsUniform>
  bool flood(const Surface& surface, const Options& options);
  bool settle(const Surface& surface, const StepEntry& entry);
  bool widen_reached(const Surface& surface, Vertex at);
  void pack_rows(double cost_unit);

  std::span<const FieldSeed> seeds_;
  bool has_one_source_ = true;
  double beyond_ = 0;  // a g just past the limit, which every cell starts with
  Rect reached_;
  Rect window_;
  Layout places_;  // of the window
  BatchQueue<StepEntry> open_;
  std::array<StepEntry, batch_size> batch_{};
  SuccessorBuffer<BatchEdge> edges_{};
  SuccessorBuffer<StepEntry> improved_{};
  double* costs_ = nullptr;
  std::uint8_t* steps_ = nullptr;
  std::int32_t* sources_ = nullptr;
};

}  // namespace taut::detail
