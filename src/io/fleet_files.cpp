#include "taut/io/fleet_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "io/append.hpp"
#include "io/file_errors.hpp"
#include "io/json_errors.hpp"

namespace taut {
namespace {

void append_cell(std::string& out, const Grid& grid, Cell cell) {
  if (grid.floors() == 1 && cell.floor == 0) return detail::append(out, "[", cell.x, ", ", cell.y, "]");
  detail::append(out, "[", cell.x, ", ", cell.y, ", ", cell.floor, "]");
}

void append_blame(std::string& out, const std::string& message, const std::vector<std::size_t>& agents) {
  out += R"(, "message": )" + nlohmann::json(message).dump() + R"(, "agents": )";
  detail::append_list(out, "", agents.size(), [&](std::size_t i) { detail::append(out, agents[i]); });
}

void append_order(std::string& out, const std::vector<Handover>& order) {
  detail::append_list(out, R"(, "order": )", order.size(), [&](std::size_t i) {
    const Handover& handover = order[i];
    detail::append(out, R"({"agent": )", handover.agent, R"(, "tick": )", handover.tick, R"(, "other": )",
                   handover.other, R"(, "other_tick": )", handover.other_tick, R"(, "is_in_rotation": )",
                   handover.is_in_rotation, "}");
  });
}

Cell timetable_cell(const nlohmann::json& cell, std::size_t agent, std::size_t tick) {
  const auto is_coordinate = [](const nlohmann::json& value) {
    const double number = value.is_number() ? value.get<double>() : 0.5;
    return number == std::round(number) && std::abs(number) <= 1e9;
  };
  if (!cell.is_array() || cell.size() < 2 || cell.size() > 3 ||
      !std::all_of(cell.begin(), cell.end(), is_coordinate))
    throw detail::BadFile(
        fmt::format("paths[{}][{}] must be a cell in whole numbers: [x, y] or [x, y, floor]", agent, tick));
  return {cell[0].get<int>(), cell[1].get<int>(), cell.size() == 3 ? cell[2].get<int>() : 0};
}

}  // namespace

std::vector<Timetable> detail::decode_timetables(std::string_view text) {
  nlohmann::json root;
  try {
    root = nlohmann::json::parse(text);
  } catch (const nlohmann::json::exception& error) {
    throw broken_json(error);
  }
  const nlohmann::json& lists = root.contains("paths") ? root["paths"] : root;
  if (!lists.is_array()) throw BadFile(R"(there is no list of "paths")");
  std::vector<Timetable> paths;
  for (const nlohmann::json& cells : lists) {
    const std::size_t agent = paths.size();
    if (!cells.is_array()) throw BadFile(fmt::format("paths[{}] must be a list of cells", agent));
    Timetable& path = paths.emplace_back();
    for (const nlohmann::json& cell : cells) path.push_back(timetable_cell(cell, agent, path.size()));
  }
  return paths;
}

std::vector<Timetable> load_timetables(const std::filesystem::path& file) {
  return detail::naming_the_file(file, [&] { return detail::decode_timetables(read_file(file)); });
}

std::string fleet_json(const Grid& grid, const FleetPlan& plan, double micros, bool order) {
  std::string out;
  detail::append(out, R"({"status": ")", name(plan.status), "\"");
  if (plan) {
    detail::append(out, R"(, "sum_of_costs": )", plan.sum_of_costs, R"(, "lower_bound": )", plan.lower_bound,
                   R"(, "makespan": )", plan.makespan);
  } else {
    append_blame(out, plan.message, plan.agents);
    detail::append(out, R"(, "sum_of_costs": null)", R"(, "lower_bound": )", plan.lower_bound,
                   R"(, "makespan": null)");
  }
  detail::append(out, R"(, "micros": )", detail::Real{std::round(micros * 1e3) / 1e3});
  detail::append_list(out, R"(, "paths": )", plan.paths.size(), [&](std::size_t agent) {
    const Timetable& path = plan.paths[agent];
    detail::append_list(out, "", path.size(), [&](std::size_t tick) { append_cell(out, grid, path[tick]); });
  });
  if (order) append_order(out, passing_order(grid, plan.paths));
  out += "}\n";
  return out;
}

std::string check_json(const Grid& grid, const PlanCheck& check) {
  std::string out;
  detail::append(out, R"({"fault": ")", name(check.fault), "\"");
  if (!check) {
    append_blame(out, check.message, check.agents);
    detail::append(out, R"(, "tick": )", check.tick, R"(, "cell": )");
    append_cell(out, grid, check.cell);
  }
  return out + "}\n";
}

}  // namespace taut
