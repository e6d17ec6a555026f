#include <gmock/gmock.h>

#include <csignal>
#include <string>

#include "tui/session.hpp"

namespace taut::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view yard = ".......\n...#...\n...#...\n.......\n";
constexpr std::string_view lawn = ".......\n.......\n";
constexpr int left_button = 0;
constexpr int right_button = 2;
constexpr int left_drag = 32;
constexpr int wheel_down = 65;
constexpr int with_control = 16;

/// At full size, a cell is two columns wide, below two rows of headings.
std::string click_reports(int button, int x, int y) {
  return mouse_report(button, 2 * x, y + 2) + mouse_report(button, 2 * x, y + 2, false);
}

void click(const Session& session, int button, int x, int y) { session.send(click_reports(button, x, y)); }

/// Puts the start and the goal on either side of the yard's wall.
void cross_the_yard(const Session& session) {
  ASSERT_TRUE(session.shows("astar"));
  click(session, right_button, 0, 1);
  click(session, right_button, 6, 1);
  ASSERT_TRUE(session.shows("length 6.83"));
}

TEST(Tui, ShowsAllThatAUnitCoversAndWhatItAvoids) {
  const Session session(yard, "", "map.txt", "--size 3x1 --avoid 3,0");
  ASSERT_TRUE(session.shows("astar"));
  click(session, right_button, 0, 3);
  click(session, right_button, 4, 3);
  EXPECT_TRUE(session.shows("S * * * G * *"));
  EXPECT_TRUE(session.shows("><"));
}

TEST(Tui, ShowsSidesLinksAndOneFloorAtATime) {
  const Session session(R"({"taut": 1, "floors": [{"rows": ["...", "..."]}, {"rows": ["...", ".#."]}],
      "walls": [{"at": [0, 0], "side": "e"}], "one_way": [{"at": [1, 0, 1], "side": "w"}],
      "links": [{"from": [2, 0, 1], "to": [2, 1, 0], "cost": 5}],
      "query": {"start": [0, 0], "goals": [[0, 0, 1]]}})");
  ASSERT_TRUE(session.shows("cost 10.00"));
  EXPECT_TRUE(session.shows(" S |"));
  EXPECT_TRUE(session.shows(" *  *  @"));
  session.press("f l l");
  EXPECT_TRUE(session.shows(" G <*  []"));
  EXPECT_TRUE(session.shows("at 2,0 floor 1 (f) link to 2,1,0"));
  session.press("h Space");
  EXPECT_TRUE(session.shows("no path"));
}

TEST(Tui, PushesRowsOfHexesAndTakesClicksOnThem) {
  const Session session(yard, "", "map.txt", "--hex odd-r");
  ASSERT_TRUE(session.shows("moves 6"));
  for (const int column : {2, 12}) {
    session.mouse(right_button, column, 3);
    session.mouse(right_button, column, 3, false);
  }
  EXPECT_TRUE(session.shows("\n S "));
  EXPECT_TRUE(session.shows("length 6.00"));
  session.press("m");
  EXPECT_TRUE(session.shows("moves any"));
}

TEST(Tui, OpensOnACaveAndShowsItsKeys) {
  const Session session;
  ASSERT_TRUE(session.shows("drunkard"));
  EXPECT_TRUE(session.shows("q quit"));
  session.press("i");
  EXPECT_TRUE(session.shows("length"));
  session.press("'?'");
  EXPECT_TRUE(session.shows("Expand one vertex"));
  session.press("x N");
  EXPECT_TRUE(session.shows("maze 1"));
}

TEST(Tui, StepsThroughASearchAndHighlightsItsCells) {
  const Session session(yard);
  cross_the_yard(session);
  session.press("p r .");
  ASSERT_TRUE(session.shows("astar  1 checked\n"));
  EXPECT_TRUE(session.shows("S o "));
  session.press(". .");
  ASSERT_TRUE(session.shows("astar  3 checked\n"));
  EXPECT_TRUE(session.shows("S . . ##"));
  EXPECT_THAT(session.screen(true), testing::AllOf(HasSubstr("48;5;88m. ."), HasSubstr("48;5;33mo")));
  session.press("p");
  EXPECT_TRUE(session.shows("length 6.83"));
}

