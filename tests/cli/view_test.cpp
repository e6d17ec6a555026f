#include <string>

#include "cli/command_test.hpp"

namespace {

using ViewCommand = CommandTest;

#if TAUT_HAS_VIEWER

/// The script element's text, cut where a browser would first see markup.
std::string map_slot(const std::string& page) {
  const std::string tag = R"(<script id="taut-map" type="application/json">)";
  const std::size_t begin = page.find(tag) + tag.size();
  return page.substr(begin, page.find('<', begin) - begin);
}

TEST_F(ViewCommand, WritesThePageWithoutAMap) {
  EXPECT_EQ(run("taut view --out a.html").status, 0);
  EXPECT_EQ(map_slot(get("a.html")), "null");
}

TEST_F(ViewCommand, PutsTheMapInsideAndKeepsItsNameText) {
  put("<!--<script>\"é&.map", "height 1\nwidth 3\nmap\n.T.\n");
  EXPECT_EQ(run("taut view *.map --out a.html").status, 0);
  const Json map = Json::parse(map_slot(get("a.html")));
  EXPECT_EQ(map["name"], "<!--<script>\"é&.map");
  EXPECT_EQ(Json::parse(map["world"].get<std::string>())["floors"][0]["rows"], Json::array({".T."}));
}

TEST_F(ViewCommand, KeepsAnyCostsAndTheSavedQuery) {
  put("a.json", R"({"taut": 1, "floors": [{"costs": [[0.5, "blocked", 12]]}], "query": {"start": [2, 0]}})");
  EXPECT_EQ(run("taut view a.json --out a.html && taut convert a.json b.json").status, 0);
  EXPECT_EQ(Json::parse(map_slot(get("a.html")))["world"], get("b.json"));
}

TEST_F(ViewCommand, RefusesAMapThatTheViewerCannotShow) {
  put("long.txt", std::string(2049, '.'));
  expect_bad_input("taut view long.txt --out a.html", "at most 2048 cells a side");
}

TEST_F(ViewCommand, LeavesNoFolderWhenThePageCannotBeWritten) {
  expect_bad_input(R"(ulimit -f 2; TMPDIR="$PWD" taut view)", "cannot be written");
  EXPECT_THAT(listing(), testing::ElementsAre("wall.txt"));
}

TEST_F(ViewCommand, HandsThePageToTheBrowser) {
  put("xdg-open", "#!/bin/sh\ncat \"$1\"\n");
  const Outcome outcome =
      run(R"(chmod +x xdg-open; TMPDIR="$PWD" PATH="$PWD:$PATH" taut view wall.txt | cat)");
  EXPECT_EQ(Json::parse(map_slot(outcome.out))["name"], "wall.txt");
}

#else

TEST_F(ViewCommand, SaysHowToGetTheViewer) {
  expect_bad_input("taut view wall.txt --out a.html", "make view");
}

#endif

}  // namespace
