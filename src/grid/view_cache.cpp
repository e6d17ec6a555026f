#include "grid/view_cache.hpp"

#include <algorithm>

namespace taut::detail {
namespace {

/// As many views as take 256 MB at 6 bytes a cell, within these limits.
std::size_t capacity_for(Rect bounds) {
  return std::clamp<std::size_t>((std::size_t{256} << 20U) / 6 / cells_in(bounds), 32, 1024);
}

}  // namespace

std::shared_ptr<View> ViewCache::take(Rect bounds, const Agent& agent) {
  const std::lock_guard lock(mutex_);
  capacity_ = capacity_for(bounds);
  views_.reserve(capacity_);  // so that giving back cannot fail
  const auto found =
      std::find_if(views_.rbegin(), views_.rend(), [&](const auto& view) { return view->agent() == agent; });
  std::shared_ptr<View> view;
  if (found == views_.rend()) {
    view = std::make_shared<View>(bounds, agent);
  } else {
    view = std::move(*found);
    views_.erase(std::next(found).base());
  }
  if (!agent.avoids_cells) keep(view);
  return view;
}

void ViewCache::give_back(std::shared_ptr<View> lent) {
  const std::lock_guard lock(mutex_);
  keep(std::move(lent));
}

// In a rotation of too many kinds, the oldest view is the one that is needed next. Dropping any of the older
// half keeps most of such a rotation.
void ViewCache::keep(std::shared_ptr<View> view) {
  if (views_.size() == capacity_) {
    const std::uint32_t scattered = ++evictions_ * 0x9e3779b1U >> 16U;
    views_.erase(views_.begin() + static_cast<std::ptrdiff_t>(scattered % (capacity_ / 2)));
  }
  views_.push_back(std::move(view));
}

}  // namespace taut::detail
