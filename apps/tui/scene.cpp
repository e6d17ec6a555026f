#include "scene.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

namespace taut::tui {
namespace {

constexpr std::array speeds{2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 20'000, 100'000};
constexpr std::chrono::milliseconds frame{25};

template <class Enum>
Enum cycled(Enum value, int direction) {
  const int count = static_cast<int>(names<Enum>.size());
  return static_cast<Enum>((static_cast<int>(value) + direction + count) % count);
}

TextLayout layout_of(const Grid& grid) { return {grid.hex(), !grid.closed_sides().empty(), 2}; }

}  // namespace

Scene::Scene(std::optional<Grid> grid, std::string title, Options agent, std::optional<Trip> trip, Rect area)
    : title_(std::move(title)), agent_(std::move(agent)), panes_(1), area_(area) {
  if (grid) {
    grid_ = std::move(*grid);
    choose_trip();
    trip_ = trip.value_or(trip_);
  } else {
    generate_map();
  }
  show_new_map();
  // Fast enough to fill the screen in a few seconds.
  while (speeds.at(speed_level_) < std::min(area.width * area.height / 16, speeds.back())) ++speed_level_;
  play(0);
}

bool Scene::is_playing() const {
  return !is_paused_ && std::any_of(panes_.begin(), panes_.end(), [](const Pane& pane) {
    return !pane.animation || !pane.animation->is_done();
  });
}

std::optional<int> Scene::speed() const {
  return is_instant_ ? std::nullopt : std::optional(speeds.at(speed_level_));
}

std::chrono::milliseconds Scene::rest_between_frames() const { return is_instant_ ? 0 * frame : frame; }

void Scene::resize(Rect area) {
  if (std::exchange(area_, area) == area) return;
  arrange();
  viewport_.reveal(cursor_);
}

Cell Scene::cell_meant_by(Cell cell) const {
  const int scale = viewport_.scale();
  cell.floor = floor();
  for (int i = 0; i < scale * scale && !grid_.is_free(cell); ++i) {
    const Cell other{cell.x / scale * scale + i % scale, cell.y / scale * scale + i / scale, cell.floor};
    if (grid_.is_free(other)) return other;
  }
  return cell;
}

void Scene::move_cursor(Cell tiles) {
  cursor_ = cell_meant_by({std::clamp(cursor_.x + tiles.x * viewport_.scale(), 0, grid_.width() - 1),
                           std::clamp(cursor_.y + tiles.y * viewport_.scale(), 0, grid_.height() - 1)});
  viewport_.reveal(cursor_);
}

void Scene::move_cursor_by_page(Cell direction) {
  const Rect window = viewport_.window();
  const Cell tiles{direction.x * window.width / viewport_.scale() / 2,
                   direction.y * window.height / viewport_.scale() / 2};
  viewport_.scroll_by(tiles);
  move_cursor(tiles);
}

void Scene::scroll_by(Cell tiles) {
  viewport_.scroll_by(tiles);
  // The cursor stays in view, so that no key edits a cell unseen.
  const Rect window = viewport_.window();
  cursor_ = {std::clamp(cursor_.x, window.x, window.x + window.width - 1),
             std::clamp(cursor_.y, window.y, window.y + window.height - 1), floor()};
}

void Scene::zoom_out() {
  viewport_.zoom_out();
  viewport_.center_on(cursor_);
}

void Scene::next_floor(int direction) {
  cursor_.floor = (floor() + direction + grid_.floors()) % grid_.floors();
}

void Scene::set_wall(Cell cell, bool is_wall) {
  if (grid_.is_free(cell) != is_wall) return;
  restart();
  grid_.set_blocked(cell, is_wall);
}

void Scene::set_trip(Trip trip) {
  if (std::exchange(trip_, trip) != trip) restart();
}

void Scene::next_map(bool of_next_kind) {
  restart();
  if (of_next_kind) {
    kind_ = cycled(kind_, 1);
  } else {
    ++seed_;
  }
  generate_map();
  show_new_map();
}

void Scene::next_algorithm(std::size_t pane, int direction) {
  if (pane >= panes_.size()) return;
  panes_[pane].algorithm = cycled(panes_[pane].algorithm, direction);
  restart();
}

void Scene::next_moves() {
  const auto fits = [&](Moves moves) {
    return moves == Moves::any || (moves == Moves::six) == (grid_.hex() != HexLayout::none);
  };
  do {
    moves_ = cycled(moves_, 1);
  } while (!fits(moves_));
  restart();
}

void Scene::toggle_comparison() {
  if (panes_.size() == 1) {
    const Algorithm rival = grid_.hex() == HexLayout::none ? Algorithm::jps : Algorithm::dijkstra;
    panes_.push_back({panes_[0].algorithm == Algorithm::astar ? rival : Algorithm::astar});
  } else {
    panes_.pop_back();
  }
  restart();
  arrange();
  viewport_.reveal(cursor_);
}

void Scene::restart() {
  for (Pane& pane : panes_) pane.animation.reset();
  expansions_due_ = 0;
}

void Scene::change_speed(int levels) {
  speed_level_ = std::clamp(speed_level_ + levels, 0, static_cast<int>(speeds.size()) - 1);
  is_instant_ = false;
}

void Scene::step() {
  is_paused_ = true;
  advance(1);
}

void Scene::play(double seconds) {
  advance(0);
  if (!is_playing()) return;
  // A long search runs in slices, so that keys are heard meanwhile.
  const auto deadline = std::chrono::steady_clock::now() + frame;
  expansions_due_ += std::min(seconds, 0.25) * speeds.at(speed_level_);
  while (is_playing() && (is_instant_ || expansions_due_ >= 1)) {
    advance(1);
    expansions_due_ = std::max(0.0, expansions_due_ - 1);
    if (std::chrono::steady_clock::now() > deadline) {
      expansions_due_ = 0;
      return;
    }
  }
}

void Scene::generate_map() {
  const bool is_labyrinth = kind_ == MapKind::labyrinth;
  const int width = std::max((area_.width - 1) / 2, is_labyrinth ? 31 : 15);
  const int height = std::max(area_.height, is_labyrinth ? 29 : 9);
  GeneratedMap made = generate(kind_, width, height, seed_);
  grid_ = std::move(made.grid);
  trip_ = {made.start, made.goal};
  title_ = is_labyrinth ? std::string(name(kind_)) : fmt::format("{} {}", name(kind_), seed_);
  agent_.avoid.clear();
  agent_.stop.clear();
  agent_.extra_costs.clear();
}

void Scene::choose_trip() {
  // The longest trip that fits on the screen, or else the shortest.
  const Cell room = layout_of(grid_).cells_in({area_.width, area_.height});
  const auto merit = [&](const Trip& trip) {
    const int across = std::abs(trip.goal.x - trip.start.x);
    const int down = std::abs(trip.goal.y - trip.start.y);
    return across < room.x - 6 && down < room.y - 4 ? across + down : -(across + down);
  };
  const std::vector<Trip> trips = random_trips(grid_, 20'000);
  const auto best = std::max_element(trips.begin(), trips.end(),
                                     [&](const Trip& a, const Trip& b) { return merit(a) < merit(b); });
  if (best != trips.end()) trip_ = *best;
}

void Scene::show_new_map() {
  layout_ = layout_of(grid_);
  if (grid_.hex() != HexLayout::none) moves_ = Moves::six;
  if (grid_.hex() == HexLayout::none && moves_ == Moves::six) moves_ = Moves::eight;
  viewport_ = {};
  arrange();
  cursor_ = {(trip_.start.x + trip_.goal.x) / 2, (trip_.start.y + trip_.goal.y) / 2, trip_.start.floor};
  viewport_.center_on(cursor_);
}

void Scene::arrange() {
  viewport_.arrange(area_, static_cast<int>(panes_.size()), {0, 0, grid_.width(), grid_.height()}, layout_);
}

void Scene::advance(std::uint64_t expansions) {
  for (Pane& pane : panes_) {
    if (!pane.animation) {
      Options options = agent_;
      options.algorithm = pane.algorithm;
      options.moves = moves_;
      pane.animation = std::make_unique<Animation>(grid_, trip_.start, trip_.goal, std::move(options));
    }
    pane.animation->advance(expansions);
  }
}

}  // namespace taut::tui
