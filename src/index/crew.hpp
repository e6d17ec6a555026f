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

/// The threads of one preparation, with its progress and its cancellation.
class Crew {
 public:
  /// Does one item on one of the threads, and says whether the job should go on.
  using Job = std::function<bool(std::size_t thread, std::size_t item)>;

  explicit Crew(const PrepareOptions& options);

  [[nodiscard]] std::size_t threads() const { return size_; }
  [[nodiscard]] bool is_canceled() const { return is_canceled_; }

  void begin_stage(std::string_view name);
  void set_share_done(double share) { share_done_ = share; }

  /// Says whether every item was done. In doing them, the stage gets `share` further.
  bool run(std::size_t items, const Job& job, double share = 0);

  /// Builds `count` lists by `fill(thread, list, items)`, unless they come to more than `most_items`.
  template <class T, class Fill>
  std::optional<Lists<T>> collect(std::size_t count, std::uint64_t most_items, Fill fill);

 private:
  using Clock = std::chrono::steady_clock;

  void report(double share);

  const PrepareOptions* options_;
  std::size_t size_;
  std::string_view stage_;
  double share_done_ = 0;
  Clock::time_point next_report_;
  bool is_canceled_ = false;
};

/// A few evenly spread items, by which to foresee what all would need. It is empty unless they are many.
struct Sample {
  explicit Sample(std::size_t items) : all(items), size(items < 16 * most ? 0 : most) {}

  /// The golden ratio keeps it from falling in step with the rows of a map.
  std::size_t operator[](std::size_t i) const {
    return static_cast<std::size_t>(std::uint64_t{static_cast<std::uint32_t>(i) * 0x9e3779b9U} * all >> 32U);
  }

  static constexpr std::size_t most = 256;
  std::size_t all;
  std::size_t size;
};

template <class T, class Fill>
std::optional<Lists<T>> Crew::collect(std::size_t count, std::uint64_t most_items, Fill fill) {
  most_items = std::min<std::uint64_t>(most_items, ~std::uint32_t{0} / 2);
  PerThread<Lists<T>> scratch(size_);
  std::atomic<std::uint64_t> total = 0;
  const auto fill_lists = [&](std::size_t thread, std::size_t first, std::size_t end) -> const Lists<T>& {
    Lists<T>& lists = scratch.get(thread);
    lists.starts.resize(1);
    lists.items.clear();
    for (std::size_t list = first; list < end; ++list, lists.close_list()) fill(thread, list, lists.items);
    total += lists.items.size();
    return lists;
  };

  // Give up at once on what is all but sure to be too much.
  const Sample sample(count);
  const bool is_promising = run(sample.size, [&](std::size_t thread, std::size_t i) {
    fill_lists(thread, sample[i], sample[i] + 1);
    return total * count <= (most_items + most_items / 8) * sample.size;
  });
  if (!is_promising) return std::nullopt;

  total = 0;
  const std::size_t piece_size = std::clamp<std::size_t>(count / 1024, 8, 256);
  std::vector<Lists<T>> pieces((count + piece_size - 1) / piece_size);
  const auto fill_piece = [&](std::size_t thread, std::size_t piece) {
    pieces[piece] = fill_lists(thread, piece * piece_size, std::min(count, (piece + 1) * piece_size));
    return total <= most_items;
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
