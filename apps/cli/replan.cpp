#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <iterator>
#include <memory>
#include <span>
#include <sstream>
#include <string>
#include <vector>

#include "answer_writer.hpp"
#include "command.hpp"
#include "console.hpp"
#include "map_arguments.hpp"
#include "readers.hpp"
#include "search_arguments.hpp"
#include "taut/io.hpp"

namespace taut::cli {
namespace {

struct ReplanRequest {
  std::filesystem::path map;
  std::vector<Place> goals;
  MapArguments reading;
  SearchArguments search;
  AnswerFormat format{.points = true};
};

std::vector<Place> to_places(std::span<const std::string> words) {
  std::vector<Place> places;
  for (const std::string& word : words) places.push_back(to_place(word));
  return places;
}

/// One agent on a changing grid, which takes its orders as words.
class Journey {
 public:
  Journey(LoadedMap& map, const ReplanRequest& request)
      : grid_(map.grid),
        setup_(request.search.setup(map, request.goals)),
        format_(request.format),
        replanner_(map.grid, checked_goals(request.goals), setup_.options) {}

  void obey(const std::string& verb, std::span<const std::string> words) {
    if (verb == "from" && words.size() == 1) {
      plan(to_place(words[0]));
    } else if (verb == "set" && (words.size() == 2 || words.size() == 3)) {
      const float cost = to_cost(words.back());
      grid_.fill(area_between(to_places(words.first(words.size() - 1))), cost);
    } else if (verb == "unblock" && (words.size() == 1 || words.size() == 2)) {
      grid_.unblock(area_between(to_places(words)));
    } else if (verb == "to" && !words.empty()) {
      replanner_.set_goals(checked_goals(to_places(words)));
    } else if (verb == "avoid") {
      avoid(to_places(words));
    } else {
      throw UsageError(
          "expected `from X,Y`, `set X,Y [X,Y] COST`, `unblock X,Y [X,Y]`, `to X,Y ...` or `avoid [X,Y "
          "...]`");
    }
  }

 private:
  std::vector<Goal> checked_goals(std::span<const Place> places) {
    for (const Place& place : places) setup_.ruler.require_inside(place, "the goal");
    format_.names_goal = places.size() > 1;
    return setup_.goals(places);
  }

  void plan(const Place& place) {
    const Endpoint start = setup_.ruler.endpoint(place);
    const Stopwatch stopwatch;
    replanner_.find(start, answer_.path);
    answer_.micros = stopwatch.micros();
    throw_if_refused(answer_.path);
    std::string text;
    append_json(text, answer_, setup_, format_);
    print(text);
  }

  [[nodiscard]] Rect area_between(const std::vector<Place>& corners) const {
    const Cell a = setup_.ruler.cell(corners.front(), "the cell");
    const Cell b = setup_.ruler.cell(corners.back(), "the cell");
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x) + 1, std::abs(a.y - b.y) + 1};
  }

  void avoid(const std::vector<Place>& places) {
    std::vector<Cell> avoided;
    avoided.reserve(places.size());
    for (const Place& place : places) avoided.push_back(setup_.ruler.cell(place, "the avoided cell"));
    replanner_.set_avoid(avoided);
    setup_.options.avoid = std::move(avoided);
  }

  Grid& grid_;
  Setup setup_;
  AnswerFormat format_;
  Replanner replanner_;
  Answer answer_;
};

/// Without a byte-order mark or a comment.
std::vector<std::string> words_of(const std::string& line) {
  const std::size_t first = line.starts_with("\xEF\xBB\xBF") ? 3 : 0;
  std::istringstream text(line.substr(first, line.find('#') - first));
  return {std::istream_iterator<std::string>(text), {}};
}

int run_replan(const ReplanRequest& request) {
  LoadedMap map = request.reading.load(request.map);
  Journey journey(map, request);
  std::size_t number = 1;
  for (std::string line; std::getline(std::cin, line); ++number) {
    const std::vector<std::string> words = words_of(line);
    try {
      if (!words.empty()) journey.obey(lower_case(words[0]), std::span(words).subspan(1));
    } catch (const UsageError& error) {
      throw UsageError(fmt::format("line {}: {}", number, error.what()));
    }
  }
  return exit_success;
}

}  // namespace

Command replan_command() {
  const auto request = std::make_shared<ReplanRequest>();
  Command command{
      .name = "replan",
      .summary = "Keep a path up to date as moves and edits arrive on standard input",
      .examples = R"(  taut replan maps/harbor.txt --to 68,20 < drive.log
  printf 'from 2,2\nset 4,3 6,9 blocked\nfrom 3,3\n' | taut replan maps/harbor.txt --to 68,20

Input lines:
  from X,Y              Print the path from here, as one line of JSON
  set X,Y [X,Y] COST    Give a cell, or the rectangle between two, a cost or `blocked`
  unblock X,Y [X,Y]     Free the walls there, each at the cost that it had before
  to X,Y ...            Replace the goals
  avoid [X,Y ...]       Replace the avoided cells

Under --max-expansions, the next `from` goes on where the last one ran out.)",
      .arguments =
          {
              {"MAP", "", "The map at first; the file is never changed", read_file_name(request->map), true},
              {"--to", "X,Y", "A goal's column and row; repeat it for others", read_places(request->goals),
               true, true},
          },
      .run = [request] { return run_replan(*request); },
  };
  request->format.declare(command.arguments);
  request->search.declare(command.arguments);
  request->reading.declare(command.arguments);
  return command;
}

}  // namespace taut::cli
