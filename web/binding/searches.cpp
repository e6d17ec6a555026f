#include <cstdint>
#include <utility>
#include <vector>

#include "binding.hpp"
#include "taut/observer.hpp"
#include "taut/planner.hpp"
#include "taut/search.hpp"

namespace taut::binding {

/// Written field by field by `writeQuery` in library/query.ts.
struct QueryRecord {
  double start_x, start_y, start_corner, goal_x, goal_y, goal_corner;
  double algorithm, moves, vertices, heuristic, weight, textbook, max_expansions;
};

/// Read field by field by `readPath` in library/query.ts.
struct PathRecord {
  double status, algorithm, moves, vertices, optimal, length, cost, expansions;
  double points, point_count, refusal, refusal_size;
};

/// Laid out as `EventField` in library/events.ts says.
struct EventRecord {
  double kind, x, y, from_x, from_y, g, h, f;
};
static_assert(static_cast<int>(EventKind::rough_segment) == 8, "Update EventKind in library/events.ts");

namespace {

template <class Enum>
Enum to_enum(double value) {
  return static_cast<Enum>(static_cast<int>(value));
}

template <class Enum>
double from_enum(Enum value) {
  return static_cast<int>(value);
}

double address_of(const void* data) { return static_cast<double>(reinterpret_cast<std::uintptr_t>(data)); }

Endpoint start_of(const QueryRecord& query) {
  return {static_cast<int>(query.start_x), static_cast<int>(query.start_y),
          to_enum<Corner>(query.start_corner)};
}

Endpoint goal_of(const QueryRecord& query) {
  return {static_cast<int>(query.goal_x), static_cast<int>(query.goal_y), to_enum<Corner>(query.goal_corner)};
}

std::uint64_t to_budget(double expansions) {
  return expansions < 0x1p63 ? static_cast<std::uint64_t>(expansions) : unlimited;
}

Options options_of(const QueryRecord& query, Observer* observer) {
  return {.algorithm = to_enum<Algorithm>(query.algorithm),
          .moves = to_enum<Moves>(query.moves),
          .vertices = to_enum<Vertices>(query.vertices),
          .heuristic = to_enum<Heuristic>(query.heuristic),
          .weight = query.weight,
          .textbook = query.textbook != 0,
          .max_expansions = to_budget(query.max_expansions),
          .observer = observer};
}

PathRecord record_of(const Path& path) {
  return {from_enum(path.status),
          from_enum(path.algorithm),
          from_enum(path.moves),
          from_enum(path.vertices),
          path.optimal ? 1.0 : 0.0,
          path.length,
          path.cost,
          static_cast<double>(path.expansions),
          address_of(path.points.data()),
          static_cast<double>(path.points.size()),
          address_of(path.refusal.data()),
          static_cast<double>(path.refusal.size())};
}

}  // namespace

struct PlannerHandle {
  GridHandle grid;
  Planner planner{*grid};
  Path path;
};

struct SearchHandle final : Observer {
  SearchHandle(GridHandle shared, const QueryRecord& query, bool traced)
      : grid(std::move(shared)),
        search(*grid, start_of(query), goal_of(query), options_of(query, traced ? this : nullptr)) {}

  void on_event(const Event& event) override {
    events.push_back({from_enum(event.kind), event.at.x, event.at.y, event.from.x, event.from.y, event.g,
                      event.h, event.f});
  }

  GridHandle grid;
  std::vector<EventRecord> events;
  Search search;
};

TAUT_EXPORT PlannerHandle* taut_planner_new(const GridHandle& grid) { return new PlannerHandle{grid}; }

TAUT_EXPORT void taut_planner_delete(PlannerHandle* handle) { delete handle; }

TAUT_EXPORT void taut_planner_find(PlannerHandle& handle, const QueryRecord& query, PathRecord& path) {
  handle.planner.find(start_of(query), goal_of(query), options_of(query, nullptr), handle.path);
  path = record_of(handle.path);
}

TAUT_EXPORT SearchHandle* taut_search_new(const GridHandle& grid, const QueryRecord& query, bool traced) {
  return new SearchHandle(grid, query, traced);
}

TAUT_EXPORT void taut_search_delete(SearchHandle* handle) { delete handle; }

TAUT_EXPORT bool taut_search_resume(SearchHandle& handle, double expansions) {
  return handle.search.resume(to_budget(expansions));
}

TAUT_EXPORT void taut_search_path(const SearchHandle& handle, PathRecord& path) {
  path = record_of(handle.search.path());
}

TAUT_EXPORT const EventRecord* taut_search_events(const SearchHandle& handle) { return handle.events.data(); }

TAUT_EXPORT std::size_t taut_search_event_count(const SearchHandle& handle) { return handle.events.size(); }

TAUT_EXPORT void taut_search_clear_events(SearchHandle& handle) { handle.events.clear(); }

}  // namespace taut::binding
