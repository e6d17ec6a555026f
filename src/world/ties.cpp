#include "world/ties.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "geometry/cell_walk.hpp"
#include "world/farthest_passing.hpp"

namespace taut::detail {
namespace {

class TieBreaker {
 public:
  using Edge = CheapestWays::Edge;

  /// Each edge with the state that it leads to. The first is the start, and its side the heading.
  using Way = std::vector<Edge>;

  TieBreaker(const CheapestWays& ways, const Lattice& lattice, std::size_t most_visits)
      : ways_(ways), lattice_(lattice), visits_left_(most_visits) {}

  [[nodiscard]] bool has_given_up() const { return visits_left_ == 0; }

  /// Breadth first by the number of turns. It turns as late as it can.
  Way with_fewest_turns(const Edge& start) {
    std::vector<Visit> later{{start, 0}};
    forget_visits();
    while (!later.empty()) {
      stack_.swap(later);
      while (const std::optional<Edge> last = visit_next(true)) {
        if (ways_.is_end(last->to)) return way_to_last_visit();
        for (const Edge& edge : edges_from(last->to, [](const Edge&) { return 0.0; })) {
          const bool turns = last->side != no_heading && edge.side != by_link && edge.side != last->side;
          (turns ? later : stack_).push_back({edge, visits_.size() - 1});
        }
      }
      if (has_given_up()) break;
    }
    return {};
  }

  /// Keeps the way's end, its links and its steps across seams, and straightens each stretch between them.
  Way straightened(const Way& way) {
    Way straight{way.front()};
    for (std::size_t first = 0, last = 0; last < way.size() && !has_given_up(); ++last) {
      if (last + 1 < way.size() && is_plain_step(way[last], way[last + 1])) continue;
      if (last != first) add_straight_stretch(way[first], way[last], straight);
      first = last + 1;
      if (first < way.size()) straight.push_back(way[first]);
    }
    return straight;
  }

 private:
  /// A staircase of orthogonal steps strays up to half a diagonal from its line.
  static constexpr double line_width = 0.75;

  struct Visit {
    Edge edge;
    std::size_t parent;
  };

  [[nodiscard]] bool is_plain_step(const Edge& from, const Edge& to) const {
    return to.side != by_link && lattice_.beside(from.at.unpack(), to.side) == to.at.unpack();
  }
  [[nodiscard]] Point point_of(const Edge& edge) const {
    return lattice_.center(lattice_.cell(edge.at.unpack()));
  }

  /// Where walls bend the way, it goes from each bend along a line to the farthest place that it can.
  void add_straight_stretch(const Edge& from, const Edge& to, Way& straight) {
    Way line = along_line(from, to, line_width);
    const Way rough = line.empty() ? along_line(from, to, std::numeric_limits<double>::infinity()) : Way();
    if (!line.empty()) straight.insert(straight.end(), line.begin() + 1, line.end());
    for (std::size_t first = 0; first + 1 < rough.size();) {
      line = {rough[first], rough[first + 1]};
      const std::size_t last = farthest_passing(first + 1, rough.size() - 1, [&](std::size_t end) {
        Way longer = along_line(rough[first], rough[end], line_width);
        if (longer.empty()) return false;
        line.swap(longer);
        return true;
      });
      straight.insert(straight.end(), line.begin() + 1, line.end());
      first = last;
    }
  }

  /// Depth first, always by the step that is nearest to the line. Empty if no way stays within `width` of it.
  Way along_line(const Edge& from, const Edge& to, double width) {
    const Point a = point_of(from);
    const Point line{point_of(to).x - a.x, point_of(to).y - a.y};
    const double length = length_of(line.x, line.y);
    const auto straying = [&](const Edge& edge) {
      const Point at{point_of(edge).x - a.x, point_of(edge).y - a.y};
      return std::max(std::abs(at.x * line.y - at.y * line.x),
                      at.x * line.x + at.y * line.y - length * length);
    };
    forget_visits();
    stack_.push_back({from, 0});
    while (const std::optional<Edge> last = visit_next(false)) {
      if (last->to == to.to) return way_to_last_visit();
      for (const Edge& edge : edges_from(last->to, straying)) {
        if (is_plain_step(*last, edge) && !(straying(edge) > width * length))
          stack_.push_back({edge, visits_.size() - 1});
      }
    }
    return {};
  }

  /// The least comes last, so that a stack gives it first.
  const std::vector<Edge>& edges_from(CheapestWays::State state, auto rank) {
    edges_.clear();
    ways_.add_edges_from(state, edges_);
    const auto key = [&](const Edge& edge) { return std::tuple(rank(edge), edge.side, edge.link); };
    sort_by(edges_, [&](const Edge& a, const Edge& b) { return key(b) < key(a); });
    return edges_;
  }

  void forget_visits() {
    seen_.clear();
    visits_.clear();
    stack_.clear();
  }

  std::optional<Edge> visit_next(bool minds_side) {
    while (!stack_.empty() && !has_given_up()) {
      const Visit next = stack_.back();
      stack_.pop_back();
      if (!seen_.insert({next.edge.to, minds_side ? next.edge.side : 0}).second) continue;
      --visits_left_;
      visits_.push_back(next);
      return next.edge;
    }
    return std::nullopt;
  }

  [[nodiscard]] Way way_to_last_visit() const {
    Way way;
    for (std::size_t visit = visits_.size() - 1; visit != 0; visit = visits_[visit].parent)
      way.push_back(visits_[visit].edge);
    way.push_back(visits_.front().edge);
    std::reverse(way.begin(), way.end());
    return way;
  }

  const CheapestWays& ways_;
  const Lattice& lattice_;
  std::size_t visits_left_;
  NodeIds<std::pair<CheapestWays::State, Direction>> seen_;
  std::vector<Visit> visits_;
  std::vector<Visit> stack_;
  std::vector<Edge> edges_;
};

}  // namespace

bool break_ties(const CheapestWays& ways, const Lattice& lattice, Ties rule, const CheapestWays::Edge& start,
                WorldRoute& route, std::size_t most_visits) {
  TieBreaker breaker(ways, lattice, most_visits);
  TieBreaker::Way way = breaker.with_fewest_turns(start);
  if (!way.empty() && rule == Ties::straight) way = breaker.straightened(way);
  if (way.empty() || breaker.has_given_up()) return false;
  route.begin(start.at.unpack());
  for (std::size_t i = 1; i < way.size(); ++i)
    route.add(lattice, way[i].at.unpack(), way[i].side, way[i].link);
  return true;
}

bool break_ties_toward(const CheapestWays& ways_back, std::span<const Reached> ends, const Lattice& lattice,
                       const Options& options, WorldRoute& route) {
  std::vector<CheapestWays::Edge> starts;
  const StoredWays ways = StoredWays::reverse_of(ways_back, ends, starts);
  if (starts.empty()) return false;
  starts.front().side = static_cast<Direction>(options.heading);
  return break_ties(ways, lattice, options.ties, starts.front(), route);
}

}  // namespace taut::detail
