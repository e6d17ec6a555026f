// Buckets are as wide as the cheapest step, so nothing in one can improve another in it and every cell is
// expanded once (Dinitz, 1978).

#include "search/tuned/field/flood.hpp"

#include <algorithm>
#include <limits>

#include "grid/canonical_order.hpp"
#include "search/goal_distance.hpp"
#include "taut/field.hpp"

namespace taut::detail {
namespace {

/// How far around its seeds a limited field looks first, unless it is sure to end sooner.
constexpr int first_margin = 64;

}  // namespace

void FieldFlood::run(const Surface& surface, const Options& options, std::span<const FieldSeed> seeds,
                     double limit, CostRange range, FieldArrays& arrays) {
  const Rect map = surface.layout().bounds();
  seeds_ = seeds;
  arrays.area = {};
  beyond_ = std::max(limit * straight_step, std::numeric_limits<double>::min());
  has_one_source_ = seeds_.front().source == seeds_.back().source;
  Rect seeded;
  for (const FieldSeed& seed : seeds_) seeded = enclosing(seeded, {seed.at.x, seed.at.y, 1, 1});
  if (limit == Field::unreached) seeded = map;

  // One cheap cell far away makes the sure margin huge, so the window grows only if the flood meets its edge.
  const int sure_margin = static_cast<int>(std::min<double>(limit / range.least, Grid::max_side)) + 1;
  for (int margin = std::min(sure_margin, first_margin);; margin = std::min(sure_margin, 3 * margin)) {
    reached_ = seeded;
    open_window(overlap(grown(seeded, margin), map), arrays);
    plant_seeds(range);
    if (surface.is_uniform() ? flood<true>(surface, options) : flood<false>(surface, options)) break;
  }
  pack_rows(surface.cost_unit());
  arrays.area = reached_;
}

void FieldFlood::open_window(Rect window, FieldArrays& arrays) {
  window_ = window;
  places_ = Layout(window.width, window.height);
  arrays.reserve(places_.size());
  costs_ = arrays.costs.data();
  steps_ = arrays.steps.data();
  sources_ = arrays.sources.data();
  std::fill_n(costs_, places_.size(), beyond_);
  std::fill_n(steps_, places_.size(), Field::no_step);
}

void FieldFlood::plant_seeds(CostRange range) {
  open_.reset(0, {straight_step * double{range.least}, diagonal_step * double{range.most}});
  for (const FieldSeed& seed : seeds_) {
    const Id place = place_of(seed.at);
    if (costs_[place] == 0) continue;
    costs_[place] = 0;
    steps_[place] = Field::at_source;
    sources_[place] = seed.source;
    open_.push(0, {0, PackedVertex(seed.at), east});
  }
}

/// It is false if the window turns out too small. If it is canceled, nothing is reached.
template <bool IsUniform>
bool FieldFlood::flood(const Surface& surface, const Options& options) {
  const Moves moves = options.moves;
  const Layout layout = surface.layout();
  const Layout places = places_;
  const std::uint8_t* const legal_steps = surface.steps(step_rule(moves, Vertices::centers)).data();
  const SuccessorTable& successors = canonical_successors(moves, surface.has_clearance());
  const StepCosts step_cost(surface, Vertices::centers, straight_step, diagonal_step);
  const Directions directions = directions_of(moves);
  double* const costs = costs_;
  const auto is_current = [&, costs, legal_steps](const StepEntry& entry) {
    const Id place = place_of(entry.at.unpack());
    const Id id = layout.id(entry.at.unpack());
    const Id ahead = place + prefetch_steps * places.offset(entry.arrival);
    const Id id_ahead = id + prefetch_steps * layout.offset(entry.arrival);
    prefetch_element(costs, ahead);
    prefetch_element(steps_, ahead);
    prefetch_element(legal_steps, id_ahead);
    if (!IsUniform) step_cost.prefetch(id_ahead);
    return costs[place] == entry.g;
  };

  const auto onward_steps = [&](const StepEntry& entry) TAUT_INLINE_LAMBDA -> Directions {
    const Id id = layout.id(entry.at.unpack());
    if (IsUniform)
      return entry.g == 0 ? legal_steps[id] & directions : successors[entry.arrival][legal_steps[id]];
    const double* const own = costs + place_of(entry.at.unpack());
    const std::ptrdiff_t stride = places.stride();
    return step_cost.where(id, legal_steps[id] & directions, moves != Moves::four,
                           [g = entry.g, own, stride](Direction d, double cost)
                               TAUT_INLINE_LAMBDA { return g + cost < own[step_y[d] * stride + step_x[d]]; });
  };

  std::uint64_t since_cancel_check = 0;
  for (auto popped = open_.pop_batch(batch_size); !popped.empty(); popped = open_.pop_batch(batch_size)) {
    FilterBuffer current(batch_.data());
    for (const StepEntry& entry : popped) current.add_if(is_current(entry), entry);
    const std::span<StepEntry> batch = current.items();
    for (const StepEntry& entry : batch) {
      if (!settle(surface, entry)) return false;
    }
    FilterBuffer improved(improved_.data());
    for (const BatchEdge edge : list_edges(batch, edges_, onward_steps)) {
      const StepEntry& from = batch[member_of(edge)];
      const Direction d = direction_of(edge);
      const StepEntry next{from.g + step_cost(layout.id(from.at.unpack()), d), stepped(from.at, d), d};
      double& cost = costs[place_of(next.at.unpack())];
      improved.add_if(next.g < cost, next);
      cost = std::min(cost, next.g);
    }
    for (const StepEntry& next : improved.items()) open_.push(next.g, next);
    since_cancel_check += batch.size();
    if (since_cancel_check < CancelCheck::interval) continue;
    since_cancel_check -= CancelCheck::interval;
    if (options.cancel()) {
      reached_ = {};
      break;
    }
  }
  return true;
}

/// Records the way back from a cell. It is false if the window turns out too small.
TAUT_INLINE bool FieldFlood::settle(const Surface& surface, const StepEntry& entry) {
  const Vertex at = entry.at.unpack();
  if (at.x < reached_.x || at.y < reached_.y || at.x >= right_of(reached_) || at.y >= bottom_of(reached_))
      [[unlikely]] {
    if (!widen_reached(surface, at)) return false;
  }
  if (entry.g == 0) return true;
  const Id place = place_of(at);
  const Direction back = opposite(entry.arrival);
  steps_[place] = static_cast<std::uint8_t>(back);
  if (!has_one_source_) sources_[place] = sources_[place + places_.offset(back)];
  return true;
}

/// Says whether the window still holds every neighbor of what is reached.
bool FieldFlood::widen_reached(const Surface& surface, Vertex at) {
  reached_ = enclosing(reached_, {at.x, at.y, 1, 1});
  const Rect needed = overlap(grown(reached_, 1), surface.layout().bounds());
  return overlap(needed, window_) == needed;
}

/// Every row moves toward the front, so none overwrites one that has yet to move.
void FieldFlood::pack_rows(double cost_unit) {
  const auto width = static_cast<std::size_t>(reached_.width);
  const double beyond = beyond_;
  const std::int32_t only_source = seeds_.front().source;
  double* costs = costs_;
  std::uint8_t* steps = steps_;
  std::int32_t* sources = sources_;
  for (int y = reached_.y; y < bottom_of(reached_); ++y, costs += width, steps += width, sources += width) {
    const Id first = place_of({reached_.x, y});
    std::copy_n(&costs_[first], width, costs);
    std::copy_n(&steps_[first], width, steps);
    if (has_one_source_) {
      std::fill_n(sources, width, only_source);
    } else {
      std::copy_n(&sources_[first], width, sources);
    }
    // Written without a choice around the arithmetic, so that these loops vectorize.
    for (std::size_t x = 0; x < width; ++x)
      costs[x] = costs[x] / straight_step * cost_unit + (costs[x] == beyond ? Field::unreached : 0);
    for (std::size_t x = 0; x < width; ++x) sources[x] |= steps[x] == Field::no_step ? Field::no_source : 0;
  }
}

}  // namespace taut::detail
