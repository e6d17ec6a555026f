#pragma once

// Large neighborhood search (Li, Chen, Harabor, Stuckey and Koenig, 2021): take a few agents out of the plan,
// plan them again one after another, and keep the result if it is no dearer.
//
// A round makes several such proposals for the same plan, on any number of threads. It then takes them in a
// fixed order, each if it still fits, so the threads change nothing.

#include <cstdint>
#include <memory>
#include <vector>

#include "fleet/dice.hpp"
#include "fleet/sipp.hpp"
#include "parallel/per_thread.hpp"

namespace taut::detail::fleet {

class Lns {
 public:
  /// It improves the plan in place.
  Lns(const Instance& instance, Plan& plan, std::size_t threads, std::uint64_t seed);

  /// Gives the expansions that it took, and other work as so many.
  std::uint64_t run_round();

  [[nodiscard]] std::int64_t price() const { return price_; }

 private:
  struct Proposal {
    Robot seed_robot = 0;
    std::uint64_t seed = 0;
    std::vector<Robot> robots;
    Plan routes;  // empty if it failed
    std::uint64_t work = 0;
  };

  struct Worker {
    explicit Worker(const Lns* lns)
        : draft(lns->instance_, lns->reservations_, lns->instance_.size()), sipp(lns->instance_, draft) {}

    Draft draft;
    Sipp sipp;
  };

  [[nodiscard]] std::int64_t delay_of(Robot robot) const {
    return prices_[robot] - instance_.distances[robot].from_start;
  }
  Robot next_delayed_robot();
  void choose_neighborhood(Proposal& proposal, Draft& draft, Dice& dice) const;
  void propose(Proposal& proposal, Worker& worker) const;
  bool accept(Proposal& proposal, Draft& draft);

  const Instance& instance_;
  Plan& plan_;
  std::size_t threads_;
  Dice dice_;
  Reservations reservations_;
  Robot reserved_ = 0;                // the first rounds only add routes to those
  std::vector<std::int64_t> prices_;  // by agent
  std::int64_t price_ = 0;
  std::vector<Robot> waiting_;  // for a turn as the seed of a neighborhood
  std::vector<Proposal> proposals_;
  std::size_t round_size_ = 4;
  PerThread<Worker> workers_;
};

}  // namespace taut::detail::fleet
