#include "animation.hpp"

#include <algorithm>
#include <utility>

#include "taut/geometry.hpp"
#include "taut/maps/shape.hpp"
#include "taut/option_table.hpp"

namespace taut::tui {
namespace {

Options as_textbook(Options options, Observer* observer) {
  options.textbook = true;
  options.observer = observer;
  return options;
}

}  // namespace

Animation::Animation(const Grid& grid, Cell start, Cell goal, Options options)
    : grid_(grid),
      marks_(static_cast<std::size_t>(grid.width()) * grid.height() * grid.floors()),
      options_(as_textbook(std::move(options), this)),
      search_(grid, start, goal, options_) {}

void Animation::advance(std::uint64_t expansions) {
  if (search_.resume(expansions) && walk_.empty()) list_walk();
}

void Animation::list_walk() {
  const auto [columns, rows] = size_option.get(options_);
  std::vector<bool> is_listed(marks_.size());
  for (const Cell place : cells(grid_, path(), options_)) {
    for (int i = 0; i < columns * rows; ++i) {
      const Cell cell{place.x + i % columns, place.y + i / columns, place.floor};
      if (!grid_.contains(cell) || is_listed[index(cell)]) continue;
      is_listed[index(cell)] = true;
      walk_.push_back(cell);
    }
  }
}

Cell Animation::cell_at(Point point, int floor) const {
  const Cell cell{static_cast<int>(point.x), static_cast<int>(point.y), floor};
  if (grid_.hex() != HexLayout::none) return cell_on(grid_, Endpoint::at(point, floor)).value_or(Cell{});
  for (const Cell near : {cell, Cell{cell.x - 1, cell.y - 1, floor}, Cell{cell.x - 1, cell.y, floor}}) {
    if (grid_.is_free(near)) return near;
  }
  return {std::min(cell.x, grid_.width() - 1), std::clamp(cell.y - 1, 0, grid_.height() - 1), floor};
}

void Animation::on_event(const Event& event) {
  const Cell cell = cell_at(event.at, event.floor);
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
      mark_scan(cell_at(event.from, event.floor), cell);
      break;
    default:
      break;
  }
}

void Animation::mark_scan(Cell from, Cell to) {
  while (from != to) {
    from = {from.x + std::clamp(to.x - from.x, -1, 1), from.y + std::clamp(to.y - from.y, -1, 1), to.floor};
    marks_[index(from)] = std::max(mark(from), Mark::scanned);
  }
}

}  // namespace taut::tui
