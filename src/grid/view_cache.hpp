#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <vector>

#include "grid/view.hpp"

namespace taut::detail {

/// The views of one grid that were used lately. One without avoided cells is shared by all threads; one with
/// them is lent to one query at a time, so that there are only as many of those as threads.
class ViewCache {
 public:
  ViewCache() = default;
  ViewCache(const ViewCache& /*other*/) {}  // a copy of a grid builds its own
  ViewCache& operator=(const ViewCache&) = delete;
  ~ViewCache() = default;

  std::shared_ptr<View> take(Rect bounds, const Agent& agent);
  void give_back(std::shared_ptr<View> lent);

 private:
  void keep(std::shared_ptr<View> view);

  std::mutex mutex_;
  std::vector<std::shared_ptr<View>> views_;  // the latest last
  std::size_t capacity_ = 0;
  std::uint32_t evictions_ = 0;
};

}  // namespace taut::detail
