#include "vehicle/planning.hpp"

#include <algorithm>
#include <bit>

namespace taut::detail::driving {
namespace {

constexpr int max_restarts = 3;

/// A warm-up derives nothing on a larger map, where most would never be used.
constexpr std::size_t max_warm_cells = std::size_t{1} << 24U;

bool overlaps_cell(const Footprint& body, const Stance& stance, Cell cell) {
  const Point corner{1.0 * cell.x, 1.0 * cell.y};
  if (norm(corner - stance.at) > body.reach + 2) return false;
  if (std::floor(stance.at.x) == cell.x && std::floor(stance.at.y) == cell.y) return true;
  const Point corners[]{corner, corner + Point{1, 0}, corner + Point{1, 1}, corner + Point{0, 1}, corner};
  for (std::size_t i = 0; i < 4; ++i) {
    if (body.overlaps({stance.relative(corners[i]), stance.relative(corners[i + 1])})) return true;
  }
  return false;
}

std::string_view objection_to_ends(Pose start, const VehicleGoal& goal) {
  if (!std::isfinite(start.yaw) || !std::isfinite(goal.yaw.value_or(0)))
    return "a yaw must be a finite number";
  if (!(goal.yaw_tolerance >= 0)) return "the tolerance of the goal's yaw must be 0 or more";
  if (!goal.yaw && goal.yaw_tolerance != 0) return "a tolerance for the yaw needs a goal that has a yaw";
  if (!(goal.within >= 0)) return "the distance to be within must be 0 or more";
  return {};
}

bool is_on_map(const Grid& grid, Point point) {
  return point.x >= 0 && point.y >= 0 && point.x <= grid.width() && point.y <= grid.height();
}

/// A block is about as wide as the body, or larger if the map would have over a few hundred thousand.
int block_side_for(const Footprint& body, const Surface& surface) {
  const double for_map = std::sqrt(static_cast<double>(cells_in(surface.layout().bounds()))) / 256;
  const double side = std::max({1.5 * body.core.radius, 0.6 * body.reach, for_map, 2.0});
  return std::min(static_cast<int>(std::bit_floor(static_cast<unsigned>(side))), WallMap::tile_side);
}

Move move_of(const Motion& motion) {
  return {motion.is_reverse ? -motion.length : motion.length, motion.turn};
}

}  // namespace

void Planning::describe(const Vehicle& vehicle, const Options& options, const Pose* start) {
  // One-way sides judge the pose, so only a disc around the pose can tell where they let it go.
  const bool is_core_on_pose = grid_.state().structure.has_closed_sides();
  if (!body_ || vehicle.footprint != vehicle_.footprint || options.radius != options_.radius ||
      is_core_on_pose != is_core_on_pose_)
    body_.emplace(vehicle.footprint, options.radius, is_core_on_pose);
  is_core_on_pose_ = is_core_on_pose;
  vehicle_ = vehicle;
  options_ = options;
  ground_options_.costs = options.costs;
  ground_options_.extra_costs = options.extra_costs;
  ground_options_.avoid = options.avoid;
  if (start == nullptr) return;
  const Stance stance(*start);
  std::erase_if(ground_options_.avoid, [&](Cell cell) { return overlaps_cell(*body_, stance, cell); });
}

AgentSurface Planning::take_surface() {
  return {grid_.state(), ground_options_, {.may_avoid_cells = !options_.avoid.empty()}, &last_view_};
}

const Driver& Planning::follow_map(const Surface& surface) {
  const Footprint& body = *body_;  // NOLINT(*-unchecked-optional-access): `describe` comes first
  const double wall_range = options_.wall_cost == 0 ? 0 : options_.wall_range;
  const auto reach = static_cast<int>(
      std::max({2 * body.core.radius, body.cover.front().radius + 8, body.core.radius + wall_range + 1}) + 1);
  const bool knows_changes = walls_.follow(surface, grid_.state().structure, std::min(reach, 4000), changed_);

  double usual_cost = infinity;
  for (const Point end : {Point{given_start_.x, given_start_.y}, given_goal_.at}) {
    if (walls_.is_free(end))
      usual_cost =
          std::min<double>(usual_cost, surface.cost({static_cast<int>(end.x), static_cast<int>(end.y)}));
  }
  const Driver& driver = driver_.emplace(walls_, body, vehicle_, options_,
                                         usual_cost < infinity ? usual_cost : surface.cost_bounds().least);
  graph_.follow({.radius = body.core.radius,
                 .block_side = block_side_for(body, surface),
                 .heeds_one_way = is_core_on_pose_ && body.core.center == Point{},
                 .least_cost = driver.tariff.least_cost(),
                 .wall_cost = driver.tariff.wall_cost()},
                knows_changes, changed_);
  return driver;
}

void Planning::warm_up(const Vehicle& vehicle, const Options& options) {
  if (!objection_to_vehicle(grid_, vehicle, options).empty()) return;
  describe(vehicle, options, nullptr);
  AgentSurface surface = take_surface();
  follow_map(*surface.derive_all());
  if (cells_in(surface->layout().bounds()) <= max_warm_cells) graph_.derive_all();
}

bool Planning::is_clear(const VehiclePath& path, const Vehicle& vehicle, const Options& options) {
  if (!path || !objection_to_vehicle(grid_, vehicle, options).empty()) return false;
  const auto is_sane = [&](Pose pose) {
    return is_on_map(grid_, {pose.x, pose.y}) && std::isfinite(pose.yaw);
  };
  if (!is_sane(path.start)) return false;
  describe(vehicle, options, &path.start);
  AgentSurface surface = take_surface();
  const SweepTest& sweep = follow_map(*surface.derive_all()).sweep;
  for (const Motion& motion : path.motions) {
    if (!is_sane(motion.from) || !(std::abs(motion.length) <= 8.0 * Grid::max_side) ||
        !(std::abs(motion.turn) <= 2 * full_turn))
      return false;
    if (!sweep.fits(Stance(motion.from)) || !sweep.is_clear(Stance(motion.from), move_of(motion)))
      return false;
  }
  return sweep.fits(Stance(path.start));
}

void Planning::begin(Pose start, const VehicleGoal& goal, const Vehicle& vehicle, const Options& options) {
  given_start_ = start;
  given_goal_ = goal;
  given_vehicle_ = vehicle;
  given_options_ = options;
  stage_ = Stage::placing;
  restarts_ = 0;
  earlier_expansions_ = 0;
}

bool Planning::resume(std::uint64_t steps, VehiclePath& path) {
  const GridState& state = grid_.state();
  if (stage_ != Stage::placing &&
      !(state.surface.edits().is_at(cells_mark_) && state.structure.edits().is_at(sides_mark_))) {
    stage_ = Stage::placing;
    earlier_expansions_ = path.expansions;
    if (++restarts_ >= max_restarts) steps = unlimited;
  }
  if (stage_ == Stage::placing) {
    path = {.status = Status::refused,
            .expansions = earlier_expansions_,
            .refusal = objection_to_vehicle(grid_, given_vehicle_, given_options_)};
    if (path.refusal.empty()) path.refusal = objection_to_ends(given_start_, given_goal_);
    if (!path.refusal.empty()) return true;
    path.status = Status::out_of_bounds;
    if (!is_on_map(grid_, {given_start_.x, given_start_.y}) || !is_on_map(grid_, given_goal_.at)) return true;
    path.status = Status::budget_exhausted;
    describe(given_vehicle_, given_options_, &given_start_);
    options_.max_expansions -= earlier_expansions_;
    state.surface.edits().move_to_now(cells_mark_);
    state.structure.edits().move_to_now(sides_mark_);
  }

  AgentSurface surface = take_surface();
  surface.derive_all();
  if (stage_ != Stage::placing) {
    walls_.exchange_surface(*surface);
  } else if (place_ends(follow_map(*surface), path)) {
    return true;
  }
  for (std::uint64_t done = 1; done <= steps; ++done) {
    if (step(path) || (done % CancelCheck::interval == 0 && options_.cancel())) return true;
  }
  return false;
}

bool Planning::place_ends(const Driver& driver, VehiclePath& path) {
  const auto fail = [&](Status status) {
    path.status = status;
    return true;
  };
  start_ = Stance(given_start_);
  if (!driver.sweep.fits(start_)) {
    const auto moved = options_.snap ? GoalRegion(given_start_).snapped(driver, true) : std::nullopt;
    if (!moved) return fail(Status::start_blocked);
    start_ = moved->middle();
    path.start_snapped = true;
  }
  GoalRegion& region = region_.emplace(given_goal_);
  if (region.holds(start_)) {
    finish({.end = start_}, path);
    return true;
  }
  goals_ = region.samples(driver);
  if (goals_.empty()) {
    const auto moved = options_.snap ? region.snapped(driver, false) : std::nullopt;
    if (!moved) return fail(Status::goal_blocked);
    region = *moved;
    goals_ = region.samples(driver);
    path.goal_snapped = true;
  }
  if (std::optional<Course> course = direct_course(driver, region)) {
    smoother_.emplace(driver, region, std::move(*course));
    stage_ = Stage::smoothing;
  } else {
    search_.reset(driver, options_, start_, goals_);
    stage_ = Stage::searching;
  }
  return false;
}

/// On equal costs, no search can beat the cheapest curve if that is clear.
std::optional<Course> Planning::direct_course(const Driver& driver, const GoalRegion& region) const {
  if (!driver.tariff.is_uniform()) return std::nullopt;
  std::vector<Stance> ends{region.middle()};
  if (!region.is_one_pose()) {
    ends = region.aims(start_, region.middle().at, driver.steering);
    ends.insert(ends.end(), goals_.begin(), goals_.end());
  }
  Course course{.legs = {{.from = start_, .price = infinity}}};
  Leg& leg = course.legs.front();
  for (const Stance& end : ends) {
    const Curves curves = driver.steering.join(start_, end, leg.price);
    if (curves.size == 0) continue;
    leg = {start_, curves.entries[0].curve, curves.entries[0].least_price};
    course.end = end;
  }
  if (leg.price == infinity || !driver.sweep.is_clear(start_, leg.curve.moves())) return std::nullopt;
  return course;
}

// NOLINTBEGIN(*-unchecked-optional-access): `place_ends` has set them
bool Planning::step(VehiclePath& path) {
  if (stage_ == Stage::smoothing) {
    if (!smoother_->step()) return false;
    finish(smoother_->course(), path);
    return true;
  }
  const bool is_over = search_.step();
  path.expansions = earlier_expansions_ + search_.expansions();
  if (!is_over) return false;
  if (search_.status() != Status::found) {
    path.status = search_.status();
    return true;
  }
  smoother_.emplace(*driver_, *region_, search_.course());
  stage_ = Stage::smoothing;
  return false;
}

void Planning::finish(const Course& course, VehiclePath& path) const {
  path.status = Status::found;
  path.start = {start_.at.x, start_.at.y, given_start_.yaw};
  path.end = course.end.pose();
  if (given_goal_.yaw && course.end.yaw == region_->middle().yaw) path.end.yaw = *given_goal_.yaw;
  int gear = 0;
  for (const Leg& leg : course.legs) {
    Stance from = leg.from;
    for (const Move move : leg.curve.moves()) {
      if (path.motions.empty() || !continues(move_of(path.motions.back()), move))
        path.motions.push_back({.from = from.pose(), .is_reverse = move.gear() < 0});
      path.motions.back().length += std::abs(move.distance);
      path.motions.back().turn += move.turn;
      if (gear * move.gear() < 0) ++path.gear_changes;
      if (move.gear() != 0) gear = move.gear();
      from = from.after(move);
    }
  }
  if (!path.motions.empty()) path.motions.front().from = path.start;
  path.cost = static_cast<double>(path.gear_changes) * vehicle_.gear_cost;
  for (const Motion& motion : path.motions) {
    path.length += motion.length;
    path.cost += driver_->tariff.cost(Stance(motion.from), move_of(motion));
  }
}
// NOLINTEND(*-unchecked-optional-access)

}  // namespace taut::detail::driving
