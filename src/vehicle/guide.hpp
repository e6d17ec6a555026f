#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "taut/detail/heap.hpp"
#include "vehicle/passage_graph.hpp"

namespace taut::detail::driving {

/// What it costs a disc to get to some points, or from them. It is found by fast marching (Sethian, 1996) on
/// a `PassageGraph`, only as far as it is asked for. Unlike a flood of eight steps, that favors no direction.
class Guide {
 public:
  using Node = PassageGraph::Node;

  struct Reading {
    double price = 0;
    Point descent;          ///< A unit vector along the way to the sources, or zero.
    double unit_price = 1;  ///< Of the ground here.
  };

  /// Under `leads_to_sources` the disc moves toward them, which matters on one-way sides.
  Guide(PassageGraph& graph, bool leads_to_sources) : graph_(graph), leads_to_sources_(leads_to_sources) {}

  void clear();
  void add_source(Point point);

  /// Settles one more node, and says whether there was one.
  bool advance();

  [[nodiscard]] bool is_settled(Node node) const {
    return node < labels_.size() && labels_[node].generation == generation_ && labels_[node].is_settled;
  }

  /// No node that is not settled has a lower price.
  [[nodiscard]] double front() const { return heap_.top().price; }

  /// This takes a point of a settled node.
  [[nodiscard]] Reading read(Node node, Point point) const;

  /// The cheapest neighbor of a settled node; none at a source.
  Node next(Node node);

 private:
  struct Label {
    double price = infinity;
    std::array<double, 2> upwind{infinity, infinity};  // the least settled neighbor in a row, and in a column
    std::uint32_t generation = 0;
    std::array<std::int8_t, 2> upwind_side{};
    bool is_settled = false;
  };

  struct Entry {
    double price = infinity;
    std::uint32_t serial = 0;  // the numbers of the nodes depend on earlier queries, so they break no ties
    Node node = 0;

    [[nodiscard]] bool precedes(const Entry& other) const {
      return price != other.price ? price < other.price : serial < other.serial;
    }
  };

  Label& label(Node node);
  void lower(Node node, Label& label, double price);

  PassageGraph& graph_;
  bool leads_to_sources_;
  std::vector<Label> labels_;
  std::uint32_t generation_ = 0;
  std::uint32_t pushes_ = 0;
  Heap<Entry> heap_;
};

}  // namespace taut::detail::driving
