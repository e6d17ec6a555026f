#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "index/corner_set.hpp"
#include "index/hub_labels.hpp"
#include "index/tables.hpp"

namespace taut::detail {

/// The vertices of a block that are linked to a corner.
struct CornerView {
  Word vertices;
  CornerId corner;
};

/// A via with its hub, and its share of `BlockHub::least`.
struct HubVia {
  HubId hub;
  std::uint32_t least;
  Via via;
};

/// Works out the labels of all the vertices of a block at once, from those of the corners that they see.
///
/// Each vertex keeps its best corner for a hub, unless a more important hub is on a way that is no longer.
/// Lengths are doubles here, so that compilers vectorize the loops; below `longest_label` they are exact.
class BlockMerger {
 public:
  static constexpr Length longest_label = Length{1} << 51U;

  BlockMerger(const CornerSet& corners, const HubLabels& labels);

  /// Appends the block's vias in the order of their hubs.
  void merge(Vertex origin, std::span<const CornerView> views, std::vector<HubVia>& out);

 private:
  using Lanes = std::array<double, word_bits>;

  /// The length from each vertex to one place; infinite outside `vertices`.
  struct Field {
    Lanes lengths;
    Word vertices;
    double least;
    double most;

    void find_bounds();
  };

  /// A corner's label, in the list of those for the same hub.
  struct Offer {
    double length;
    std::uint32_t view;
    std::uint32_t turn;
    std::uint32_t next;
  };

  void measure_views();
  void sort_offers_by_hub();
  void merge_hub(HubId hub, std::vector<HubVia>& out);
  void take_best_offers(Field& best);
  [[nodiscard]] Word uncovered_vertices(HubId hub, const Field& best) const;
  void add_vias(HubId hub, const Field& best, Word vertices, std::vector<HubVia>& out) const;

  const CornerSet* corners_;
  const HubLabels* labels_;
  Vertex origin_;
  std::span<const CornerView> views_;
  std::vector<Field> view_fields_;
  std::vector<HubId> hubs_;
  std::vector<Offer> offers_;
  std::vector<std::uint32_t> first_offer_;  // by hub
  std::vector<Offer> contenders_;
  std::vector<Field> hub_fields_;
  std::vector<std::uint32_t> field_of_hub_;
};

}  // namespace taut::detail
