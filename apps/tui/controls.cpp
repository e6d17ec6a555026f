#include "controls.hpp"

#include <algorithm>
#include <cstdlib>

namespace taut::tui {

void Controls::handle(const Input& input) {
  if (shows_help_) {
    shows_help_ = input.kind != Input::Kind::key && input.kind != Input::Kind::press;
  } else if (input.kind == Input::Kind::key) {
    handle_key(input.key);
  } else if (input.kind == Input::Kind::wheel) {
    scene_.scroll_by({3 * input.direction.x, 3 * input.direction.y});
  } else if (input.kind == Input::Kind::release) {
    drag_ = Drag::nothing;
  } else if (const auto cell = scene_.viewport().cell_at(input.position)) {
    handle_pointer(input.kind, scene_.cell_meant_by(*cell));
  }
}

void Controls::handle_key(int key) {
  const Cell cursor = scene_.cursor();
  // clang-format off
  switch (key) {
    case '?': shows_help_ = true; break;
    case 'q': case 'Q': wants_to_quit_ = true; break;
    case 'h': scene_.move_cursor({-1, 0}); break;
    case 'j': scene_.move_cursor({0, 1}); break;
    case 'k': scene_.move_cursor({0, -1}); break;
    case 'l': scene_.move_cursor({1, 0}); break;
    case 'H': scene_.move_cursor_by_page({-1, 0}); break;
    case 'J': scene_.move_cursor_by_page({0, 1}); break;
    case 'K': scene_.move_cursor_by_page({0, -1}); break;
    case 'L': scene_.move_cursor_by_page({1, 0}); break;
    case ' ': scene_.set_wall(cursor, scene_.grid().is_free(cursor)); break;
    case 's': scene_.set_trip({cursor, scene_.trip().goal}); break;
    case 'g': scene_.set_trip({scene_.trip().start, cursor}); break;
    case 'a': case 'A': scene_.next_algorithm(0, key == 'a' ? 1 : -1); break;
    case 'b': case 'B': scene_.next_algorithm(1, key == 'b' ? 1 : -1); break;
    case 'c': scene_.toggle_comparison(); break;
    case 'm': scene_.next_moves(); break;
    case 'r': case '\n': scene_.restart(); break;
    case 'p': scene_.toggle_pause(); break;
    case '.': scene_.step(); break;
    case '+': case '=': scene_.change_speed(1); break;
    case '-': scene_.change_speed(-1); break;
    case 'i': scene_.toggle_instant(); break;
    case 'z': scene_.zoom_out(); break;
    case 'f': case 'F': scene_.next_floor(key == 'f' ? 1 : -1); break;
    case 'n': case 'N': scene_.next_map(key == 'N'); break;
    default: break;
  }
  // clang-format on
}

void Controls::handle_pointer(Input::Kind kind, Cell cell) {
  if (kind == Input::Kind::right_press) {
    drag_ = Drag::nothing;
    const Trip trip = scene_.trip();
    scene_.set_trip(right_click_sets_goal_ ? Trip{trip.start, cell} : Trip{cell, trip.goal});
    right_click_sets_goal_ = !right_click_sets_goal_;
    return;
  }
  if (kind == Input::Kind::press) {
    drag_ = drag_from(cell);
    scene_.point_at(cell);
    if (drag_ == Drag::start || drag_ == Drag::goal) return;
  }
  if (drag_ != Drag::nothing) drag_to(cell);
}

Controls::Drag Controls::drag_from(Cell cell) const {
  const int scale = scene_.viewport().scale();
  const Rect tile{cell.x / scale * scale, cell.y / scale * scale, scale, scale};
  const auto is_there = [&](Cell end) { return holds(tile, end) && end.floor == cell.floor; };
  if (is_there(scene_.trip().goal)) return Drag::goal;
  if (is_there(scene_.trip().start)) return Drag::start;
  return scene_.grid().is_free(cell) ? Drag::build : Drag::clear;
}

void Controls::drag_to(Cell cell) {
  const Cell from = scene_.cursor();
  const Trip trip = scene_.trip();
  scene_.point_at(cell);
  if (drag_ == Drag::start) return scene_.set_trip({cell, trip.goal});
  if (drag_ == Drag::goal) return scene_.set_trip({trip.start, cell});
  // A quick stroke skips cells between two reports of the mouse.
  const int steps = std::max({std::abs(cell.x - from.x), std::abs(cell.y - from.y), 1});
  for (int i = 1; i <= steps; ++i) {
    const Cell at{from.x + (cell.x - from.x) * i / steps, from.y + (cell.y - from.y) * i / steps, cell.floor};
    if (drag_ == Drag::clear || (at != trip.start && at != trip.goal))
      scene_.set_wall(at, drag_ == Drag::build);
  }
}

}  // namespace taut::tui
