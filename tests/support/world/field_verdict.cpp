#include <algorithm>
#include <cmath>
#include <functional>

#include "support/world/verdict.hpp"
#include "taut/names.hpp"

namespace taut::test::world {
namespace {

/// The value that a source gives a place, or `impassable` if it is not there.
using SourceValue = std::function<double(std::size_t source, Cell place)>;

/// Holds a field against the reference. Each check gives a fault, or nothing.
class FieldTrial {
 public:
  FieldTrial(const Mover& mover, const FieldQuery& query, const Field& field, SourceValue value_of)
      : mover_(mover), map_(mover.map), query_(query), field_(field), value_of_(std::move(value_of)) {}

  [[nodiscard]] std::string fault(const Costs& values) const {
    if (*std::min_element(values.begin(), values.end()) == impassable)
      return field_.status() == Status::goal_blocked ? "" : "all its sources are blocked";
    if (!field_) return "its status should be found";
    if (std::string fault = fault_in_arrays(); !fault.empty()) return fault;
    const Costs costs = expected_costs(values);
    const int stride = 1 + map_.size() / (mover_.moves == Moves::any ? 15 : 60);
    for (int i = 0; i < map_.size(); ++i) {
      const Cell cell = map_.cell(i);
      std::string fault = fault_in_cost(cell, costs[i]);
      if (fault.empty() && field_.reaches(cell)) fault = fault_in_step(cell);
      if (fault.empty() && i % stride == 0) fault = fault_in_path(cell);
      if (!fault.empty())
        return "at " + text_of(cell) + ", of cost " + std::to_string(field_.cost(cell)) + ": " + fault;
    }
    return {};
  }

 private:
  [[nodiscard]] bool is_inward() const { return query_.flow == Flow::inward; }

  [[nodiscard]] Costs expected_costs(const Costs& values) const {
    if (is_inward()) return flood_to(mover_, values);
    Costs costs;
    for (const Label label : flood_from(mover_, values)) costs.push_back(label.cost);
    return costs;
  }

