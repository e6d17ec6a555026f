// Jump Point Search as its paper has it: every jump is stepped, and a diagonal ends where a side jump finds
// something.

#include <optional>

#include "search/tuned/jps/jump_search.hpp"

namespace taut::detail {
namespace {

template <class Mode>
class SteppingJps final : public JumpSearch<SteppingJps<Mode>, Mode> {
 public:
  using JumpSearch<SteppingJps<Mode>, Mode>::JumpSearch;

  void jump_all(const JumpEntry& entry, Directions directions) {
    const Vertex from = entry.at.unpack();
    while (directions != 0) {
      const Direction direction = take_first(directions);
      const bool is_primary = has(primary_directions(this->problem().steps()), direction);
      const int length = is_primary ? jump_primary(from, direction) : jump_secondary(from, direction);
      if (length != 0)
        this->arrive(from.step(direction, length), entry.g + length * step_length(direction), direction);
    }
  }

 private:
  /// Steps until it is on a goal, a wall forces a turn, or `finds_aside`. Gives 0 if the way ends first.
  template <class FindsAside>
  int jump(Vertex from, Direction direction, FindsAside finds_aside) {
    const Directions natural = natural_successors(this->problem().steps(), direction);
    Vertex at = from;
    for (int length = 1; has(this->steps_from(at), direction); ++length) {
      at = at.step(direction);
      if (this->goals().holds(at) || (this->successors(at, direction) & ~natural) != 0 || finds_aside(at)) {
        this->reporter().line(EventKind::jump_found, at, from);
        return length;
      }
    }
    if (at != from) this->reporter().line(EventKind::jump_failed, at, from);
    return 0;
  }

  int jump_secondary(Vertex from, Direction direction) {
    return jump(from, direction, [](Vertex) { return false; });
  }

  int jump_primary(Vertex from, Direction direction) {
    const int turn = natural_turn(this->problem().steps());
    return jump(from, direction, [&](Vertex at) {
      return jump_secondary(at, turned(direction, -turn)) != 0 ||
             jump_secondary(at, turned(direction, turn)) != 0;
    });
  }
};

}  // namespace

template <class Mode>
std::unique_ptr<Engine> make_stepping_jps(NodeTable<Mode>& nodes) {
  return std::make_unique<SteppingJps<Mode>>(nodes);
}

template std::unique_ptr<Engine> make_stepping_jps(NodeTable<Dense>&);
template std::unique_ptr<Engine> make_stepping_jps(NodeTable<Paged>&);

}  // namespace taut::detail
