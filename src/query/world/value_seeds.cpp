#include "query/world/value_seeds.hpp"

#include <bit>
#include <cmath>

#include "search/tuned/batch.hpp"

namespace taut::detail {
namespace {

class ValueSeeder {
 public:
  ValueSeeder(std::span<const double> values, double scale, WorldProblem& problem)
      : values_(values.data()),
        scale_(scale),
        problem_(problem),
        lattice_(problem.ground.lattice),
        layout_(problem.space.layout()),
        table_(problem.ground.steps->table(!problem.is_reversed)),
        prices_(problem.is_reversed ? problem.space.prices() : problem.space.prices().reversed()),
        usable_sides_(problem.space.layers() == 1 ? all_directions : 0) {}

  void seed_row(Cell first, std::size_t first_index) {
    const int y = lattice_.vertex(first).y;
    const bool is_inner =
        first.y != 0 && first.y != lattice_.height - 1 && !lattice_.wraps_x() && !prices_.minds_heights();
    for (int left = 0; left < lattice_.width; left += word_bits) {
      Word cells = problem_.ground.surface->rows().bits(left, y) & low_bits(lattice_.width - left);
      const std::size_t index = first_index + static_cast<std::size_t>(left);
      if (is_inner) cells = without_plainly_beaten(cells, layout_.id(left, y), index);
      for (; cells != 0; cells &= cells - 1)
        seed_unless_beaten({left + std::countr_zero(cells), y},
                           index + static_cast<std::size_t>(std::countr_zero(cells)));
    }
  }

 private:
  [[nodiscard]] TAUT_INLINE bool is_value(double value) const { return std::abs(value * scale_) <= 1e30; }

  [[nodiscard]] TAUT_INLINE Flag beats(const double* own, Direction offset, double price) const {
    const double other = own[step_y[offset] * lattice_.width + step_x[offset]];
    return Flag((*own - other) * (scale_ * world_unit * (1 - 1e-9)) > price) & Flag(is_value(other));
  }

  /// A first pass without branches, by the orthogonal steps.
  [[nodiscard]] TAUT_INLINE Word without_plainly_beaten(Word cells, Id first_id,
                                                        std::size_t first_index) const {
    for (Word left = cells; left != 0; left &= left - 1) {
      const auto x = static_cast<Id>(std::countr_zero(left));
      const Id id = first_id + x;
      const double* const own = values_ + first_index + x;
      const Directions better = directions_where(false, [&](Direction side) TAUT_INLINE_LAMBDA {
        return beats(own, side, prices_.level_step(id, id + layout_.offset(side), 0)).is_set();
      });
      cells ^= Word{(better & table_[id] & usable_sides_) != 0} << x;
    }
    return cells;
  }

  void seed_unless_beaten(Vertex at, std::size_t index) {
    const Id id = layout_.id(at);
    if ((table_[id] & WorldSteps::is_open) == 0 || !is_value(values_[index])) return;
    for (Directions left = (table_[id] & WorldSteps::is_on_seam) != 0 ? 0 : table_[id] & usable_sides_;
         left != 0;) {
      const Direction side = take_first(left);
      const Direction offset = lattice_.offset(lattice_.parity(at), side);
      if (beats(values_ + index, offset, prices_.step(id, id + layout_.offset(offset), side)).is_set())
        return;
    }
    problem_.seeds.add({id, PackedVertex(at), static_cast<std::uint32_t>(index), values_[index] * scale_});
  }

  const double* values_;
  double scale_;
  WorldProblem& problem_;
  Lattice lattice_;
  Layout layout_;
  const std::uint16_t* table_;
  StepPrices prices_;
  Directions usable_sides_;  // none if what a step costs depends on the way before it
};

}  // namespace

void seed_from_values(std::span<const double> values, double scale, WorldProblem& problem) {
  const Lattice& lattice = problem.ground.lattice;
  ValueSeeder seeder(values, scale, problem);
  for (int row = 0; row < lattice.height * lattice.floors; ++row)
    seeder.seed_row({0, row % lattice.height, row / lattice.height}, cells_in({0, 0, lattice.width, row}));
}

}  // namespace taut::detail
