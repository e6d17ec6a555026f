#pragma once

// The rules of a fleet, written to be read. It shares no code with the library.

#include <optional>
#include <vector>

#include "support/world/samples.hpp"
#include "taut/fleet.hpp"

namespace taut::test::fleet {

/// The cell of each agent at one tick.
using Snapshot = std::vector<Cell>;

[[nodiscard]] Snapshot snapshot_at(std::span<const Timetable> paths, std::size_t tick);

class Rules {
 public:
  Rules(const world::WorldMap& map, const FleetOptions& options);

  /// Whether all agents may make these moves in one tick.
  [[nodiscard]] bool allow(const Snapshot& before, const Snapshot& after) const;
  [[nodiscard]] bool allow(std::span<const Timetable> paths) const;

  /// Searches all snapshots.
  [[nodiscard]] bool have_a_plan_for(std::span<const Trip> trips) const;

  /// The first tick from which one more agent can stay on its goal for ever.
  [[nodiscard]] std::optional<std::size_t> earliest_arrival(std::span<const Timetable> others, Trip trip,
                                                            std::size_t now = 0) const;

  [[nodiscard]] std::vector<Cell> places() const;

  /// The cell itself comes first.
  [[nodiscard]] const std::vector<Cell>& options_at(Cell cell) const {
    return options_[mover.map.index(cell)];
  }

  [[nodiscard]] bool cross(Cell from, Cell to, Cell other_from, Cell other_to) const;

  const world::Mover mover;

 private:
  [[nodiscard]] std::vector<Snapshot> successors(const Snapshot& before) const;

  bool allows_rotations_;
  std::vector<std::vector<Cell>> options_;
};

/// Any moves that the world accepts, with or without rotations, at a low effort.
[[nodiscard]] FleetOptions random_fleet_options(world::Sample& sample);

/// At most so many trips, whose starts differ and whose goals differ. Each goal can be reached.
[[nodiscard]] std::vector<Trip> random_fleet(const Rules& rules, Chance& chance, int most);

}  // namespace taut::test::fleet
