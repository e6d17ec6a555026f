#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "taut/field.hpp"

namespace taut {

/// A `Field` that is computed a slice at a time, and repaired after edits of its grid. It sees every edit by
/// itself. The grid must outlive it and stay where it is.
///
/// However it was sliced and whatever was edited, it ends with the costs of a new `Field`. Among equally
/// cheap single steps it may choose another than that, but always the same one on the same cells.
class LiveField {
 public:
  /// The arguments are those of `Field::compute`. The work starts with the first `update`.
  LiveField(const Grid& grid, Endpoint source, const Options& options = {}, double limit = Field::unreached,
            Flow flow = Flow::inward);
  LiveField(Grid&&, Endpoint, const Options& = {}, double = 0, Flow = {}) = delete;
  LiveField(const Grid& grid, std::span<const Goal> sources, const Options& options = {},
            double limit = Field::unreached, Flow flow = Flow::inward);
  LiveField(Grid&&, std::span<const Goal>, const Options& = {}, double = 0, Flow = {}) = delete;

  LiveField(LiveField&& other) noexcept;
  LiveField& operator=(LiveField&& other) noexcept;
  ~LiveField();

  /// Computes or repairs for about as long as `work` expansions take, and says whether the field
  /// `is_current`. After a cancel, too, the next call goes on from there. If edits outrun the repairs three
  /// times in a row, one call overruns to finish.
  bool update(std::uint64_t work = unlimited);

  /// Whether `field` is the answer, or the refusal, for the grid as it is now.
  [[nodiscard]] bool is_current() const;

  /// The field as the last `update` left it: empty and `Status::budget_exhausted` if that did not finish. It
  /// keeps its address, and its spans last until the next update.
  [[nodiscard]] const Field& field() const;

  /// The work of all updates so far.
  [[nodiscard]] std::uint64_t work() const;

  /// The next update starts from nothing.
  void set_sources(std::span<const Goal> sources);

  /// Replaces `Options::avoid`. The cells that differ count as edits.
  void set_avoid(std::span<const Cell> cells);

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace taut
