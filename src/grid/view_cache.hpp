#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "grid/view.hpp"

namespace taut::detail {

/// The views of one grid that were used last. One without avoided cells is shared by all threads; one with
/// them is lent to one query at a time, so that there are only as many of those as threads.
class ViewCache {
 public:
  ViewCache() = default;
  ViewCache(const ViewCache& /*other*/) {}  // a copy of a grid builds its own
  ViewCache& operator=(const ViewCache&) = delete;
  ~ViewCache() = default;

  std::shared_ptr<View> take(const Layout& layout, const Options& options, Vertices vertices);
  void give_back(std::shared_ptr<View> lent);

 private:
  void keep(std::shared_ptr<View> view);

  std::mutex mutex_;
  std::vector<std::shared_ptr<View>> views_;  // the latest last
};

/// The view that one thread used last. While it serves, that thread's queries touch no lock.
struct LastView {
  std::shared_ptr<View> view;
  EditLog::Mark mark;  // of the grid, when the view had caught up with it
};

/// The surface of a grid for the agent that valid options describe. It holds until the grid's next edit.
class AgentSurface {
 public:
  AgentSurface(const GridState& grid, const Options& options, Vertices vertices, LastView* last = nullptr);
  AgentSurface(const AgentSurface&) = delete;
  AgentSurface& operator=(const AgentSurface&) = delete;
  ~AgentSurface() {
    if (lender_ != nullptr) lender_->give_back(std::move(view_));
  }

  const Surface& operator*() const { return *surface_; }
  const Surface* operator->() const { return surface_; }

  /// See `View::passable`.
  [[nodiscard]] const BitPlane& passable() const { return *passable_; }

 private:
  const Surface* surface_;
  const BitPlane* passable_;
  std::shared_ptr<View> view_;
  ViewCache* lender_ = nullptr;
};

/// Why the options describe no agent; empty if they do.
std::string_view objection_to_agent(const Options& options);

/// For functions that have no status to refuse with: gives the options back, or fails with the objection.
const Options& valid_agent(const Options& options);

}  // namespace taut::detail
