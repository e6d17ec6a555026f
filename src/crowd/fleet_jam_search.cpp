#include "crowd/jam_search.hpp"
#include "fleet/lacam.hpp"

namespace taut::detail::crowd {
namespace {

class FleetJamSearch final : public JamSearch {
 public:
  FleetJamSearch(Board& board, const JamProblem& problem)
      : members_(problem.members),
        seed_(problem.seed),
        instance_{fleet::Roadmap(board.grounds.of(1).movement(), problem.places, false)} {
    for (std::size_t robot = 0; robot < members_.size(); ++robot) {
      const std::optional<Vertex>& goal = problem.goals[robot];
      instance_.starts.push_back(instance_.roadmap.node_at(board.members[members_[robot]].at));
      instance_.goals.push_back(goal ? instance_.roadmap.node_at(*goal) : fleet::none);
    }
  }

  bool advance(Budget& budget) override {
    while (instance_.distances.size() < members_.size()) {
      if (budget <= 0) return false;
      const std::size_t robot = instance_.distances.size();
      fleet::GoalDistances distances = flood_.measure(instance_.starts[robot], instance_.goals[robot]);
      budget -= instance_.goals[robot] == fleet::none ? 1 : 1 + instance_.roadmap.size() / 4;
      if (distances.from_start != fleet::GoalDistances::unreachable) {
        instance_.distances.push_back(std::move(distances));
      } else if (robot != 0) {
        instance_.goals[robot] = fleet::none;
      } else {
        return true;
      }
    }
    if (!lacam_) lacam_.emplace(instance_, seed_);
    return lacam_->advance(budget);
  }

  [[nodiscard]] JamPlan plan() const override {
    JamPlan plan;
    if (!lacam_ || !lacam_->has_plan()) return plan;
    const fleet::Plan routes = lacam_->plan();
    for (std::size_t robot = 0; robot < routes.size(); ++robot) {
      const fleet::Route& route = routes[robot];
      plan.resize(std::max(plan.size(), route.size() - 1));
      for (std::size_t tick = 1; tick < route.size(); ++tick) {
        if (route[tick] != route[tick - 1])
          plan[tick - 1].push_back({members_[robot], instance_.roadmap.vertex(route[tick])});
      }
    }
    return plan;
  }

 private:
  std::vector<AgentId> members_;
  std::uint64_t seed_;
  fleet::Instance instance_;
  fleet::BucketFlood flood_{instance_.roadmap};
  std::optional<fleet::Lacam> lacam_;
};

}  // namespace

std::unique_ptr<JamSearch> search_as_fleet(Board& board, const JamProblem& problem, Budget& budget) {
  constexpr Budget least_cost = 100;  // a roadmap clears a table as large as the map
  budget -= least_cost + static_cast<Budget>(problem.places.size());
  return std::make_unique<FleetJamSearch>(board, problem);
}

}  // namespace taut::detail::crowd
