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
class IndexDispatcher {
 public:
  IndexDispatcher(const Grid& grid, const Index& index);

  [[nodiscard]] const Options& own_options() const { return own_options_; }
  [[nodiscard]] bool is_current() const {
    return landmarks_ ? index_.matches(*grid_) : surface().edits().is_at(mark_) && grid_->is_flat();
  }

  void warm_up(const Options& options);
  void find(Endpoint start, Endpoint goal, const Options& options, Path& path);
  double distance(Endpoint start, Endpoint goal);
  std::vector<double> distances(std::span<const Endpoint> starts, std::span<const Endpoint> goals);

 private:
  /// The endpoints of a list that the index supports.
  struct SupportedEndpoints {
    std::vector<Terminal> terminals;
    std::vector<std::uint32_t> positions;  // in `terminals`, by endpoint; `no_index` if unsupported
  };

  [[nodiscard]] const Surface& surface() const;
  [[nodiscard]] bool is_usable() const { return oracle_ && is_current(); }
  [[nodiscard]] bool supports(Endpoint endpoint) const;
  [[nodiscard]] bool supports(const Options& options, bool names_corner) const;
  [[nodiscard]] SupportedEndpoints supported_endpoints(std::span<const Endpoint> endpoints) const;
  [[nodiscard]] Length edge_length(const Terminal& start, const Terminal& goal) const;
  [[nodiscard]] double cost_of(Length length) const;
  void look_up(const Terminal& start, const Terminal& goal, Path& path);

  const Grid* grid_;
  Index index_;
  Metric metric_;
  Options own_options_;
  Options options_without_vertices_;  // without `vertices`, which an endpoint's corner implies
  EditLog::Mark mark_;                // set only if the grid matched the index
  std::unique_ptr<Oracle> oracle_;
  std::unique_ptr<Landmarks> landmarks_;
  Planner planner_;
  Path searched_;
};

}  // namespace taut::detail
