#include "field_output.hpp"

#include <string>

#include "taut/io.hpp"
#include "taut/maps/shape.hpp"

namespace taut::cli {
namespace {

bool is_picture(const std::filesystem::path& file) {
  return lower_extension(file) == ".png" || lower_extension(file) == ".svg";
}

}  // namespace

std::vector<Goal> field_sources(const Setup& setup, std::span<const Target> targets) {
  std::vector<Goal> sources = setup.goals(targets);
  for (std::size_t i = 0; i < targets.size(); ++i) {
    const Cell cell = setup.ruler.cell(targets[i].place, "the goal");
    if (setup.within == 0) sources[i].at = cell;
  }
  return sources;
}

void mark_goals(Overlay& overlay, const Grid& grid, std::span<const Goal> goals, Vertices vertices) {
  for (const Goal& goal : goals) {
    if (goal.width != 1 || goal.height != 1) {
      overlay.regions.push_back(goal);
    } else {
      overlay.goals.push_back(position_on(grid, goal.at, vertices));
      overlay.goal_floors.push_back(goal.at.floor);
    }
  }
}

void check_field_file(const std::filesystem::path& file, bool may_be_picture) {
  const std::string extension = lower_extension(file);
  if (extension == ".npy" || extension == ".csv" || names_geotiff(file) ||
      (may_be_picture && is_picture(file)))
    return;
  throw FileError(file, may_be_picture ? "the name must end in .npy, .csv, .tif, .png or .svg"
                                       : "the name must end in .npy, .csv or .tif");
}

void save_field_costs(const std::filesystem::path& file, const Setup& setup, std::span<const Goal> sources,
                      const Field& field, const Path* path) {
  if (!is_picture(file))
    return save_field(field, FieldArray::costs, setup.ruler.map(), file, setup.ruler.from_cells(1));
  Overlay overlay{.path = path, .agent = &setup.options, .field = &field};
  mark_goals(overlay, setup.grid, sources, Vertices::centers);
  save_picture(setup.grid, overlay, file);
}

}  // namespace taut::cli
