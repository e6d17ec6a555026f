#include "vehicle/pose_tree.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace taut::detail::driving {
namespace {

/// A line then always leaves its bin.
constexpr double bins_per_step = 1.42;

/// Without progress, a search turns to the finer levels and the gates, and later to level 0.
constexpr std::uint64_t expansions_to_stall = 24;
constexpr std::uint64_t expansions_to_thin_out = 1000;

/// On rough ground the guide is too low by a factor, and a search would spread far. So the heuristic gains
/// weight each time the expansions double.
constexpr std::uint64_t expansions_to_gain_weight = 1024;
constexpr double weight_growth = 1.25;

/// Once the coarsest level is exhausted, the others may take so many expansions, and one for each of its own.
constexpr std::uint64_t least_fine_expansions = 10000;

/// A shunt is found by bisection, in so many rounds.
constexpr int shunt_halvings = 6;

/// What it adds to a long trip to start with the heading off by an angle from 0 to π.
double turning_detour(double angle, double sine, const Driver& driver, double unit_price) {
  return unit_price * driver.steering.radius() * (angle - sine) + driver.tariff.least_price({0, angle});
}

}  // namespace

Resolution::Resolution(const Footprint& body, double turning_radius) {
  while (turning_radius * angle > std::max(2 * body.reach, 4.0) && angle > full_turn / 500) angle /= 2;
  step = std::max({turning_radius * angle, 0.7 * body.reach, 1.5});
  while (levels < max_levels && step_at(levels - 1) > std::max(body.core.radius / 10, 0.25)) ++levels;
}

void PoseTree::Space::for_each_successor(NodeId state, auto visit) const {
  const Steering& steering = tree->driver_->steering;
  const Resolution& resolution = *tree->resolution_;
  Node& node = tree->nodes_[state];  // until a successor is added
  const bool shunts = std::exchange(node.may_shunt, false);
  const double step = resolution.step_at(node.level);
  const double angle = resolution.angle_at(node.level);
  // Arcs end on multiples of the angle, so that a vehicle can line up with the grid.
  const double to_nearest = rounded(node.stance.yaw / angle) * angle - node.stance.yaw;
  const bool is_aligned = std::abs(to_nearest) < 1e-9;
  const auto add = [&](std::optional<double> price) {
    if (price) visit(static_cast<NodeId>(tree->nodes_.size() - 1), *price);
  };
  for (int gear = 1; gear >= (steering.can_reverse() ? -1 : 1); gear -= 2) {
    const auto arc = [&](double turn) {
      return Move{gear * steering.radius() * std::abs(turn), tree->is_from_goal_ ? -turn : turn};
    };
    add(tree->add_successor(state, {gear * step, 0}));
    if (gear < 0 && steering.radius() == 0) break;
    for (const double side : {1, -1}) {
      add(tree->add_successor(state, arc(to_nearest + side * angle)));
      if (shunts) add(tree->add_shunt(state, arc(side * resolution.angle)));
    }
    if (!is_aligned) add(tree->add_successor(state, arc(to_nearest)));
  }
}

void PoseTree::OpenLists::clear() {
  for (Heap<Entry>& heap : heaps_) heap.clear();
  size_ = turn_ = fine_turn_ = 0;
}

void PoseTree::OpenLists::push(double g, OpenNode<double> entry) {
  const Node& node = tree_->nodes_[entry.id];
  (node.is_shunt ? heaps_.back() : heaps_[static_cast<std::uint8_t>(node.level)])
      .push({g + tree_->weight_ * node.remaining, entry.id});
  ++size_;
}

void PoseTree::OpenLists::reorder() {
  std::vector<Entry> entries;
  for (Heap<Entry>& heap : heaps_) {
    entries.insert(entries.end(), heap.entries().begin(), heap.entries().end());
    heap.clear();
  }
  size_ = 0;
  for (const Entry& entry : entries) push(tree_->g(entry.id), {.id = entry.id});
}

