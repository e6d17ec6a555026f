#pragma once

#include <gmock/gmock.h>
#include <sys/wait.h>

#include <cstdlib>
#include <nlohmann/json.hpp>
#include <sstream>
#include <string>
#include <vector>

#include "io/scratch.hpp"

using Json = nlohmann::json;
using testing::HasSubstr;

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;

  [[nodiscard]] Json json() const { return Json::parse(out); }

  [[nodiscard]] std::vector<Json> json_lines() const {
    std::vector<Json> objects;
    std::istringstream lines(out);
    for (std::string line; std::getline(lines, line);) objects.push_back(Json::parse(line));
    return objects;
  }
};

/// Runs the real program in a scratch folder that holds `wall.txt`.
class CommandTest : public ScratchTest {
 protected:
  CommandTest() {
    put("wall.txt", ".#.\n...\n");
    setenv("TAUT_FOLDER", folder.c_str(), 1);
    setenv("TAUT_BINARY_DIR", TAUT_BINARY_DIR, 1);
  }

  /// Runs a line of shell, with `taut` on the path.
  Outcome run(const std::string& line) const {
    const std::string script =
        R"(cd "$TAUT_FOLDER" && PATH="$TAUT_BINARY_DIR:$PATH" && ()" + line + ") >.out 2>.err </dev/null";
    const int status = std::system(script.c_str());
    Outcome outcome{WIFEXITED(status) ? WEXITSTATUS(status) : -1, get(".out"), get(".err")};
    remove(folder / ".out");
    remove(folder / ".err");
    return outcome;
  }

  void expect_bad_input(const std::string& line, const std::string& message) const {
    const Outcome outcome = run(line);
    EXPECT_EQ(outcome.status, 2) << line;
    EXPECT_THAT(outcome.err, HasSubstr(message)) << line;
    EXPECT_EQ(outcome.out, "") << line;
  }
};
