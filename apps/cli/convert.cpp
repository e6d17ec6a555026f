#include <fmt/core.h>

#include <cmath>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "command.hpp"
#include "console.hpp"
#include "map_arguments.hpp"
#include "places.hpp"
#include "readers.hpp"
#include "taut/io.hpp"
#include "taut/maps/formats.hpp"

namespace taut::cli {
namespace {

struct ConvertRequest {
  std::filesystem::path in;
  std::filesystem::path out;
  MapArguments reading;
  std::optional<double> resolution;
  std::optional<Pose> origin;
};

Reader read_origin(std::optional<Pose>& origin) {
  return [&origin](const std::string& text) {
    std::vector<double> numbers;
    for (const std::string& item : split_at_commas(text))
      numbers.push_back(to_number<double>(item).value_or(NAN));
    if (numbers.size() == 2) numbers.push_back(0);
    if (numbers.size() != 3 || !std::isfinite(numbers[0] + numbers[1] + numbers[2]))
      throw expected("a position and perhaps a heading, such as -10,-10 or -10,-10,1.57", text);
    origin = {numbers[0], numbers[1], numbers[2]};
  };
}

bool is_image(const std::filesystem::path& file) {
  const Result<MapFormat> format = map_format_of("", lower_extension(file));
  return format && *format == MapFormat::image;
}

void place_in_the_world(const ConvertRequest& request, LoadedMap& map) {
  if (!request.resolution && !request.origin) return;
  const std::string extension = lower_extension(request.out);
  if (extension != ".yaml" && extension != ".yml" && extension != ".json")
    throw UsageError(
        "--resolution and --origin are for a ROS map or a world file: write a .yaml or .json file");
  if (request.resolution == 0) throw UsageError("--resolution must be above 0");
  const Frame old = map.frame.value_or(Frame{});
  map.frame = {request.resolution.value_or(old.resolution), request.origin.value_or(old.origin),
               map.grid.height()};
}

int run_convert(const ConvertRequest& request) {
  // --gray-costs is about whichever of the two files are images.
  MapArguments reading = request.reading;
  const SaveOptions saving{.image_as_costs = reading.options.image.as_costs && is_image(request.out)};
  if (saving.image_as_costs && !is_image(request.in)) reading.options.image.as_costs = false;

  LoadedMap map = reading.load(request.in, {request.out});
  place_in_the_world(request, map);
  const std::vector<std::string> notes = save_map(map, request.out, saving);
  const CellCounts counts = count_cells(map.grid);
  fmt::print(stderr, "Wrote {}: {}×{} cells{}, {} free, {} blocked, {} unknown\n", request.out.string(),
             map.grid.width(), map.grid.height(), floors_text(map.grid), count_text(counts.free),
             count_text(counts.blocked), count_text(counts.unknown));
  print_notes(notes);
  return exit_success;
}

}  // namespace

Command convert_command() {
  const auto request = std::make_shared<ConvertRequest>();
  Command command{
      .name = "convert",
      .summary = "Write a map in another format",
      .examples = R"(  taut convert maps/harbor.txt harbor.npy
  taut convert maps/harbor.txt harbor.png --gray-costs
  taut convert maps/harbor.txt harbor.yaml --resolution 0.05 --origin -1.8,-0.6)",
      .arguments =
          {
              {"IN", "", map_help, read_file_name(request->in), true},
              {"OUT", "",
               "A name that ends in .json (a world file), .map, .txt, .csv, .npy, .png, .pgm or .yaml (ROS)",
               read_file_name(request->out), true},
              {"--resolution", "M", "The frame: meters a cell", read_amount(request->resolution)},
              {"--origin", "X,Y[,YAW]", "The frame: the lower left corner, in meters and radians",
               read_origin(request->origin)},
          },
      .run = [request] { return run_convert(*request); },
  };
  request->reading.declare(command.arguments);
  return command;
}

}  // namespace taut::cli
