#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <mutex>
#include <vector>

#include "grid/disjoint_sets.hpp"
#include "grid/ground.hpp"
#include "grid/layout.hpp"

namespace taut::detail {

/// Which free cells can reach each other.
///
/// Each tile of 64 × 64 cells labels its own runs of free cells, and a union-find joins the labels that meet
/// at tile borders. An edit relabels one tile; the union-find is redone only if the tile's links changed.
class Components {
 public:
  /// Cells are joined by their sides, and also by their corners if `joins_diagonals` and the diagonal is
  /// clear.
  Components(Ground ground, bool joins_diagonals);

  /// The same for the tiles that meet an area, as if all else were blocked.
  Components(Ground ground, bool joins_diagonals, Rect area);

  /// Notes a change of the cells in `area`, for the next `catch_up`.
  void update(Ground ground, Rect area);

  /// Applies the noted changes. Any number of threads may call it at once.
  void catch_up() {
    if (is_behind_.load(std::memory_order_acquire)) [[unlikely]] {
      relabel_edited_tiles();
    }
  }

  /// A number that two free cells share exactly when they are connected.
  [[nodiscard]] std::uint64_t of(Cell cell) const;

 private:
  /// A label of one tile that touches a label of another.
  struct Link {
    std::uint32_t other_tile;
    std::uint16_t label;
    std::uint16_t other_label;

    friend bool operator==(Link, Link) = default;
  };

  struct Tile {
    std::vector<std::uint16_t> run_labels;
    std::array<std::uint16_t, word_bits> first_run{};  // of each row
    std::vector<Link> links;                           // across the east and south borders
    std::uint32_t border_labels = 0;                   // labels below this touch the border
    std::uint32_t first_node = 0;                      // of the union-find
    bool is_edited = false;
    bool has_stale_links = false;
  };

  [[nodiscard]] std::uint32_t tile_of(Cell cell) const;
  [[nodiscard]] Rect area_of(std::uint32_t tile) const;
  [[nodiscard]] std::uint16_t label_of(Cell cell) const;
  template <class Visit>
  void for_tiles_in(Rect area, Visit visit);
  void relabel_edited_tiles();
  bool relabel(std::uint32_t index);
  [[nodiscard]] Word clear_diagonals(int x, int y) const {
    return diagonals_ == nullptr ? all_bits : diagonals_->bits(x, y);
  }
  void unite_runs(Cell first, Word above, std::uint32_t first_above, Word below, std::uint32_t first_below);
  bool relink(std::uint32_t index);
  void link_border(Cell first, Cell along, Cell across, int length);
  void unite_tiles();

  const BitPlane* free_;
  const BitPlane* diagonals_;
  bool joins_diagonals_;
  Rect bounds_;  // starts on a tile
  int tiles_across_;
  std::vector<Tile> tiles_;
  DisjointSets regions_;

  std::mutex mutex_;
  std::atomic<bool> is_behind_ = true;
  std::vector<std::uint32_t> edited_tiles_;
  std::vector<std::uint32_t> tiles_to_link_;
  DisjointSets runs_;
  std::vector<Link> new_links_;
};

}  // namespace taut::detail
