// Buckets are as wide as the cheapest step, so nothing in one can improve another in it and every cell is
// expanded once (Dinitz, 1978).

#include "search/tuned/field/flood.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "grid/canonical_order.hpp"
#include "search/cancelable.hpp"
#include "search/general/grid_space.hpp"
#include "search/general/wide_cost.hpp"
#include "search/textbook/dijkstra.hpp"
#include "taut/field.hpp"

namespace taut::detail {
namespace {

/// A cell that costs just the limit is reached, though a cost such as 0.2 grew by up to 2^-24 as a float.
constexpr double limit_slack = 1 + 0x1p-24 + 1e-10;

/// How far around its seeds a limited field looks first, unless it is sure to end sooner.
constexpr int first_margin = 64;

/// The steps within an area, without a goal.
struct AreaSpace : GridSpace<WideCost> {
  static bool is_goal(Id /*state*/) { return false; }

  void for_each_successor(Id state, auto visit) const {
    GridSpace::for_each_successor(state, [&](Id next, const WideCost& cost) {
      if (holds(area, {vertex(next).x, vertex(next).y})) visit(next, cost);
    });
  }

  Rect area;
};

}  // namespace

Rect FieldFlood::run(const Surface& surface, const Options& options, double limit, CostRange range) {
  const Rect map = surface.layout().bounds();
  limit /= surface.cost_unit();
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
    plant_seeds(range, options);
    const bool prunes = surface.is_uniform() && !options.textbook;
    if (prunes ? flood<true>(surface, options) : flood<false>(surface, options)) break;
  }
  if (reached_ != Rect{} && loses_steps(surface, range)) flood_in_wide_costs(surface, options);
  if (reached_ == Rect{}) return {};
  close_gaps(surface.cost_unit());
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

void FieldFlood::plant_seeds(CostRange range, const Options& options) {
  open_.reset(0, options.textbook
                     ? Ordering{}
                     : Ordering{straight_step * double{range.least}, diagonal_step * double{range.most}});
  for (const Seed& seed : seeds_) {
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
  double* const costs = costs_.data();
  const auto is_current = [&, costs, legal_steps](const StepEntry& entry) {
    const Id place = place_of(entry.at.unpack());
    const Id id = layout.id(entry.at.unpack());
    const Id ahead = place + prefetch_steps * places.offset(entry.arrival);
    const Id id_ahead = id + prefetch_steps * layout.offset(entry.arrival);
    prefetch_element(costs, ahead);
    prefetch_element(steps_.data(), ahead);
    prefetch_element(legal_steps, id_ahead);
    step_cost.prefetch(id_ahead);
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

  std::uint64_t unasked = 0;
  for (auto popped = open_.pop_wave(longest_wave); !popped.empty(); popped = open_.pop_wave(longest_wave)) {
    Shortlist current(wave_.data());
    for (const StepEntry& entry : popped) current.add_if(is_current(entry), entry);
    const std::span<StepEntry> wave = current.items();
    for (const StepEntry& entry : wave) {
      if (!settle(surface, entry)) return false;
    }
    Shortlist improved(improved_.data());
    for (const Offer offer : fan_out(wave, offers_, onward_steps)) {
      const StepEntry& from = wave[member_of(offer)];
      const Direction d = direction_of(offer);
      const StepEntry next{from.g + step_cost(layout.id(from.at.unpack()), d), stepped(from.at, d), d};
      double& cost = costs[place_of(next.at.unpack())];
      improved.add_if(next.g < cost, next);
      cost = std::min(cost, next.g);
    }
    for (const StepEntry& next : improved.items()) open_.push(next.g, next);
    unasked += wave.size();
    if (unasked < CancelCheck::interval) continue;
    unasked -= CancelCheck::interval;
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

/// Whether some cell's cost is so high that its own step hardly counts in it.
bool FieldFlood::loses_steps(const Surface& surface, CostRange range) const {
  // A field compares whole doubles, which have more digits than the ranks of a search.
  constexpr double most_steps = 256 * most_steps_in_a_double * straight_step;
  if (2.0 * straight_step * static_cast<double>(cells_in(reached_)) * range.most <= most_steps * range.least)
    return false;
  for (int y = reached_.y; y < bottom_of(reached_); ++y) {
    for (int x = reached_.x; x < right_of(reached_); ++x) {
      const Id place = place_of({x, y});
      if (steps_[place] != Field::no_step && costs_[place] > most_steps * surface.cost({x, y})) return true;
    }
  }
  return false;
}

/// Finds the steps of the reached cells again, on the general search.
void FieldFlood::flood_in_wide_costs(const Surface& surface, const Options& options) {
  const Problem problem{.moves = options.moves};
  DijkstraSearch<AreaSpace> search;
  AreaSpace& space = search.space();
  space.bind(surface, problem);
  space.area = reached_;
  for (const Seed& seed : seeds_) search.add_start(space.state_at(seed.at));
  std::uint64_t budget = unlimited;
  if (!advance_unless_canceled(options.cancel, budget,
                               [&](std::uint64_t& slice) { return search.run(Dijkstra(), slice); })) {
    reached_ = {};
    return;
  }
  std::vector<NodeId> by_cost(search.node_count());
  std::iota(by_cost.begin(), by_cost.end(), 0);
  std::sort(by_cost.begin(), by_cost.end(), [&](NodeId a, NodeId b) { return search.g(a) < search.g(b); });
  for (const NodeId node : by_cost) {
    const Vertex at = space.vertex(search.state(node));
    const Vertex parent = space.vertex(search.state(search.parent(node)));
    if (at == parent || steps_[place_of(at)] == Field::no_step || steps_[place_of(parent)] == Field::no_step)
      continue;
    steps_[place_of(at)] = static_cast<std::uint8_t>(direction_of(parent.x - at.x, parent.y - at.y));
    sources_[place_of(at)] = sources_[place_of(parent)];
  }
}

/// Every row moves toward the front, so none overwrites one that has yet to move.
void FieldFlood::close_gaps(double cost_unit) {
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
      costs[x] = costs[x] / straight_step * cost_unit + (costs[x] == beyond ? Field::unreached : 0);
    for (std::size_t x = 0; x < width; ++x) sources[x] |= steps[x] == Field::no_step ? Field::no_source : 0;
  }
}

}  // namespace taut::detail
