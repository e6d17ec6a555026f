#pragma once

#include <cstdint>
#include <tuple>
#include <vector>

#include "query/world/field_cells.hpp"
#include "taut/detail/heap.hpp"

namespace taut::detail {

/// Mends a field in a world after edits (Ramalingam and Reps, 1996). It erases the cells whose way to a
/// source has changed, and then floods from their neighbors and from the edits for as long as that lowers a
/// cost.
///
/// The field has a state for each cell, single steps and no limit, and its seeds are as they were.
class FieldRepair {
 public:
  FieldRepair(const WorldProblem& problem, FieldCells& cells) : problem_(problem), cells_(cells) {}

  /// It is false if the edits since the marks are too many, or not known.
  bool begin(SearchTree& tree, std::array<EditLog::Mark, 2>& marks);

  /// Spends work from `budget`, and says whether the field is mended. The grid must not have been edited
  /// since `begin`.
  bool advance(std::uint64_t& budget);

 private:
  struct Offer {
    Reached entry{.g = std::numeric_limits<double>::infinity()};

    [[nodiscard]] bool precedes(const Offer& other) const {
      return std::tie(entry.g, entry.state, entry.parent, entry.arrival) <
             std::tie(other.entry.g, other.entry.state, other.entry.parent, other.entry.arrival);
    }
  };

  void erase_if_changed(Vertex at);
  void offer_best_way(Vertex at);
  void accept(const Reached& entry);
  [[nodiscard]] bool improves(const Reached& entry) const;

  const WorldProblem& problem_;
  FieldCells& cells_;
  SearchTree* tree_ = nullptr;
  std::vector<Vertex> to_check_;
  std::vector<Vertex> to_offer_;
  Heap<Offer> open_;
};

}  // namespace taut::detail
