#pragma once

#include <cstdint>

#include "taut/coordinates.hpp"

namespace taut {

enum class EventKind : std::uint8_t {
  generate,       ///< `at` enters the open list with parent `from`. The start is its own parent.
  improve,        ///< `at` was generated before and gets the better parent `from`; it is open again.
  expand,         ///< `at`, with parent `from`, leaves the open list. The goal is expanded last.
  repair,         ///< Lazy Theta*: `at` could not see its parent, and takes the neighbor `from` instead.
  sight_clear,    ///< A sight test between `from` and `at` succeeded.
  sight_blocked,  ///< A sight test between `from` and `at` failed.
  jump_found,     ///< JPS: a scan from `from` stopped at `at`, where it found something.
  jump_failed,    ///< JPS: a scan from `from` ran into a wall after `at`, and found nothing.
  rough_segment,  ///< Post smoothing: `from` to `at` is a piece of the path before smoothing.
};

/// One step of a search. `g`, `h` and `f` are set for the first four kinds; `f` is `g + weight * h`.
struct Event {
  EventKind kind = EventKind::generate;
  Point at;
  Point from;
  double g = 0;
  double h = 0;
  double f = 0;

  /// The floors of `at` and `from`.
  int floor = 0;
  int from_floor = 0;
};

/// Receives the events of a search, in order. Observing does not change the search.
class Observer {
 public:
  virtual ~Observer() = default;
  virtual void on_event(const Event& event) = 0;
};

}  // namespace taut
