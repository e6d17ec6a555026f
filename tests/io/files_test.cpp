#include <gmock/gmock.h>

#include <filesystem>

#include "io/scratch.hpp"
#include "taut/io.hpp"

namespace taut {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

template <class Action>
std::string file_error(Action action) {
  try {
    action();
  } catch (const FileError& error) {
    return error.what();
  }
  return "no error";
}

using Files = ScratchTest;

TEST_F(Files, ThatAreBrokenAreNamedWithTheLineAndTheCause) {
  put("bad.txt", "..\n.x\n");
  EXPECT_THAT(file_error([&] { return load(folder / "bad.txt"); }),
              HasSubstr("bad.txt: line 2, column 2: 'x' is not a terrain"));
  EXPECT_THAT(file_error([&] { return load_scenario(folder / "bad.txt", Grid(2, 2)); }),
              HasSubstr("bad.txt: line 1: "));
}

TEST_F(Files, ThatCannotBeReadGetTheSystemsReason) {
  EXPECT_THAT(file_error([&] { return load(folder / "none.map"); }),
              HasSubstr("none.map: cannot be read: No such file"));
  EXPECT_THAT(file_error([&] { return load(folder); }), HasSubstr("Is a directory"));
}

TEST_F(Files, OverTheLimitAreRefusedUnread) {
  put("huge.map", "");
  fs::resize_file(folder / "huge.map", max_file_bytes + 1);
  EXPECT_THAT(file_error([&] { return load(folder / "huge.map"); }), HasSubstr("over the limit of 4096 MiB"));
}

TEST_F(Files, AreSavedInTheFormatOfTheirExtensionInAnyCase) {
  Grid grid(2, 1);
  grid.set_blocked({1, 0});
  save(grid, folder / "a.MAP");
  save(grid, folder / "a.txt");
  EXPECT_EQ(get("a.MAP"), "type octile\nheight 1\nwidth 2\nmap\n.@\n");
  EXPECT_EQ(get("a.txt"), ".#\n");
  EXPECT_THAT(file_error([&] { save(grid, folder / "a.doc"); }), HasSubstr("must end in .json"));
}

TEST_F(Files, StayWholeWhenASaveWouldLoseCosts) {
  put("a.map", "old");
  EXPECT_THAT(file_error([&] { save(*parse_map(".5"), folder / "a.map"); }), HasSubstr("would be lost"));
  EXPECT_EQ(get("a.map"), "old");
}

TEST_F(Files, StayWholeUntilTheCommit) {
  put("a", "old");
  {
    OutputFile abandoned(folder / "a");
    abandoned.write(std::string(100'000, 'x'));
    EXPECT_EQ(get("a"), "old");
  }
  EXPECT_EQ(get("a"), "old");
  EXPECT_THAT(listing(), ElementsAre("a"));
}

TEST_F(Files, KeepTheirPermissionsAndLinksWhenReplaced) {
  constexpr fs::perms private_file = fs::perms::owner_read | fs::perms::owner_write;
  put("a", "old");
  fs::permissions(folder / "a", private_file);
  fs::create_symlink("a", folder / "link");
  write_file(folder / "link", "new");
  EXPECT_EQ(get("a"), "new");
  EXPECT_TRUE(fs::is_symlink(folder / "link"));
  EXPECT_EQ(fs::status(folder / "a").permissions(), private_file);
  EXPECT_THAT(listing(), ElementsAre("a", "link"));
}

TEST_F(Files, InAMissingFolderCannotBeWritten) {
  EXPECT_THAT(file_error([&] { write_file(folder / "none/a", "x"); }),
              HasSubstr("none/a: cannot be written"));
}

}  // namespace
}  // namespace taut
