#pragma once

#include <cstdint>
#include <vector>

#include "taut/observer.hpp"
#include "taut/search.hpp"

namespace taut::tui {

/// What a search has done with a cell.
enum class Mark : std::uint8_t { none, scanned, checked, open };

/// One search in its textbook form, and the marks that its events leave on the cells.
class Animation : private Observer {
 public:
  Animation(const Grid& grid, Cell start, Cell goal, Options options);
  Animation(const Animation&) = delete;
  Animation& operator=(const Animation&) = delete;

  void advance(std::uint64_t expansions);

  [[nodiscard]] bool is_done() const { return search_.is_done(); }
  [[nodiscard]] const Path& path() const { return search_.path(); }
  [[nodiscard]] Mark mark(Cell cell) const { return marks_[index(cell)]; }

  /// The cells that the agent covers on its way.
  [[nodiscard]] const std::vector<Cell>& walk() const { return walk_; }

  /// The cell that shows a point: its own, or a free one at its corner.
  [[nodiscard]] Cell cell_at(Point point, int floor) const;

 private:
  void on_event(const Event& event) override;
  void mark_scan(Cell from, Cell to);
  void list_walk();

  [[nodiscard]] std::size_t index(Cell cell) const {
    return (static_cast<std::size_t>(cell.floor) * grid_.height() + cell.y) * grid_.width() + cell.x;
  }

  const Grid& grid_;
  std::vector<Mark> marks_;
  Options options_;
  Search search_;
  std::vector<Cell> walk_;
};

}  // namespace taut::tui
