// The quickest drive between named places, and a check of the estimate that guides it.

#include <cmath>
#include <iostream>
#include <map>
#include <string>
#include <taut/graph.hpp>
#include <taut/graph_check.hpp>
#include <vector>

namespace {

struct Road {
  std::string to;
  double minutes;
};

struct Place {
  double east_km;
  double north_km;
  std::vector<Road> roads;
};

}  // namespace

int main() {
  const std::map<std::string, Place> places{
      {"Mill", {0, 0, {{"Market", 15}, {"Quarry Hill", 12}}}},
      {"Market", {15, 0, {{"Mill", 15}, {"Harbor", 15}}}},
      {"Quarry Hill", {12, 16, {{"Mill", 12}, {"Harbor", 14}}}},
      {"Harbor", {30, 0, {{"Market", 15}, {"Quarry Hill", 14}}}},
  };
  const std::string start = "Mill";
  const std::string goal = "Harbor";
  const auto roads = [&](const std::string& name) -> const auto& { return places.at(name).roads; };
  const auto minutes_at = [&](double km_an_hour) {
    return [&, km_an_hour](const std::string& name) {
      const Place& here = places.at(name);
      const Place& there = places.at(goal);
      return 60 * std::hypot(there.east_km - here.east_km, there.north_km - here.north_km) / km_an_hour;
    };
  };

  const auto route = taut::graph::astar(start, goal, roads, minutes_at(120));
  for (const std::string& name : route.nodes) std::cout << name << (name == goal ? ": " : ", ");
  std::cout << route.cost << " minutes\n";

  // An estimate must assume the speed of the fastest road. This one does not.
  for (const auto& fault : taut::graph::check_estimate(start, goal, roads, minutes_at(60)).overestimates) {
    std::cout << "60 km/h overestimates at " << fault.node << ": " << fault.estimate
              << " minutes for a drive of " << fault.cost << '\n';
  }
}
