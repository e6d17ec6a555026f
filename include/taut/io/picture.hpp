#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "taut/coordinates.hpp"
#include "taut/field.hpp"
#include "taut/grid.hpp"
#include "taut/io/file.hpp"
#include "taut/observer.hpp"
#include "taut/options.hpp"
#include "taut/path.hpp"
#include "taut/vehicle.hpp"

namespace taut {

/// Observes a search, and keeps each generated vertex with its latest parent.
class SearchTree : public Observer {
 public:
  struct Vertex {
    Point at;
    Point parent;
    bool expanded = false;  ///< Otherwise it is still in the open list.
    int floor = 0;
    int parent_floor = 0;
  };

  void on_event(const Event& event) override;

  /// In the order in which they were generated.
  [[nodiscard]] const std::vector<Vertex>& vertices() const { return vertices_; }

 private:
  std::vector<Vertex> vertices_;
  std::unordered_map<std::uint64_t, std::size_t> index_;
};

/// A vehicle's path, which may be empty, and the poses that it is marked with. All is in the plane.
struct Drive {
  VehiclePath path;
  std::vector<Point> footprint;
  double padding = 0;
  std::optional<Pose> start;
  std::optional<Pose> goal;
};

/// What to draw over a map. Anything may be left out.
struct Overlay {
  const Path* path = nullptr;
  const SearchTree* tree = nullptr;
  std::vector<Point> starts;
  std::vector<Point> goals;

  /// Above 0, a disc of this radius is drawn around each goal.
  double within = 0;

  /// The options of the search. The cells then show what this agent pays and where it cannot go, and the path
  /// shows the ground that its body sweeps.
  const Options* agent = nullptr;

  /// Colors the cells as a heat map, with an arrow for each step if they are large enough.
  const Field* field = nullptr;

  /// The floor of each start and goal. One that has no entry is on floor 0.
  std::vector<int> start_floors;
  std::vector<int> goal_floors;

  /// Goals of more than one cell are outlined, each with its own reach.
  std::vector<Goal> regions;

  const Drive* drive = nullptr;
};

/// Floors lie side by side, in rows from the top left. Thin walls, one-way sides and links are drawn too.
[[nodiscard]] std::string draw_svg(const Grid& grid, const Overlay& overlay = {});

/// The bytes of a PNG file. A map of more than 4096 cells a side is scaled down to fit that many pixels.
[[nodiscard]] std::string draw_png(const Grid& grid, const Overlay& overlay = {});

/// Writes the format that the extension names: `.svg` or `.png`.
void save_picture(const Grid& grid, const Overlay& overlay, const std::filesystem::path& file);

}  // namespace taut
