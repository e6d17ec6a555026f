#pragma once

// Holds each tick of a crowd against the rules. It knows the world only through the plain reference.

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "support/world/mover.hpp"
#include "taut/crowd.hpp"

namespace taut::test::crowd {

/// See `Map` for the marks.
[[nodiscard]] world::WorldMap world_of(std::string_view drawing);

[[nodiscard]] bool overlap(const CrowdAgent& a, const CrowdAgent& b);

/// What is wrong with two agents' moves in one tick; empty if nothing is.
[[nodiscard]] std::string_view conflict_of(const world::WorldMap& map, const CrowdAgent& a, Cell a_to,
                                           const CrowdAgent& b, Cell b_to);

class Referee {
 public:
  /// The grid and the map must be edited alike, and `note_edit` be called then.
  Referee(const world::WorldMap& map, const Grid& grid, const Options& options = {})
      : crowd(grid, options), map_(map), options_(options) {}

  void note_edit() { movers_.clear(); }

  /// Adds an agent, which must be accepted if and only if it fits.
  Crowd::Joined add(const CrowdAgent& agent);

  void tick(std::uint64_t budget = Crowd::default_budget);

  /// Ticks until no agent is under way, and says whether that happened.
  [[nodiscard]] bool settle(int most_ticks, std::uint64_t budget = Crowd::default_budget);

  /// The world as an agent of this size finds it among the pinned ones.
  [[nodiscard]] const world::Mover& mover(int size);

  /// By id, without the absent ones.
  [[nodiscard]] std::map<AgentId, CrowdAgent> agents() const;
  [[nodiscard]] std::string describe() const;

  Crowd crowd;
  int ticks = 0;

 private:
  void check_move(AgentId id, const CrowdAgent& before, const CrowdAgent& after);

  const world::WorldMap& map_;
  Options options_;
  std::vector<Cell> pinned_;
  std::map<int, world::Mover> movers_;
  std::map<AgentId, int> last_steps_;
};

}  // namespace taut::test::crowd
