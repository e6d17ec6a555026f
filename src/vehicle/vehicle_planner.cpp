#include <algorithm>
#include <chrono>
#include <utility>

#include "parallel/parallel_for.hpp"
#include "taut/batch.hpp"
#include "taut/option_table.hpp"
#include "taut/vehicle.hpp"
#include "vehicle/planning.hpp"

namespace taut {

using detail::driving::Planning;

std::string_view objection_to_vehicle(const Grid& grid, const Vehicle& vehicle, const Options& options) {
  if (grid.floors() > 1 || grid.hex() != HexLayout::none || grid.wrap() != Wrap::none ||
      grid.state().structure.enabled_link_count() != 0)
    return "a vehicle drives on one floor of squares, without links or borders that wrap; use a planner";
  if (!(vehicle.turning_radius >= 0 && vehicle.turning_radius <= Vehicle::max_turning_radius))
    return "the turning radius must be from 0 to 10000 cells";
  if (vehicle.turning_radius != 0 && vehicle.turning_radius < 1e-3)
    return "a turning radius below 0.001 cells is too small; 0 turns on the spot";
  if (vehicle.reverse != 0 && !(vehicle.reverse >= 1 && vehicle.reverse <= 1000))
    return "the factor for reversing must be from 1 to 1000";
  if (!(vehicle.gear_cost >= 0 && vehicle.gear_cost <= 1e30))
    return "the cost of a change of gear must be from 0 to 1e30";
  if (vehicle.gear_cost != 0 && vehicle.reverse == 0)
    return "a cost for changing gear needs a vehicle that may reverse";
  if (!(vehicle.wall_decay >= 0 && vehicle.wall_decay <= 1e6))
    return "the wall decay must be from 0 to 1000000";
  if (vehicle.wall_decay != 0 && options.wall_cost == 0) return "a wall decay needs a wall cost";
  for (const std::string_view objection :
       {detail::driving::objection_to_footprint(vehicle.footprint),
        objection_of(&OptionFacts::vehicle, options, {.algorithm = Algorithm::astar, .moves = Moves::any}),
        objection_to_ranges(options, OptionTopic::search), objection_to_ranges(options, OptionTopic::agent),
        objection_to_ranges(options, OptionTopic::movement)}) {
    if (!objection.empty()) return objection;
  }
  return {};
}

VehiclePlanner::VehiclePlanner(const Grid& grid) : planning_(std::make_unique<Planning>(grid)) {}
VehiclePlanner::VehiclePlanner(VehiclePlanner&& other) noexcept = default;
VehiclePlanner& VehiclePlanner::operator=(VehiclePlanner&& other) noexcept = default;
VehiclePlanner::~VehiclePlanner() = default;

VehiclePath VehiclePlanner::find(Pose start, const VehicleGoal& goal, const Vehicle& vehicle,
                                 const Options& options) {
  VehiclePath path;
  planning_->begin(start, goal, vehicle, options);
  planning_->resume(unlimited, path);
  return path;
}

bool VehiclePlanner::is_clear(const VehiclePath& path, const Vehicle& vehicle, const Options& options) {
  return planning_->is_clear(path, vehicle, options);
}

void VehiclePlanner::warm_up(const Vehicle& vehicle, const Options& options) {
  planning_->warm_up(vehicle, options);
}

VehicleSearch::VehicleSearch(const Grid& grid, Pose start, const VehicleGoal& goal, const Vehicle& vehicle,
                             const Options& options)
    : planning_(std::make_unique<Planning>(grid)) {
  planning_->begin(start, goal, vehicle, options);
  resume(0);
}

VehicleSearch::VehicleSearch(VehicleSearch&& other) noexcept = default;
VehicleSearch& VehicleSearch::operator=(VehicleSearch&& other) noexcept = default;
VehicleSearch::~VehicleSearch() = default;

bool VehicleSearch::resume(std::uint64_t expansions) {
  if (planning_ && planning_->resume(expansions, path_)) planning_.reset();
  return is_done();
}

VehicleBatch::VehicleBatch(const Grid& grid, Vehicle vehicle, Options options, unsigned threads)
    : vehicle_(std::move(vehicle)), options_(std::move(options)) {
  if (threads == 0) threads = Batch::cores();
  if (options_.observer != nullptr) threads = 1;
  for (unsigned i = 0; i < std::min(threads, 1024U); ++i) planners_.emplace_back(grid);
}

void VehicleBatch::warm_up() {
  detail::run_on_threads(planners_.size(),
                         [&](std::size_t thread) { planners_[thread].warm_up(vehicle_, options_); });
}

std::vector<VehicleAnswer> VehicleBatch::solve(std::span<const VehicleQuery> queries) {
  using Clock = std::chrono::steady_clock;
  std::vector<VehicleAnswer> answers(queries.size());
  detail::parallel_for(planners_.size(), queries.size(), [&](std::size_t thread, std::size_t i) {
    const Clock::time_point start = Clock::now();
    if (options_.cancel()) {
      answers[i].path.status = Status::budget_exhausted;
    } else {
      answers[i].path = planners_[thread].find(queries[i].start, queries[i].goal, vehicle_, options_);
    }
    answers[i].micros = std::chrono::duration<double, std::micro>(Clock::now() - start).count();
    return true;
  });
  return answers;
}

}  // namespace taut