bool PoseTree::OpenLists::pop(OpenNode<double>& entry) {
  if (empty()) return false;
  // The finer levels get every other turn, but only while the coarsest makes no progress.
  const std::size_t coarsest = tree_->coarsest_level_;
  const std::size_t coarse_count = heaps_[coarsest].entries().size();
  std::size_t level = coarsest;
  if (coarse_count == 0 || (tree_->is_stalled() && coarse_count != size_ && ++turn_ % 2 == 0)) {
    while (level == coarsest || heaps_[level].empty()) level = ++fine_turn_ % heaps_.size();
  }
  entry.id = heaps_[level].pop().id;
  --size_;
  return true;
}

PoseTree::PoseTree(PassageGraph& graph, Guide& guide, bool is_from_goal)
    : graph_(graph), guide_(guide), is_from_goal_(is_from_goal), search_({this}, {}, OpenLists(this)) {}

void PoseTree::reset(const Driver& driver, const Resolution& resolution, double weight, Observer* observer) {
  driver_ = &driver;
  resolution_ = &resolution;
  weight_ = weight;
  observer_ = observer;
  search_.clear();
  search_.open_list().clear();
  nodes_.clear();
  taken_bins_.clear();
  least_remaining_ = remaining_at_last_gain_ = infinity;
  gates_.reset(driver);
  coarsest_level_ = Resolution::usual_level;
  expansions_ = expansions_since_progress_ = coarse_expansions_ = fine_expansions_ = 0;
}

void PoseTree::add_root(const Stance& stance) {
  Node root{.stance = stance,
            .level = Resolution::usual_level,
            .finest_level = static_cast<std::int8_t>(resolution_->levels - 1)};
  if (!estimate(root)) return;
  nodes_.push_back(root);
  search_.add_start(static_cast<NodeId>(nodes_.size() - 1));
}

std::optional<NodeId> PoseTree::expand(double bound) {
  if (!search_.open_list().has_coarse_nodes() &&
      fine_expansions_ > least_fine_expansions + coarse_expansions_)
    return std::nullopt;
  bound_ = bound;
  std::uint64_t budget = 1;
  search_.run(LazyHybridAStar{this}, budget);
  if (budget != 0) return std::nullopt;
  if (++expansions_ >= expansions_to_gain_weight && std::has_single_bit(expansions_)) {
    weight_ *= weight_growth;
    search_.open_list().reorder();
  }
  if (expansions_since_progress_ == expansions_to_thin_out) coarsest_level_ = 0;
  if (is_stalled() && expanded_level_ <= Resolution::usual_level) steer_for_gates(expanded_);
  return expanded_;
}

bool PoseTree::is_stalled() const { return expansions_since_progress_ >= expansions_to_stall; }

void PoseTree::steer_for_gates(NodeId id) {
  const Stance here = nodes_[id].stance;
  const Point core = here.place(driver_->body.core.center);
  const double range = 4 * (driver_->tariff.scale() + resolution_->step);
  const auto try_gate = [&](Gate* gate) {
    if (gate == nullptr) return;
    const bool is_along = dot(gate->normal, gate->middle - core) > 0;
    for (int gear = 1; gear >= (driver_->steering.can_reverse() ? -1 : 1); gear -= 2) {
      bool& is_done = gate->is_done[(is_along ? 2 : 0) + (gear > 0 ? 1 : 0)];
      is_done = is_done || steer_through(gate->middle, (is_along ? 1 : -1) * gate->normal, id, gear);
    }
  };
  try_gate(gates_.on_way(core, range));
  try_gate(gates_.on_ray(core, (is_from_goal_ ? -1 : 1) * here.heading, range));
}

/// It says whether there is no need to try from another node.
bool PoseTree::steer_through(Point middle, Point way, NodeId id, int gear) {
  const int onward = is_from_goal_ ? -gear : gear;
  const double approach = 1.25 * driver_->body.reach + graph_.block_side();
  Stance entry(middle - approach * way, angle_of(onward * way));
  entry.at = entry.place({0, -driver_->body.middle_y});
  const Move through{2 * gear * approach, 0};
  const Stance exit = entry.after({2 * onward * approach, 0});
  const SweepTest& sweep = driver_->sweep;
  if (!sweep.fits(entry) || !sweep.fits(exit) || !sweep.is_clear(is_from_goal_ ? exit : entry, through))
    return true;

  const Stance here = nodes_[id].stance;
  const Stance& from = is_from_goal_ ? entry : here;
  for (const Curves::Entry& join : driver_->steering.join(from, is_from_goal_ ? here : entry, infinity)) {
    if (!sweep.is_clear(from, join.curve.moves())) continue;
    std::vector<Move> moves(join.curve.moves().begin(), join.curve.moves().end());
    if (is_from_goal_) std::reverse(moves.begin(), moves.end());
    moves.push_back(through);
    add_chain(id, moves);
    return true;
  }
  return false;
}

