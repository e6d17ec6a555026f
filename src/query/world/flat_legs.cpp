#include "query/world/flat_legs.hpp"

#include <algorithm>
#include <limits>

#include "search/clutter.hpp"
#include "world/sight/walker.hpp"

namespace taut::detail {
namespace {

constexpr double no_leg = std::numeric_limits<double>::infinity();

Endpoint stacked_endpoint(const Lattice& lattice, const Endpoint& end) {
  return end.position ? Endpoint::at(lattice.stacked(*end.position, end.floor))
                      : Endpoint(lattice.stacked(end.cell()));
}

/// Takes a path of one floor in stacked cells that is clear but for closed sides. It may err toward false.
bool crosses_no_closed_side(const AgentSurface& surface, const Options& agent, const Path& path) {
  const Structure& structure = surface.grid().structure;
  const int floor = structure.lattice().floor_of({0, path.first_cell.y});
  const auto local = [&](Point point) { return structure.lattice().stacked(point, -floor); };
  const auto local_cell = [&](Cell cell) { return structure.lattice().cell({cell.x, cell.y}); };
  const auto is_near = [&](Point from, Point to) {
    return std::max(agent.size, agent.size_y) > Structure::nearness ||
           structure.has_closed_side_near(from, to);
  };
  if (path.points.size() > 1 &&
      std::adjacent_find(path.points.begin(), path.points.end(), is_near) == path.points.end())
    return true;

  // A diagonal step must not touch the end of a thin wall, and no small disc does.
  const Options wider{.radius = std::max(agent.radius, path.moves == Moves::any ? 0 : 0.25),
                      .size = agent.size,
                      .size_y = agent.size_y};
  const SegmentWalker walker(*surface, structure, wider, floor);
  if (path.moves != Moves::any) {
    const auto is_crossing = [&](Point from, Point to) {
      return is_near(from, to) && walker.body_meets_side(local(from), local(to), true);
    };
    return !is_crossing(path.points.front(), path.points.front()) &&
           std::adjacent_find(path.points.begin(), path.points.end(), is_crossing) == path.points.end();
  }
  Footing footing = walker.start(local_cell(path.first_cell), local(path.points.front()));
  const bool is_clear = std::all_of(path.points.begin(), path.points.end(),
                                    [&](Point to) { return walker.follow(footing, local(to)); });
  // Along a thin wall, the cheaper ground may be on its other side.
  return is_clear && walker.is_body_clear(footing.at, footing.at) &&
         walker.can_end_in(footing, local_cell(path.last_cell)) && footing.cost <= path.cost * (1 + 1e-6);
}

}  // namespace

bool FlatLegs::suits(const AgentSurface& surface, const Request& request) {
  const GridState& grid = surface.grid();
  const Options& options = request.options;
  const Lattice& lattice = grid.lattice();
  const Goal& goal = request.goals.front();
  if (options.algorithm != Algorithm::automatic || options.textbook || has_rules(options) ||
      lattice.is_hex() || lattice.wrap != Wrap::none || request.goals.size() != 1 || goal.is_region() ||
      grid.structure.enabled_link_count() > most_links || !lattice.contains(request.start) ||
      !lattice.contains(goal.at))
    return false;
  // Among many corners one search by jumps through the links beats several legs, and so it does where detours
  // are long.
  constexpr std::size_t few_corners = 256;
  const auto prefers_jumps = [&] {
    return options.moves != Moves::any && surface->is_uniform() && surface->corner_count() > few_corners &&
           !has_too_many_specks_to_jump(*surface);
  };
  if (grid.structure.enabled_link_count() != 0 &&
      (prefers_jumps() || is_maze(*surface) || has_narrow_passages(*surface)))
    return false;
  // A path meets about `closed sides * length / cells` of them, and those of one wall together.
  const int length = std::abs(goal.at.x - request.start.x) + std::abs(goal.at.y - request.start.y) + 8;
  return std::uint64_t{grid.structure.closed_side_count()} * static_cast<std::uint64_t>(length) <=
         4 * std::uint64_t{lattice.cell_count()};
}

void FlatLegs::begin(const AgentSurface& surface, const Request& request) {
  lattice_ = surface.grid().lattice();
  moves_ = request.options.moves;
  least_cost_ = surface->cost_range().least * surface->cost_unit();
  observer_ = request.options.observer;
  searched_count_ = 0;
  searches_allowed_ = most_searches;
  is_searching_ = false;
  arcs_.clear();
  arcs_.push_back({request.goals.front().at, request.start});
  const std::span<const Link> links = surface.grid().structure.links();
  for (std::size_t number = 0; number < links.size(); ++number) {
    const Link& link = links[number];
    if (!link.is_enabled || !surface->is_free(lattice_.stacked(link.from)) ||
        !surface->is_free(lattice_.stacked(link.to)))
      continue;
    arcs_.push_back({link.from, link.to, link.cost, number});
    if (!link.is_one_way) arcs_.push_back({link.to, link.from, link.cost, number});
  }
}

bool FlatLegs::search(const AgentSurface& surface, const Request& request, std::uint64_t& budget) {
  for (;;) {
    if (is_searching_) {
      auto& [leg, path] = searched_[searched_count_ - 1];
      if (!run_.search(*surface, budget, path.points)) return false;
      run_.finish(*surface, path);
      // Where detours are long, open ground says little, and leg after leg would be searched in vain.
      if (path.cost > 1.6 * least_cost_of(leg) + 16 * least_cost_) searches_allowed_ = 0;
    }
    if (!choose_route()) return true;
    const auto is_unknown = [&](Leg leg) { return path_of(leg) == nullptr; };
    const auto unknown = std::find_if(route_.rbegin(), route_.rend(), is_unknown);
    if (unknown == route_.rend()) return true;
    if (searched_count_ >= searches_allowed_) {
      route_.clear();
      return true;
    }
    is_searching_ = begin_leg(surface, request.options, *unknown);
  }
}

bool FlatLegs::begin_leg(const AgentSurface& surface, const Options& options, Leg leg) {
  SearchedLeg& searched = searched_[searched_count_++];
  searched.leg = leg;
  const Endpoint start = stacked_endpoint(lattice_, arcs_[leg.after].to);
  const Goal goal{stacked_endpoint(lattice_, arcs_[leg.before].from)};
  const Request request{start, {&goal, 1}, options};
  if (!QueryRun::accept(request, searched.path) || !run_.set_up(surface, request, searched.path) ||
      searched.path.snapped)
    return false;
  if (observer_ != nullptr) run_.problem().observer = this;
  return true;
}

double FlatLegs::least_cost_of(Leg leg) const {
  const Endpoint& from = arcs_[leg.after].to;
  const Endpoint& to = arcs_[leg.before].from;
  if (from.floor != to.floor) return no_leg;
  const double dx = std::abs(to.x - from.x);
  const double dy = std::abs(to.y - from.y);
  const double length = moves_ == Moves::any ? length_of(dx, dy)
                        : moves_ == Moves::four
                            ? dx + dy
                            : std::max(dx, dy) + (std::numbers::sqrt2 - 1) * std::min(dx, dy);
  return least_cost_ * (from.position || to.position ? std::max(0.0, length - 4) : length);
}

const Path* FlatLegs::path_of(Leg leg) const {
  for (std::size_t i = 0; i < searched_count_; ++i) {
    if (searched_[i].leg == leg) return &searched_[i].path;
  }
  return nullptr;
}

/// Dijkstra's algorithm over the arcs. It says whether there is a route.
bool FlatLegs::choose_route() {
  struct Label {
    double g = no_leg;  // at the arc's end
    std::size_t after = 0;
    bool is_closed = false;
  };
  std::array<Label, 2 * most_links + 1> labels;
  for (std::size_t arc = 0, round = 0; round == 0 || arc != 0; ++round) {
    const double g = round == 0 ? 0 : labels[arc].g;
    labels[arc].is_closed = round != 0;
    std::size_t least = 0;
    for (std::size_t next = 0; next < arcs_.size(); ++next) {
      if (labels[next].is_closed) continue;
      // Only a route that is cheaper beyond rounding replaces one that has been searched.
      double cost = least_cost_of({arc, next}) * (1 + 1e-12);
      if (const Path* const path = path_of({arc, next}))
        cost = path->status == Status::found && !path->snapped ? path->cost : no_leg;
      if (g + cost + arcs_[next].cost < labels[next].g) labels[next] = {g + cost + arcs_[next].cost, arc};
      if (labels[next].g < labels[least].g) least = next;
    }
    arc = least;
  }
  route_.clear();
  if (labels[0].g == no_leg) return false;
  for (std::size_t arc = 0; route_.empty() || arc != 0; arc = labels[arc].after)
    route_.push_back({labels[arc].after, arc});
  std::reverse(route_.begin(), route_.end());
  return true;
}

bool FlatLegs::answer(const AgentSurface& surface, const Options& options, Path& path) const {
  const auto is_clear = [&](Leg leg) { return crosses_no_closed_side(surface, options, *path_of(leg)); };
  if (route_.empty() ||
      (surface.grid().structure.has_closed_sides() && !std::all_of(route_.begin(), route_.end(), is_clear)))
    return false;
  path.status = Status::found;
  path.optimal = true;
  for (const Leg leg : route_) {
    const Path& part = *path_of(leg);
    const Arc& arc = arcs_[leg.after];
    if (leg.after == 0) {
      path.algorithm = part.algorithm;
      path.first_cell = lattice_.cell({part.first_cell.x, part.first_cell.y});
    } else {
      path.links.push_back({path.points.size() - 1, arc.link});
    }
    for (const Point point : part.points) path.points.push_back(lattice_.stacked(point, -arc.to.floor));
    if (lattice_.floors > 1) path.floors.resize(path.points.size(), arc.to.floor);
    path.last_cell = lattice_.cell({part.last_cell.x, part.last_cell.y});
    path.length += part.length;
    path.cost += arc.cost + part.cost;
    path.optimal &= part.optimal;
  }
  return true;
}

void FlatLegs::on_event(const Event& event) {
  const int floor = arcs_[searched_[searched_count_ - 1].leg.after].to.floor;
  observer_->on_event({event.kind, lattice_.stacked(event.at, -floor), lattice_.stacked(event.from, -floor),
                       event.g, event.h, event.f, floor, floor});
}

}  // namespace taut::detail
