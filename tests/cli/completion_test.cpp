#include <string>

#include "cli/command_test.hpp"

namespace {

class Completion : public CommandTest {
 protected:
  /// What bash offers for the last of these words.
  std::string offers(const std::string& words) const {
    put("ask.bash", R"bash(eval "$(taut completion bash)"
COMP_WORDS=(taut "$@")
COMP_CWORD=$#
_taut
echo -n "${COMPREPLY[*]}")bash");
    return run("bash ask.bash " + words).out;
  }
};

TEST_F(Completion, OffersCommandsOptionsAndValuesInBash) {
  EXPECT_EQ(offers("b"), "batch bench");
  EXPECT_EQ(offers("path a.map --tr"), "--tree --trace");
  EXPECT_EQ(offers("path --json --algorithm as"), "astar astar-ps");
  EXPECT_EQ(offers("path --moves = 8-"), "8-cut 8-squeeze");
  EXPECT_EQ(offers("field --moves ''"), "4 8 8-cut 8-squeeze any 6");
  EXPECT_EQ(offers("generate r"), "rooms random");
  EXPECT_EQ(offers("generate --s"), "--size --seed --scenario");
}

TEST_F(Completion, LeavesFileNamesToBash) {
  EXPECT_EQ(offers("path ''"), "");
  EXPECT_EQ(offers("generate maze --out m"), "");
  EXPECT_THAT(run("taut completion bash").out, HasSubstr("complete -o default"));
}

TEST_F(Completion, QuotesTheHelpForZshAndFish) {
  EXPECT_THAT(run("taut completion zsh").out,
              HasSubstr(R"('--paths[Print each path'\''s turning points too]')"));
  EXPECT_THAT(run("taut completion fish").out,
              HasSubstr(R"(-l paths -d 'Print each path\'s turning points too')"));
  expect_bad_input("taut completion csh", "expected bash, zsh or fish");
}

}  // namespace
