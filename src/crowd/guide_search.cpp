#include "crowd/guide_search.hpp"

#include <algorithm>
#include <cmath>

namespace taut::detail::crowd {

void GuideSearch::start(Guide& guide, bool minds_costs, Budget& budget) {
  guide_ = &guide;
  version_ = board_.version;
  minds_costs_ = minds_costs;
  members_ = guide.members;
  constexpr int most_margin = 64;
  margin_ = std::min(most_margin,
                     2 + guide.size * static_cast<int>(std::sqrt(static_cast<double>(members_.size()))));
  flood_.begin(board_.grounds.of(guide.size).movement().layout(), is_hurried_);
  bind();

  const Movement& movement = ground_->movement();
  starts_.clear();
  for (next_ = 0; next_ < members_.size(); ++next_) {
    if (const auto at = next_place()) starts_.add({movement.layout().id(*at), PackedVertex(*at)});
  }
  starts_.seal();
  const double straight = minds_costs && !starts_.empty() ? ground_->least_price() : 0;
  const double diagonal =
      movement.has_diagonals() ? movement.ground().least_cost() * diagonal_step : 2 * straight;
  const double weight = is_hurried_ ? 2 : 1;
  distance_.aim(movement.ground(), {weight * straight, weight * diagonal}, starts_.all(), true,
                &guide.target);
  budget -= 8 + static_cast<Budget>(members_.size() / 4);

  next_ = 0;
  is_flooded_ = false;
  costs_ = {};
  traced_.clear();
  tracing_.reset();
  gained_.clear();
  lower(guide.target, 0);
}

void GuideSearch::bind() {
  ground_ = &board_.grounds.of(guide_->size);
  TileSteps steps = steps_.bind(ground_->movement().space(), true, 0);
  if (!minds_costs_) steps.costs = nullptr;
  flood_.bind(steps);
}

std::optional<Vertex> GuideSearch::next_place() const {
  const Member& member = board_.members[members_[next_]];
  return member.guide == guide_ && member.is_active() ? std::optional(member.at) : std::nullopt;
}

// An edit does not restart it, or steady edits would keep it from ending. The result is then out of date.
void GuideSearch::advance(Budget& budget) {
  bind();
  while (guide_ != nullptr && budget > 0) {
    if (is_flooded_) {
      trace(budget);
    } else if (!gained_.empty()) {
      follow_leaps(budget);
    } else if (has_reached_all()) {
      is_flooded_ = true;
      next_ = 0;
    } else {
      steps_.find_leaps(flood_.expand([this](Vertex at) TAUT_INLINE_LAMBDA { return distance_(at); }),
                        gained_);
      budget -= tile_side;
    }
  }
}

bool GuideSearch::has_reached_all() {
  const double least_f = flood_.least_f();
  // A group needs costs beside its routes and behind its target too.
  const double slack = members_.size() == 1 ? 0 : 2 * margin_ * ground_->least_price();
  for (; next_ < members_.size() && least_f != TileFlood::unreached; ++next_) {
    const auto at = next_place();
    if (!at || (is_hurried_ && flood_.g(*at) != unknown_cost)) continue;
    if ((flood_.g(*at) + distance_(*at)) * (1 - 0x1p-40) + slack > least_f) return false;
  }
  return true;
}

void GuideSearch::lower(Vertex at, double g) {
  if (g >= flood_.g(at) * (1 - 0x1p-48)) return;
  flood_.add_source(at, g + distance_(at), g);
  gained_.push_back(at);
}

void GuideSearch::follow_leaps(Budget& budget) {
  const Vertex at = gained_.back();
  gained_.pop_back();
  steps_.for_each_leap(at, [&](Vertex from, Direction back, const LinkTable::Arc* arc) {
    const double step = minds_costs_ ? ground_->price(from, at, back, arc) : ground_->least_price();
    lower(from, flood_.g(at) + step);
    --budget;
  });
}

/// Takes one step along the route of a member. It ends on the target, or on a route that was traced before.
void GuideSearch::trace(Budget& budget) {
  --budget;
  if (!tracing_) {
    if (next_ == members_.size()) return publish();
    tracing_ = next_place();
    ++next_;
    return;
  }
  const Vertex at = *std::exchange(tracing_, std::nullopt);
  const std::size_t old_count = costs_.block_count();
  const NodeId block = costs_.keep(CostToGo::block_of(at), flood_);
  traced_.resize(costs_.block_count());
  const Word bit = Word{1} << CostToGo::place_in_block(at);
  const Word traced = std::exchange(traced_[block], traced_[block] | bit);
  if ((traced & bit) != 0) return;
  if (traced == 0 || margin_ < CostToGo::block_side) {
    const Rect near = overlap(grown({at.x, at.y, 1, 1}, margin_), flood_.steps().layout.bounds());
    const Vertex first = CostToGo::block_of({near.x, near.y});
    const Vertex last = CostToGo::block_of({right_of(near) - 1, bottom_of(near) - 1});
    const Rect keys{first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
    for_each_cell(keys, [&](Vertex key) { costs_.keep(key, flood_); });
    budget -= static_cast<Budget>(cells_in(keys) / 16);
  }

  const double cost = costs_.at(at);
  double least = unknown_cost;
  ground_->for_each_move(at, [&](Vertex to, Direction side, const LinkTable::Arc* arc) {
    costs_.keep(CostToGo::block_of(to), flood_);
    const double rest = costs_.at(to);
    const double total = rest + (minds_costs_ ? ground_->price(at, to, side, arc) : 0);
    if (rest >= cost || total >= least) return;
    least = total;
    tracing_ = to;
  });
  budget -= 2 * static_cast<Budget>(costs_.block_count() - old_count);

  // Among extremely unequal costs a step can be lost in the rounding. Any route is better than none.
  const bool is_lost =
      cost == unknown_cost ? flood_.g(at) != unknown_cost : !tracing_ && at != guide_->target;
  if (is_lost && minds_costs_ && version_ == board_.version) start(*guide_, false, budget);
}

void GuideSearch::publish() {
  Guide& guide = *std::exchange(guide_, nullptr);
  guide.costs = std::move(costs_);
  guide.version = is_hurried_ ? 0 : version_;
  guide.is_requested = false;
  for (const AgentId id : guide.members) {
    Member& member = board_.members[id];
    if (member.best_cost != unknown_cost) member.best_cost = guide.costs.at(member.best_at);
  }
}

}  // namespace taut::detail::crowd
