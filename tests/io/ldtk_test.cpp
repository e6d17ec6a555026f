#include <gmock/gmock.h>

#include "io/loading.hpp"

namespace taut {
namespace {

using testing::HasSubstr;

const std::string ldtk_project = TAUT_IO_TESTS_DIR "/samples/ldtk/project.ldtk";

std::string cave(const TableOptions& values, const std::vector<std::string>& layers = {}) {
  return loaded(ldtk_project, {.table = values, .tiled = {.layers = layers}, .level = "Cave"});
}

class Ldtk : public LoadingTest {};

TEST_F(Ldtk, ValuesAreWallsCostsAndTerrains) {
  EXPECT_EQ(cave({.blocked = {1}}), sample_walls);
  EXPECT_EQ(cave({.free = {0, 2}}), sample_walls);
  EXPECT_EQ(cave({.blocked = {1}, .value_costs = {{2, 7}}}), sample_costs);
  EXPECT_EQ(cave({.value_costs = {{1, blocked}, {2, 7}}}), sample_costs);
  EXPECT_EQ(cave({}, {"Decor"}), "# 1");
  EXPECT_EQ(load(ldtk_project, {.table = {.blocked = {1}}, .level = "cave-id"}).terrain({2, 0}), 2);
}

TEST_F(Ldtk, ALevelMayHaveAFileOfItsOwn) {
  const LoadedMap map = load_map(ldtk_project, {.table = {.blocked = {1}}, .level = "Field"});
  EXPECT_EQ(costs_text(map.grid), sample_walls);
  EXPECT_EQ(loaded(map.files.back()), sample_walls);
  EXPECT_THAT(loaded_from("a.json", read_file(ldtk_project), {.level = "Field"}),
              HasSubstr("there is no file"));
}

TEST_F(Ldtk, WhatIsNotPlainIsRefusedWithTheChoices) {
  EXPECT_THAT(loaded(ldtk_project), HasSubstr("name the level to read; the levels are 'Cave', 'Field'"));
  EXPECT_THAT(cave({}, {"Enemies"}), HasSubstr("the IntGrid layers are 'Decor', 'Collisions'"));
  for (const TableOptions& values : {TableOptions{}, {.value_costs = {{2, 7}}}, {.blocked = {3}}})
    EXPECT_THAT(cave(values), HasSubstr("0 (empty), 1 ('rock'), 2 ('mud')"));
  EXPECT_THAT(loaded(sample("drawing.txt"), {.level = "Cave"}), HasSubstr("--level is for an LDtk project"));
}

TEST_F(Ldtk, ABrokenLayerGetsItsCause) {
  const auto broken = [&](const std::string& old, const std::string& with) {
    return loaded_from("a.ldtk", replaced(read_file(ldtk_project), old, with),
                       {.tiled = {.layers = {"Decor"}}, .level = "Cave"});
  };
  EXPECT_THAT(broken("[1, 0]", "[1]"), HasSubstr("is 2×1, but has 1 values"));
  EXPECT_THAT(broken("[1, 0]", "[1, 256]"), HasSubstr("from 0 to 255"));
  EXPECT_THAT(broken("\"__cWid\": 2", "\"__cWid\": 2e9"), HasSubstr("32768"));
}

}  // namespace
}  // namespace taut
