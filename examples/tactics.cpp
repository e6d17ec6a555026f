// A small tactics game: raiders storm a keep of two floors. The computer plays both sides. With the argument
// `play` you move the raiders, until the input ends. A unit moves, and then attacks whoever is in range.

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <iostream>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <taut/taut.hpp>
#include <vector>

namespace {

struct Unit {
  char letter;  // K is a knight and A an archer; the guards are in lower case
  taut::Cell at;
  int health;
  double range;
  bool has_fled = false;

  [[nodiscard]] bool is_raider() const { return std::isupper(letter) != 0; }
};

constexpr double movement_points = 4;
constexpr int last_round = 40;

taut::Grid build_keep() {
  const std::array floors{*taut::parse_map("..33........\n"
                                           "...3....#...\n"
                                           "............\n"
                                           "............\n"
                                           ".3......#...\n"
                                           ".33.........\n"),
                          *taut::parse_map("######......\n"
                                           "######..#...\n"
                                           "######......\n"
                                           "######......\n"
                                           "######..#...\n"
                                           "######......\n")};
  taut::Grid keep = taut::Grid::from_floors(floors);
  for (const int y : {0, 1, 2, 4}) keep.set_side({5, y}, taut::Compass::e, taut::Passage::wall);
  keep.set_side({5, 5}, taut::Compass::e, taut::Passage::in);  // a sally port
  keep.set_height({3, 4}, 1);                                  // a ramp
  keep.set_height({4, 4}, 2);                                  // and the mound that it leads to
  keep.add_link({.from = {11, 0, 0}, .to = {11, 0, 1}, .cost = 2});
  return keep;
}

std::ostream& operator<<(std::ostream& out, taut::Cell cell) {
  return out << cell.x << ' ' << cell.y << ' ' << cell.floor;
}

class Battle {
 public:
  /// Plays to the end.
  void run(bool has_player) {
    draw({});
    for (int round = 1; round <= last_round; ++round) {
      for (Unit& unit : units_) {
        if (unit.health == 0) continue;
        take_turn(unit, has_player && unit.is_raider());
        if (!targets_of(unit).empty()) continue;
        draw({});
        std::cout << (unit.is_raider() ? "The raid" : "The guard") << " wins in round " << round << ".\n";
        return;
      }
    }
    std::cout << "Night falls on a draw.\n";
  }

 private:
  void take_turn(Unit& unit, bool is_played) {
    const taut::Options rules = rules_for(unit);
    const taut::Field reach(keep_, unit.at, rules, movement_points, taut::Flow::outward);
    std::optional<taut::Cell> chosen = is_played ? ask(unit, reach) : std::nullopt;
    if (!chosen) chosen = last_in_reach(plan(unit, rules), rules, reach).value_or(unit.at);

    if (!reach.path(*chosen).links.empty()) std::cout << unit.letter << " takes the stairs\n";
    if (*chosen != unit.at) std::cout << unit.letter << " moves to " << *chosen << '\n';
    unit.at = *chosen;
    attack(unit);
  }

  /// Tabletop rules: nobody passes through another unit, and a move ends beside an enemy.
  [[nodiscard]] taut::Options rules_for(const Unit& unit) const {
    taut::Options rules{.diagonal = taut::alternating,
                        .pay = taut::Pay::enter,
                        .max_step = {1, 2},
                        .climb_cost = 1,
                        .ties = taut::Ties::straight};
    for (const Unit& other : units_) {
      if (other.health == 0 || &other == &unit) continue;
      rules.avoid.push_back(other.at);
      if (other.is_raider() == unit.is_raider()) continue;
      for (const auto side : {taut::Compass::e, taut::Compass::s, taut::Compass::w, taut::Compass::n}) {
        const std::optional<taut::Cell> beside = keep_.neighbor(other.at, side);
        if (beside && keep_.side(other.at, side) == taut::Passage::open) rules.stop.push_back(*beside);
      }
    }
    return rules;
  }

  /// The places from which the unit can strike. A weak enemy is worth a longer walk.
  [[nodiscard]] std::vector<taut::Goal> targets_of(const Unit& unit) const {
    std::vector<taut::Goal> targets;
    for (const Unit& other : units_) {
      if (other.health == 0 || other.is_raider() == unit.is_raider()) continue;
      targets.push_back({.at = other.at, .within = unit.range, .in_sight = true, .cost = 0.5 * other.health});
    }
    return targets;
  }

