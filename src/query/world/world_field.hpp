#pragma once

#include <cstdint>
#include <vector>

#include "query/field_request.hpp"
#include "search/field/field_arrays.hpp"
#include "world/engine.hpp"
#include "world/ties.hpp"

namespace taut::detail {

/// A field in a world: a flood of one of its engines, and the arrays and paths that follow from the tree.
/// After an edit it floods again.
class WorldField {
 public:
  explicit WorldField(bool is_sliced) : is_sliced_(is_sliced) {}

  /// Starts from nothing with the next `advance`.
  void restart() {
    stage_ = Stage::starting;
    restarts_ = 0;
  }

  /// Notes that the cells have changed for the agent, though the grid has not.
  void note_change() { version_.reset(); }

  /// See `FieldRun::advance`.
  bool advance(const Grid& grid, const FieldRequest& request, std::uint64_t budget);

  [[nodiscard]] bool is_current(const Grid& grid) const {
    return stage_ == Stage::done && version_ == grid.version();
  }
  [[nodiscard]] std::uint64_t work() const { return work_; }

  /// These hold once it has been current, without the grid. The arrays are null if every source is blocked.
  [[nodiscard]] const FieldArrays* arrays() const { return problem_.seeds.empty() ? nullptr : &arrays_; }
  [[nodiscard]] Cell beyond_link(Cell cell) const;
  void trace(Cell cell, Path& path) const;

 private:
  enum class Stage : std::uint8_t { starting, flooding, writing, done };

  void start(const GridState& grid, const FieldRequest& request);
  void clear_arrays(bool is_limited);
  void write(std::uint32_t first, std::uint32_t end);
  void write_directions();
  [[nodiscard]] bool stands_for_cell(const Reached& entry) const;
  [[nodiscard]] Direction step_toward_source(Vertex at) const;
  bool break_ties_at(Vertex at, WorldRoute& route) const;

  [[nodiscard]] std::size_t index_of(Vertex at) const {
    const Cell cell = lattice_.cell(at);
    return arrays_.index_of({cell.x, cell.y + cell.floor * arrays_.area.height});
  }
  [[nodiscard]] std::uint32_t place_of(Vertex at) const { return places_[index_of(at)]; }

  bool is_sliced_;
  bool has_served_ = false;
  Stage stage_ = Stage::starting;
  std::optional<std::uint64_t> version_;  // of the grid
  int restarts_ = 0;                      // since it was last current
  std::uint64_t work_ = 0;
  std::uint32_t written_ = 0;  // entries of the tree

  WorldProblem problem_;
  WorldEnginePool engines_;
  WorldEngine* engine_ = nullptr;
  double least_value_ = 0;  // what a g of 0 stands for

  Lattice lattice_;
  Moves moves_ = Moves::eight;
  Options tie_rule_;  // only `ties` and `heading`
  StoredWays ways_;   // empty without `ties`
  FieldArrays arrays_;
  ZeroedArray<std::uint32_t> places_;  // in the tree, for each cell of the arrays
  std::vector<std::int32_t> sources_;  // for each entry of the tree
};

}  // namespace taut::detail