void PoseTree::add_chain(NodeId id, std::span<const Move> moves) {
  for (const Move move : moves) {
    Node node = successor(id, move);
    node.finest_level = static_cast<std::int8_t>(resolution_->levels - 1);
    if (!estimate(node)) return;
    const double price = g(id) + price_of(id, node);
    nodes_.push_back(node);
    const NodeId next = search_.node_of(static_cast<NodeId>(nodes_.size() - 1));
    search_.open(next, id, price);
    id = next;
  }
}

std::uint64_t PoseTree::bin_of(const Node& node) const {
  const auto& [at, yaw, heading] = node.stance;
  const double per_cell = bins_per_step / resolution_->step_at(node.level);
  const double angle = resolution_->angle_at(node.is_shunt ? resolution_->levels - 1 : node.level);
  const auto whole = [](double value) {
    return static_cast<std::uint64_t>(static_cast<std::int64_t>(value));
  };
  return static_cast<std::uint64_t>(node.is_shunt ? Resolution::max_levels + 2 + node.gear : node.level + 1)
             << 60U |
         whole(rounded((yaw < -angle / 2 ? yaw + full_turn : yaw) / angle)) << 44U |
         whole(at.y * per_cell) << 22U | whole(at.x * per_cell);
}

bool PoseTree::find_free_bin(Node& node) const {
  for (; node.level <= node.finest_level; ++node.level) {
    if (!taken_bins_.find(bin_of(node))) return true;
  }
  return false;
}

bool PoseTree::is_clear(const Stance& parent, const Node& node) const {
  return driver_->sweep.is_clear(is_from_goal_ ? node.stance : parent, node.move);
}

bool PoseTree::estimate(Node& node) {
  const Point core = node.stance.place(driver_->body.core.center);
  const PassageGraph::Node place = graph_.node_at(core);
  if (place == PassageGraph::none) return false;
  while (!guide_.is_settled(place)) {
    if (!guide_.advance()) return false;
  }
  const auto [price, descent, unit_price] = guide_.read(place, core);
  const Point wanted = is_from_goal_ ? -1 * descent : descent;
  const double sine = std::abs(cross(node.stance.heading, wanted));
  const double angle = angle_of({dot(node.stance.heading, wanted), sine});
  const Tariff& tariff = driver_->tariff;
  node.remaining = price + turning_detour(angle, sine, *driver_, unit_price);
  if (driver_->steering.can_reverse()) {
    const double backward =
        tariff.least_price({-price, 0}) + turning_detour(half_turn - angle, sine, *driver_, unit_price);
    node.remaining = std::min(node.remaining + tariff.gear_price(node.gear, 1),
                              backward + tariff.gear_price(node.gear, -1));
  }
  return true;
}

PoseTree::Node PoseTree::successor(NodeId id, Move move) const {
  const Node& parent = nodes_[id];
  const auto level = static_cast<std::int8_t>(coarsest_level_);
  return {.stance = parent.stance.after(is_from_goal_ ? move.part(-1) : move),
          .move = move,
          .gear = move.gear() == 0 ? parent.gear : static_cast<std::int8_t>(move.gear()),
          .level = level,
          .finest_level = level};
}