TEST(Tui, SwitchesAlgorithmsAndRules) {
  const Session session(lawn);
  ASSERT_TRUE(session.shows("length 6.41"));
  session.press("a");
  EXPECT_TRUE(session.shows("\njps"));
  session.press("a a");
  EXPECT_TRUE(session.shows("\ntheta"));
  EXPECT_TRUE(session.shows("length 6.08"));
  session.press("A A A m m m m");
  EXPECT_TRUE(session.shows("length 7.00"));
}

TEST(Tui, ShowsAStarBesideJumpPointSearch) {
  const Session session(lawn);
  ASSERT_TRUE(session.shows("length 6.41"));
  session.press("c");
  EXPECT_TRUE(session.shows("  jps  "));
  EXPECT_TRUE(session.shows("length 6.41\n"));
  EXPECT_TRUE(session.shows("length 6.41  "));
  session.press("b b");
  EXPECT_TRUE(session.shows("length 6.08"));
}

TEST(Tui, SaysWhyAnAlgorithmIsRefusedAndKeepsCostsUnderWalls) {
  const Session session(".9.\n");
  ASSERT_TRUE(session.shows("cost 10.00"));
  session.press("Space");
  EXPECT_TRUE(session.shows("no path"));
  session.press("Space");
  EXPECT_TRUE(session.shows("cost 10.00"));
  session.press("a");
  EXPECT_TRUE(session.shows("jps  refused"));
  EXPECT_THAT(session.screen(), HasSubstr("astar"));
}

TEST(Tui, EditsCellsAndEndpointsByKeys) {
  const Session session(yard);
  ASSERT_TRUE(session.shows("astar"));
  session.press("S-Left PPage s Right Right g");
  EXPECT_TRUE(session.shows("length 2.00"));
  session.press("Left Space");
  EXPECT_TRUE(session.shows("length 4.00"));
  session.press("g");
  EXPECT_TRUE(session.shows("the goal is in a wall"));
}

TEST(Tui, EditsCellsAndEndpointsByMouse) {
  const Session session(yard);
  cross_the_yard(session);
  session.mouse(left_button, 10, 2);
  session.mouse(left_drag, 10, 5);
  session.mouse(left_button, 10, 5, false);
  EXPECT_TRUE(session.shows("no path"));
  click(session, left_button, 5, 1);
  EXPECT_TRUE(session.shows("length 7.41"));
  session.mouse(left_button, 12, 3);
  session.mouse(left_drag, 4, 3);
  session.mouse(left_button, 4, 3, false);
  EXPECT_TRUE(session.shows("length 2.00"));
}

TEST(Tui, LosesNoClickOfABurst) {
  for (const char* environment : {"TERM=xterm-256color", "TERM=screen"}) {
    const Session session(yard, environment);
    ASSERT_TRUE(session.shows("astar"));
    std::string burst = click_reports(right_button, 0, 1) + click_reports(right_button, 6, 1);
    for (int x = 0; x < 7; ++x) burst += click_reports(left_button, x, 0);
    session.send(burst);
    EXPECT_TRUE(session.shows("##############")) << environment;
    EXPECT_TRUE(session.shows("length 7.66")) << environment;
  }
}

TEST(Tui, TakesQuickClicksFromATerminalWithOnlyTheOldMouseReports) {
  const Session session(yard, "TERM=screen");
  ASSERT_TRUE(session.shows("astar"));
  // The button, the column and the row are one byte each.
  session.send("\033[M\"!$\033[M#!$\033[M\"-$\033[M#-$");
  EXPECT_TRUE(session.shows("length 6.83"));
}

