#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <iostream>
#include <string>

#include "command.hpp"

namespace taut::cli {
namespace {

constexpr const char* overview_examples = R"(Examples:
  taut generate rooms --size 60x30 --out rooms.map --scenario rooms.scen
  taut batch rooms.map rooms.scen
  taut path maps/harbor.txt --from 2,2 --to 68,20 --algorithm theta
  taut path --help

Exit status: 0 on success, 1 when there is no path, 2 for bad input.)";

void declare(CLI::App& app, const Argument& argument) {
  const bool is_option = argument.is_option();
  if (is_option && argument.value.empty()) {
    app.add_flag_callback(
           argument.name, [&argument] { argument.read.take(""); }, argument.help)
        ->group(argument.group);
    return;
  }
  const auto read_all = [&argument](const CLI::results_t& texts) {
    try {
      for (const std::string& text : texts) argument.read.take(text);
    } catch (const UsageError& error) {
      throw UsageError(argument.name + ": " + error.what());
    }
    return true;
  };
  CLI::Option* option = app.add_option(argument.name, CLI::callback_t(read_all), argument.help);
  option->type_name(argument.value)->required(argument.required)->group(argument.group);
  if (argument.repeats) option->expected(1, -1)->allow_extra_args(!is_option);
}

void check_command_name(const std::vector<Command>& commands, const std::string& word) {
  std::string known;
  for (const Command& command : commands) {
    if (command.name == word) return;
    known += (known.empty() ? "" : ", ") + command.name;
  }
  if (!word.starts_with('-')) throw UsageError("there is no command '" + word + "'; choose from " + known);
}

}  // namespace

int parse_and_run(const std::vector<Command>& commands, int argc, const char* const* argv) {
  CLI::App app("Taut finds paths on grids, fast.", "taut");
  app.set_version_flag("--version", std::string("taut ") + TAUT_VERSION);
  app.require_subcommand(0, 1);
  app.footer(overview_examples);
  app.get_formatter()->label("REQUIRED", "(required)");
  for (const Command& command : commands) {
    CLI::App* subcommand = app.add_subcommand(command.name, command.summary);
    subcommand->footer("Examples:\n" + command.examples);
    for (const Argument& argument : command.arguments) declare(*subcommand, argument);
  }

  if (argc > 1) check_command_name(commands, argv[1]);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& help_or_version) {
    return app.exit(help_or_version);
  } catch (const CLI::ParseError& error) {
    const std::string command =
        app.get_subcommands().empty() ? "" : app.get_subcommands()[0]->get_name() + " ";
    throw UsageError(std::string(error.what()) + "\nSee `taut " + command + "--help`.");
  }
  for (const Command& command : commands) {
    if (app.got_subcommand(command.name)) return command.run();
  }
  std::cerr << app.help();
  return exit_bad_input;
}

}  // namespace taut::cli
