#include "answer_writer.hpp"

#include <utility>

#include "readers.hpp"
#include "taut/geometry.hpp"

namespace taut::cli {

PathPoses poses_of(const Path& path, double spacing) {
  Result<PathPoses> poses = poses_along_path(path, spacing);
  if (!poses) throw UsageError("--poses: " + poses.error().message());
  return *std::move(poses);
}

void AnswerFormat::declare(std::vector<Argument>& arguments) {
  arguments.push_back({"--cells", "", "List every cell along the path too", read_flag(cells)});
  arguments.push_back({"--poses", "SPACING",
                       "List poses with headings, at most this far apart; 0 gives the turns only",
                       read_amount(pose_spacing)});
}

ResultFields AnswerFormat::fields(const Setup& setup) const {
  return {.path = points,
          .snapped = setup.options.snap,
          .links = !setup.grid.links().empty(),
          .wraps = setup.grid.wrap() != Wrap::none,
          .floors = setup.grid.floors() > 1,
          .goal = names_goal};
}

void append_json(std::string& out, Answer& answer, const Setup& setup, const AnswerFormat& format) {
  ResultFields fields = format.fields(setup);
  std::vector<Cell> walk;
  PathPoses along;
  if (format.cells) fields.cells = &(walk = cells(setup.grid, answer.path, setup.options));
  setup.ruler.convert(answer.path);
  if (format.pose_spacing) {
    along = poses_of(answer.path, *format.pose_spacing);
    fields.poses = &along.poses;
    fields.pose_floors = along.floors;
  }
  append_result_json(out, answer, fields);
}

}  // namespace taut::cli
