#include "cli/command_test.hpp"

namespace {

class SavedQuery : public CommandTest {
 protected:
  SavedQuery() {
    put("w.json", R"({"taut": 1, "frame": {"resolution": 0.5}, "legend": {"T": "blocked"},
                      "floors": [{"rows": [".T.", "...", "..."]}],
                      "query": {"start": [0, 0], "goals": [[2, 0]], "moves": 4, "avoid": [[1, 1]]}})");
  }

  [[nodiscard]] Json length(const std::string& options) const {
    return run("taut path w.json --json " + options).json()["length"];
  }
};

TEST_F(SavedQuery, RunsWithNothingTyped) {
  EXPECT_EQ(length(""), 6);
  EXPECT_THAT(run("taut path w.json").out, HasSubstr("Length 6.0000"));
}

TEST_F(SavedQuery, GivesWayToWhatIsTyped) {
  EXPECT_EQ(length("--from 2,2"), 2);
  EXPECT_EQ(length("--to 0,2"), 2);
  EXPECT_EQ(length("--avoid 0,2"), 4);
  EXPECT_EQ(length("--cost T=1"), 2);
  EXPECT_EQ(length("--within 1"), 5);
  EXPECT_EQ(length("--world"), 3);
  EXPECT_EQ(run("taut path w.json --json --algorithm theta").json()["algorithm"], "theta");
  EXPECT_EQ(length("--fresh --from 0,0 --to 2,0"), 4);
  expect_bad_input("taut path w.json --fresh --to 2,0", "--from is required");
  expect_bad_input("taut path wall.txt --from 0,0", "--to is required");
}

TEST_F(SavedQuery, IsWrittenByPathAndKeptByConvert) {
  Json typed = run("taut path wall.txt --plane --from 0.3,0.4 --to 2.5,0.5 --to 2.6,0.2 --algorithm theta "
                   "--radius 0.1 --wall-cost 2 --json --save a.json")
                   .json();
  ASSERT_EQ(run("taut convert a.json b.json --resolution 2").status, 0);
  Json saved = run("taut path b.json --json").json();
  typed.erase("micros");
  saved.erase("micros");
  EXPECT_EQ(saved, typed);
  EXPECT_EQ(Json::parse(get("b.json"))["frame"]["resolution"], 2);
  EXPECT_EQ(run("taut path b.json --moves 4 --json").json()["status"], "found");
  EXPECT_THAT(run("taut convert b.json b.txt").err, HasSubstr("the saved query is left out"));
  expect_bad_input("taut path w.json --save w.json", "named twice");
}

}  // namespace
