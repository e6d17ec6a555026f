#include "taut/io/vehicle_results.hpp"

#include <string_view>

#include "io/append.hpp"
#include "io/file_errors.hpp"
#include "io/labels.hpp"
#include "taut/io/file.hpp"
#include "taut/names.hpp"

namespace taut {
namespace {

using detail::append;
using detail::Real;

void append_pose(std::string& out, std::string_view before, Pose pose) {
  append(out, before, "[", Real{pose.x}, ", ", Real{pose.y}, ", ", Real{pose.yaw}, "]");
}

/// In a CSV, `quote` is doubled.
void append_motions(std::string& out, const VehiclePath& path, std::string_view quote) {
  out += '[';
  for (const Motion& motion : path.motions) {
    append(out, &motion == path.motions.data() ? "{" : ", {", quote, "from", quote);
    append_pose(out, ": ", motion.from);
    append(out, ", ", quote, "length", quote, ": ", Real{motion.length}, ", ", quote, "turn", quote, ": ",
           Real{motion.turn}, ", ", quote, "reverse", quote, ": ", motion.is_reverse, "}");
  }
  out += ']';
}

}  // namespace

VehicleQueryList load_vehicle_queries(const std::filesystem::path& file, Units units) {
  return detail::naming_the_file(
      file, [&] { return detail::value_or_throw(parse_vehicle_queries(read_file(file), units)); });
}

void append_vehicle_json(std::string& out, const VehicleAnswer& answer, const VehicleResultFields& fields) {
  const VehiclePath& path = answer.path;
  append(out, R"({"status": ")", name(path.status));
  if (path) {
    append(out, R"(", "length": )", Real{path.length}, R"(, "cost": )", Real{path.cost});
  } else {
    out += R"(", "length": null, "cost": null)";
  }
  append(out, R"(, "gear_changes": )", path.gear_changes, R"(, "expansions": )", path.expansions,
         R"(, "micros": )", Real{answer.micros});
  if (fields.snapped)
    append(out, R"(, "start_snapped": )", path.start_snapped, R"(, "goal_snapped": )", path.goal_snapped);
  if (fields.motions) {
    if (path) append_pose(out, R"(, "start": )", path.start);
    if (path) append_pose(out, R"(, "end": )", path.end);
    out += path ? R"(, "motions": )" : R"(, "start": null, "end": null, "motions": )";
    append_motions(out, path, "\"");
  }
  if (fields.poses != nullptr) {
    const auto& [poses, is_reverse] = *fields.poses;
    out += R"(, "poses": [)";
    for (std::size_t i = 0; i < poses.size(); ++i) append_pose(out, i == 0 ? "" : ", ", poses[i]);
    out += R"(], "reverse": [)";
    for (std::size_t i = 0; i < poses.size(); ++i)
      append(out, i == 0 ? "" : ", ", is_reverse[i] ? "true" : "false");
    out += ']';
  }
  out += "}\n";
}

std::string vehicle_csv_header(const VehicleQueryList& list, const VehicleResultFields& fields) {
  std::string header = list.labels.empty() ? "" : "id,";
  header +=
      "start_x,start_y,start_yaw,goal_x,goal_y,goal_yaw,status,length,cost,gear_changes,expansions,micros";
  if (fields.motions) header += ",motions";
  return header + (fields.snapped ? ",start_snapped,goal_snapped\n" : "\n");
}

void append_vehicle_csv(std::string& out, const VehicleQueryList& list, std::size_t index,
                        const VehicleAnswer& answer, const VehicleResultFields& fields) {
  const VehiclePath& path = answer.path;
  if (!list.labels.empty()) detail::append_label(out, list.labels.at(index));
  const auto& [start, goal] = list.given.at(index);
  append(out, start.x, ",", start.y, ",", start.yaw, ",", goal.at.x, ",", goal.at.y, ",");
  if (goal.yaw) append(out, *goal.yaw);
  append(out, ",", name(path.status), ",");
  if (path) append(out, path.length, ",", path.cost);
  append(out, path ? "," : ",,", path.gear_changes, ",", path.expansions, ",", answer.micros);
  if (fields.motions) {
    out += ",\"";
    append_motions(out, path, "\"\"");
    out += '"';
  }
  if (fields.snapped) append(out, ",", path.start_snapped, ",", path.goal_snapped);
  out += '\n';
}

std::string vehicle_poses_csv(const VehiclePoses& along) {
  std::string text = "x,y,yaw,reverse\n";
  for (std::size_t i = 0; i < along.poses.size(); ++i) {
    const Pose pose = along.poses[i];
    append(text, pose.x, ",", pose.y, ",", pose.yaw, along.is_reverse[i] ? ",1\n" : ",0\n");
  }
  return text;
}

}  // namespace taut
