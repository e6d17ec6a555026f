// bench_vehicles [MAP.yaml...]: times several vehicles between seeded random poses on each ROS map. Without a
// map it times the maneuvers that are hard for a search: tight slots, dead ends, and goals that are cut off.

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <exception>
#include <numbers>
#include <random>
#include <string>
#include <vector>

#include "stopwatch.hpp"
#include "taut/io.hpp"

namespace {

using namespace taut;

constexpr double pi = std::numbers::pi;
constexpr int trips_a_map = 40;

/// In meters.
struct Model {
  std::string name;
  Vehicle vehicle;
  double radius = 0;
  double wall_cost = 0;
};

const Model cart{"cart", {rectangle_footprint(0.9, 0.6), 1, 2}};
const Model forward_cart{"cart, forward only", {rectangle_footprint(0.9, 0.6), 1}};
const Model spinning_cart{"cart, turns on the spot", {rectangle_footprint(0.9, 0.6)}};
const Model forklift{"forklift", {{{1.6, 0.5}, {1.6, -0.5}, {-0.4, -0.5}, {-0.4, 0.5}}, 1.5, 1.5}};
const Model car{"car", {{{3.6, 0.9}, {3.6, -0.9}, {-0.9, -0.9}, {-0.9, 0.9}}, 4.5, 1.5}};
const Model forward_car{"car, forward only", {car.vehicle.footprint, 4.5}};

Options options_of(const Model& model, const Frame& frame) {
  return {.radius = frame.to_cells(model.radius),
          .wall_cost = model.wall_cost,
          .wall_range = frame.to_cells(0.5)};
}

struct Tally {
  void add(VehiclePlanner& planner, const Frame& frame, const Model& model, const VehicleQuery& query) {
    const Options options = options_of(model, frame);
    const Vehicle vehicle = to_plane(frame, model.vehicle);
    if (queries++ == 0) set_up = bench::micros_of([&] { planner.warm_up(vehicle, options); });
    VehiclePath path;
    const double time = bench::micros_of([&] {
      path = planner.find(to_plane(frame, query.start), to_plane(frame, query.goal), vehicle, options);
    });
    (path ? found : failed).push_back(time / 1000);
    cost += frame.to_meters(path.cost);
    gear_changes += static_cast<double>(path.gear_changes);
  }

  void print(const std::string& place, const Model& model) const {
    const auto times = [](const std::vector<double>& all) {
      double sum = 0;
      for (const double time : all) sum += time;
      return all.empty() ? " | "
                         : fmt::format("{:.2f} | {:.2f}", sum / static_cast<double>(all.size()),
                                       *std::max_element(all.begin(), all.end()));
    };
    const double paths = std::max(1.0, static_cast<double>(found.size()));
    fmt::print("| {} | {} | {} of {} | {} | {} | {:.2f} | {:.2f} | {:.0f} |\n", place, model.name,
               found.size(), queries, times(found), times(failed), cost / paths, gear_changes / paths,
               set_up / 1000);
    std::fflush(stdout);
  }