  /// The whole way, however many turns it takes. A unit loses its nerve once, when it is about to fall.
  taut::Path plan(Unit& unit, taut::Options rules) {
    if (unit.health > 1 || unit.has_fled) {
      rules.nearest = true;
      return planner_.find_cheapest(unit.at, targets_of(unit), rules);
    }
    unit.has_fled = true;
    std::cout << unit.letter << " flees\n";
    std::vector<taut::Goal> enemies;
    for (const taut::Goal& target : targets_of(unit)) enemies.push_back({target.at});
    const taut::Field threat(keep_, enemies, {}, taut::Field::unreached, taut::Flow::outward);
    taut::Field safety;
    safety.compute_from(keep_, threat.costs(), -1.6, rules);
    return safety.path(unit.at);
  }

  [[nodiscard]] std::optional<taut::Cell> last_in_reach(const taut::Path& way, const taut::Options& rules,
                                                        const taut::Field& reach) const {
    std::optional<taut::Cell> last;
    for (const taut::Cell cell : taut::cells(keep_, way, rules)) {
      if (reach.cost(cell) <= movement_points) last = cell;
    }
    return last;
  }

  [[nodiscard]] std::optional<taut::Cell> ask(const Unit& unit, const taut::Field& reach) const {
    if (!std::cin) return std::nullopt;
    draw(reach);
    std::cout << "Move " << unit.letter << " from " << unit.at << " to (x y floor): ";
    for (std::string line; std::getline(std::cin, line);) {
      taut::Cell cell;
      std::istringstream words(line);
      if (words >> cell.x >> cell.y >> cell.floor && reach.cost(cell) <= movement_points) return cell;
      std::cout << "Name a marked cell, or the unit's own: ";
    }
    return std::nullopt;
  }

  void attack(const Unit& unit) {
    Unit* weakest = nullptr;
    for (Unit& other : units_) {
      if (other.health == 0 || other.is_raider() == unit.is_raider()) continue;
      const bool is_near = std::hypot(other.at.x - unit.at.x, other.at.y - unit.at.y) <= unit.range;
      if (!is_near || !taut::line_of_sight(keep_, unit.at, other.at)) continue;
      if (weakest == nullptr || other.health < weakest->health) weakest = &other;
    }
    if (weakest == nullptr) return;
    --weakest->health;
    std::cout << unit.letter << (weakest->health == 0 ? " defeats " : " hits ") << weakest->letter << '\n';
  }

  [[nodiscard]] char symbol_of(taut::Cell cell, const taut::Field& reach) const {
    for (const Unit& unit : units_) {
      if (unit.health > 0 && unit.at == cell) return unit.letter;
    }
    if (!keep_.is_free(cell)) return '#';
    if (reach.cost(cell) <= movement_points) return '*';
    if (cell == keep_.links().front().from || cell == keep_.links().front().to) return '=';
    if (keep_.height_at(cell) > 0) return '^';
    return keep_.cost(cell) > 1 ? '~' : '.';
  }

  /// The floors side by side. Between two cells, | is a fence and < a side that only lets westward.
  void draw(const taut::Field& reach) const {
    constexpr std::string_view by_passage = " <>|";
    for (int y = 0; y < keep_.height(); ++y) {
      for (int floor = 0; floor < keep_.floors(); ++floor) {
        std::cout << "  " << y << "  ";
        for (taut::Cell cell{0, y, floor}; cell.x < keep_.width(); ++cell.x)
          std::cout << symbol_of(cell, reach)
                    << by_passage[static_cast<int>(keep_.side(cell, taut::Compass::e))];
      }
      std::cout << '\n';
    }
  }

  taut::Grid keep_ = build_keep();
  taut::Planner planner_{keep_};
  std::array<Unit, 4> units_{
      {{'K', {0, 2}, 7, 1}, {'k', {9, 3}, 4, 1}, {'A', {0, 3}, 4, 4}, {'a', {7, 2, 1}, 3, 4}}};
};

}  // namespace

int main(int count, char** arguments) { Battle().run(count > 1 && std::string_view(arguments[1]) == "play"); }
