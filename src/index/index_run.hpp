#pragma once

#include <memory>
#include <span>
#include <vector>

#include "grid/edit_log.hpp"
#include "index/oracle.hpp"
#include "taut/index.hpp"
#include "taut/planner.hpp"

namespace taut::detail {

/// Takes each query to the index if that can answer it, and to an ordinary search if not.
class IndexRun {
 public:
  IndexRun(const Grid& grid, const Index& index);

  [[nodiscard]] const Options& own_options() const { return own_options_; }
  [[nodiscard]] bool is_current() const { return surface().edits().is_at(mark_); }

  void warm_up(const Options& options);
  void find(Endpoint start, Endpoint goal, const Options& options, Path& path);
  double distance(Endpoint start, Endpoint goal);
  std::vector<double> distances(std::span<const Endpoint> starts, std::span<const Endpoint> goals);

 private:
  /// The endpoints that the index knows, and where each is in its list.
  struct KnownEnds {
    std::vector<Terminal> terminals;
    std::vector<std::uint32_t> places;  // `nothing` for the others
  };

  [[nodiscard]] const Surface& surface() const;
  [[nodiscard]] bool is_usable() const { return oracle_ && is_current(); }
  [[nodiscard]] bool knows(Endpoint endpoint) const;
  [[nodiscard]] bool knows(const Options& options, bool names_corner) const;
  [[nodiscard]] KnownEnds known_ends(std::span<const Endpoint> endpoints) const;
  [[nodiscard]] Length link_length(const Terminal& start, const Terminal& goal) const;
  [[nodiscard]] double cost_of(Length length) const;
  void look_up(const Terminal& start, const Terminal& goal, Path& path);

  const Grid* grid_;
  Index index_;
  Metric metric_;
  Options own_options_;
  Options options_for_bare_cells_;  // the same, if the endpoints imply the vertices
  EditLog::Mark mark_;              // at the moment when the grid matched, if it did
  std::unique_ptr<Oracle> oracle_;
  Planner planner_;
  Path searched_;
};

}  // namespace taut::detail
