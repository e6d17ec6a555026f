// The samples were written by GDAL. python/tests/test_rasters.py has it read what Taut writes.

#include <gmock/gmock.h>

#include "io/loading.hpp"

namespace taut {
namespace {

using testing::HasSubstr;

std::string raster(const std::string& name) { return TAUT_IO_TESTS_DIR "/samples/rasters/" + name; }

class GeoTiff : public LoadingTest {};

TEST_F(GeoTiff, EveryFormGivesTheSameMapInTheSamePlace) {
  for (const char* name : {"float.tif", "tiles-big-endian.tif", "from-south.tif"}) {
    const LoadedMap map = load_map(raster(name));
    EXPECT_EQ(costs_text(map.grid), sample_costs) << name;
    EXPECT_EQ(map.frame, (Frame{30, {500000, 4100000}, 3})) << name;
    EXPECT_EQ(map.system.name(), "urn:ogc:def:crs:EPSG::32633") << name;
    EXPECT_EQ(load_heights(raster(name), map.grid)[2], 7) << name;
  }
}

TEST_F(GeoTiff, ValuesMayBeClassesOrHeights) {
  EXPECT_EQ(loaded(raster("float.tif"), {.table = {.value_costs = {{1, 1}, {7, 1}}}}), sample_walls);
  EXPECT_THAT(loaded(raster("float.tif"), {.table = {.value_costs = {{1, 2}}}}),
              HasSubstr("cell 2,0 holds 7, which has no cost"));
  const Grid hills = load(raster("float.tif"), {.table = {.as_heights = true}});
  EXPECT_EQ(costs_text(hills), sample_walls);
  EXPECT_EQ(hills.height_at({2, 0}), 7);
}

TEST_F(GeoTiff, DegreesAndDamageAreRefused) {
  EXPECT_THAT(loaded(raster("degrees.tif")), HasSubstr("in degrees"));
  put("a.prj", R"(GEOGCS["GCS_WGS_1984",UNIT["Degree",0.0174532925199433]])");
  EXPECT_THAT(loaded_from("a.asc", read_file(sample("raster.asc"))), HasSubstr("in degrees"));
  const std::string bytes = read_file(raster("float.tif"));
  EXPECT_THAT(loaded_from("a.tif", bytes.substr(0, bytes.size() - 9)), HasSubstr("damaged"));
}

TEST_F(GeoTiff, AFieldReadsBackWhereItsMapLies) {
  LoadedMap map = load_map(raster("float.tif"));
  map.frame = Frame{30, {10, 20, 0.5}, 3};
  Field field;
  field.compute(map.grid, std::vector<Goal>{{Cell{0, 0}}}, {.moves = Moves::four});
  save_field(field, FieldArray::costs, map, folder / "costs.tif", 30);
  const LoadedMap saved = load_map(folder / "costs.tif", {.table = {.as_heights = true}});
  EXPECT_EQ(costs_text(saved.grid), "1 # # # #/1 1 # # #/# 1 1 1 #");
  EXPECT_EQ(saved.grid.height_at({3, 2}), 150);
  EXPECT_NEAR(saved.frame.value_or(Frame{}).origin.x, 10, 1e-9);
  EXPECT_NEAR(saved.frame.value_or(Frame{}).origin.yaw, 0.5, 1e-9);
  EXPECT_EQ(saved.system.name(), map.system.name());
}

}  // namespace
}  // namespace taut
