#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "query/field_request.hpp"
#include "search/field/field_tiles.hpp"

namespace taut::detail {

/// The stages of a field on a `Wavefront`: of every any-angle field, and of every `LiveField`. Each stage
/// works in small pieces, so the run can stop anywhere.
///
/// A *round* copies cells to the snapshot, floods or repairs, and writes the arrays. Only the copying reads
/// the grid, so edits that come later wait for the next round.
class FieldRun {
 public:
  explicit FieldRun(bool expects_edits) : expects_edits_(expects_edits) {}

  /// Starts from nothing with the next `advance`.
  void restart();

  /// Notes that the cells of an area may have changed for the agent, though the grid has not.
  void note_change(Rect cells, const Options& options);

  /// Works until the budget is spent or the field is that of the grid as it is now, and says whether it is.
  /// The request must pass its check, and be the same since the last restart but for noted changes.
  bool advance(const Grid& grid, const FieldRequest& request, std::uint64_t budget);

  [[nodiscard]] bool is_current(const Grid& grid) const {
    return stage_ == Stage::done && to_copy_.empty() && grid.state().surface.edits().is_at(mark_);
  }

  /// Of all calls so far, in expansions.
  [[nodiscard]] std::uint64_t work() const { return work_; }

  /// These hold while it is current. The arrays are null if every source is blocked.
  [[nodiscard]] const FieldArrays* arrays() const { return result_; }
  [[nodiscard]] const Wavefront& wavefront() const { return wavefront_; }

 private:
  enum class Stage : std::uint8_t {
    starting,
    clearing,
    copying,
    seeding,
    flooding,
    disturbing,
    repairing,
    writing,
    packing,
    done
  };

  /// These do a piece of their stage, or go on to the next, and give the work that it took.
  std::uint64_t run_stage(const Grid& grid, const FieldRequest& request, std::uint64_t budget);
  std::uint64_t start(const Grid& grid, const FieldRequest& request);
  std::uint64_t copy(const Grid& grid, const FieldRequest& request, std::uint64_t budget);
  std::uint64_t seed(const FieldRequest& request);
  std::uint64_t disturb();
  std::uint64_t repair(std::uint64_t budget);
  std::uint64_t write(const Grid& grid, const FieldRequest& request);
  std::uint64_t pack();

  void catch_up(const Grid& grid, const Options& options);

  bool expects_edits_;
  Stage stage_ = Stage::starting;
  bool is_flooded_ = false;  // whether the labels are those of some earlier snapshot
  int margin_ = 0;           // of the window around the sources, under a limit
  int rounds_behind_ = 0;    // that edits have spoiled since it was last current
  EditLog::Mark mark_;       // of the grid
  std::vector<Rect> to_copy_;
  std::vector<Rect> to_disturb_;
  std::size_t next_source_ = 0;
  int next_row_ = 0;  // of that source, or of the packed arrays
  std::uint64_t work_ = 0;
  std::uint64_t work_at_round_start_ = 0;
  std::uint64_t flood_work_ = 0;  // of the last round that started from nothing

  std::optional<FieldSnapshot> snapshot_;
  Wavefront wavefront_;
  FieldTiles tiles_;
  FieldArrays packed_;  // under a limit, the part of the window that is reached
  const FieldArrays* result_ = nullptr;
};

}  // namespace taut::detail
