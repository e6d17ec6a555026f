#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "query/query_run.hpp"
#include "query/sharing_estimate.hpp"
#include "search/one_to_many.hpp"
#include "taut/batch.hpp"

namespace taut::detail {

/// Queries with a common start or goal. Each other end is a *member*.
struct QueryGroup {
  Endpoint common;
  std::span<const Endpoint> members;
  bool has_common_goal = false;

  [[nodiscard]] Query query(std::size_t member) const {
    return has_common_goal ? Query{members[member], common} : Query{common, members[member]};
  }
};

/// Answers a group's queries out of one search, where that is quicker than a search for each. One thread's.
class SharedSearch {
 public:
  /// A batch needs the paths, at the very costs that single queries give. A matrix needs only the costs of
  /// such paths.
  enum class Use : std::uint8_t { batch, matrix };

  struct Caller {
    Use use = Use::batch;

    /// How many groups are being solved. With few, single queries would be spread over idle threads.
    std::size_t group_count = 1;

    /// Answers a member with a query of its own.
    std::function<const Path&(std::size_t member)> solve_alone;

    /// Hears of each member that the search has settled, and may call `cost` and `trace` meanwhile.
    std::function<void(std::size_t member)> take;
  };

  /// A group with fewer members is not worth a look.
  static constexpr std::size_t least_members = 4;

  /// Whether the options leave the choice of the search to the library, and one search can honor them.
  static bool suits(const Options& options, Use use);

  /// Whether a path from a free goal back to a free start is a path for the query, too.
  static bool is_reversible(const Options& options) { return options.avoid.empty(); }

  /// A shared search runs on one thread. It must be so many times quicker than single queries, which are
  /// taken to run on a fixed number of threads, so that the answers do not depend on the real one.
  static double margin(std::size_t group_count);

  SharedSearch(const Grid& grid, const Options& options);

  /// Answers a few members alone, to learn what that takes, and then those for which a shared search pays.
  /// The others are left to the caller. What it does depends only on the group and the grid.
  void solve(const QueryGroup& group, const Caller& caller);

  [[nodiscard]] double cost();
  void trace(Path& path);

  /// The share of each settled member in the time of the search.
  [[nodiscard]] double micros_each() const { return micros_each_; }

 private:
  void rank_members(Vertices vertices, Use use);
  void drop_ranks(const std::function<bool(std::size_t member)>& is_dropped);
  SharingEstimate::Plan sample(const Caller& caller, SharingEstimate& estimate);
  bool place_ends(Use use);
  void search(const SharingEstimate::Plan& plan, const Caller& caller);

  const Grid& grid_;
  Options options_;
  QueryGroup group_;
  std::vector<std::size_t> ranked_;  // the members that are still open, nearest first
  std::vector<double> distances_;    // of those from the common end
  std::vector<Vertex> targets_;      // of those
  std::optional<AgentSurface> surface_;
  Problem problem_;
  OneToMany search_;
  QueryRun run_{false};
  Path traced_;
  std::size_t taken_rank_ = 0;
  std::uint64_t expansions_each_ = 0;
  double micros_each_ = 0;
};

}  // namespace taut::detail
