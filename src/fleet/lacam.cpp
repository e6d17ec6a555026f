#include "fleet/lacam.hpp"

#include <algorithm>
#include <numeric>

namespace taut::detail::fleet {

Lacam::Lacam(const Instance& instance, std::uint64_t seed, Lookahead lookahead)
    : instance_(instance), pibt_(instance, seed), dice_(~seed), farthest_first_(instance.size()) {
  if (lookahead.window != 0) guidance_ = std::make_unique<LocalGuidance>(instance, lookahead, seed);
  std::iota(farthest_first_.begin(), farthest_first_.end(), 0U);
  sort_by(farthest_first_, [&](Robot a, Robot b) {
    return std::pair(instance.distances[b].from_start, a) < std::pair(instance.distances[a].from_start, b);
  });
  order_ = farthest_first_;
  visit(instance.starts, 0);
}

bool Lacam::advance(std::int64_t& budget) {
  while (!goal_ && !stack_.empty() && budget > 0) {
    const NodeId id = stack_.back();
    if (records_[id].is_exhausted) {
      stack_.pop_back();
      continue;
    }
    const Configuration& now = configurations_[id];
    budget -= instance_.size();
    ++attempts_;
    pibt_.begin(now);
    put_arrived_last(now);
    if (!fix_moves(id)) continue;
    // Guidance that has led in a circle would do so again.
    const bool is_guided = guidance_ && records_[id].order.empty();
    if (pibt_.finish(order_, is_guided ? guidance_->advise(now, order_, budget) : std::span<const Node>()))
      visit(pibt_.next(), id);
  }
  return goal_ || stack_.empty();
}

void Lacam::put_arrived_last(const Configuration& configuration) {
  const auto is_home = [&](Robot robot) { return instance_.is_home(robot, configuration[robot]); };
  std::copy_if(farthest_first_.begin(), farthest_first_.end(),
               std::remove_if(order_.begin(), order_.end(), is_home), is_home);
}

/// Says whether the moves that are next to try fit each other.
bool Lacam::fix_moves(NodeId id) {
  Record& record = records_[id];
  if (!std::exchange(record.is_tried, true)) return true;
  if (record.order.empty()) {
    record.order = order_;
    record.moves = {0};
    memory_ += 2 * order_.size() * sizeof(Robot);
  }
  for (std::size_t place = 0; place < record.moves.size(); ++place) {
    const Robot robot = record.order[place];
    const Node at = configurations_[id][robot];
    const std::span<const Node> exits = instance_.roadmap.exits().of(at);
    const std::size_t move = (record.moves[place] + (mix(mix(id, place), 0) >> 40U)) % (exits.size() + 1);
    if (!pibt_.fix(robot, move == exits.size() ? at : exits[move])) {
      count_on(id, place);
      return false;
    }
  }
  count_on(id, record.moves.size() - 1);
  return true;
}

/// Counts `moves` on at a place, like the digits of a number. After the last number it takes one more digit.
void Lacam::count_on(NodeId id, std::size_t place) {
  Record& record = records_[id];
  std::fill(record.moves.begin() + static_cast<std::ptrdiff_t>(place) + 1, record.moves.end(), 0);
  for (++place; place-- != 0; record.moves[place] = 0) {
    if (record.moves[place]++ !=
        instance_.roadmap.exits().of(configurations_[id][record.order[place]]).size())
      return;
  }
  record.is_exhausted = record.moves.size() == record.order.size();
  record.moves.push_back(0);
}

void Lacam::visit(const Configuration& configuration, NodeId parent) {
  const auto [id, is_new] = configurations_.insert(configuration);
  const Tick tick = records_.empty() ? 0 : records_[parent].tick + 1;
  if (is_new) {
    records_.push_back({parent, tick});
    memory_ += configuration.size() * sizeof(Node) + 2 * sizeof(Record);
    Robot home = 0;
    while (home < instance_.size() && instance_.is_home(home, configuration[home])) ++home;
    if (home == instance_.size()) goal_ = id;
  } else if (tick < records_[id].tick) {
    records_[id].parent = parent;
    records_[id].tick = tick;
  }
  // A search that keeps coming back may be in a corner that is hard to leave, so now and then it starts over.
  constexpr std::uint32_t returns_per_restart = 1000;
  const NodeId resumed = !is_new && dice_.below(returns_per_restart) == 0 ? 0 : id;
  if (records_[resumed].is_exhausted || (!is_new && resumed == parent)) return;
  stack_.push_back(resumed);
  memory_ += sizeof(NodeId);
}

Plan Lacam::plan() const {
  std::vector<const Node*> steps;
  for (NodeId id = goal_.value_or(0); id != 0; id = records_[id].parent)
    steps.push_back(configurations_[id].data());
  steps.push_back(configurations_[0].data());
  std::reverse(steps.begin(), steps.end());

  Plan plan(instance_.size());
  for (Robot robot = 0; robot < instance_.size(); ++robot) {
    std::size_t arrival = steps.size() - 1;
    while (arrival != 0 && steps[arrival - 1][robot] == steps.back()[robot]) --arrival;
    plan[robot].resize(arrival + 1);
    for (std::size_t tick = 0; tick <= arrival; ++tick) plan[robot][tick] = steps[tick][robot];
  }
  return plan;
}

}  // namespace taut::detail::fleet
