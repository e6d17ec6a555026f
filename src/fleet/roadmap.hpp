#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "fleet/diagonals.hpp"
#include "fleet/movement.hpp"

namespace taut::detail::fleet {

/// The number of a cell in a roadmap, and that of an agent in a fleet.
using Node = std::uint32_t;
using Robot = std::uint32_t;
using Tick = std::uint32_t;

/// No node, no agent, or no end in time.
inline constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

/// A node for each tick, up to the last arrival.
using Route = std::vector<Node>;

/// The graph that a fleet moves on. Each edge takes one tick, and has a whole price that tells how gladly an
/// agent takes it. It does not follow edits.
class Roadmap {
 public:
  /// No edge is dearer than so many ticks of waiting.
  static constexpr std::uint32_t most_price_ratio = 256;

  /// Edges by node, without loops or doubles.
  struct Edges {
    [[nodiscard]] std::span<const Node> of(Node node) const {
      return {ends.data() + firsts[node], ends.data() + firsts[node + 1]};
    }

    [[nodiscard]] bool joins(Node from, Node to) const {
      const std::span<const Node> own = of(from);
      return std::find(own.begin(), own.end(), to) != own.end();
    }

    /// Of an element of `of`.
    [[nodiscard]] int price(const Node& end) const {
      return prices.empty() ? 1 : prices[static_cast<std::size_t>(&end - ends.data())];
    }

    std::vector<std::uint32_t> firsts;
    std::vector<Node> ends;
    std::vector<std::uint16_t> prices;  // empty if all are 1
  };

  /// Of all places where an agent can stand, row by row.
  explicit Roadmap(const Movement& movement, bool has_prices = true);

  /// Of some of those.
  Roadmap(const Movement& movement, std::span<const Vertex> places, bool has_prices);

  [[nodiscard]] Node size() const { return static_cast<Node>(places_.size()); }
  [[nodiscard]] const Lattice& lattice() const { return lattice_; }
  [[nodiscard]] Vertex vertex(Node node) const { return places_[node].unpack(); }

  /// Of a vertex of the map; `none` if it has no node.
  [[nodiscard]] Node node_at(Vertex at) const { return numbers_[layout_.id(at)] - 1; }

  [[nodiscard]] const Edges& exits() const { return exits_; }
  [[nodiscard]] const Edges& entries() const { return entries_.firsts.empty() ? exits_ : entries_; }
  [[nodiscard]] std::span<const std::array<Node, 2>> one_way_edges() const { return one_way_edges_; }

  /// That of waiting for a tick, which no edge is below; that of the median edge; and that of the dearest.
  [[nodiscard]] int tick_price() const { return tick_price_; }
  [[nodiscard]] int median_price() const { return median_price_; }
  [[nodiscard]] int most_price() const { return most_price_; }
  [[nodiscard]] bool has_prices() const { return most_price_ != 1; }
  [[nodiscard]] std::int64_t price_of(const Route& route) const;

  /// Whether it has all places, and each edge is a straight step between squares that goes both ways, at a
  /// price of 1.
  [[nodiscard]] bool is_plain_lattice() const { return is_plain_lattice_; }

  [[nodiscard]] bool has_diagonals() const { return has_diagonals_; }

  /// See `flanks_of`. The first is `none` if no move can cross this one.
  [[nodiscard]] std::array<Node, 2> flanks(Node from, Node to) const {
    const auto beside = has_diagonals_ ? flanks_of(lattice_, vertex(from), vertex(to)) : std::nullopt;
    if (!beside || node_at(beside->back()) == none) return {none, none};
    return {node_at(beside->front()), node_at(beside->back())};
  }

 private:
  void connect(const Movement& movement, bool has_prices);
  void set_prices(std::span<const float> ratios);
  void find_one_way_edges();
  void reverse_edges();

  Lattice lattice_;
  Layout layout_;
  bool has_diagonals_;
  bool is_plain_lattice_ = false;
  std::vector<PackedVertex> places_;
  ZeroedArray<Node, Use::patchy> numbers_;  // by `Layout::id`: 1 + the node
  Edges exits_;
  Edges entries_;  // empty if they are the exits
  std::vector<std::array<Node, 2>> one_way_edges_;
  int tick_price_ = 1;
  int median_price_ = 1;
  int most_price_ = 1;
};

}  // namespace taut::detail::fleet
