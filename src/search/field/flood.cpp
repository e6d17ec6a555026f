// Buckets are as wide as the cheapest step, so nothing in one can improve another in it and every cell is
// expanded once (Dinitz, 1978).

#include "search/field/flood.hpp"

#include <algorithm>
#include <limits>

#include "grid/canonical_order.hpp"
#include "search/estimate.hpp"
#include "search/step_costs.hpp"
#include "taut/field.hpp"

namespace taut::detail {
namespace {

/// A cell that costs just the limit is reached, however either was rounded.
constexpr double limit_slack = 1 + 1e-10;

/// How far around its seeds a limited field looks first, unless it is sure to end sooner.
constexpr int first_margin = 64;

}  // namespace

Rect FieldFlood::run(const Surface& surface, const Options& options, double limit) {
  const Rect map = surface.layout().bounds();
  const CostRange range = surface.cost_range();
  beyond_ = std::max(limit * limit_slack * straight_step, std::numeric_limits<double>::min());
  has_one_source_ = seeds_.front().source == seeds_.back().source;
  Rect seeded;
  for (const Seed& seed : seeds_) seeded = enclosing(seeded, {seed.at.x, seed.at.y, 1, 1});
  if (limit == Field::unreached) seeded = map;

  // One cheap cell far away makes the sure margin huge, so the window grows only if the flood meets its edge.
  const auto margin_at = [&](float cost) {
    return static_cast<int>(std::min<double>(limit * limit_slack / cost, Grid::max_side)) + 1;
  };
  const int sure_margin = margin_at(range.least);
  for (int margin = std::min(sure_margin, first_margin);; margin = std::min(sure_margin, 3 * margin)) {
    reached_ = seeded;
    open_window(overlap(grown(seeded, margin), map));
    plant_seeds(surface, options);
    const bool prunes = surface.is_uniform() && !options.textbook;
    if (prunes ? flood<true>(surface, options) : flood<false>(surface, options)) break;
  }
  if (reached_ == Rect{}) return {};
  close_gaps();
  return reached_;
}

void FieldFlood::open_window(Rect window) {
  window_ = window;
  places_ = Layout(window.width, window.height);
  if (sources_.size() < places_.size()) {
    sources_ = {};
    steps_ = {};
    costs_ = {};
    costs_ = ZeroedArray<double>(places_.size());
    steps_ = ZeroedArray<std::uint8_t>(places_.size());
    sources_ = ZeroedArray<std::int32_t>(places_.size());
  }
  std::fill_n(costs_.data(), places_.size(), beyond_);
  std::fill_n(steps_.data(), places_.size(), Field::no_step);
}

void FieldFlood::plant_seeds(const Surface& surface, const Options& options) {
  const CostRange range = surface.cost_range();
  heap_.reset(0, {});
  waves_.reset(0, options.textbook
                      ? Ordering{}
                      : Ordering{straight_step * double{range.least}, diagonal_step * double{range.most}});
  for (const Seed& seed : seeds_) {
    const Id place = place_of(seed.at);
    if (costs_[place] == 0) continue;
    costs_[place] = 0;
    steps_[place] = Field::at_source;
    sources_[place] = seed.source;
    waves_.push(heap_, 0, {0, PackedVertex(seed.at), east});
  }
}

/// It is false if the window turns out too small. If it is canceled, nothing is reached.
template <bool IsUniform>
bool FieldFlood::flood(const Surface& surface, const Options& options) {
  const Moves moves = options.moves;
  const Layout layout = surface.layout();
  const Layout places = places_;
  const std::uint8_t* const legal_steps = surface.steps(step_rule(moves, Vertices::centers)).data();
  const SuccessorTable& successors = canonical_successors(moves, surface.has_gates());
  const StepCosts step_cost(surface, Vertices::centers, straight_step, diagonal_step);
  const Directions directions = directions_of(moves);
  double* const costs = costs_.data();
  const auto open = [this, costs](const StepEntry& entry) {
    double& cost = costs[place_of(entry.at.unpack())];
    if (entry.g >= cost) return;
    cost = entry.g;
    waves_.push(heap_, entry.g, entry);
  };
  const auto is_current = [&, costs, legal_steps](const StepEntry& entry) {
    const Id place = place_of(entry.at.unpack());
    const Id id = layout.id(entry.at.unpack());
    // A wave is scattered along the whole frontier, which on a large map outgrows the nearer caches.
    TAUT_PREFETCH(legal_steps + id);
    TAUT_PREFETCH(&steps_[place]);
    for (const Id row : {place - places.stride(), place + places.stride()}) TAUT_PREFETCH(costs + row);
    for (const Id row : {id - layout.stride(), id, id + layout.stride()}) step_cost.prefetch(row);
    return costs[place] == entry.g;
  };

  std::uint64_t expansions = 0;
  for (StepEntry entry{}; waves_.pop(heap_, entry, open, is_current);) {
    if (++expansions % CancelCheck::interval == 0 && options.cancel()) [[unlikely]] {
      reached_ = {};
      break;
    }
    const Vertex at = entry.at.unpack();
    if (at.x < reached_.x || at.y < reached_.y || at.x >= right_of(reached_) || at.y >= bottom_of(reached_))
        [[unlikely]] {
      if (!widen_reached(surface, at)) return false;
    }
    const Id place = place_of(at);
    const Id id = layout.id(at);
    const Directions legal = legal_steps[id];
    StepEntry* room = waves_.room();
    const auto offer = [&](Direction d, double cost) {
      const StepEntry next = entry.after(d, cost);
      *room = next;
      room += (next.g < costs[place + places.offset(d)] ? 1U : 0U) & legal >> d;
    };
    const bool is_seed = entry.g == 0;
    if (is_seed || IsUniform) {
      for (Directions steps = is_seed ? legal & directions : successors[entry.arrival][legal]; steps != 0;) {
        const Direction d = take_first(steps);
        offer(d, step_cost(id, d));
      }
    } else {
      step_cost.for_onward_steps(id, entry.arrival, directions, offer);
    }
    waves_.offer(room);
    if (is_seed) continue;
    const Direction back = opposite(entry.arrival);
    steps_[place] = static_cast<std::uint8_t>(back);
    if (!has_one_source_) sources_[place] = sources_[place + places.offset(back)];
  }
  return true;
}

/// Says whether the window still holds every neighbor of what is reached.
bool FieldFlood::widen_reached(const Surface& surface, Vertex at) {
  reached_ = enclosing(reached_, {at.x, at.y, 1, 1});
  const Rect needed = overlap(grown(reached_, 1), surface.layout().bounds());
  return overlap(needed, window_) == needed;
}

/// Every row moves toward the front, so none overwrites one that has yet to move.
void FieldFlood::close_gaps() {
  const auto width = static_cast<std::size_t>(reached_.width);
  const double beyond = beyond_;
  const std::int32_t only_source = seeds_.front().source;
  double* costs = costs_.data();
  std::uint8_t* steps = steps_.data();
  std::int32_t* sources = sources_.data();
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
      costs[x] = costs[x] / straight_step + (costs[x] == beyond ? Field::unreached : 0);
    for (std::size_t x = 0; x < width; ++x) sources[x] |= steps[x] == Field::no_step ? Field::no_source : 0;
  }
}

}  // namespace taut::detail
