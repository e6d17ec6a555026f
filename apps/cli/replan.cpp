#include <fmt/core.h>

#include <filesystem>
#include <iostream>
#include <iterator>
#include <memory>
#include <optional>
#include <span>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "answer_writer.hpp"
#include "command.hpp"
#include "console.hpp"
#include "edits.hpp"
#include "field_output.hpp"
#include "map_arguments.hpp"
#include "readers.hpp"
#include "search_arguments.hpp"
#include "taut/io.hpp"

namespace taut::cli {
namespace {

struct ReplanRequest {
  std::filesystem::path map;
  std::vector<Target> goals;
  MapArguments reading;
  SearchArguments search;
  AnswerFormat format{.points = true};
  bool keeps_field = false;
};

std::vector<Target> to_targets(std::span<const std::string> words) {
  std::vector<Target> targets;
  for (const std::string& word : words) targets.push_back(to_target(word));
  return targets;
}

/// One agent on a changing grid, or with a field any number of them. It takes its orders as words.
class Journey {
 public:
  Journey(LoadedMap& map, const ReplanRequest& request)
      : map_(map),
        grid_(map.grid),
        keeps_field_(request.keeps_field),
        setup_(request.search.setup(map, places_of(request.goals))),
        format_(request.format) {
    read_goals(request.goals);
    if (request.keeps_field) {
      slice_ = std::exchange(setup_.options.max_expansions, unlimited);
      live_.emplace(grid_, goals_, setup_.options);
    } else {
      replanner_.emplace(grid_, goals_, setup_.options);
    }
  }

  void obey(const std::string& verb, std::span<const std::string> words) {
    if (verb == "from" && words.size() == 1) {
      plan(to_place(words[0]));
    } else if (verb == "to" && !words.empty()) {
      read_goals(to_targets(words));
      live_ ? live_->set_sources(goals_) : replanner_->set_goals(goals_);
    } else if (verb == "avoid") {
      avoid(words);
    } else if (verb == "write" && words.size() == 1) {
      write(words[0]);
    } else if (!apply_edit(grid_, setup_.ruler, verb, words)) {
      throw UsageError(fmt::format("expected `from X,Y`, {}, `to X,Y ...`, `avoid [X,Y ...]` or `write FILE`",
                                   edit_forms));
    }
  }

 private:
  void read_goals(std::span<const Target> targets) {
    for (const Target& target : targets) setup_.ruler.require_inside(target.place, "the goal");
    format_.names_goal = targets.size() > 1;
    goals_ = keeps_field_ ? field_sources(setup_, targets) : setup_.goals(targets);
  }

  void plan(const Place& place) {
    const Endpoint start = setup_.ruler.endpoint(place);
    const Stopwatch stopwatch;
    if (live_) {
      const std::uint64_t work_before = live_->work();
      live_->update(slice_);
      answer_.path = live_->field().path(setup_.ruler.cell(place, "the start"));
      answer_.path.expansions = live_->work() - work_before;
    } else {
      replanner_->find(start, answer_.path);
    }
    answer_.micros = stopwatch.micros();
    throw_if_refused(answer_.path);
    std::string text;
    append_json(text, answer_, setup_, format_);
    print(text);
  }

  void write(const std::filesystem::path& file) {
    if (!live_) throw UsageError("`write` saves a field: add --field");
    check_field_file(file, true);
    require_spared(map_, {file});
    live_->update();
    if (live_->field().status() == Status::refused) throw UsageError(std::string(live_->field().refusal()));
    save_field_costs(file, setup_, goals_, live_->field());
  }

  void avoid(std::span<const std::string> places) {
    std::vector<Cell> avoided;
    avoided.reserve(places.size());
    for (const std::string& place : places)
      avoided.push_back(setup_.ruler.cell(to_place(place), "the avoided cell"));
    live_ ? live_->set_avoid(avoided) : replanner_->set_avoid(avoided);
    setup_.options.avoid = std::move(avoided);
  }

  const LoadedMap& map_;
  Grid& grid_;
  bool keeps_field_;
  Setup setup_;
  AnswerFormat format_;
  std::vector<Goal> goals_;
  std::optional<Replanner> replanner_;  // either this
  std::optional<LiveField> live_;       // or this
  std::uint64_t slice_ = unlimited;     // of the field's work, for each `from`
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
  height X,Y [X,Y] H    Give the cells there a height
  side X,Y SIDE HOW     Make a side, such as e, open, a wall, or one-way in or out
  link X,Y X,Y COST     Add a link, which gets the next number; `one-way` may follow
  link N on|off         Switch a link on or off
  to X,Y ...            Replace the goals
  avoid [X,Y ...]       Replace the avoided cells
  write FILE            Under --field, write the costs as .npy or .csv, or a heat map as .png or .svg

Under --max-expansions, the next `from` goes on where the last one ran out.)",
      .arguments =
          {
              {"MAP", "", "The map at first; the file is never changed", read_file_name(request->map), true},
              {"--to", "X,Y", "A goal, as for `taut path`; repeat it for others",
               read_targets(request->goals), true, true},
              {"--field", "", "Keep a field of the whole map up to date instead, for many agents",
               read_flag(request->keeps_field)},
          },
      .run = [request] { return run_replan(*request); },
  };
  request->format.declare(command.arguments);
  request->search.declare(command.arguments);
  request->reading.declare(command.arguments);
  return command;
}

}  // namespace taut::cli