  int queries = 0;
  std::vector<double> found;
  std::vector<double> failed;
  double cost = 0;
  double gear_changes = 0;
  double set_up = 0;
};

void time_trips(const std::filesystem::path& file) {
  const LoadedMap map = load_map(file);
  const Frame frame = map.frame.value_or(Frame{0.05, {}, map.grid.height()});
  const std::vector<Model> models{cart,
                                  forward_cart,
                                  spinning_cart,
                                  {"cart, radius 0.4", {cart.vehicle.footprint, 0.4, 2}},
                                  {"cart, radius 3", {cart.vehicle.footprint, 3, 2}},
                                  {"cart, wall cost", {cart.vehicle.footprint, 1, 2, 0, 3}, 0, 2},
                                  {"disc", {{}, 0.5, 2}, 0.2},
                                  forklift,
                                  car};
  const std::vector<Trip> places = random_trips(map.grid, 100 * trips_a_map, 1);
  for (const Model& model : models) {
    std::mt19937 engine(1);
    VehiclePlanner judge(map.grid);
    std::vector<Pose> poses;
    for (const Trip& trip : places) {
      const Pose pose{trip.start.x + 0.5, trip.start.y + 0.5, static_cast<double>(engine() % 6283) / 1000};
      if (poses.size() < std::size_t{2} * trips_a_map &&
          judge.find(pose, pose, to_plane(frame, model.vehicle), options_of(model, frame)))
        poses.push_back(to_world(frame, pose));
    }
    VehiclePlanner planner(map.grid);
    Tally tally;
    for (std::size_t i = 1; i < poses.size(); i += 2)
      tally.add(planner, frame, model, {poses[i - 1], poses[i]});
    tally.print((file.parent_path().filename() / file.stem()).generic_string(), model);
  }
}

/// From x0, y0 to x1, y1, in meters.
struct Block {
  double x0, y0, x1, y1;
};

/// A yard of 40 by 30 m in cells of 5 cm.
void time_maneuver(const std::string& name, const std::vector<Block>& blocks, const Model& model,
                   const VehicleQuery& query) {
  Grid grid(800, 600);
  const Frame frame{0.05, {}, grid.height()};
  const auto cells = [&](double meters) { return static_cast<int>(std::lround(frame.to_cells(meters))); };
  for (const auto& [x0, y0, x1, y1] : blocks)
    grid.fill({cells(x0), grid.height() - cells(y1), cells(x1) - cells(x0), cells(y1) - cells(y0)}, blocked);
  VehiclePlanner planner(grid);
  Tally tally;
  for (int i = 0; i < 5; ++i) {
    VehicleQuery moved = query;
    moved.start.x += 0.37 * i;
    tally.add(planner, frame, model, moved);
  }
  tally.print(name, model);
}

void time_maneuvers() {
  for (const double slot : {7.0, 6.0, 5.5, 5.2}) {
    time_maneuver(fmt::format("Parallel slot of {} m", slot),
                  {{0, 0, 15, 2}, {15 + slot, 0, 40, 2}, {0, 6.5, 40, 30}}, car,
                  {{3, 4, 0}, {13.65 + slot / 2, 1.1, 0}});
  }
  time_maneuver("Bay of 2.3 m", {{0, 0, 20, 5}, {22.3, 0, 40, 5}, {0, 10, 40, 30}}, car,
                {{3, 7.5, 0}, {21.15, 1.2, pi / 2}});
  const auto aisle = [](double width) {
    return std::vector<Block>{{20, 0, 40, 15 - width / 2}, {20, 15 + width / 2, 40, 30}};
  };
  time_maneuver("Backing into an aisle", aisle(2.4), car, {{5, 5, 0}, {38, 15, pi}});
  time_maneuver("Turning around from an aisle", aisle(2.4), car, {{33, 15, 0}, {38, 15, pi}});
  time_maneuver("Turning in a street of 5.2 m", {{0, 5.2, 40, 30}}, car, {{15, 2, 0}, {20, 3, pi}});
  time_maneuver("No way out of an aisle", aisle(2.4), forward_car, {{33, 15, 0}, {5, 5, 0}});
  time_maneuver("No way into an aisle", aisle(2.4), forward_car, {{5, 5, 0}, {38, 15, pi}});
  time_maneuver("No room to turn", {{0, 4, 40, 30}}, car, {{15, 2, 0}, {20, 2, pi}});
  const auto door = [](double width) {
    return std::vector<Block>{{20, 0, 20.2, 22}, {20, 22 + width, 20.2, 30}};
  };
  for (const Model& model : {cart, forward_cart, spinning_cart})
    time_maneuver("Door of 0.65 m", door(0.65), model, {{5, 5, 0}, {35, 5, 0}});
  time_maneuver("Door of 0.6 m", door(0.6), {"cart, 0.61 m wide", {rectangle_footprint(0.9, 0.61), 1, 2}},
                {{5, 5, 0}, {35, 5, 0}});
  // The cart is narrower than the passage everywhere, but too long for its bend.
  const auto bend = [](double width) {
    return std::vector<Block>{
        {18, 0, 22, 15}, {20 + width, 15, 22, 17}, {18, 15 + width, 20, 30}, {20, 17 + width, 22, 30}};
  };
  time_maneuver("Bends of 0.9 m", bend(0.9), cart, {{5, 5, 0}, {35, 5, 0}});
  time_maneuver("Bends of 0.7 m", bend(0.7), cart, {{5, 5, 0}, {35, 5, 0}});
}

}  // namespace

int main(int count, char** words) try {
  fmt::print(
      "| Place | Vehicle | Found | Mean, ms | Worst | Without a path: mean | Worst | Cost | Changes of gear "
      "| "
      "Set-up, ms |\n");
  if (count == 1) time_maneuvers();
  for (int i = 1; i < count; ++i) time_trips(words[i]);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
