#include <algorithm>
#include <array>

#include "crowd/jam_search.hpp"
#include "search/general/strict_open_list.hpp"
#include "search/textbook/astar.hpp"

namespace taut::detail::crowd {
namespace {

/// The state space of a jam. Agents that are not part of it are walls.
struct JointSpace {
  using State = std::array<Vertex, most_joint_members>;
  using Cost = double;

  [[nodiscard]] bool is_goal(const State& state) const {
    for (std::size_t i = 0; i < goals.size(); ++i) {
      if (goals[i].value_or(state[i]) != state[i]) return false;
    }
    return true;
  }

  void for_each_successor(const State& state, auto visit) const {
    for (std::size_t i = 0; i < members.size(); ++i) {
      const Member& member = board->members[members[i]];
      board->ground(member).for_each_move(state[i], [&](Vertex to, Direction, const LinkTable::Arc*) {
        if (!has_room(state, i, member.body_at(to)) || board->is_trap(member, to)) return;
        State next = state;
        next[i] = to;
        visit(next, 1.0);
      });
    }
  }

  [[nodiscard]] bool has_room(const State& state, std::size_t mover, Rect body) const {
    for (std::size_t i = 0; i < members.size(); ++i) {
      if (i != mover && !is_empty(overlap(body, board->members[members[i]].body_at(state[i])))) return false;
    }
    const std::uint32_t jam = board->members[members[mover]].jam;
    bool has_room = true;
    for_each_cell(body, [&](Vertex cell) {
      const Board::Square square = board->square(cell);
      has_room &= square.occupant() == nobody ? square.jam == 0 || square.jam == jam
                                              : board->members[square.occupant()].jam == jam;
    });
    return has_room;
  }

  /// The heuristic. It is weighted, since any plan will do.
  double operator()(const State& state) const {
    constexpr double weight = 3;
    double sum = 0;
    for (std::size_t i = 0; i < goals.size(); ++i)
      sum += distance_between(board->lattice(), state[i], goals[i].value_or(state[i]));
    return weight * sum;
  }

  Board* board;
  std::vector<AgentId> members;
  std::vector<std::optional<Vertex>> goals;
};

class JointJamSearch final : public JamSearch {
 public:
  explicit JointJamSearch(const JointSpace& space) : search_(space, space) {
    JointSpace::State start{};
    for (std::size_t i = 0; i < space.members.size(); ++i)
      start[i] = space.board->members[space.members[i]].at;
    search_.add_start(start);
  }

  bool advance(Budget& budget) override {
    // An expansion tries the moves of every member.
    const auto price = static_cast<Budget>(4 * search_.space().members.size());
    for (; budget > 0; budget -= price) {
      if (std::uint64_t one = 1; search_.run(AStar(), one)) return true;
    }
    return false;
  }

  [[nodiscard]] JamPlan plan() const override {
    JamPlan plan;
    const std::optional<NodeId> goal = search_.goal();
    if (!goal) return plan;
    const std::vector<AgentId>& members = search_.space().members;
    search_.trace_back(*goal, [&](NodeId node) {
      for (std::size_t i = 0; i < members.size(); ++i) {
        const Vertex to = search_.state(node)[i];
        if (to != search_.state(search_.parent(node))[i]) plan.push_back({{members[i], to}});
      }
    });
    std::reverse(plan.begin(), plan.end());
    return plan;
  }

 private:
  BestFirstSearch<JointSpace, JointSpace, StrictOpenList<OpenNode<double>>> search_;
};

}  // namespace

std::unique_ptr<JamSearch> search_jointly(Board& board, const JamProblem& problem) {
  return std::make_unique<JointJamSearch>(JointSpace{&board, problem.members, problem.goals});
}

}  // namespace taut::detail::crowd
