// `tile_astar` for worlds. The tiles relax the steps, and this carries their gains over links and seams.

#include <algorithm>
#include <vector>

#include "search/clutter.hpp"
#include "search/tuned/tiles/tile_flood.hpp"
#include "taut/detail/node_ids.hpp"
#include "world/tuned/accelerator.hpp"

namespace taut::detail {
namespace {

/// Calls `visit(item, at)` for the items on the cells of an area. They are in order of `id_of(item)`.
template <class Item>
void for_each_in_area(std::span<const Item> items, const Layout& layout, Rect area, auto id_of, auto visit) {
  const auto first_from = [&](auto begin, Id id) {
    return std::partition_point(begin, items.end(), [&](const Item& item) { return id_of(item) < id; });
  };
  for (auto item = first_from(items.begin(), layout.id(area.x, area.y)); item != items.end();) {
    const Vertex at = layout.vertex(id_of(*item));
    if (at.y >= bottom_of(area)) return;
    if (at.x >= area.x && at.x < right_of(area)) {
      visit(*item++, at);
    } else {
      item = first_from(item, layout.id(area.x, at.x < area.x ? at.y : at.y + 1));
    }
  }
}

constexpr Rect area_of_tile(Vertex origin) { return {origin.x, origin.y, tile_side, tile_side}; }
constexpr Id id_of_place(const Place& place) { return place.id; }

/// A world's steps as tiles read them: by their offsets, also on hexes.
class WorldTileSteps final : public DirectedSteps {
 public:
  void bind(const WorldProblem& problem) {
    problem_ = &problem;
    problem.space.prices().describe(*this);
    const Lattice& lattice = problem.ground.lattice;
    for (unsigned parity = 0; parity < 2 && lattice.is_hex() && lattice.hex != hex_; ++parity) {
      for (Directions sides = 0; sides <= all_directions; ++sides) {
        offsets_[parity][sides] = 0;
        for (Directions left = sides; left != 0;)
          offsets_[parity][sides] |= only(lattice.offset(parity, take_first(left)));
      }
    }
    hex_ = lattice.hex;
  }

  void read_entries(Vertex origin, TileBytes& entries) const override {
    const Layout& layout = problem_->space.layout();
    const Lattice& lattice = problem_->ground.lattice;
    const Rect area = overlap(area_of_tile(origin), layout.bounds());
    for (int y = 0; y < area.height; ++y) {
      const std::uint16_t* const words =
          problem_->ground.steps->table(true) + layout.id(origin.x, origin.y + y);
      std::uint8_t* const row = entries[y].data();
      for (int x = 0; x < tile_side; ++x) row[x] = static_cast<std::uint8_t>(words[x]);
      if (!lattice.is_hex()) continue;
      const auto& even = offsets_[lattice.parity({origin.x, origin.y + y})];
      const auto& odd = offsets_[lattice.parity({origin.x + 1, origin.y + y})];
      for (int x = 0; x < tile_side; x += 2) {
        row[x] = even[row[x]];
        row[x + 1] = odd[row[x + 1]];
      }
    }
    for_each_in_area(problem_->space.stops().all(), layout, area, id_of_place,
                     [&](const Place& stop, Vertex at) {
                       for (Direction side = 0;
                            side < direction_count && stop.id != problem_->seeds.all().front().id; ++side) {
                         const Vertex next = at.step(side);
                         if (holds(area, {next.x, next.y}))
                           entries[next.y - origin.y][next.x - origin.x] &= ~only(opposite(side));
                       }
                     });
  }

 private:
  const WorldProblem* problem_ = nullptr;
  HexLayout hex_ = HexLayout::none;
  std::array<std::array<std::uint8_t, all_directions + 1>, 2> offsets_{};  // by parity and sides
};

class SweepingAStar final : public WorldEngine {
 public:
  [[nodiscard]] bool has_lost_way() const override { return best_goal_ && !goal(); }

 protected:
  void start() override {
    flood_.begin(problem().space.layout());
    leaps_.clear();
    leap_numbers_.clear();
    best_goal_.reset();
    best_cost_ = TileFlood::unreached;
    unpaid_ = 0;
    const Vertex seed = problem().seeds.all().front().at.unpack();
    lower({seed, seed, as_seed, 0});
    follow_leaps();
  }

