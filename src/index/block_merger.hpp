#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "index/corner_set.hpp"
#include "index/hub_labels.hpp"
#include "index/tables.hpp"

namespace taut::detail {

/// The vertices of a given block that have an edge to one corner.
struct CornerMask {
  Word vertices;
  CornerId corner;
};

/// A via with its hub, and a lower bound for its vertices in the units of `BlockHub::lower_bound`.
struct HubVia {
  HubId hub;
  std::uint32_t lower_bound;
  Via via;
};

/// Computes the labels of all 64 vertices of a block at once, by merging those of the corners that they have
/// edges to.
///
/// For each hub, a vertex keeps the corner that gives the shortest path, unless a path through a hub of
/// higher rank is as short. Lengths are doubles here, so that compilers vectorize the loops. They are exact
/// below `max_exact_length`.
class BlockMerger {
 public:
  static constexpr Length max_exact_length = Length{1} << 51U;

  BlockMerger(const CornerSet& corners, const HubLabels& labels);

  /// Appends the block's vias in the order of their hubs.
  void merge(Vertex origin, std::span<const CornerMask> masks, std::vector<HubVia>& out);

 private:
  using Lanes = std::array<double, word_bits>;

  /// The distance from each vertex of the block to one corner or hub. It is infinite outside `vertices`, and
  /// from `lower_bound` to `upper_bound` within.
  struct Distances {
    Lanes lengths;
    Word vertices;
    double lower_bound;
    double upper_bound;

    void find_bounds();
  };

  /// An entry from the label of the corner `masks_[mask]`. The entries for one hub form a list through
  /// `next`.
  struct Candidate {
    double length;
    std::uint32_t mask;
    std::uint32_t turn;
    std::uint32_t next;
  };

  void measure_corners();
  void group_candidates_by_hub();
  void merge_hub(HubId hub, std::vector<HubVia>& out);
  void minimize_over_candidates(Distances& best);
  [[nodiscard]] Word uncovered_vertices(HubId hub, const Distances& best) const;
  void add_vias(HubId hub, const Distances& best, Word vertices, std::vector<HubVia>& out) const;

  const CornerSet* corners_;
  const HubLabels* labels_;
  Vertex origin_;
  std::span<const CornerMask> masks_;
  std::vector<Distances> corner_distances_;
  std::vector<HubId> hubs_;
  std::vector<Candidate> candidates_;
  std::vector<std::uint32_t> first_candidate_;  // by hub
  std::vector<Candidate> hub_candidates_;
  std::vector<Distances> hub_distances_;
  std::vector<std::uint32_t> slot_of_hub_;
};

}  // namespace taut::detail
