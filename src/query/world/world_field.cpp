#include "query/world/world_field.hpp"

#include <algorithm>
#include <cmath>

#include "query/world/goal_cells.hpp"
#include "query/world/value_seeds.hpp"
#include "search/cancelable.hpp"
#include "taut/geometry.hpp"

namespace taut::detail {
namespace {

constexpr std::uint64_t entries_written_per_expansion = 4;

/// After edits have spoiled so many floods in a row, one call overruns its budget.
constexpr int most_restarts = 3;

}  // namespace

bool WorldField::advance(const Grid& grid, const FieldRequest& request, std::uint64_t budget) {
  if (budget == 0 || is_current(grid)) return is_current(grid);
  AgentSurface surface(grid.state(), request.options, request.usage());
  problem_.options = &request.options;
  problem_.diagonal = request.options.diagonal.length;
  moves_ = moves_in_world(grid.state().lattice(), request.options);
  problem_.bind(surface.derive_all(), moves_);
  if (std::exchange(version_, grid.version()) != grid.version() && stage_ != Stage::starting) {
    const bool was_done = std::exchange(stage_, Stage::starting) == Stage::done;
    restarts_ += was_done ? 0 : 1;
    if (was_done && begin_repair(grid.state(), request)) stage_ = Stage::repairing;
  }
  if (stage_ == Stage::starting) {
    if (moves_ == Moves::any) copy(grid, request.options);
    plant_seeds(grid.state(), request);
    begin_flood(request);
  }
  if (restarts_ >= most_restarts) budget = unlimited;
  const std::uint64_t granted = budget;
  work(request, budget);
  work_ += granted - budget;
  if (stage_ == Stage::done) restarts_ = 0;
  return stage_ == Stage::done;
}

void WorldField::copy(const Grid& grid, const Options& options) {
  const EditLog& edits = grid.state().surface.edits();
  if (!copy_ || copy_->version != grid.version() || !edits.is_at(copy_->mark))
    copy_ = {grid, {}, grid.version(), {}};
  copy_->agent = options;
  edits.move_to_now(copy_->mark);
}

void WorldField::plant_seeds(const GridState& grid, const FieldRequest& request) {
  const Options& options = request.options;
  lattice_ = grid.lattice();
  tie_rule_.ties = options.ties;
  tie_rule_.heading = options.heading;
  problem_.algorithm = moves_ == Moves::any ? Algorithm::lazy_theta : Algorithm::astar;
  problem_.is_strict = options.textbook;
  problem_.is_reversed = request.flow == Flow::inward;

  Places& seeds = problem_.seeds;
  seeds.clear();
  if (request.values) seed_from_values(*request.values, request.scale, problem_);
  for (std::uint32_t number = 0; number < request.sources.size(); ++number) {
    GoalCells(grid, problem_.ground, request.sources[number], options).for_each([&](Cell cell) {
      const Vertex at = lattice_.vertex(cell);
      seeds.add({problem_.space.layout().id(at), PackedVertex(at), number, request.sources[number].cost});
    });
  }
  least_value_ = seeds.price_from_least(world_unit);
  seeds.seal();
}

void WorldField::begin_flood(const FieldRequest& request) {
  stage_ = Stage::starting;
  if (is_sliced_) static_cast<void>(problem_.ground.for_each_edited(marks_, 0, true, [](Vertex) {}));
  if (!problem_.seeds.empty()) {
    const double most = (request.limit * limit_slack - least_value_) * world_unit;
    problem_.limit = std::nextafter(std::min(most, 1e300), Field::unreached);
    // A movement range in a new field would spend most of its time on memory as large as the map.
    constexpr double widest_range = 48;
    const bool is_wide = request.values || most > widest_range * problem_.ground.least_cost() * world_unit;
    problem_.has_dense_storage = !is_sliced_ && (std::exchange(has_served_, true) || is_wide);
    engine_ = &engines_.engine_for(problem_);
    engine_->begin(problem_);
  }
  stage_ = problem_.seeds.empty() ? Stage::done : Stage::flooding;
}

/// Each repair adds to the tree, so after many it floods again.
bool WorldField::begin_repair(const GridState& grid, const FieldRequest& request) {
  constexpr std::uint32_t least_allowance = 4096;
  if (problem_.seeds.empty() || moves_ == Moves::any || problem_.space.layers() != 1 ||
      problem_.keeps_ties() || request.limit != Field::unreached || grid.lattice() != lattice_ ||
      engine_->tree().size() > 2 * flooded_ + least_allowance)
    return false;
  const double old_least_value = least_value_;
  old_seeds_.assign(problem_.seeds.all().begin(), problem_.seeds.all().end());
  plant_seeds(grid, request);
  repair_work_left_ = flooded_ / 2 + least_allowance;
  return least_value_ == old_least_value &&
         std::equal(old_seeds_.begin(), old_seeds_.end(), problem_.seeds.all().begin(),
                    problem_.seeds.all().end()) &&
         repair_.begin(engine_->tree(), marks_);
}

void WorldField::work(const FieldRequest& request, std::uint64_t& budget) {
  const CancelCheck cancel = request.options.cancel;
  if (stage_ == Stage::repairing) {
    // Nothing tells beforehand how much a repair will change, so it gets half of what a flood took.
    const std::uint64_t granted = std::min(budget, repair_work_left_);
    std::uint64_t unspent = granted;
    if (advance_unless_canceled(cancel, unspent,
                                [&](std::uint64_t& slice) { return repair_.advance(slice); }))
      stage_ = Stage::done;
    budget -= granted - unspent;
    repair_work_left_ -= granted - unspent;
    if (stage_ != Stage::done && repair_work_left_ == 0) begin_flood(request);
  }
  if (stage_ == Stage::flooding && advance_unless_canceled(cancel, budget, [&](std::uint64_t& slice) {
        return engine_->advance(slice);
      })) {
    cells_.reset(problem_, engine_->tree(), request.limit != Field::unreached, least_value_);
    flooded_ = engine_->tree().size();
    written_ = 0;
    stage_ = Stage::writing;
  }
  if (stage_ == Stage::writing && write(budget)) {
    cells_.forget_heading_in_steps();
    if (problem_.keeps_ties())
      ways_ = StoredWays::copy_of(WaysToSeeds(problem_, engine_->tree()), engine_->tree());
    stage_ = Stage::done;
  }
}

/// Says whether all entries are written.
bool WorldField::write(std::uint64_t& budget) {
  const std::uint64_t pieces = std::min(budget, (flooded_ - written_) / entries_written_per_expansion + 1);
  const auto end = static_cast<std::uint32_t>(
      std::min<std::uint64_t>(flooded_, written_ + pieces * entries_written_per_expansion));
  cells_.write(std::exchange(written_, end), end);
  budget -= pieces;
  return end == flooded_;
}

Cell WorldField::beyond_link(Cell cell) const {
  return lattice_.cell(cells_.after_step(lattice_.vertex(cell)));
}

void WorldField::trace(Cell cell, Path& path) const {
  const Vertex at = lattice_.vertex(cell);
  const SearchTree& tree = engine_->tree();
  WorldRoute route;
  std::vector<std::uint32_t> scratch;
  if (tie_rule_.ties == Ties::any || !break_ties_at(at, route))
    tree.trace(lattice_, moves_, problem_.is_reversed, cells_.place_of(at), route, scratch);
  route.write(lattice_, path);
  const Place& seed =
      *problem_.seeds.find(problem_.space.layout().id(problem_.is_reversed ? route.end() : route.start()));
  path.goal = seed.number;
  path.cost = (tree[cells_.place_of(at)].g - seed.price) / world_unit;
  path.optimal = moves_ != Moves::any;
  if (moves_ == Moves::any) path = smooth(copy_->grid, path, copy_->agent);
}

bool WorldField::break_ties_at(Vertex at, WorldRoute& route) const {
  const SearchTree& tree = engine_->tree();
  const Reached& own = tree[cells_.place_of(at)];
  if (problem_.is_reversed)
    return break_ties(ways_, lattice_, tie_rule_.ties,
                      {own.state, own.at, static_cast<Direction>(tie_rule_.heading), 0}, route);
  // The general search closes states by g, so the others of this cell that are as cheap follow.
  std::vector<Reached> ends{own};
  const double most = own.g * (1 + tie_tolerance);
  for (std::uint32_t place = cells_.place_of(at) + 1;
       problem_.space.layers() != 1 && place < tree.size() && tree[place].g <= most; ++place) {
    if (tree[place].at.unpack() == at) ends.push_back(tree[place]);
  }
  return break_ties_toward(ways_, ends, lattice_, tie_rule_, route);
}

}  // namespace taut::detail
