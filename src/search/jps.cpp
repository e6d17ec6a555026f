// Jump Point Search, tuned. Jumps are read from the jump planes, and a primary jump goes on past the cells
// where side jumps find something, so those never enter the open list.

#include <utility>

#include "search/jump_search.hpp"

namespace taut::detail {
namespace {

/// `Family` is the moves, with `eight_cut` standing for all that let a wall force a diagonal to turn.
template <class Mode, Moves Family>
class Jps final : public JumpSearch<Jps<Mode, Family>, Mode> {
  using Base = JumpSearch<Jps<Mode, Family>, Mode>;

 public:
  using Base::Base;

  void warm_up(const Surface& surface, const Problem& problem) override {
    Base::warm_up(surface, problem);
    static_cast<void>(surface.jumps(problem.moves));
    static_cast<void>(surface.open_columns());
  }

  void bind(const Surface& surface) {
    Base::bind(surface);
    planes_ = &surface.jumps(this->problem().moves);
    rows_ = surface.ground().open;
    columns_ = &surface.open_columns();
  }

  TAUT_INLINE void jump_all(const JumpEntry& entry, Directions directions) {
    const Vertex from = entry.at.unpack();
    if (this->goals().may_line_up_with(from)) [[unlikely]] {
      look_for_goals(from, entry.g);
    }
    if constexpr (Mode::is_direct) {
      jump_unrolled(from, entry.g, directions, std::make_integer_sequence<Direction, direction_count>{});
    } else {
      while (directions != 0) jump(from, entry.g, take_first(directions));
    }
  }

 private:
  /// With the direction a constant, most of a jump's arithmetic folds away.
  template <Direction... Each>
  TAUT_INLINE void jump_unrolled(Vertex from, std::int64_t g, Directions directions,
                                 std::integer_sequence<Direction, Each...> /*each*/) {
    ((has(directions & directions_of(Family), Each) ? jump(from, g, Each) : void()), ...);
  }

  TAUT_INLINE void jump(Vertex from, std::int64_t g, Direction direction) {
    if (has(primary_directions(Family), direction)) {
      jump_primary(from, g, direction);
    } else {
      jump_secondary(from, g, direction);
    }
  }

  TAUT_INLINE void jump_secondary(Vertex from, std::int64_t g, Direction direction) {
    if (!planes_->is_onward(from, direction)) return;
    const int length = planes_->jump_length(from, direction);
    this->reporter().line(EventKind::jump_found, from.step(direction, length), from);
    this->arrive(from.step(direction, length), g + length * straight_step, direction);
  }

  TAUT_INLINE void jump_primary(Vertex from, std::int64_t from_g, Direction direction) {
    Vertex at = from;
    int total = 0;
    do {
      const int length = planes_->jump_length(at, direction);
      this->reporter().line(EventKind::jump_found, at.step(direction, length), at);
      at = at.step(direction, length);
      total += length;
      const std::int64_t g = from_g + total * step_length(direction);
      if (Family == Moves::eight_cut &&
          (this->successors(at, direction) & diagonals & ~only(direction)) != 0) {
        this->arrive(at, g, direction);
        break;
      }
      jump_secondary(at, g, turned(direction, -natural_turn(Family)));
      jump_secondary(at, g, turned(direction, natural_turn(Family)));
    } while (planes_->is_onward(at, direction));

    // The planes know nothing of goals: look for one where the jump drew level with it.
    for (const Goals::Goal& goal : this->goals().all()) {
      const int down = (goal.vertex.y - from.y) * step_y[direction];
      const int steps =
          is_diagonal(direction) ? std::min(down, (goal.vertex.x - from.x) * step_x[direction]) : down;
      if (static_cast<unsigned>(steps - 1) < static_cast<unsigned>(total)) [[unlikely]] {
        try_goal(from.step(direction, steps), from_g + steps * step_length(direction), goal.vertex);
      }
    }
  }

  TAUT_NOINLINE void look_for_goals(Vertex from, std::int64_t g) {
    for (const Goals::Goal& goal : this->goals().all()) {
      if (goal.vertex.x == from.x || goal.vertex.y == from.y) try_goal(from, g, goal.vertex);
    }
  }

  /// Opens a goal in the same row or column, if nothing is in the way.
  TAUT_NOINLINE void try_goal(Vertex from, std::int64_t g, Vertex goal) {
    const bool is_clear = from.y == goal.y
                              ? rows_->all_set(std::min(from.x, goal.x), std::max(from.x, goal.x), goal.y)
                              : columns_->all_set(std::min(from.y, goal.y), std::max(from.y, goal.y), goal.x);
    if (!is_clear) return;
    if (from != goal) this->reporter().line(EventKind::jump_found, goal, from);
    this->arrive(goal, g + (std::abs(goal.x - from.x) + std::abs(goal.y - from.y)) * straight_step, east);
  }

  const JumpPlanes* planes_ = nullptr;
  const BitPlane* rows_ = nullptr;
  const BitPlane* columns_ = nullptr;
};

}  // namespace

template <class Mode>
std::unique_ptr<Engine> make_jps(NodeTable<Mode>& nodes, Moves moves) {
  if (moves == Moves::four) return std::make_unique<Jps<Mode, Moves::four>>(nodes);
  if (moves == Moves::eight) return std::make_unique<Jps<Mode, Moves::eight>>(nodes);
  return std::make_unique<Jps<Mode, Moves::eight_cut>>(nodes);
}

template std::unique_ptr<Engine> make_jps(NodeTable<Direct>&, Moves);
template std::unique_ptr<Engine> make_jps(NodeTable<Flexible>&, Moves);

}  // namespace taut::detail
