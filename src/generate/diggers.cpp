#include "generate/diggers.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "generate/plots.hpp"

namespace taut::detail {
namespace {

Cell random_cell_in(Rect area, Dice& dice) {
  const int x = area.x + dice.below(area.width);
  return {x, area.y + dice.below(area.height)};
}

Cell step_toward(Cell from, Cell to) {
  if (std::abs(to.x - from.x) > std::abs(to.y - from.y)) return {to.x > from.x ? 1 : -1, 0};
  return {0, to.y > from.y ? 1 : -1};
}

/// A random walk with a slight pull toward home. Without the pull, covering a map takes more than linear
/// time, and a long map is left mostly solid.
void stagger_home(Rock& rock, Dice& dice, Rect bounds, Cell at, Cell home) {
  while (at != home) {
    const Cell step = dice.one_in(9) ? step_toward(at, home) : side_steps[dice.below(4)];
    at = {std::clamp(at.x + step.x, bounds.x, bounds.x + bounds.width - 1),
          std::clamp(at.y + step.y, bounds.y, bounds.y + bounds.height - 1)};
    rock.dig(at);
  }
}

Rect random_room_in(Rect plot, Dice& dice) {
  const int width = dice.between((plot.width + 1) / 2, plot.width);
  const int height = dice.between((plot.height + 1) / 2, plot.height);
  const Cell corner =
      random_cell_in({plot.x, plot.y, plot.width - width + 1, plot.height - height + 1}, dice);
  return {corner.x, corner.y, width, height};
}

}  // namespace

void dig_cave(Rock& rock, Dice& dice) {
  const Plots plots = Plots::with_pitch(rock, std::clamp(std::max(rock.width(), rock.height()) / 4, 2, 10));
  std::vector<Cell> homes;
  plots.for_each([&](Cell plot) {
    homes.push_back(random_cell_in(plots.area(plot), dice));
    rock.dig(homes.back());
  });
  plots.link_with_loops(dice, [&](Cell a, Cell b) {
    stagger_home(rock, dice, plots.interior(), homes[plots.index(a)], homes[plots.index(b)]);
  });
}

void dig_maze(Rock& rock, Dice& dice) {
  const Plots plots = Plots::with_pitch(rock, 2);
  rock.dig(plots.area({0, 0}));
  plots.link_as_tree(dice, [&](Cell a, Cell b) { rock.dig_across(plots.area(a), plots.area(b)); });
}

void dig_rooms(Rock& rock, Dice& dice) {
  const Plots plots = Plots::with_pitch(rock, std::clamp(std::min(rock.width(), rock.height()) / 4, 6, 16));
  std::vector<Rect> rooms;
  plots.for_each([&](Cell plot) {
    rooms.push_back(random_room_in(plots.area(plot), dice));
    rock.dig(rooms.back());
  });
  plots.link_with_loops(dice, [&](Cell a, Cell b) {
    const Cell from = random_cell_in(rooms[plots.index(a)], dice);
    const Cell to = random_cell_in(rooms[plots.index(b)], dice);
    const Rect bend = a.y == b.y ? Rect{to.x, from.y, 1, 1} : Rect{from.x, to.y, 1, 1};
    rock.dig_across({from.x, from.y, 1, 1}, bend);
    rock.dig_across(bend, {to.x, to.y, 1, 1});
  });
}

void dig_at_random(Rock& rock, Dice& dice) {
  for (int y = 0; y < rock.height(); ++y) {
    for (int x = 0; x < rock.width(); ++x) rock.dig(Cell{x, y}, !dice.one_in(4));
  }
  rock.dig(Cell{0, 0});  // Even the smallest map gets a free cell.
}

}  // namespace taut::detail
