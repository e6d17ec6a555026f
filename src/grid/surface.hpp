#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "grid/agent.hpp"
#include "grid/bit_plane.hpp"
#include "grid/clearance.hpp"
#include "grid/components.hpp"
#include "grid/cost_plane.hpp"
#include "grid/edit_log.hpp"
#include "grid/half_lattice.hpp"
#include "grid/jump_planes.hpp"
#include "grid/layout.hpp"
#include "grid/lazy.hpp"
#include "grid/paint.hpp"
#include "grid/step_table.hpp"
#include "grid/world_steps.hpp"

namespace taut::detail {

/// What a search runs on: which cells are free, what they cost, and all that is derived from that.
///
/// Derived data is built by its first reader and follows every edit. References to it last until the next
/// edit, since a large one drops it.
class Surface {
 public:
  /// Every cell starts blocked.
  Surface(int width, int height, const Agent& agent = {});

  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] const EditLog& edits() const { return edits_; }

  /// The free cells, and the same with x and y exchanged.
  [[nodiscard]] const BitPlane& rows() const { return rows_; }
  [[nodiscard]] const BitPlane& columns() const { return columns_.get(free_cells()).plane; }

  /// Where the agent may stand, and the same with x and y exchanged. Steps, jumps and components follow this.
  [[nodiscard]] Ground ground() const {
    return clearance_ ? Ground{&clearance_->open(), &clearance_->diagonals(), extent_, half_lattice()}
                      : free_cells();
  }
  [[nodiscard]] const BitPlane& open_columns() const {
    return clearance_ ? open_columns_.get(ground()).plane : columns();
  }
  [[nodiscard]] bool has_clearance() const { return clearance_.has_value(); }

  /// Null unless the agent is a disc on an any-angle path, and too large for some free centers.
  [[nodiscard]] const HalfLattice* half_lattice() const { return half_lattice_ ? &*half_lattice_ : nullptr; }

  /// How many cells away a change can alter the steps of a vertex.
  [[nodiscard]] int step_reach() const { return step_reach_; }

  /// These take a cell of the map or next to it.
  [[nodiscard]] bool is_free(Cell cell) const { return rows_.test(cell.x, cell.y); }
  [[nodiscard]] float cost(Cell cell) const {
    if (costs_) return costs_->data()[layout_.id(cell.x, cell.y)];
    return is_free(cell) ? 1 : blocked;
  }

  /// The costs by `Layout::id`. Null only if the surface is uniform.
  [[nodiscard]] const float* costs() const { return costs_ ? costs_->data() : nullptr; }
  [[nodiscard]] CostRange cost_range() const {
    if (declared_ && (declared_->least == declared_->most || free_count_ == 0)) return *declared_;
    return costs_ && free_count_ != 0 ? costs_->range() : CostRange{1, 1};
  }

  /// A range that holds `cost_range`. For a view it follows from the grid and the agent, so it is the same
  /// however much of the view has been derived.
  [[nodiscard]] CostRange cost_bounds() const { return declared_ ? *declared_ : cost_range(); }
  [[nodiscard]] bool is_uniform() const { return cost_bounds().least == cost_bounds().most; }

  /// Whether the agent has a size. Between two rows of cells it then overlaps both, and pays for the dearer.
  [[nodiscard]] bool is_for_rectangle() const { return is_for_rectangle_; }

  /// The true cost that a cost of 1 stands for: a power of 2, which is 1 unless a wall cost would overflow.
  [[nodiscard]] double cost_unit() const { return cost_unit_; }

  /// The float that is nearest to the true cost of a free cell.
  [[nodiscard]] float shown_cost(float cost) const {
    return static_cast<float>(std::min<double>(cost * cost_unit_, std::numeric_limits<float>::max()));
  }

  /// Whether two blocked cells touch diagonally at the north-west corner of cell (x, y).
  [[nodiscard]] bool is_pinch(Vertex corner) const {
    const Word above = window(rows_.row(corner.y - 1), corner.x - 1);
    const Word below = window(rows_.row(corner.y), corner.x - 1);
    return (pinches(above, above >> 1U, below, below >> 1U) & 1U) != 0;
  }

  [[nodiscard]] std::size_t wall_count() const {
    return cells_in(layout_.bounds()) - static_cast<std::size_t>(free_count_);
  }

