#include <csignal>
#include <cstdio>
#include <exception>
#include <new>
#include <vector>

#include "command.hpp"

std::vector<taut::cli::Command> taut::cli::all_commands() {
  return {path_command(),  batch_command(), matrix_command(),    field_command(),    replan_command(),
          fleet_command(), bench_command(), prepare_command(),   generate_command(), convert_command(),
          view_command(),  tui_command(),   completion_command()};
}

int main(int argc, char** argv) {
  using namespace taut::cli;
  // Past a limit on file sizes, a write should fail with a message rather than kill the program.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    return parse_and_run(all_commands(), argc, argv);
  } catch (const std::bad_alloc&) {
    std::fputs("taut: out of memory\n", stderr);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "taut: %s\n", error.what());
  }
  return exit_bad_input;
}
