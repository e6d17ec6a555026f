#pragma once

// Many agents that move tick by tick and never overlap. docs/crowds.md has the rules.

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "taut/grid.hpp"
#include "taut/names.hpp"
#include "taut/options.hpp"

namespace taut {

/// Ids count from 0. A new agent gets the lowest one that is not in use.
using AgentId = std::uint32_t;

/// An agent of a crowd.
struct CrowdAgent {
  static constexpr int max_size = 16;
  static constexpr int max_ticks_per_step = 10000;

  /// Its top-left cell.
  Cell at;

  /// Agents with the same goal are a group, and gather around it. An agent without one is idle.
  std::optional<Cell> goal;

  /// It is a solid square of so many cells each way.
  int size = 1;

  /// Of two agents that are under way, the one with the lower priority gives way.
  int priority = 0;

  /// After a step it rests until so many ticks have passed.
  int ticks_per_step = 1;

  /// A pinned agent never moves, and is a wall to the others.
  bool is_pinned = false;

  friend bool operator==(const CrowdAgent&, const CrowdAgent&) = default;
};

enum class AgentState : std::uint8_t {
  absent,   ///< No agent has this id.
  idle,     ///< It has no goal.
  moving,   ///< It is under way, and has taken a step or is resting after one.
  waiting,  ///< It is under way, and could take no step in the last tick.
  arrived,  ///< It is on its goal, or with its group around that.
  cut_off,  ///< Its goal is blocked or cannot be reached, and it is as near as it can get.
  pinned,
  blocked,  ///< A wall was built on it. It stays until that is gone.
};

template <>
inline constexpr auto names<AgentState> = std::to_array<std::string_view>({"absent", "idle", "moving",
                                                                           "waiting", "arrived", "cut_off",
                                                                           "pinned", "blocked"});

/// Moves many agents one tick at a time. It sees every edit of the grid by itself. The grid must outlive it
/// and stay where it is. The same calls give the same moves on every platform.
///
/// A call that cannot be honored changes nothing, and gives the reason. That text is static.
class Crowd {
 public:
  /// About a millisecond.
  static constexpr std::uint64_t default_budget = 5000;

  struct Joined {
    AgentId id = 0;
    std::string_view refusal;

    explicit operator bool() const { return refusal.empty(); }
  };

  /// The options give the steps and costs of all agents.
  explicit Crowd(const Grid& grid, const Options& options = {});
  explicit Crowd(Grid&&, const Options& = {}) = delete;

  Crowd(Crowd&& other) noexcept;
  Crowd& operator=(Crowd&& other) noexcept;
  ~Crowd();

  /// Why the options cannot be honored on the grid as it is; empty if they can. No agent moves until then.
  [[nodiscard]] std::string_view refusal() const;

  /// The agent must fit where it is, among walls and other agents.
  Joined add(const CrowdAgent& agent);
  std::string_view remove(AgentId id);

  /// Changes anything about an agent. It may be put in another place where it fits.
  std::string_view update(AgentId id, const CrowdAgent& agent);

  /// Gives some agents one goal, or none.
  std::string_view send(std::span<const AgentId> ids, std::optional<Cell> goal);
  std::string_view send(AgentId id, std::optional<Cell> goal) { return send({&id, 1}, goal); }

  /// Lets each agent take a step or wait, and gives `cells`. Searching takes about as long as `budget`
  /// expansions at most, and goes on in later ticks.
  std::span<const Cell> tick(std::uint64_t budget = default_budget);

  /// The top-left cell and the state of each agent, by id. They last until the next change.
  [[nodiscard]] std::span<const Cell> cells() const;
  [[nodiscard]] std::span<const AgentState> states() const;

  [[nodiscard]] std::optional<CrowdAgent> agent(AgentId id) const;

  /// The agent that covers a cell.
  [[nodiscard]] std::optional<AgentId> agent_at(Cell cell) const;

  /// How many agents are `moving` or `waiting`.
  [[nodiscard]] std::size_t under_way() const;

  /// The expansions of all ticks so far.
  [[nodiscard]] std::uint64_t work() const;

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace taut
