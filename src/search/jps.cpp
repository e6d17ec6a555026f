// Jump Point Search, tuned. Jumps are read from the jump planes, and a primary jump goes on past the cells
// where side jumps find something, so those never enter the open list.

#include "search/jump_search.hpp"

namespace taut::detail {
namespace {

template <class Mode>
class Jps final : public JumpSearch<Jps<Mode>, Mode> {
  using Base = JumpSearch<Jps<Mode>, Mode>;

 public:
  using Base::Base;

  void warm_up(const Surface& surface, const Problem& problem) override {
    Base::warm_up(surface, problem);
    static_cast<void>(surface.jumps(problem.moves));
    static_cast<void>(surface.columns());
  }

  void bind(const Surface& surface) {
    Base::bind(surface);
    const Moves moves = this->problem().moves;
    planes_ = &surface.jumps(moves);
    sight_ = Sight(surface);
    primaries_ = primary_directions(moves);
    turn_ = natural_turn(moves);
    may_force_primary_ = forced_turn(moves, south_east) != 0 && moves != Moves::four;
  }

  TAUT_INLINE void jump_all(const JumpEntry& entry, Directions directions) {
    const Vertex from = entry.at.unpack();
    for (Directions left = directions & ~primaries_; left != 0;)
      jump_secondary(from, entry.g, take_first(left));
    if (this->goals().may_line_up_with(from)) [[unlikely]] {
      look_for_goals(from, entry.g);
    }
    for (Directions left = directions & primaries_; left != 0;) jump_primary(from, entry.g, take_first(left));
  }

 private:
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
      if (may_force_primary_ && (this->successors(at, direction) & diagonals & ~only(direction)) != 0) {
        this->arrive(at, g, direction);
        break;
      }
      jump_secondary(at, g, turned(direction, -turn_));
      jump_secondary(at, g, turned(direction, turn_));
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
    if (!sight_.is_clear(half_point(from, Vertices::centers), half_point(goal, Vertices::centers))) return;
    if (from != goal) this->reporter().line(EventKind::jump_found, goal, from);
    this->arrive(goal, g + (std::abs(goal.x - from.x) + std::abs(goal.y - from.y)) * straight_step, east);
  }

  const JumpPlanes* planes_ = nullptr;
  Sight sight_;
  Directions primaries_ = diagonals;
  int turn_ = 1;
  bool may_force_primary_ = false;
};

}  // namespace

template <class Mode>
std::unique_ptr<Engine> make_jps(NodeTable<Mode>& nodes) {
  return std::make_unique<Jps<Mode>>(nodes);
}

template std::unique_ptr<Engine> make_jps(NodeTable<Direct>&);
template std::unique_ptr<Engine> make_jps(NodeTable<Flexible>&);

}  // namespace taut::detail
