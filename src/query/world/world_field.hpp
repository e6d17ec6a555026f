#pragma once

#include <cstdint>
#include <vector>

#include "query/field_request.hpp"
#include "query/world/field_repair.hpp"
#include "world/engine.hpp"
#include "world/ties.hpp"

namespace taut::detail {

/// A field in a world: a flood of one of its engines, and the arrays and paths that follow from the tree.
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
  [[nodiscard]] const FieldArrays* arrays() const {
    return problem_.seeds.empty() ? nullptr : &cells_.arrays();
  }
  [[nodiscard]] Cell beyond_link(Cell cell) const;
  void trace(Cell cell, Path& path) const;

 private:
  enum class Stage : std::uint8_t { starting, flooding, writing, repairing, done };

  void copy(const Grid& grid, const Options& options);
  void plant_seeds(const GridState& grid, const FieldRequest& request);
  void begin_flood(const FieldRequest& request);
  bool begin_repair(const GridState& grid, const FieldRequest& request);
  void work(const FieldRequest& request, std::uint64_t& budget);
  bool write(std::uint64_t& budget);
  bool break_ties_at(Vertex at, WorldRoute& route) const;

  bool is_sliced_;
  bool has_served_ = false;
  Stage stage_ = Stage::starting;
  std::optional<std::uint64_t> version_;  // of the grid
  std::array<EditLog::Mark, 2> marks_;
  int restarts_ = 0;  // since it was last current
  std::uint64_t work_ = 0;
  std::uint32_t flooded_ = 0;  // the entries that the last flood put in the tree
  std::uint32_t written_ = 0;
  std::uint64_t repair_work_left_ = 0;

  WorldProblem problem_;
  WorldEnginePool engines_;
  WorldEngine* engine_ = nullptr;
  double least_value_ = 0;  // what a g of 0 stands for
  std::vector<Place> old_seeds_;
  FieldCells cells_;
  FieldRepair repair_{problem_, cells_};

  Lattice lattice_;
  Moves moves_ = Moves::eight;
  Options tie_rule_;  // only `ties` and `heading`
  StoredWays ways_;   // empty without `ties`

  /// Under `Moves::any`, a copy of the grid on which to pull a path taut.
  struct Copy {
    Grid grid;
    Options agent;
    std::uint64_t version;
    EditLog::Mark mark;  // of the original
  };
  std::optional<Copy> copy_;
};

}  // namespace taut::detail
