#include "support/world/flood.hpp"

#include <algorithm>
#include <queue>

#include "support/agent.hpp"
#include "support/world/segments.hpp"

namespace taut::test::world {
namespace {

/// A turn weighs more than rounding does, and less than any true difference of costs.
double rank(Label label) { return label.cost + 1e-9 * label.turns; }

/// The open list and the best label of each state. It forgets a heading that makes no difference.
class Frontier {
 public:
  struct Entry {
    Cell place;
    Gait gait;
    Label label;

    bool operator<(const Entry& other) const { return rank(label) > rank(other.label); }
  };

  explicit Frontier(const Mover& mover)
      : map_(mover.map),
        keeps_heading_(mover.options.turn_cost > 0 || mover.options.ties == Ties::turns),
        keeps_parity_(mover.options.diagonal.alternates) {
    for (int parity = 0; parity <= int{keeps_parity_}; ++parity) {
      gaits.push_back({Compass::none, parity == 1});
      for (int side = 0; side < 8 && keeps_heading_; ++side) gaits.push_back({Compass(side), parity == 1});
    }
    ranks_.assign(map_.size() * gaits.size(), impassable);
  }

  [[nodiscard]] Gait kept(Gait gait) const {
    return {keeps_heading_ ? gait.heading : Compass::none, gait.is_next_diagonal_long};
  }

  void offer(Cell place, Gait gait, Label label) {
    if (rank(label) >= best(place, kept(gait)) - 1e-12) return;
    best(place, kept(gait)) = rank(label);
    open_.push({place, kept(gait), label});
  }

  std::optional<Entry> take() {
    while (!open_.empty()) {
      const Entry entry = open_.top();
      open_.pop();
      if (rank(entry.label) == best(entry.place, entry.gait)) return entry;
    }
    return std::nullopt;
  }

  std::vector<Gait> gaits;

 private:
  double& best(Cell place, Gait gait) {
    const auto number = std::find(gaits.begin(), gaits.end(), gait) - gaits.begin();
    return ranks_[map_.index(place) * gaits.size() + number];
  }

  const WorldMap& map_;
  bool keeps_heading_;
  bool keeps_parity_;
  std::vector<double> ranks_;
  std::priority_queue<Entry> open_;
};

std::vector<Cell> cells_of(const Goal& goal) {
  std::vector<Cell> cells(std::size_t(goal.width) * goal.height);
  for (int i = 0; i < std::ssize(cells); ++i)
    cells[i] = {goal.at.x + i % goal.width, goal.at.y + i / goal.width, goal.at.floor};
  return cells;
}

}  // namespace

std::vector<Label> flood_from(const Mover& mover, const Costs& values) {
  const WorldMap& map = mover.map;
  Frontier frontier(mover);
  std::vector<Label> labels(map.size());
  std::vector<std::vector<Move>> moves(map.size());
  const auto expand = [&](Cell place, Gait gait, Label label) {
    for (const Move& move : moves[map.index(place)]) {
      frontier.offer(move.to, mover.after(move, gait),
                     {label.cost + mover.price(move, gait), label.turns + int{is_turn(move, gait)}});
    }
  };
  for (int i = 0; i < map.size(); ++i) {
    moves[i] = mover.moves_from(map.cell(i));
    if (values[i] == impassable || !mover.fits(map.cell(i))) continue;
    labels[i] = {values[i]};
    expand(map.cell(i), frontier.kept({mover.options.heading}), labels[i]);
  }
  while (const std::optional<Frontier::Entry> entry = frontier.take()) {
    Label& label = labels[map.index(entry->place)];
    if (rank(entry->label) < rank(label)) label = entry->label;
    if (!mover.stops_on(entry->place)) expand(entry->place, entry->gait, entry->label);
  }
  return labels;
}

std::vector<Label> flood_from(const Mover& mover, Cell start) {
  Costs values(mover.map.size(), impassable);
  values[mover.map.index(start)] = 0;
  return flood_from(mover, values);
}

Costs flood_to(const Mover& mover, const Costs& values) {
  const WorldMap& map = mover.map;
  Frontier frontier(mover);
  Costs costs(map.size(), impassable);
  std::vector<std::vector<Move>> moves_into(map.size());
  for (int i = 0; i < map.size(); ++i) {
    for (const Move& move : mover.moves_from(map.cell(i))) moves_into[map.index(move.to)].push_back(move);
    if (!mover.fits(map.cell(i))) continue;
    costs[i] = values[i];
    for (const Gait gait : frontier.gaits) frontier.offer(map.cell(i), gait, {values[i]});
  }
  const Gait first = frontier.kept({mover.options.heading});
  while (const std::optional<Frontier::Entry> entry = frontier.take()) {
    for (const Move& move : moves_into[map.index(entry->place)]) {
      for (const Gait gait : frontier.gaits) {
        if (frontier.kept(mover.after(move, gait)) != entry->gait) continue;
        const double cost = entry->label.cost + mover.price(move, gait);
        if (gait == first) costs[map.index(move.from)] = std::min(costs[map.index(move.from)], cost);
        if (!mover.stops_on(move.from)) frontier.offer(move.from, gait, {cost});
      }
    }
  }
  return costs;
}

double gap_to_goal(const Mover& mover, Cell place, const Goal& goal) {
  if (!goal.is_region()) return mover.map.gap(place, goal.at.cell());
  double least = impassable;
  for (const Cell target : cells_of(goal)) {
    for (const Cell own : mover.body(place)) least = std::min(least, mover.map.gap(own, target));
  }
  return least;
}

bool meets_goal(const Mover& mover, Cell place, const Goal& goal) {
  if (place.floor != goal.at.floor || !mover.fits(place)) return false;
  if (gap_to_goal(mover, place, goal) > goal.within + 1e-9) return false;
  if (!goal.in_sight) return true;

  WorldMap opened = mover.map;
  const std::vector<Cell> targets = cells_of(goal);
  for (const Cell target : targets) {
    if (opened.contains(target)) opened[target].cost = 1;
  }
  const Mover eye(opened, {}, std::nullopt);
  return std::any_of(targets.begin(), targets.end(),
                     [&](Cell target) { return opened.contains(target) && has_sight(eye, place, target); });
}

Costs goal_values(const Mover& mover, std::span<const Goal> goals) {
  Costs values(mover.map.size(), impassable);
  for (int i = 0; i < mover.map.size(); ++i) {
    for (const Goal& goal : goals) {
      if (meets_goal(mover, mover.map.cell(i), goal)) values[i] = std::min(values[i], goal.cost);
    }
  }
  return values;
}

}  // namespace taut::test::world