  /// The convex corners of walls: grid points with one blocked cell around them.
  [[nodiscard]] std::size_t corner_count() const { return static_cast<std::size_t>(corner_count_); }

  /// About how many walls stand free, less the regions that they enclose. Each has four more convex corners
  /// than concave ones.
  [[nodiscard]] std::int64_t island_count() const {
    return (corner_count_ - concave_corners_.get(rows_, layout_.bounds()).count) / 4;
  }

  [[nodiscard]] const StepTable& steps(StepRule rule) const {
    return steps_[static_cast<unsigned>(rule)].get(ground(), layout_, rule);
  }
  [[nodiscard]] const JumpPlanes& jumps(Moves moves) const {
    return jumps_[static_cast<unsigned>(moves)].get(ground(), moves);
  }
  [[nodiscard]] const PlateauJumps& plateau_jumps(Moves moves) const {
    return plateau_jumps_[static_cast<unsigned>(moves)].get(*this, moves);
  }

  /// The edges of an agent that finds the cells of a grid with this structure so.
  [[nodiscard]] std::shared_ptr<const WorldSteps> world_steps(const Structure& structure,
                                                              const Gait& gait) const {
    return world_steps_.get().take(*this, structure, gait);
  }

  /// These are for a surface that has `costs`.
  [[nodiscard]] const Paint& paint() const { return paint_.get(*this); }
  [[nodiscard]] const CostPlane& cost_plane() const {
    return *costs_;
  }  // NOLINT(*-unchecked-optional-access)

  [[nodiscard]] const Components& components(Moves moves) const {
    Components& components =
        components_[joins_diagonals(moves) ? 1 : 0].get(ground(), joins_diagonals(moves));
    components.catch_up();
    return components;
  }

  /// The components that tell which terminals are connected.
  [[nodiscard]] const Components& regions(Moves moves) const {
    return half_lattice_ ? half_lattice_->components() : components(moves);
  }

  /// Whether a path leads from one open cell to the other.
  [[nodiscard]] bool are_connected(Cell a, Cell b, Moves moves) const;

  /// These give a new surface without clearance its cells. With nothing derived yet, that is many times
  /// quicker than `update`. `is_free` takes a cell's number row by row. `costs_of` points to the valid costs
  /// of a row, or is null to give up, and then the result is false.
  template <class IsFree>
  void initialize_free(IsFree is_free);
  template <class CostsOf>
  bool initialize_costs(CostsOf costs_of);

  /// Gives each cell of `area` the valid cost `cost_at(x, y)`, and says whether any changed.
  template <class CostAt>
  bool update(Rect area, CostAt cost_at);

  /// A view declares the bounds of its costs, and then gives an area its free cells and, if `costs` is not
  /// null, their costs. These keep all derived data where it is.
  void declare_costs(CostRange bounds, double unit);
  void set_free(const BitPlane& free, Rect area);
  void set_costs(Rect area, const float* costs, std::size_t stride);

  /// Some updates go bit by bit where building goes by words, so past a point it is quicker to start again.
  [[nodiscard]] bool is_slow_to_update(std::size_t cells) const {
    return cells > std::max<std::size_t>(layout_.size() / 16, 1024);
  }
  void drop_derived();

  /// Logs an edit that changed no cost, for those who read more than costs.
  void note_edit(Rect area) { edits_.record(area); }

 private:
  struct Columns {
    explicit Columns(Ground ground) : plane(ground.open->height(), ground.open->width()) {
      plane.transpose_from(*ground.open, ground.extent);
    }
    void update(Ground ground, Rect area);

    BitPlane plane;
  };

  /// The grid points with three blocked cells around them, in whole words of an area.
  struct ConcaveCorners {
    ConcaveCorners(const BitPlane& free, Rect words);

    std::int64_t count = 0;
  };

  /// What a `update` has changed in one tile.
  struct Changes {
    Rect walls;
    Rect costs;
  };

  [[nodiscard]] Ground free_cells() const { return {&rows_, nullptr, extent_}; }
  void initialize_row(int y, const float* costs);
  [[nodiscard]] bool joins_diagonals(Moves moves) const {
    return has_clearance() ? moves != Moves::four : moves == Moves::eight_squeeze;
  }

  void finish_initializing();
  void update_span(Rect span, const float* costs, Changes& changes);
  void count_cells(Rect area, int sign);
  bool follow_changes();
  void follow_walls(Rect area);
  void follow_costs(Rect area);