TEST(Tui, ScrollsAndZoomsALargeMap) {
  std::string drawing;
  for (int row = 0; row < 99; ++row) drawing += std::string(150, '.') + '\n';
  const Session session(drawing + std::string(146, '.') + "789.\n");
  ASSERT_TRUE(session.shows("150x100"));
  session.press("H H H H H H H H K K K K K K K K K K K K");
  ASSERT_TRUE(session.shows("at 0,0"));
  EXPECT_THAT(session.screen(), Not(HasSubstr("7 8 9")));
  session.mouse(wheel_down, 5, 5);
  EXPECT_TRUE(session.shows("at 0,3"));
  session.mouse(wheel_down + with_control, 5, 5);
  EXPECT_TRUE(session.shows("at 3,3"));
  session.press("L L L L L L L L J J J J J J J J J J J J");
  EXPECT_TRUE(session.shows("7 8 9 []"));
  session.press("z z z");
  EXPECT_TRUE(session.shows("zoom 1:8"));
}

TEST(Tui, SurvivesAnyResize) {
  const Session session(yard);
  cross_the_yard(session);
  session.resize(19, 3);
  EXPECT_TRUE(session.shows("Too small"));
  session.resize(1, 1);
  session.press("c z L J");
  session.resize(200, 60);
  EXPECT_TRUE(session.shows(std::string(60, ' ') + "jps"));
  EXPECT_TRUE(session.shows("n new map"));
}

TEST(Tui, IsReadableWithoutColor) {
  for (const char* environment : {"NO_COLOR=1", "TERM=vt100"}) {
    const Session session(".....\n", environment);
    EXPECT_TRUE(session.shows("* []* "));
    EXPECT_THAT(session.screen(true), Not(HasSubstr("[48;5")));
  }
}

TEST(Tui, IgnoresAKeyThatItDoesNotKnow) {
  const Session session(lawn);
  ASSERT_TRUE(session.shows("astar"));
  session.press("'\033[9;9q' m");
  EXPECT_TRUE(session.shows("moves 8-cut"));
}

TEST(Tui, ShowsAFileNameAsText) {
  const Session session(yard, "LC_ALL=C.UTF-8", "h\303\266hle %s\033[2J.txt");
  EXPECT_TRUE(session.shows("h\303\266hle %s?[2J"));
}

TEST(Tui, ExplainsATerminalThatItCannotUse) {
  for (const char* environment : {"TERM=dumb", "TERM=no-such-terminal"}) {
    const Session session("", environment);
    EXPECT_TRUE(session.shows("needs a terminal"));
    EXPECT_TRUE(session.shows("exit status 2"));
  }
}

TEST(Tui, RestoresTheTerminalOnQuitAndOnInterrupt) {
  for (const auto& [key, status] : {std::pair{"q", "exit status 0"}, std::pair{"C-c", "exit status 130"}}) {
    const Session session;
    ASSERT_TRUE(session.shows("q quit"));
    EXPECT_EQ(session.modes(), "1011");
    session.press(key);
    EXPECT_TRUE(session.shows(status));
    EXPECT_TRUE(session.is_restored());
  }
}

TEST(Tui, RestoresTheTerminalWhenASignalEndsIt) {
  for (const int number : {SIGTERM, SIGHUP, SIGQUIT, SIGABRT, SIGSEGV}) {
    const Session session;
    ASSERT_TRUE(session.shows("q quit"));
    session.send_signal(number);
    EXPECT_TRUE(session.shows("exit status " + std::to_string(128 + number)));
    EXPECT_TRUE(session.is_restored());
  }
}

TEST(Tui, EndsWhenItsTerminalCloses) {
  const Session session;
  ASSERT_TRUE(session.shows("q quit"));
  session.hang_up();
  EXPECT_TRUE(session.has_ended());
}

}  // namespace
}  // namespace taut::test