  bool run(std::uint64_t& budget) override {
    bind();
    for (;;) {
      for (; unpaid_ != 0 && budget != 0; --budget) {
        if (--unpaid_, is_observed()) report_at(EventKind::expand, rows_[unpaid_]);
      }
      if (unpaid_ != 0) return false;
      if (!(flood_.least_f() < best_cost_ * (1 - tie_tolerance))) break;
      if (budget == 0) return false;
      take(flood_.expand([this](Vertex at) TAUT_INLINE_LAMBDA { return estimate(at); }));
    }
    if (best_goal_ && tree().size() == 0) build_tree(*best_goal_);
    return true;
  }

 private:
  /// A move that gives a vertex its g. The tiles know none but plain steps, so the others are kept.
  struct Leap {
    Vertex to;
    Vertex from;
    Direction side;
    double g;
  };

  void bind() {
    const Surface& surface = *problem().ground.surface;
    steps_.bind(problem());
    TileSteps steps;
    steps.layout = surface.layout();
    steps.costs = surface.is_uniform() ? nullptr : surface.costs();
    steps.least_cost = surface.cost_range().least;
    steps.directed = &steps_;
    flood_.bind(steps);
  }

  [[nodiscard]] TAUT_INLINE double estimate(Vertex at) const { return problem().distance(at); }
  [[nodiscard]] Id id_of(Vertex at) const { return problem().space.layout().id(at); }

  [[nodiscard]] bool may_leave(Vertex at) const {
    return problem().space.stops().find(id_of(at)) == nullptr ||
           id_of(at) == problem().seeds.all().front().id;
  }

  [[nodiscard]] double price(Vertex from, Vertex to, Direction side, const LinkTable::Arc* arc) const {
    return arc != nullptr ? arc->cost * world_unit
                          : problem().space.prices().step(id_of(from), id_of(to), side);
  }

  void take(const TileFlood::Gains& gains) {
    const WorldSteps& steps = *problem().ground.steps;
    const Layout& layout = steps.layout();
    const Rect area = overlap(area_of_tile(gains.origin), layout.bounds());
    const auto note_if_gained = [&](const auto& /*item*/, Vertex at) {
      if (has(gains.vertices[at.y - area.y], static_cast<Direction>(at.x - area.x))) gained_.push_back(at);
    };
    for_each_in_area(problem().goals.all(), layout, area, id_of_place, note_if_gained);
    for_each_in_area(
        steps.links(false).arcs(), layout, area, [](const LinkTable::Arc& arc) { return arc.from; },
        note_if_gained);
    if (has_seam(area)) {
      gains.for_each([&](Vertex at) {
        if ((steps.table(false)[id_of(at)] & WorldSteps::is_on_seam) != 0) gained_.push_back(at);
      });
    }
    if (is_observed()) report_openings(gains);
    follow_leaps();
    for (int y = 0; y < tile_side; ++y) {
      const std::uint32_t row = gains.vertices[y];
      if (row != 0) rows_[unpaid_++] = {area.x + std::countr_zero(row), area.y + y};
    }
  }

  [[nodiscard]] bool has_seam(Rect area) const {
    const Lattice& lattice = problem().ground.lattice;
    const int top = lattice.cell({0, area.y}).y;
    return (lattice.wraps_x() && (area.x == 0 || right_of(area) == lattice.width)) ||
           (lattice.wraps_y() && (top == 0 || top + area.height >= lattice.height));
  }

  void lower(const Leap& leap) {
    if (leap.g >= flood_.g(leap.to) * (1 - 0x1p-48)) return;
    flood_.add_source(leap.to, leap.g + estimate(leap.to), leap.g);
    const auto [number, is_new] = leap_numbers_.insert(id_of(leap.to));
    if (is_new) leaps_.emplace_back();
    leaps_[number] = leap;
    gained_.push_back(leap.to);
    if (is_observed()) report_at(EventKind::generate, leap.to);
  }

  /// Goes on from the vertices whose g fell, if they are goals or have links or seams.
  void follow_leaps() {
    while (!gained_.empty()) {
      const Vertex at = gained_.back();
      gained_.pop_back();
      const double g = flood_.g(at);
      if (const Place* const goal = problem().goals.find(id_of(at));
          goal != nullptr && g + goal->price < best_cost_) {
        best_cost_ = g + goal->price;
        best_goal_ = at;
      }
      if (!may_leave(at)) continue;
      problem().space.for_each_move(at, false, [&](Vertex next, Direction side, const LinkTable::Arc* arc) {
        if (arc != nullptr || problem().ground.lattice.beside(at, side) != next)
          lower({next, at, side, g + price(at, next, side, arc)});
      });
    }
  }

