#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string_view>

#include "taut/grid.hpp"
#include "taut/maps.hpp"
#include "taut/names.hpp"
#include "taut/options.hpp"

namespace taut {

namespace detail {
class IndexData;
}

/// What an index holds. The first three are for a point on equal costs, from the fastest to the smallest.
enum class IndexForm : std::uint8_t {
  blocks,     ///< Hub labels for each block of 8 × 8 cells. A query compares two short lists.
  labels,     ///< Hub labels for each corner. A query first finds the corners that its ends can see.
  search,     ///< Nothing but the fingerprint. A query is an ordinary search.
  landmarks,  ///< Distances from 32 places, which guide a search on unequal costs: for any agent, and through
              ///< edits.
};

template <>
inline constexpr auto names<IndexForm> = std::to_array<std::string_view>({"blocks", "labels", "search",
                                                                          "landmarks"});

struct PrepareOptions {
  Moves moves = Moves::eight;  ///< For hub labels, `eight` or `any`.
  Vertices vertices = Vertices::centers;

  /// The most bytes that the index may take, in memory or as a file; at least 1024. It also limits the work:
  /// a form is passed over if it would take too many steps to build for a budget of this size.
  std::uint64_t memory_budget = std::uint64_t{1} << 30U;

  /// The first form to try. The index gets the first one from here on that fits the budget. On unequal costs,
  /// or for an `agent`, it gets `landmarks` in place of the first two.
  IndexForm fastest_form = IndexForm::blocks;

  /// How many threads prepare, the caller's included; 0 is one for each core. It changes no byte of the
  /// index.
  unsigned threads = 0;

  /// Called with the name of the current stage and the share of it that is done: on the calling thread, as
  /// each stage begins and at most 50 times a second within it. Returning false cancels the preparation.
  std::function<bool(std::string_view stage, double share)> progress;

  /// The agent whose paths the landmarks are to guide best. Only the options that describe one count. They
  /// also serve any other, the better the less it pays below this one anywhere.
  Options agent;
};

/// Shortest paths on one map under one rule of movement, worked out in advance. An `IndexPlanner` asks it.
///
/// It never changes. Copies share its memory, and any number of threads may use it at once.
class Index {
 public:
  /// Fails if the options are not supported, or if it is canceled.
  static Result<Index> prepare(const Grid& grid, const PrepareOptions& options = {});

  /// Copies what `bytes` once gave. Anything truncated, damaged or foreign is refused with the cause.
  static Result<Index> from_bytes(std::string_view bytes);

  /// The same from a source of `size` bytes, with no second copy in memory. `fill` is to fill a buffer with
  /// the next bytes, and say whether it could.
  static Result<Index> read(std::uint64_t size, const std::function<bool(std::span<char>)>& fill);

  /// The index as a file, the same on every platform. It lasts as long as any copy of the index.
  [[nodiscard]] std::string_view bytes() const;

  [[nodiscard]] IndexForm form() const;

  /// The options of the queries that it answers: its moves and vertices, and the default for all else.
  [[nodiscard]] Options options() const;

  /// A hash of the map's size and walls, the moves and the vertices.
  [[nodiscard]] std::uint64_t fingerprint() const;

  /// Whether the grid has the size that the index was prepared for and, unless its form is `landmarks`, the
  /// walls. Hub labels need equal costs too.
  [[nodiscard]] bool matches(const Grid& grid) const;

  /// For the library's own use.
  [[nodiscard]] const detail::IndexData& data() const { return *data_; }

 private:
  explicit Index(std::shared_ptr<const detail::IndexData> data) : data_(std::move(data)) {}

  std::shared_ptr<const detail::IndexData> data_;
};

}  // namespace taut
