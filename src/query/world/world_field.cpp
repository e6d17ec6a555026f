#include "query/world/world_field.hpp"

#include <algorithm>
#include <cmath>

#include "query/world/goal_cells.hpp"
#include "query/world/value_seeds.hpp"
#include "search/cancelable.hpp"

namespace taut::detail {
namespace {

constexpr std::uint64_t entries_written_per_expansion = 4;

/// After edits have spoiled so many floods in a row, one call overruns its budget.
constexpr int most_restarts = 3;

}  // namespace

bool WorldField::advance(const Grid& grid, const FieldRequest& request, std::uint64_t budget) {
  if (budget == 0 || is_current(grid)) return is_current(grid);
  if (version_ != grid.version()) {
    if (stage_ != Stage::starting && stage_ != Stage::done) ++restarts_;
    stage_ = Stage::starting;
  }
  if (restarts_ >= most_restarts) budget = unlimited;
  const std::uint64_t granted = budget;
  AgentSurface surface(grid.state(), request.options, request.usage());
  problem_.options = &request.options;
  problem_.diagonal = request.options.diagonal.length;
  moves_ = moves_in_world(grid.state().lattice(), request.options);
  problem_.bind(surface.derive_all(), moves_);
  if (stage_ == Stage::starting) {
    version_ = grid.version();
    start(grid.state(), request);
  }
  const auto flood = [&](std::uint64_t& slice) { return engine_->advance(slice); };
  if (stage_ == Stage::flooding && advance_unless_canceled(request.options.cancel, budget, flood)) {
    clear_arrays(request.limit != Field::unreached);
    stage_ = Stage::writing;
  }
  if (stage_ == Stage::writing) {
    const std::uint32_t size = engine_->tree().size();
    const std::uint64_t pieces = std::min(budget, (size - written_) / entries_written_per_expansion + 1);
    const auto end = static_cast<std::uint32_t>(
        std::min<std::uint64_t>(size, written_ + pieces * entries_written_per_expansion));
    write(std::exchange(written_, end), end);
    budget -= pieces;
    if (end == size) {
      if (moves_ == Moves::any || lattice_.is_hex()) write_directions();
      if (problem_.keeps_ties())
        ways_ = StoredWays::copy_of(WaysToSeeds(problem_, engine_->tree()), engine_->tree());
      stage_ = Stage::done;
    }
  }
  work_ += granted - budget;
  if (stage_ == Stage::done) restarts_ = 0;
  return stage_ == Stage::done;
}

void WorldField::start(const GridState& grid, const FieldRequest& request) {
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
  stage_ = seeds.empty() ? Stage::done : Stage::flooding;
  if (seeds.empty()) return;
  const double most = (request.limit * limit_slack - least_value_) * world_unit;
  problem_.limit = std::nextafter(std::min(most, 1e300), Field::unreached);
  // A movement range in a new field would spend most of its time on memory as large as the map.
  constexpr double widest_range = 48;
  problem_.has_dense_storage =
      !is_sliced_ &&
      (request.values || most > widest_range * problem_.ground.least_cost() * world_unit || has_served_);
  has_served_ = true;
  engine_ = &engines_.engine_for(problem_);
  engine_->begin(problem_);
}

void WorldField::clear_arrays(bool is_limited) {
  Rect area{0, 0, lattice_.width, lattice_.height};
  if (is_limited) {
    area = {};
    for (const Reached& entry : engine_->tree().all()) {
      const Cell cell = lattice_.cell(entry.at.unpack());
      if (stands_for_cell(entry)) area = enclosing(area, {cell.x, cell.y, 1, 1});
    }
  }
  const std::size_t size = cells_in(area) * static_cast<std::size_t>(lattice_.floors);
  const bool has_directions = moves_ == Moves::any || lattice_.is_hex();
  arrays_.reserve(size, has_directions ? Moves::any : moves_);
  arrays_.area = area;
  std::fill_n(arrays_.costs.data(), size, Field::unreached);
  std::fill_n(arrays_.steps.data(), size, Field::no_step);
  std::fill_n(arrays_.sources.data(), size, Field::no_source);
  if (has_directions) std::fill_n(arrays_.directions.data(), size, Heading());
  if (places_.size() < size) places_ = ZeroedArray<std::uint32_t>(size);
  sources_.resize(engine_->tree().size());
  written_ = 0;
}

/// Of the states of a cell, an inward field shows the one in which an agent sets out there.
bool WorldField::stands_for_cell(const Reached& entry) const {
  const WorldSpace& space = problem_.space;
  return space.layers() == 1 || !problem_.is_reversed ||
         entry.state == space.start_at(space.cell_of(entry.state));
}

void WorldField::write(std::uint32_t first, std::uint32_t end) {
  const SearchTree& tree = engine_->tree();
  for (std::uint32_t place = first; place < end; ++place) {
    const Reached& entry = tree[place];
    sources_[place] =
        entry.arrival == as_seed ? static_cast<std::int32_t>(entry.parent) : sources_[entry.parent];
    if (!stands_for_cell(entry)) continue;
    const Vertex at = entry.at.unpack();
    const std::size_t index = index_of(at);
    const double cost = entry.g / world_unit + least_value_;
    if (cost >= arrays_.costs[index]) continue;
    const Direction side = entry.arrival == by_segment ? step_toward_source(at) : opposite(entry.arrival);
    arrays_.costs[index] = cost;
    arrays_.sources[index] = sources_[place];
    arrays_.steps[index] = entry.arrival == as_seed ? Field::at_source
                           : entry.arrival == by_link
                               ? Field::by_link
                               : static_cast<std::uint8_t>(lattice_.offset(lattice_.parity(at), side));
    places_[index] = place;
  }
}

/// The best step to a cell that is already written, so that steps never lead in a circle.
Direction WorldField::step_toward_source(Vertex at) const {
  std::pair<double, Direction> best{Field::unreached, east};
  problem_.space.for_each_edge(
      problem_.space.layout().id(at), !problem_.is_reversed, [&](const WorldSpace::Edge& edge) {
        const Cell cell = lattice_.cell(edge.at);
        if (edge.side != by_link && holds(arrays_.area, cell))
          best = std::min(best, {arrays_.costs[index_of(edge.at)] + edge.cost / world_unit, edge.side});
      });
  return best.second;
}

void WorldField::write_directions() {
  const SearchTree& tree = engine_->tree();
  for (std::uint32_t place = 0; place < tree.size(); ++place) {
    const Reached& entry = tree[place];
    const Vertex at = entry.at.unpack();
    if (entry.arrival == as_seed || entry.arrival == by_link || !stands_for_cell(entry) ||
        places_[index_of(at)] != place)
      continue;
    const Vertex toward = entry.arrival == by_segment ? tree[entry.parent].at.unpack()
                                                      : lattice_.beside(at, opposite(entry.arrival));
    const Point from = lattice_.center({at.x, at.y});
    const Point to = lattice_.center({toward.x, toward.y});
    const double length = entry.arrival == by_segment ? distance(from, to) : 1;
    arrays_.directions[index_of(at)] = {static_cast<float>((to.x - from.x) / length),
                                        static_cast<float>((to.y - from.y) / length)};
  }
}

Cell WorldField::beyond_link(Cell cell) const {
  return lattice_.cell(engine_->tree()[engine_->tree()[place_of(lattice_.vertex(cell))].parent].at.unpack());
}

void WorldField::trace(Cell cell, Path& path) const {
  const Vertex at = lattice_.vertex(cell);
  const SearchTree& tree = engine_->tree();
  WorldRoute route;
  std::vector<std::uint32_t> scratch;
  if (tie_rule_.ties == Ties::any || !break_ties_at(at, route))
    tree.trace(lattice_, moves_, problem_.is_reversed, place_of(at), route, scratch);
  route.write(lattice_, path);
  const Place& seed =
      *problem_.seeds.find(problem_.space.layout().id(problem_.is_reversed ? route.end() : route.start()));
  path.goal = seed.number;
  path.cost = (tree[place_of(at)].g - seed.price) / world_unit;
  path.optimal = moves_ != Moves::any;
}

bool WorldField::break_ties_at(Vertex at, WorldRoute& route) const {
  const SearchTree& tree = engine_->tree();
  const Reached& own = tree[place_of(at)];
  if (problem_.is_reversed)
    return break_ties(ways_, lattice_, tie_rule_.ties,
                      {own.state, own.at, static_cast<Direction>(tie_rule_.heading), 0}, route);
  // The general search closes states by g, so the others of this cell that are as cheap follow.
  std::vector<Reached> ends{own};
  const double most = own.g * (1 + tie_tolerance);
  for (std::uint32_t place = place_of(at) + 1;
       problem_.space.layers() != 1 && place < tree.size() && tree[place].g <= most; ++place) {
    if (tree[place].at.unpack() == at) ends.push_back(tree[place]);
  }
  return break_ties_toward(ways_, ends, lattice_, tie_rule_, route);
}

}  // namespace taut::detail
