#pragma once

// C's values as C++'s, checked.

#include <cstdint>
#include <vector>

#include "boundary.hpp"
#include "sized.hpp"
#include "taut/frame.hpp"
#include "taut/grid.hpp"
#include "taut/names.hpp"
#include "taut/observer.hpp"
#include "taut/options.hpp"

namespace taut::c {

template <class Enum>
Enum to_enum(std::int32_t value, std::string_view argument) {
  if (value < 0 || value >= std::ssize(names<Enum>)) reject(argument, "is none of its constants");
  return static_cast<Enum>(value);
}

inline Cell to_cell(taut_cell cell) { return {cell.x, cell.y, cell.floor}; }
inline taut_cell from_cell(Cell cell) { return {cell.x, cell.y, cell.floor}; }
inline Point to_point(taut_point point) { return {point.x, point.y}; }
inline taut_point from_point(Point point) { return {point.x, point.y}; }
inline Pose to_pose(taut_pose pose) { return {pose.x, pose.y, pose.yaw}; }
inline taut_pose from_pose(Pose pose) { return {pose.x, pose.y, pose.yaw}; }

inline Frame to_frame(const taut_frame& given) {
  const Frame frame{given.resolution, to_pose(given.origin), given.height};
  if (!frame.is_valid()) reject("a frame", "needs a positive resolution and a finite origin");
  return frame;
}

/// A cell to be read, which must be on the map.
inline Cell cell_inside(const Grid& grid, taut_cell cell) {
  if (!grid.contains(to_cell(cell))) reject("the cell", "is outside the map");
  return to_cell(cell);
}

/// An array with one value for each cell of the grid.
template <class Value>
std::span<Value> cell_array(const Grid& grid, Value* values, std::size_t count, std::string_view argument) {
  if (std::ssize(array(values, count, argument)) !=
      std::ptrdiff_t{grid.width()} * grid.height() * grid.floors())
    reject(argument, "must have one value for each cell: the grid's width times its height and its floors");
  return {values, count};
}

std::uint8_t to_terrain(std::int32_t terrain);
float to_unknown_cost(float cost);
unsigned to_threads(std::uint32_t threads);
Endpoint to_endpoint(taut_endpoint endpoint);
std::vector<Goal> to_goals(const taut_goal* goals, std::size_t count);

/// Replaces the contents of a vector, which keeps its memory.
template <class From, class To, class Convert>
void convert_all(std::span<From> from, std::vector<To>& to, Convert convert) {
  to.resize(from.size());
  std::transform(from.begin(), from.end(), to.begin(), convert);
}

inline std::vector<Endpoint> to_endpoints(const taut_endpoint* first, std::size_t count,
                                          std::string_view argument) {
  std::vector<Endpoint> endpoints;
  convert_all(array(first, count, argument), endpoints, to_endpoint);
  return endpoints;
}

inline std::vector<Cell> to_cells(const taut_cell* first, std::size_t count) {
  std::vector<Cell> cells;
  convert_all(array(first, count, "cells"), cells, to_cell);
  return cells;
}

/// Options, with the callbacks that they point to.
class Settings final : Observer {
 public:
  explicit Settings(const taut_options* given = nullptr) { set(given); }
  Settings(const Settings&) = delete;
  Settings& operator=(const Settings&) = delete;

  const Options& set(const taut_options* given);
  [[nodiscard]] const Options& options() const { return options_; }

 private:
  void on_event(const Event& event) override;
  static bool is_canceled(void* settings);

  Options options_;
  taut_options given_{};  // for its callbacks
};

}  // namespace taut::c