std::optional<double> PoseTree::add_successor(NodeId id, Move move) {
  Node node = successor(id, move);
  node.parent_level = static_cast<std::int8_t>(expanded_level_);
  const PassageGraph::Node place = graph_.node_at(node.stance.place(driver_->body.core.center));
  // A pose behind a thin wall would have the guide march all the way around it.
  if (place == PassageGraph::none || !driver_->walls.contains(node.stance.at) ||
      (!guide_.is_settled(place) && !is_clear(nodes_[id].stance, node))) {
    refine(id, expanded_level_ + 1);
    return std::nullopt;
  }
  if (expanded_level_ > coarsest_level_ && (driver_->sweep.least_gap(node.stance) < resolution_->step ||
                                            driver_->walls.structure().has_closed_sides()))
    node.finest_level = node.parent_level;
  return append(id, node);
}

std::optional<double> PoseTree::add_shunt(NodeId id, Move arc) {
  if (is_clear(nodes_[id].stance, successor(id, arc))) return std::nullopt;
  Node node = successor(id, {});
  double clear_share = 0;
  for (int halvings = 1; halvings <= shunt_halvings; ++halvings) {
    const double more = 1.0 / (1 << halvings);
    Node farther = successor(id, arc.part(clear_share + more));
    if (!driver_->sweep.is_clear(is_from_goal_ ? farther.stance : node.stance, arc.part(more))) continue;
    clear_share += more;
    node = farther;
  }
  node.is_shunt = node.may_shunt = true;
  node.level = node.finest_level = Resolution::usual_level;
  return clear_share == 0 ? std::nullopt : append(id, node);
}

double PoseTree::price_of(NodeId parent, const Node& node) const {
  const Node& before = nodes_[parent];
  const Tariff& tariff = driver_->tariff;
  return tariff.price(is_from_goal_ ? node.stance : before.stance, node.move) +
         tariff.gear_price(before.gear, node.move.gear()) +
         (continues(before.move, node.move) ? 0 : tariff.motion_price());
}

std::optional<double> PoseTree::append(NodeId parent, Node node) {
  if (!find_free_bin(node) || !estimate(node)) return std::nullopt;
  const double price = price_of(parent, node);
  if (g(parent) + price + node.remaining >= bound_) return std::nullopt;
  nodes_.push_back(node);
  return price;
}

void PoseTree::refine(NodeId id, int level) {
  Node& node = nodes_[id];
  if (node.level >= level || level == resolution_->levels) return;
  node.may_shunt = node.level == Resolution::usual_level && !node.is_shunt;
  node.is_shunt = false;
  node.level = static_cast<std::int8_t>(level);
  node.finest_level = static_cast<std::int8_t>(resolution_->levels - 1);
  search_.push(id);
}

bool PoseTree::claim(NodeId id) {
  Node& node = nodes_[id];
  const std::int8_t level = node.level;
  if (g(id) + node.remaining >= bound_ || !find_free_bin(node)) return false;
  if (node.level != level) {
    search_.push(id);
    return false;
  }
  if (node.parent_level >= 0 && !is_clear(nodes_[parent(id)].stance, node)) {
    refine(parent(id), node.parent_level + 1);
    return false;
  }
  node.parent_level = -1;
  taken_bins_.insert(bin_of(node));
  const bool is_coarse = level <= coarsest_level_ && !node.is_shunt;
  ++(is_coarse ? coarse_expansions_ : fine_expansions_);
  ++expansions_since_progress_;
  if (is_coarse && node.remaining < least_remaining_) {
    least_remaining_ = node.remaining;
    expansions_since_progress_ = 0;
    coarsest_level_ = Resolution::usual_level;
  }
  if (node.remaining < remaining_at_last_gain_ - resolution_->step) {
    remaining_at_last_gain_ = node.remaining;
    fine_expansions_ = 0;
  }
  expanded_ = id;
  expanded_level_ = static_cast<std::uint8_t>(level);
  if (observer_ != nullptr) report(id);
  return true;
}

void PoseTree::report(NodeId id) const {
  const double unit = driver_->tariff.least_cost();
  Event event{EventKind::generate,          nodes_[id].stance.at,
              nodes_[parent(id)].stance.at, unit * g(id),
              unit * nodes_[id].remaining,  unit * (g(id) + weight_ * nodes_[id].remaining)};
  observer_->on_event(event);
  event.kind = EventKind::expand;
  observer_->on_event(event);
}

}  // namespace taut::detail::driving
