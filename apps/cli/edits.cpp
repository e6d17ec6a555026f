#include "edits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <vector>

#include "readers.hpp"
#include "taut/maps/shape.hpp"

namespace taut::cli {
namespace {

using Words = std::span<const std::string>;

struct FloorArea {
  Rect area;
  int floor = 0;
};

Cell edited_cell(const Ruler& ruler, const std::string& word) {
  return ruler.cell(to_place(word), "the cell");
}

FloorArea area_between(const Ruler& ruler, Words corners) {
  const Cell a = edited_cell(ruler, corners.front());
  const Cell b = edited_cell(ruler, corners.back());
  if (a.floor != b.floor) throw UsageError("the corners of a rectangle must be on one floor");
  return {{std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x) + 1, std::abs(a.y - b.y) + 1},
          a.floor};
}

void edit_heights(Grid& grid, FloorArea where, const std::string& text) {
  const float height = to_number<float>(text).value_or(NAN);
  if (!std::isfinite(height)) throw expected("a height, such as 2 or -0.5", text);
  const auto [area, floor] = where;
  for (int y = area.y; y < area.y + area.height; ++y) {
    for (int x = area.x; x < area.x + area.width; ++x) grid.set_height({x, y, floor}, height);
  }
}

void edit_side(Grid& grid, Cell cell, const std::string& side_name, const std::string& passage_name) {
  const std::vector<Compass> sides = sides_of(grid.hex());
  const Compass side = from_name<Compass>(lower_case(side_name)).value_or(Compass::none);
  if (std::ranges::count(sides, side) == 0) {
    std::vector<std::string_view> known(sides.size());
    std::ranges::transform(sides, known.begin(), [](Compass each) { return name(each); });
    throw expected("the side " + one_of(known), side_name);
  }
  Passage passage = Passage::open;
  read_name<Passage>(passage).take(passage_name);
  grid.set_side(cell, side, passage);
}

void add_typed_link(Grid& grid, const Ruler& ruler, Words words) {
  const Link link{edited_cell(ruler, words[0]), edited_cell(ruler, words[1]),
                  ruler.to_cells(to_amount(words[2])), words.size() == 4};
  if (link.cost > std::numeric_limits<float>::max())
    throw expected("a cost that fits a 32-bit float", words[2]);
  if (link.is_one_way && lower_case(words[3]) != "one-way") throw expected("one-way, or nothing", words[3]);
  grid.add_link(link);
}

void switch_link(Grid& grid, const std::string& number_text, const std::string& state) {
  const std::size_t count = grid.links().size();
  const std::size_t number = to_number<std::size_t>(number_text).value_or(count);
  if (count == 0) throw UsageError("the map has no links");
  if (number >= count) throw expected(fmt::format("a link's number from 0 to {}", count - 1), number_text);
  if (state != "on" && state != "off") throw expected("on or off", state);
  grid.enable_link(number, state == "on");
}

}  // namespace

bool apply_edit(Grid& grid, const Ruler& ruler, const std::string& verb, Words words) {
  const std::size_t count = words.size();
  if (verb == "set" && (count == 2 || count == 3)) {
    const float cost = to_cost(words.back());
    const auto [area, floor] = area_between(ruler, words.first(count - 1));
    grid.fill(area, cost, 0, floor);
  } else if (verb == "unblock" && (count == 1 || count == 2)) {
    const auto [area, floor] = area_between(ruler, words);
    grid.unblock(area, floor);
  } else if (verb == "height" && (count == 2 || count == 3)) {
    edit_heights(grid, area_between(ruler, words.first(count - 1)), words.back());
  } else if (verb == "side" && count == 3) {
    edit_side(grid, edited_cell(ruler, words[0]), words[1], words[2]);
  } else if (verb == "link" && count == 2) {
    switch_link(grid, words[0], lower_case(words[1]));
  } else if (verb == "link" && (count == 3 || count == 4)) {
    add_typed_link(grid, ruler, words);
  } else {
    return false;
  }
  return true;
}

}  // namespace taut::cli
