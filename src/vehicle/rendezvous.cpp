#include "vehicle/rendezvous.hpp"

#include <algorithm>

namespace taut::detail::driving {
namespace {

/// The search is greedy, since smoothing removes most of what that loses.
constexpr double heuristic_weight = 1.3;

/// After the first path, the search goes on for so many expansions, and a share of those that it took.
constexpr std::uint64_t extra_expansions = 300;
constexpr double extra_share = 0.5;

/// The nodes of a guide that take about as long as one expansion.
constexpr int marches_per_step = 16;

/// A rough price of the curve between two poses, from the angles that they make with their chord.
double rough_price(const Stance& from, const Stance& to, const Driver& driver) {
  const Point chord = to.at - from.at;
  const double length = norm(chord) + 1e-9;
  const double radius = driver.steering.radius();
  const double alignment = (dot(chord, from.heading) + dot(chord, to.heading)) / length;
  const double first = cross(from.heading, chord) / length;
  const double last = cross(chord, to.heading) / length;
  // Turns that need more room than the chord has take a maneuver.
  const double needed = radius * (std::abs(first + last) + 1.5 * std::abs(first - last));
  const double maneuver = needed > length ? 2 * radius : 0;
  const double turning = driver.tariff.scale();
  const double forward = length + turning * (2 - alignment) + maneuver;
  if (!driver.steering.can_reverse()) return forward;
  return std::min(forward, driver.tariff.least_price({-length, 0}) + turning * (2 + alignment) + maneuver);
}

}  // namespace

Rendezvous::Rendezvous(PassageGraph& graph)
    : graph_(graph), from_start_(graph, false), from_goal_(graph, true) {}

void Rendezvous::reset(const Driver& driver, const Options& options, const Stance& start,
                       std::span<const Stance> goals) {
  driver_ = &driver;
  start_ = start;
  goals_ = goals;
  const Resolution& resolution = resolution_.emplace(driver.body, driver.steering.radius());
  square_side_ = std::max(2 * driver.tariff.scale(), 3 * resolution.step);
  has_roots_ = false;
  expansions_ = 0;
  max_expansions_ = options.max_expansions;
  failure_ = Status::unreachable;
  price_ = infinity;
  for (Side* side : {&from_start_, &from_goal_}) {
    side->guide.clear();
    side->tree.reset(driver, resolution, heuristic_weight * options.weight, options.observer);
    side->squares.clear();
    side->delegates.clear();
    side->root_places.clear();
  }
  const auto add_end = [&](const Stance& stance, Side& own, Side& other) {
    const Point core = stance.place(driver.body.core.center);
    other.guide.add_source(core);
    const PassageGraph::Node place = graph_.node_at(core);
    if (std::find(own.root_places.begin(), own.root_places.end(), place) == own.root_places.end())
      own.root_places.push_back(place);
  };
  add_end(start, from_start_, from_goal_);
  for (const Stance& goal : goals) add_end(goal, from_goal_, from_start_);
}

/// Both guides march, so that the end in the smaller region shows soon if the two are not connected.
bool Rendezvous::march() {
  bool have_arrived = true;
  for (Side* side : {&from_start_, &from_goal_}) {
    const auto has_arrived = [&] {
      return std::any_of(side->root_places.begin(), side->root_places.end(),
                         [&](PassageGraph::Node place) { return side->guide.is_settled(place); });
    };
    if (has_arrived()) continue;
    have_arrived = false;
    for (int i = 0; i < marches_per_step; ++i) {
      if (!side->guide.advance() && !has_arrived()) return true;
    }
  }
  if (!have_arrived) return false;
  from_start_.tree.add_root(start_);
  for (const Stance& goal : goals_) from_goal_.tree.add_root(goal);
  has_roots_ = true;
  return false;
}

bool Rendezvous::step() {
  if (!has_roots_) return march();
  if (expansions_ >= max_expansions_ || from_start_.tree.size() + from_goal_.tree.size() > max_nodes - 16) {
    failure_ = Status::budget_exhausted;
    return true;
  }
  Side& side = expansions_ % 2 == 0 ? from_start_ : from_goal_;
  const std::optional<NodeId> id = side.tree.expand(price_);
  if (!id) return true;
  ++expansions_;
  enlist(side, *id);
  reach_for_other(side, *id);
  return false;
}

std::uint32_t Rendezvous::square_of(Point point, int right, int down) const {
  const auto index = [&](double at, int offset) {
    return static_cast<std::uint32_t>(static_cast<int>(at / square_side_) + 1 + offset);
  };
  return index(point.y, down) * (index(driver_->walls.surface().layout().width(), 1) + 1) +
         index(point.x, right);
}

void Rendezvous::enlist(Side& side, NodeId id) const {
  const Stance& stance = side.tree[id].stance;
  const auto [square, is_new] = side.squares.insert(square_of(stance.at, 0, 0));
  if (is_new) side.delegates.emplace_back().fill(vacant);
  NodeId& delegate = side.delegates[square][static_cast<std::size_t>(stance.yaw * (8 / full_turn) + 8.4) % 8];
  if (delegate == vacant || side.tree.g(id) < side.tree.g(delegate)) delegate = id;
}

void Rendezvous::reach_for_other(const Side& side, NodeId id) {
  const bool is_last = side.tree.is_from_goal();
  const Side& other = is_last ? from_start_ : from_goal_;
  const Stance& stance = side.tree[id].stance;
  // The other tree's node that gives the cheapest path, and the one that is easiest to join.
  std::array<double, 2> least{infinity, infinity};
  std::array<NodeId, 2> best{vacant, vacant};
  for (int neighbor = 0; neighbor < 9; ++neighbor) {
    const std::optional<NodeId> square =
        other.squares.find(square_of(stance.at, neighbor % 3 - 1, neighbor / 3 - 1));
    if (!square) continue;
    for (const NodeId delegate : other.delegates[*square]) {
      if (delegate == vacant) continue;
      const Stance& there = other.tree[delegate].stance;
      const double price =
          is_last ? rough_price(there, stance, *driver_) : rough_price(stance, there, *driver_);
      const std::array<double, 2> merits{price + other.tree.g(delegate), price};
      for (std::size_t i = 0; i < merits.size(); ++i) {
        if (merits[i] < least[i]) std::tie(least[i], best[i]) = std::pair(merits[i], delegate);
      }
    }
  }
  if (best[1] == best[0]) best[1] = vacant;
  for (const NodeId delegate : best) {
    if (delegate != vacant) try_joining(is_last ? delegate : id, is_last ? id : delegate);
  }
}

void Rendezvous::try_joining(NodeId first, NodeId last) {
  const PoseTree::Node& from = from_start_.tree[first];
  const PoseTree::Node& to = from_goal_.tree[last];
  const double known = from_start_.tree.g(first) + from_goal_.tree.g(last);
  for (const Curves::Entry& entry :
       driver_->steering.join(from.stance, to.stance, price_ - known, {from.gear, to.gear})) {
    if (!driver_->sweep.is_clear(from.stance, entry.curve.moves())) continue;
    const double price = known + entry.gear_price + driver_->tariff.price(from.stance, entry.curve.moves());
    if (price >= price_) continue;
    if (price_ == infinity) {
      const auto extra = static_cast<std::uint64_t>(extra_share * static_cast<double>(expansions_));
      max_expansions_ = std::min(max_expansions_, expansions_ + extra + extra_expansions);
    }
    price_ = price;
    first_ = first;
    last_ = last;
    joint_ = entry.curve;
    return;
  }
}

Course Rendezvous::course() const {
  Course course;
  const auto add = [&](const Stance& from, Move move) {
    course.legs.push_back({from});
    course.legs.back().curve.add(move);
  };
  const PoseTree& head = from_start_.tree;
  for (NodeId id = first_; head.parent(id) != id; id = head.parent(id))
    add(head[head.parent(id)].stance, head[id].move);
  std::reverse(course.legs.begin(), course.legs.end());
  course.legs.push_back({head[first_].stance, joint_});
  const PoseTree& tail = from_goal_.tree;
  NodeId id = last_;
  for (; tail.parent(id) != id; id = tail.parent(id)) add(tail[id].stance, tail[id].move);
  course.end = tail[id].stance;
  return course;
}

}  // namespace taut::detail::driving
