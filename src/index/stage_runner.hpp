#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "index/lists.hpp"
#include "parallel/per_thread.hpp"
#include "taut/index.hpp"

namespace taut::detail {

/// Runs the parallel loops of one preparation, reports their progress and notes a cancellation.
class StageRunner {
 public:
  /// Does one item, and returns false to abandon the loop.
  using Body = std::function<bool(std::size_t thread, std::size_t item)>;

  explicit StageRunner(const PrepareOptions& options);

  [[nodiscard]] std::size_t threads() const { return threads_; }
  [[nodiscard]] bool is_canceled() const { return is_canceled_; }

  void begin_stage(std::string_view name);
  void set_share_done(double share) { share_done_ = share; }

  /// Says whether every item was done. The stage's progress advances by `share`, of a total of 1.
  bool run(std::size_t items, const Body& body, double share = 0);

  /// Builds `count` lists in parallel: `fill(thread, list, items)` appends one list's items. Nothing if it is
  /// canceled or there are over `max_items` in all.
  template <class T, class Fill>
  std::optional<Lists<T>> collect(std::size_t count, std::uint64_t max_items, Fill fill);

 private:
  using Clock = std::chrono::steady_clock;

  void report(double share);

  const PrepareOptions* options_;
  std::size_t threads_;
  std::string_view stage_;
  double share_done_ = 0;
  Clock::time_point next_report_;
  bool is_canceled_ = false;
};

/// Evenly spread indices below `population`, from which to extrapolate a total. It is empty if `population`
/// is small.
struct EvenSample {
  explicit EvenSample(std::size_t items) : population(items), size(items < 16 * max_size ? 0 : max_size) {}

  /// Multiples of the golden ratio, since a fixed stride could match the width of the map.
  std::size_t operator[](std::size_t i) const {
    return static_cast<std::size_t>(std::uint64_t{static_cast<std::uint32_t>(i) * 0x9e3779b9U} * population >>
                                    32U);
  }

  static constexpr std::size_t max_size = 256;
  std::size_t population;
  std::size_t size;
};

template <class T, class Fill>
std::optional<Lists<T>> StageRunner::collect(std::size_t count, std::uint64_t max_items, Fill fill) {
  max_items = std::min<std::uint64_t>(max_items, ~std::uint32_t{0} / 2);
  PerThread<Lists<T>> scratch(threads_);
  std::atomic<std::uint64_t> total = 0;
  const auto fill_lists = [&](std::size_t thread, std::size_t first, std::size_t end) -> const Lists<T>& {
    Lists<T>& lists = scratch.get(thread);
    lists.starts.resize(1);
    lists.items.clear();
    for (std::size_t list = first; list < end; ++list, lists.close_list()) fill(thread, list, lists.items);
    total += lists.items.size();
    return lists;
  };

  // Give up early if a sample extrapolates to over 9/8 of the limit.
  const EvenSample sample(count);
  const bool may_fit = run(sample.size, [&](std::size_t thread, std::size_t i) {
    fill_lists(thread, sample[i], sample[i] + 1);
    return total * count <= (max_items + max_items / 8) * sample.size;
  });
  if (!may_fit) return std::nullopt;

  total = 0;
  const std::size_t piece_size = std::clamp<std::size_t>(count / 1024, 8, 256);
  std::vector<Lists<T>> pieces((count + piece_size - 1) / piece_size);
  const auto fill_piece = [&](std::size_t thread, std::size_t piece) {
    pieces[piece] = fill_lists(thread, piece * piece_size, std::min(count, (piece + 1) * piece_size));
    return total <= max_items;
  };
  if (!run(pieces.size(), fill_piece, 1)) return std::nullopt;

  Lists<T> whole;
  whole.starts.reserve(count + 1);
  whole.items.reserve(static_cast<std::size_t>(total));
  for (Lists<T>& piece : pieces) {
    for (std::size_t list = 0; list < piece.size(); ++list, whole.close_list())
      whole.items.insert(whole.items.end(), piece[list].begin(), piece[list].end());
    piece = {};
  }
  return whole;
}

}  // namespace taut::detail
