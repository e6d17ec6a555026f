#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "console.hpp"
#include "queries.hpp"
#include "taut/io/vehicle_results.hpp"
#include "taut/names.hpp"
#include "vehicle_commands.hpp"

namespace taut::cli {

int run_vehicle_batch(const VehicleBatchRequest& request, const LoadedMap& map) {
  const Setup setup = request.search.setup(map);
  const Vehicle vehicle = request.vehicle.vehicle(setup, request.search);
  const VehicleQueryList list = load_vehicle_queries(request.queries, setup.ruler.units());
  const std::size_t count = list.given.size();
  const unsigned threads = threads_for(count, request.threads);
  const Stopwatch stopwatch;
  VehicleBatch batch(map.grid, vehicle, setup.options, threads);
  batch.warm_up();
  const double ready = stopwatch.micros();

  VehicleResultFields fields{request.format.points, setup.options.snap};
  if (request.csv) print(vehicle_csv_header(list, fields));
  std::array<std::size_t, names<Status>.size()> by_status{};
  double micros = 0;
  ProgressBar bar(count);
  for (std::size_t done = 0; done < count;) {
    std::vector<VehicleQuery> block;
    for (std::size_t i = done; i < count && block.size() < std::size_t{128} * threads; ++i)
      block.push_back(request.vehicle.query(setup, list.given[i]));
    std::vector<VehicleAnswer> answers = batch.solve(block);
    bar.hide();
    for (VehicleAnswer& answer : answers) {
      ++by_status[static_cast<std::size_t>(answer.path.status)];
      micros += answer.micros;
      answer.path = in_users_units(setup.ruler, std::move(answer.path));
      const VehiclePoses along = poses_of(answer.path, request.format.pose_spacing.value_or(0));
      fields.poses = request.format.pose_spacing ? &along : nullptr;
      std::string line;
      request.csv ? append_vehicle_csv(line, list, done, answer, fields)
                  : append_vehicle_json(line, answer, fields);
      print(line);
      ++done;
    }
    if (const Batch::Progress show = bar.follow()) show(done);
  }
  bar.hide();
  fmt::print(stderr, "{}\nSet-up {}, solving {} on {} thread{}; {} a query\n", outcomes_text(by_status),
             duration_text(ready), duration_text(stopwatch.micros() - ready), threads,
             threads == 1 ? "" : "s",
             duration_text(micros / static_cast<double>(std::max<std::size_t>(count, 1))));
  return exit_success;
}

}  // namespace taut::cli
