#include "support/judge.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "support/reference.hpp"
#include "taut/names.hpp"

namespace taut::test {
namespace {

testing::AssertionResult fault(const Path& path) {
  return testing::AssertionFailure() << describe(path) << ": ";
}

bool goes_straight_on(Point a, Point b, Point c) {
  const Point in{b.x - a.x, b.y - a.y};
  const Point out{c.x - b.x, c.y - b.y};
  return in.x * out.y == in.y * out.x && in.x * out.x + in.y * out.y > 0;
}

bool must_be_refused(const Map& map, const FullQuery& query) {
  const Moves moves = query.moves();
  const bool corners = query.vertices() == Vertices::corners;
  if (corners && (moves == Moves::eight_cut || moves == Moves::eight_squeeze)) return true;
  switch (query.options.algorithm) {
    case Algorithm::dijkstra:
      return moves == Moves::any || query.options.weight != 1 ||
             (query.options.heuristic != Heuristic::automatic && query.options.heuristic != Heuristic::zero);
    case Algorithm::astar:
      return moves == Moves::any;
    case Algorithm::jps:
      return moves == Moves::any || corners || !map.is_uniform();
    case Algorithm::exact:
      return !map.is_uniform();
    default:
      return false;
  }
}

/// Whether the heuristic never overestimates a path of these moves.
bool is_admissible(Heuristic heuristic, Moves moves) {
  if (heuristic == Heuristic::manhattan) return moves == Moves::four;
  return heuristic != Heuristic::octile || moves != Moves::any;
}

testing::AssertionResult answers_the_query(const FullQuery& query, const Path& path) {
  const Algorithm asked = query.options.algorithm;
  if (path.algorithm == Algorithm::automatic || (asked != Algorithm::automatic && path.algorithm != asked)) {
    return fault(path) << "it names the wrong algorithm";
  }
  if (path.moves != query.moves() || path.vertices != query.vertices()) {
    return fault(path) << "it names the wrong moves or vertices";
  }
  if (path.points.front() != point_of(query.placed(query.start)) ||
      path.points.back() != point_of(query.placed(query.goal)) || path.first_cell != query.start.cell() ||
      path.last_cell != query.goal.cell()) {
    return fault(path) << "it has the wrong ends";
  }
  return testing::AssertionSuccess();
}

/// `best_on_grid` is the least cost under the query's moves, or under `eight` for an any-angle query.
testing::AssertionResult keeps_promise(const Map& map, const FullQuery& query, const Path& path,
                                       double best_on_grid) {
  const Options& options = query.options;
  const bool any_angle = path.moves == Moves::any;
  const bool admissible =
      path.algorithm == Algorithm::dijkstra || is_admissible(options.heuristic, path.moves);
  const bool is_optimal_algorithm = !any_angle || path.algorithm == Algorithm::exact;
  if (is_optimal_algorithm && admissible && options.weight <= 1 && !path.optimal) {
    return fault(path) << "it should be marked optimal";
  }
  if (!admissible && options.weight >= 1 && path.optimal)
    return fault(path) << "it is marked optimal under an overestimate";

  double best = best_on_grid;
  if (any_angle && (path.optimal || is_optimal_algorithm)) {
    best = least_cost(map, query.placed(query.start), query.placed(query.goal), Moves::any);
  }
  const bool is_bounded =
      admissible || (path.algorithm == Algorithm::astar_ps && is_admissible(options.heuristic, Moves::eight));
  const double limit = path.optimal ? best : best * std::max(1.0, options.weight);
  if (is_bounded && path.cost > limit && !is_close(path.cost, limit)) {
    return fault(path) << "it should cost at most " << limit;
  }
  if (is_optimal_algorithm && path.cost < best && !is_close(path.cost, best)) {
    return fault(path) << "it beats the reference's " << best;
  }
  return testing::AssertionSuccess();
}

}  // namespace

Moves FullQuery::moves() const {
  return options.algorithm >= Algorithm::astar_ps ? Moves::any : options.moves;
}

Vertices FullQuery::vertices() const {
  return start.corner != Corner::none || goal.corner != Corner::none ? Vertices::corners : options.vertices;
}

Endpoint FullQuery::placed(Endpoint endpoint) const {
  if (vertices() == Vertices::corners && endpoint.corner == Corner::none) endpoint.corner = Corner::nw;
  return endpoint;
}

bool is_close(double a, double b) { return a == b || std::abs(a - b) <= 1e-6 * std::min(a, b); }

testing::AssertionResult is_valid(const Map& map, const Path& path) {
  const double cost = walked_cost(map, path);
  if (cost == impassable) return fault(path) << "it breaks a rule of movement";
  if (!is_close(path.cost, cost)) return fault(path) << "its true cost is " << cost;
  const std::vector<Point>& points = path.points;
  double length = 0;
  for (std::size_t i = 1; i < points.size(); ++i) {
    if (points[i - 1] == points[i] || (i > 1 && goes_straight_on(points[i - 2], points[i - 1], points[i]))) {
      return fault(path) << "point " << i - 1 << " is no turning point";
    }
    length += distance(points[i - 1], points[i]);
  }
  if (!is_close(path.length, length)) return fault(path) << "its true length is " << length;
  return testing::AssertionSuccess();
}

testing::AssertionResult is_right(const Map& map, const FullQuery& query, const Path& path) {
  const Moves grid_moves = query.moves() == Moves::any ? Moves::eight : query.moves();
  const double best = least_cost(map, query.placed(query.start), query.placed(query.goal), grid_moves);
  Status status = best == impassable ? Status::unreachable : Status::found;
  if (!map.is_free(query.goal.cell())) status = Status::goal_blocked;
  if (!map.is_free(query.start.cell())) status = Status::start_blocked;
  if (!map.contains(query.start.cell()) || !map.contains(query.goal.cell())) status = Status::out_of_bounds;
  if (must_be_refused(map, query)) {
    // A query with a bad endpoint as well may report either fault.
    const bool bad_endpoint = status != Status::found && status != Status::unreachable;
    if (!bad_endpoint || path.status != status) status = Status::refused;
  }

  if (path.status != status) return fault(path) << "its status should be " << name(status);
  if (path.refusal.empty() == (status == Status::refused)) return fault(path) << "its refusal text is wrong";
  if (path.points.empty() == (status == Status::found)) return fault(path) << "its points belie its status";
  if (status != Status::found) return testing::AssertionSuccess();
  if (auto result = answers_the_query(query, path); !result) return result;
  if (auto result = is_valid(map, path); !result) return result;
  return keeps_promise(map, query, path, best);
}

testing::AssertionResult is_same(const Path& a, const Path& b) {
  if (a.status == b.status && a.algorithm == b.algorithm && a.optimal == b.optimal && a.points == b.points &&
      a.cost == b.cost && a.length == b.length && a.refusal == b.refusal) {
    return testing::AssertionSuccess();
  }
  return fault(a) << "it differs from " << describe(b);
}

std::string describe(const FullQuery& query) {
  const Options& options = query.options;
  std::ostringstream text;
  text << "from " << query.start.x << ',' << query.start.y << ':' << name(query.start.corner) << " to "
       << query.goal.x << ',' << query.goal.y << ':' << name(query.goal.corner) << " by "
       << name(options.algorithm) << ", moves " << name(options.moves) << ", " << name(options.vertices)
       << ", heuristic " << name(options.heuristic) << ", weight " << options.weight
       << (options.textbook ? ", textbook" : "");
  return text.str();
}

std::string describe(const Path& path) {
  std::ostringstream text;
  text.precision(10);
  text << name(path.status) << " by " << name(path.algorithm) << (path.optimal ? ", optimal" : "")
       << ", length " << path.length << ", cost " << path.cost << ", [" << path.refusal;
  for (std::size_t i = 0; i < std::min<std::size_t>(path.points.size(), 40); ++i) {
    text << (i > 0 ? " " : "") << path.points[i].x << ',' << path.points[i].y;
  }
  return text.str() + "]";
}

}  // namespace taut::test