  /// How a vertex is best reached. Of equally cheap steps it takes `onward`, which makes the fewest turns.
  [[nodiscard]] std::optional<Leap> move_into(Vertex at, Direction onward) const {
    const double g = flood_.g(at);
    if (const std::optional<NodeId> number = leap_numbers_.find(id_of(at)); number && leaps_[*number].g == g)
      return leaps_[*number];
    const Lattice& lattice = problem().ground.lattice;
    std::optional<Leap> best;
    const auto consider = [&](Direction side) {
      const Vertex from = lattice.beside(at, opposite(side));
      if (!problem().space.layout().contains({from.x, from.y}) || flood_.g(from) >= g || !may_leave(from))
        return;
      const double total = flood_.g(from) + price(from, at, side, nullptr);
      if (!best || total < best->g) best = {at, from, side, total};
    };
    const Directions entries = problem().ground.steps->table(true)[id_of(at)] & all_directions;
    if (onward < by_link && has(entries, opposite(onward))) consider(onward);
    if (best && best->g <= g * (1 + 0x1p-50)) return best;
    for (Directions left = entries; left != 0;) consider(opposite(take_first(left)));
    return best;
  }

  /// Puts just the path in the tree, unless the way back is lost.
  void build_tree(Vertex last) {
    way_.clear();
    for (Leap move{last, last, by_link, 0}; move.side != as_seed; way_.push_back(move)) {
      const std::optional<Leap> before = move_into(move.from, move.side);
      if (!before) return;
      move = *before;
    }
    std::reverse(way_.begin(), way_.end());
    for (const Leap& move : way_) {
      const std::uint32_t place = tree().size();
      *tree().room_for(1) = {flood_.g(move.to),
                             PackedVertex(move.to),
                             id_of(move.to),
                             place == 0 ? 0 : place - 1,
                             static_cast<std::uint16_t>(move.side),
                             false,
                             false};
      tree().keep(1);
      if (move.side == by_link || move.to == last) admit(place);
    }
  }

  void report_at(EventKind kind, Vertex at) const {
    const std::optional<Leap> move = move_into(at, by_link);
    report(kind, at, move ? move->from : at, flood_.g(at), estimate(at));
  }

  /// Parents come before their children.
  TAUT_NOINLINE void report_openings(const TileFlood::Gains& gains) const {
    std::vector<std::pair<double, Id>> opened;
    gains.for_each([&](Vertex at) { opened.emplace_back(flood_.g(at), id_of(at)); });
    sort_by(opened, std::less());
    for (const auto& [g, id] : opened) report_at(EventKind::generate, problem().space.layout().vertex(id));
  }

  WorldTileSteps steps_;
  TileFlood flood_;
  NodeIds<Id> leap_numbers_;
  std::vector<Leap> leaps_;
  std::vector<Vertex> gained_;
  std::vector<Leap> way_;
  std::optional<Vertex> best_goal_;
  double best_cost_ = 0;
  std::size_t unpaid_ = 0;  // rows of the last tile, each of which counts as an expansion
  std::array<Vertex, tile_side> rows_{};
};

/// On equal costs a heuristic leads straight to the goal, unless thin walls or floors are in the way.
bool pays_to_sweep(const WorldProblem& problem) {
  const Surface& surface = *problem.ground.surface;
  const bool is_open =
      problem.space.prices().is_uniform() && problem.ground.lattice.floors == 1 &&
      (problem.ground.steps->has_few_rims() || !problem.ground.structure->has_closed_sides());
  constexpr double least_steps = 8;
  return !is_open && !has_narrow_passages(surface) &&
         (problem.metric.straight == 0 ||
          problem.distance(problem.seeds.all().front().at.unpack()) >= least_steps * problem.metric.straight);
}

}  // namespace

const WorldEngineType sweeping_astar{
    [](const WorldProblem& problem) {
      return may_accelerate(problem, Algorithm::astar) && problem.options->turn_cost == 0 &&
             !problem.is_flood() && !problem.keeps_ties() && problem.may_use_tiles && pays_to_sweep(problem);
    },
    [](const WorldProblem&) -> std::unique_ptr<WorldEngine> { return std::make_unique<SweepingAStar>(); }};

}  // namespace taut::detail
