#include "world/distance.hpp"

#include <algorithm>

namespace taut::detail {
namespace {

constexpr double no_way = std::numeric_limits<double>::infinity();

}  // namespace

void WorldDistance::aim(const WorldGround& ground, Metric metric, std::span<const Place> goals,
                        bool is_reversed, const Vertex* start) {
  lattice_ = ground.lattice;
  targets_.resize(static_cast<std::size_t>(lattice_.floors));
  for (std::vector<Target>& targets : targets_) targets.clear();
  most_ = planar_share_ = 0;
  only_goal_.reset();
  has_point_targets_ = false;
  if (metric.straight == 0) return;

  most_ = no_way;
  set_metric(metric);
  const LinkTable& links = ground.steps->links(is_reversed);
  if (goals.size() == 1 && goals.front().price == 0 && links.arcs().empty() && lattice_.floors == 1 &&
      lattice_.wrap == Wrap::none) {
    only_goal_ = spot_of(goals.front().at.unpack(), 0);
    return;
  }
  bundles_ = links.bundles();
  prices_.assign(bundles_.size(), no_way);
  if (!open_.empty()) open_.clear();
  box_goals(goals);
  has_point_targets_ = goal_boxes_.size() == goals.size() && bundles_.size() == links.arcs().size() &&
                       lattice_.wrap == Wrap::none;
  follow_links(start);
  if (bundles_.size() != links.arcs().size())
    planar_share_ = std::min(1.0, links.least_cost_per_cell() * world_unit / metric.straight);
}

void WorldDistance::set_metric(Metric metric) {
  halves_x_ = lattice_.is_hex() && is_in_rows(lattice_.hex) ? 1 : 0;
  halves_y_ = lattice_.is_hex() ? 1 - halves_x_ : 0;
  first_push_ = hex_push(lattice_.hex, 0);
  constexpr int never = 1 << 30;
  period_ = {lattice_.wraps_x() ? lattice_.width << halves_x_ : never,
             lattice_.wraps_y() ? lattice_.height << halves_y_ : never};
  is_euclidean_ = metric.is_euclidean;
  const double step = metric.straight;
  if (!lattice_.is_hex()) {
    const double aside = is_euclidean_ ? 0 : metric.diagonal - step;
    forms_ = {step, aside, aside, step};
  } else if (is_euclidean_) {
    forms_ = {step * (halves_x_ != 0 ? 0.5 : hex_line_pitch), 0, 0,
              step * (halves_y_ != 0 ? 0.5 : hex_line_pitch)};
  } else {
    forms_ = {step / 2, step / 2, step * halves_y_, step * halves_x_};
  }
}

WorldDistance::Box WorldDistance::box_of(Rect cells, int floor) const {
  const Spot low = spot_of({cells.x, cells.y}, floor);
  if (cells_in(cells) == 1) return {low, low};
  const Spot high = spot_of({right_of(cells) - 1, bottom_of(cells) - 1}, floor);
  return {{low.x & ~halves_x_, low.y & ~halves_y_}, {high.x | halves_x_, high.y | halves_y_}};
}

/// A few goals get a box each. Many share one for each ninth of the area that they span on a floor.
void WorldDistance::box_goals(std::span<const Place> goals) {
  constexpr std::size_t most_single = 8;
  constexpr int parts = 3;
  goal_boxes_.clear();
  while (!goals.empty()) {
    const int floor = lattice_.floor_of(goals.front().at.unpack());
    std::size_t count = 0;
    Rect all;
    for (; count < goals.size() && lattice_.floor_of(goals[count].at.unpack()) == floor; ++count)
      all = enclosing(all, {goals[count].at.unpack().x, goals[count].at.unpack().y, 1, 1});
    const bool is_one_region = goals.front().number == goals[count - 1].number && 2 * count > cells_in(all);
    const std::size_t first = goal_boxes_.size();
    goal_groups_.clear();
    for (const Place& goal : goals.first(count)) {
      const Vertex at = goal.at.unpack();
      const int group =
          count <= most_single ? static_cast<int>(goal_groups_.size())
          : is_one_region      ? 0
                          : (at.y - all.y) * parts / all.height * parts + (at.x - all.x) * parts / all.width;
      const Spot spot = spot_of(at, floor);
      const auto place = static_cast<std::size_t>(std::find(goal_groups_.begin(), goal_groups_.end(), group) -
                                                  goal_groups_.begin());
      if (place == goal_groups_.size()) {
        goal_groups_.push_back(group);
        goal_boxes_.push_back({{spot, spot}, goal.price});
      }
      auto& [box, price] = goal_boxes_[first + place];
      box = {{std::min(box.low.x, spot.x), std::min(box.low.y, spot.y)},
             {std::max(box.high.x, spot.x), std::max(box.high.y, spot.y)}};
      price = std::min(price, goal.price);
    }
    for (std::size_t i = first; i < goal_boxes_.size(); ++i) add_target(floor, goal_boxes_[i]);
    goals = goals.subspan(count);
  }
}

void WorldDistance::add_target(int floor, const Target& target) {
  targets_[static_cast<std::size_t>(floor)].push_back(target);
  auto bundle = std::partition_point(bundles_.begin(), bundles_.end(),
                                     [&](const auto& one) { return one.to_floor < floor; });
  for (; bundle != bundles_.end() && bundle->to_floor == floor; ++bundle) {
    const auto number = static_cast<std::size_t>(bundle - bundles_.begin());
    if (prices_[number] <= target.price) continue;
    const double price =
        bundle->cost * world_unit + between(box_of(bundle->to, floor), target.box) + target.price;
    if (price >= prices_[number]) continue;
    prices_[number] = price;
    open_.push({price, number});
  }
}

void WorldDistance::follow_links(const Vertex* start) {
  constexpr std::size_t few_bundles = 32;
  while (!open_.empty()) {
    const auto [price, number] = open_.pop();
    if (price != prices_[number]) continue;
    if (start != nullptr && bundles_.size() > few_bundles && price > 2 * (*this)(*start) + 64 * forms_[0]) {
      most_ = price;
      return;
    }
    const LinkTable::Bundle& bundle = bundles_[number];
    const Box entrance = box_of(bundle.from, bundle.from_floor);
    // By the triangle inequality, a link that does not pay on its own cell pays nowhere.
    if (cells_in(bundle.from) != 1 || price < (*this)({bundle.from.x, bundle.from.y}))
      add_target(bundle.from_floor, {entrance, price});
  }
}

double WorldDistance::planar(Spot spot) const {
  double least = no_way;
  for (const Target& goal : goal_boxes_)
    least = std::min(least, goal.price + planar_share_ * between({spot, spot}, goal.box));
  return least;
}

}  // namespace taut::detail
