#include <filesystem>
#include <sstream>
#include <string>

#include "cli/command_test.hpp"

namespace {

using Help = CommandTest;

TEST_F(Help, HasExamplesForEveryCommand) {
  const std::string overview = run("taut --help").out;
  for (const std::string command : {"path", "batch", "matrix", "field", "replan", "bench", "prepare",
                                    "generate", "convert", "view", "tui", "completion"}) {
    EXPECT_THAT(overview, HasSubstr("\n  " + command + " "));
    const Outcome outcome = run("taut " + command + " --help");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, HasSubstr("Examples:\n  taut " + command));
  }
}

TEST_F(Help, HasExamplesThatWork) {
  std::filesystem::copy(TAUT_SOURCE_DIR "/maps", folder / "maps");
  std::istringstream lines(
      run("taut --help; taut path --help; taut batch --help; taut field --help; taut prepare --help; "
          "taut matrix --help; taut convert --help; taut generate --help")
          .out);
  int examples = 0;
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with("  taut ")) continue;
    ++examples;
    EXPECT_EQ(run(line).status, 0) << line;
  }
  EXPECT_GE(examples, 10);
}

TEST_F(Help, ListsTheCommandsWhenNoneOrAWrongOneIsGiven) {
  expect_bad_input("taut", "generate");
  expect_bad_input("taut find", "there is no command 'find'; choose from path, batch");
  expect_bad_input("taut bench --fast", "See `taut bench --help`");
}

TEST_F(Help, GivesTheVersion) {
  EXPECT_THAT(run("taut --version").out, testing::MatchesRegex("taut [0-9.]+\n"));
}

}  // namespace