  [[nodiscard]] std::string fault_in_arrays() const {
    const Rect area = field_.area();
    const auto size = std::size_t(area.width) * area.height * map_.floors;
    const bool has_directions = mover_.moves == Moves::any || map_.is_hex();
    if (field_.floors() != map_.floors || field_.costs().size() != size || field_.steps().size() != size ||
        field_.sources().size() != size || field_.directions().size() != (has_directions ? size : 0))
      return "its arrays have the wrong size";
    Cell low{map_.width, map_.height};
    Cell high{-1, -1};
    for (int i = 0; i < map_.size(); ++i) {
      const Cell cell = map_.cell(i);
      if (query_.limit != Field::unreached && !field_.reaches(cell)) continue;
      low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
      high = {std::max(high.x, cell.x), std::max(high.y, cell.y)};
    }
    const Rect least{low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
    return area == least || (high.x < 0 && size == 0) ? "" : "its area is wrong";
  }

  /// `best` is the least cost by single steps.
  [[nodiscard]] std::string fault_in_cost(Cell cell, double best) const {
    const double cost = field_.cost(cell);
    const bool is_reached = field_.reaches(cell);
    if (is_reached != (cost != impassable) || is_reached != (field_.source(cell) != Field::no_source))
      return "its arrays disagree";
    if (is_reached && (best == impassable || !is_at_most(cost, query_.limit)))
      return "it should not be reached";
    // On a flat map the way leads over a corner of its first and of its last cell.
    const double slack =
        mover_.moves != Moves::any ? 0 : 0.03 * std::abs(best) + (mover_.has_equal_costs() ? 0.42 : 4);
    if (!is_reached) {
      const bool is_beyond =
          best == impassable || best + slack > query_.limit - (std::fmod(best, 0.25) == 0 ? 0 : 1e-4);
      return is_beyond ? "" : "it should cost " + std::to_string(best);
    }
    const bool is_right = mover_.moves == Moves::any ? cost <= best + slack : is_equal(cost, best);
    return is_right ? "" : "single steps cost " + std::to_string(best);
  }

  [[nodiscard]] std::string fault_in_step(Cell cell) const {
    const Cell next = field_.next(cell).value();
    if (field_.step(cell) == Field::at_source) {
      const double value = value_of_(field_.source(cell), cell);
      return next == cell && is_equal(value, field_.cost(cell)) ? "" : "it is not at its source";
    }
    if (!map_.contains(next)) return "its step leaves the map";
    Cell walker = next;
    for (int left = std::min(map_.size(), 50); left > 0; --left) {
      walker = field_.next(walker).value_or(walker);
      if (walker == cell) return "its steps lead in a circle";
    }
    if (mover_.moves == Moves::any) return field_.reaches(next) ? "" : "its step leads nowhere";
    // Where a cell has several states, or is a stop, the way on from it need not be its own.
    const bool adds_up =
        mover_.options.turn_cost == 0 && !mover_.options.diagonal.alternates && !mover_.stops_on(next);
    for (const Move& move : mover_.moves_from(is_inward() ? cell : next)) {
      if (move.to != (is_inward() ? next : cell)) continue;
      if ((move.side == Compass::none) != (field_.step(cell) == Field::by_link)) continue;
      if (!adds_up || is_equal(field_.cost(cell), field_.cost(next) + mover_.price(move, {}))) return {};
    }
    return "its step to " + text_of(next) + " is not legal, or not on a cheapest way";
  }

  [[nodiscard]] std::string fault_in_path(Cell cell) const {
    const Path path = field_.path(cell);
    if (!field_.reaches(cell)) return path.status == Status::unreachable ? "" : "it should have no path";
    const std::string fault = [&]() -> std::string {
      if (path.status != Status::found || path.moves != mover_.moves) return "its status or moves are wrong";
      if ((is_inward() ? path.first_cell : path.last_cell) != cell) return "its path is another cell's";
      if (std::string walked = fault_of(mover_, path); !walked.empty()) return walked;
      if (query_.options.ties == Ties::any && std::ptrdiff_t(path.goal) != field_.source(cell))
        return "its path names another source";
      const double cost = path.cost + value_of_(path.goal, is_inward() ? path.last_cell : path.first_cell);
      if (cost == impassable) return "its path misses its source";
      // A path that is pulled taut may graze what the centers have to go around.
      const bool is_near = mover_.moves == Moves::any && cost - field_.cost(cell) <= 0.25 * path.cost + 1;
      return is_near || is_equal(cost, field_.cost(cell)) ? "" : "its path has another cost";
    }();
    return fault.empty() ? fault : fault + '\n' + describe(path);
  }

  const Mover& mover_;
  const WorldMap& map_;
  const FieldQuery& query_;
  const Field& field_;
  SourceValue value_of_;
};

/// `find_fault` runs only for a field that is neither refused nor to be refused.
testing::AssertionResult verdict_on(const FieldQuery& query, const Field& field, Refusal refusal,
                                    const std::function<std::string()>& find_fault) {
  std::string fault;
  if (field.status() == Status::refused) {
    if (refusal == Refusal::never || field.refusal().empty()) fault = "it should not be refused so";
  } else {
    fault = refusal == Refusal::always ? "it should be refused" : find_fault();
  }
  if (fault.empty()) return testing::AssertionSuccess();
  return testing::AssertionFailure() << fault << '\n'
                                     << describe(query) << '\n'
                                     << name(field.status()) << ' ' << field.refusal() << '\n';
}

}  // namespace

testing::AssertionResult is_right(const WorldMap& map, const FieldQuery& query, const Field& field) {
  const std::vector<Goal>& sources = query.sources;
  return verdict_on(query, field, refusal_of(map, query.options, sources), [&] {
    const bool is_start = sources.size() == 1 && !sources[0].is_region();
    const Mover mover(map, query.options, is_start ? std::optional(sources[0].at.cell()) : std::nullopt);
    const auto value_of = [&](std::size_t source, Cell place) {
      return source < sources.size() && meets_goal(mover, place, sources[source]) ? sources[source].cost
                                                                                  : impassable;
    };
    return FieldTrial(mover, query, field, value_of).fault(goal_values(mover, sources));
  });
}

testing::AssertionResult is_right(const WorldMap& map, const FieldQuery& query, const Costs& values,
                                  const Field& field) {
  const std::array priced{Goal{.cost = 1}};
  return verdict_on(query, field, refusal_of(map, query.options, priced), [&] {
    const Mover mover(map, query.options, std::nullopt);
    Costs usable(map.size(), impassable);
    for (int i = 0; i < map.size(); ++i) {
      if (std::isfinite(values[i]) && mover.fits(map.cell(i))) usable[i] = values[i];
    }
    const auto value_of = [&](std::size_t source, Cell place) {
      return source == std::size_t(map.index(place)) ? usable[source] : impassable;
    };
    return FieldTrial(mover, query, field, value_of).fault(usable);
  });
}

}  // namespace taut::test::world