  Layout layout_;
  BitPlane rows_;
  bool is_for_rectangle_;
  std::optional<CostPlane> costs_;
  std::optional<CostRange> declared_;
  double cost_unit_ = 1;
  std::optional<Clearance> clearance_;
  std::optional<HalfLattice> half_lattice_;
  int step_reach_ = 1;
  Rect extent_;  // around the cells that have been given a state
  std::int64_t free_count_ = 0;
  std::int64_t corner_count_ = 0;
  EditLog edits_;
  std::vector<Changes> changes_;   // for each tile of the band that is being updated
  std::size_t updated_cells_ = 0;  // a measure of the updates that this `update` has caused
  std::size_t painted_cells_ = 0;  // the same for changes of cost

  Lazy<ConcaveCorners> concave_corners_;
  Lazy<Columns> columns_;
  Lazy<Columns> open_columns_;
  std::array<Lazy<StepTable>, step_rule_count> steps_;
  std::array<Lazy<JumpPlanes>, static_cast<unsigned>(Moves::any)> jumps_;
  std::array<Lazy<PlateauJumps>, static_cast<unsigned>(Moves::any)> plateau_jumps_;
  Lazy<Paint> paint_;
  Lazy<WorldStepsCache> world_steps_;
  std::array<Lazy<Components>, 2> components_;
};

/// A free cell that holds or touches a point of the map, if there is one. Of several, it is one that
/// a segment toward another point enters or runs along.
inline std::optional<Cell> free_cell_at(const Surface& surface, Point point, Point toward) {
  // The higher and the lower cell along one axis.
  const auto choices = [](double at, double to) {
    const int own = static_cast<int>(at);
    return std::pair(own == at && to < at ? own - 1 : own, own == at && to <= at ? own - 1 : own);
  };
  const auto [right, left] = choices(point.x, toward.x);
  const auto [bottom, top] = choices(point.y, toward.y);
  for (const Cell cell : {Cell{right, bottom}, Cell{left, bottom}, Cell{right, top}, Cell{left, top}}) {
    if (surface.is_free(cell)) return cell;
  }
  return std::nullopt;
}

inline std::optional<Cell> free_cell_at(const Surface& surface, Point point) {
  return free_cell_at(surface, point, point);
}

template <class IsFree>
void Surface::initialize_free(IsFree is_free) {
  const int width = layout_.width();
  for (int y = 0; y < layout_.height(); ++y) {
    for (int x = 0; x < width; x += word_bits) {
      const std::size_t first = cells_in({0, 0, width, y}) + static_cast<std::size_t>(x);
      const auto is_set = [&](int i) { return is_free(first + static_cast<std::size_t>(i)); };
      // With a constant count the loops unroll.
      rows_.row(y)[x / word_bits] =
          width - x >= word_bits ? pack_bits(word_bits, is_set) : pack_bits(width - x, is_set);
    }
  }
  finish_initializing();
}

template <class CostsOf>
bool Surface::initialize_costs(CostsOf costs_of) {
  for (int y = 0; y < layout_.height(); ++y) {
    const float* const costs = costs_of(y);
    if (costs == nullptr) return false;
    initialize_row(y, costs);
  }
  finish_initializing();
  return true;
}

// Changes are followed tile by tile, so that a few scattered ones cost no more than they would alone.
template <class CostAt>
bool Surface::update(Rect area, CostAt cost_at) {
  bool has_changed = false;
  updated_cells_ = painted_cells_ = 0;
  std::array<float, word_bits> buffer{};
  float* const costs = buffer.data();
  for (int top = area.y; top < bottom_of(area); top += word_bits) {
    changes_.assign(static_cast<std::size_t>(words_for(area.x % word_bits + area.width)), {});
    for (int y = top; y < std::min(top + word_bits, bottom_of(area)); ++y) {
      Changes* changes = changes_.data();
      for (int x = area.x; x < right_of(area); x = (x | 63) + 1, ++changes) {
        const int count = std::min((x | 63) + 1, right_of(area)) - x;
        for (int i = 0; i < count; ++i) costs[i] = cost_at(x + i, y);
        update_span({x, y, count, 1}, costs, *changes);
      }
    }
    has_changed |= follow_changes();
  }
  return has_changed;
}

}  // namespace taut::detail
