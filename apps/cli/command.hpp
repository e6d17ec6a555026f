#pragma once

#include <concepts>
#include <functional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace taut::cli {

inline constexpr int exit_success = 0;
inline constexpr int exit_no_path = 1;
inline constexpr int exit_bad_input = 2;

inline constexpr unsigned max_threads = 1024;

/// The command line asks for something that cannot be done.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Takes an argument's text to where it belongs, or throws `UsageError`. It also says what a shell offers.
struct Reader {
  template <std::invocable<const std::string&> Take>
  Reader(Take taker) : take(std::move(taker)) {}

  std::function<void(const std::string&)> take;
  std::span<const std::string_view> choices;
  bool takes_file = false;
};

struct Argument {
  std::string name;   ///< "--from" for an option, "MAP" for a positional argument.
  std::string value;  ///< What the help calls an option's value. An option without one is a flag.
  std::string help;
  Reader read;
  bool required = false;
  bool repeats = false;
  std::string group = "Options";

  [[nodiscard]] bool is_option() const { return name.starts_with('-'); }
};

/// A command as data, so that only the parser needs the parsing library.
/// `run` owns whatever the readers write to.
struct Command {
  std::string name;
  std::string summary;
  std::string examples;
  std::vector<Argument> arguments;
  std::function<int()> run;
};

Command path_command();
Command batch_command();
Command matrix_command();
Command fleet_command();
Command bench_command();
Command field_command();
Command replan_command();
Command prepare_command();
Command generate_command();
Command convert_command();
Command view_command();
Command tui_command();
Command completion_command();

std::vector<Command> all_commands();

/// Runs the command that the arguments name, or prints help, and returns the exit status.
int parse_and_run(const std::vector<Command>& commands, int argc, const char* const* argv);

}  // namespace taut::cli
