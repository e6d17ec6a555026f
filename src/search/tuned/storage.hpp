#pragma once

#include <memory>

#include "grid/lean.hpp"
#include "grid/zeroed_array.hpp"
#include "search/engine.hpp"
#include "search/tuned/node_table.hpp"
#include "search/tuned/paged_array.hpp"

// Every accelerator is compiled for two kinds of storage, and takes the same steps with either.

namespace taut::detail {

/// For a planner's queries: arrays as large as the map, and no code for an observer.
struct Dense {
  template <class T>
  using Array = ZeroedArray<T, Use::patchy>;
  static constexpr bool is_dense = true;
};

/// For sliced and observed searches: memory only for what is explored, and events if someone listens.
struct Paged {
  template <class T>
  using Array = PagedArray<T>;
  static constexpr bool is_dense = false;
};

struct NodeTables {
  NodeTable<Dense> dense;
  NodeTable<Paged> paged;
};

/// An `EngineType::make` for an accelerator, which gets a node table if it takes one. A lean build has
/// only the one storage `Lean`, and lets dense storage report events too.
template <template <class> class Accelerator, class Lean = Dense>
std::unique_ptr<Engine> make_accelerator(const Problem& problem, [[maybe_unused]] NodeTables& tables) {
  const bool is_dense = is_lean() ? Lean::is_dense : problem.has_dense_storage;
  if constexpr (std::is_default_constructible_v<Accelerator<Dense>>) {
    if (is_dense) return std::make_unique<Accelerator<Dense>>();
    return std::make_unique<Accelerator<Paged>>();
  } else {
    if (is_dense) return std::make_unique<Accelerator<Dense>>(tables.dense);
    return std::make_unique<Accelerator<Paged>>(tables.paged);
  }
}

}  // namespace taut::detail
