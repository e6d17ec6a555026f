#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "animation.hpp"
#include "taut/generate.hpp"
#include "viewport.hpp"

namespace taut::tui {

struct Pane {
  Algorithm algorithm = Algorithm::astar;
  std::unique_ptr<Animation> animation;  ///< Empty from a change until the next frame.
};

/// All that the viewer shows, and the changes that a user can make to it. A change restarts the searches.
class Scene {
 public:
  Scene(std::optional<Grid> grid, std::string title, Options agent, std::optional<Trip> trip, Rect area);

  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] const std::string& title() const { return title_; }
  [[nodiscard]] const Options& agent() const { return agent_; }
  [[nodiscard]] Trip trip() const { return trip_; }
  [[nodiscard]] Cell cursor() const { return cursor_; }
  [[nodiscard]] int floor() const { return cursor_.floor; }
  [[nodiscard]] Moves moves() const { return moves_; }
  [[nodiscard]] const std::vector<Pane>& panes() const { return panes_; }
  [[nodiscard]] const Viewport& viewport() const { return viewport_; }
  [[nodiscard]] bool is_paused() const { return is_paused_; }
  [[nodiscard]] bool is_playing() const;

  /// Expansions a second, or none when searches run as fast as they can.
  [[nodiscard]] std::optional<int> speed() const;
  [[nodiscard]] std::chrono::milliseconds rest_between_frames() const;

  /// A free cell of the tile that this cell is in, if it has one. Zoomed out, that is what a user aims at. It
  /// is on the floor in view.
  [[nodiscard]] Cell cell_meant_by(Cell cell) const;

  void resize(Rect area);
  void move_cursor(Cell tiles);
  void move_cursor_by_page(Cell direction);
  void point_at(Cell cell) { cursor_ = cell; }
  void scroll_by(Cell tiles);
  void zoom_out();
  void next_floor(int direction);

  void set_wall(Cell cell, bool is_wall);
  void set_trip(Trip trip);
  void next_map(bool of_next_kind);

  void next_algorithm(std::size_t pane, int direction);
  void next_moves();
  void toggle_comparison();

  void restart();
  void toggle_pause() { is_paused_ = !is_paused_; }
  void toggle_instant() { is_instant_ = !is_instant_; }
  void change_speed(int levels);
  void step();

  /// Starts the searches that a change has ended, and runs them for their share of this much time.
  void play(double seconds);

 private:
  void generate_map();
  void choose_trip();
  void show_new_map();
  void arrange();
  void advance(std::uint64_t expansions);

  Grid grid_{1, 1};
  std::string title_;
  Options agent_;
  MapKind kind_ = MapKind::drunkard;
  std::uint64_t seed_ = 1;
  TextLayout layout_;
  Trip trip_;
  Cell cursor_;
  Moves moves_ = Moves::eight;
  std::vector<Pane> panes_;
  Rect area_;
  Viewport viewport_;

  int speed_level_ = 0;
  bool is_paused_ = false;
  bool is_instant_ = false;
  double expansions_due_ = 0;
};

}  // namespace taut::tui
