#include "animation.hpp"

#include <algorithm>

#include "taut/geometry.hpp"

namespace taut::tui {

Animation::Animation(const Grid& grid, Cell start, Cell goal, Algorithm algorithm, Moves moves)
    : grid_(grid),
      marks_(static_cast<std::size_t>(grid.width()) * grid.height()),
      search_(grid, {start.x, start.y}, {goal.x, goal.y},
              {.algorithm = algorithm, .moves = moves, .textbook = true, .observer = this}) {}

void Animation::advance(std::uint64_t expansions) {
  if (search_.resume(expansions) && walk_.empty()) walk_ = cells(grid_, path());
}

void Animation::on_event(const Event& event) {
  const auto cell_at = [&](Point point) {
    return Cell{std::min(static_cast<int>(point.x), grid_.width() - 1),
                std::min(static_cast<int>(point.y), grid_.height() - 1)};
  };
  Cell cell = cell_at(event.at);
  // A vertex on the corner of a wall is shown in the free cell across from it.
  if (!grid_.is_free(cell) && cell.x > 0 && cell.y > 0) cell = {cell.x - 1, cell.y - 1};
  switch (event.kind) {
    case EventKind::generate:
    case EventKind::improve:
      marks_[index(cell)] = Mark::open;
      break;
    case EventKind::expand:
      marks_[index(cell)] = Mark::checked;
      break;
    case EventKind::jump_found:
    case EventKind::jump_failed:
      mark_scan(cell_at(event.from), cell_at(event.at));
      break;
    default:
      break;
  }
}

void Animation::mark_scan(Cell from, Cell to) {
  while (from != to) {
    from = {from.x + std::clamp(to.x - from.x, -1, 1), from.y + std::clamp(to.y - from.y, -1, 1)};
    marks_[index(from)] = std::max(mark(from), Mark::scanned);
  }
}

}  // namespace taut::tui
