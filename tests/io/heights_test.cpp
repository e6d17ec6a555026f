#include <gmock/gmock.h>
#include <png.h>

#include <cstdint>
#include <sstream>
#include <string>
#include <vector>

#include "io/loading.hpp"
#include "taut/maps/npy.hpp"

namespace taut {
namespace {

using testing::HasSubstr;

class Heights : public LoadingTest {
 protected:
  /// The heights in a file, each after a space, or the error.
  [[nodiscard]] std::string heights_in(const std::string& bytes) const {
    put("heights", bytes);
    try {
      std::ostringstream text;
      for (const float height : load_heights(folder / "heights", grid)) text << ' ' << height;
      return text.str();
    } catch (const FileError& error) {
      return error.what();
    }
  }

  template <class Sample>
  static std::string png_of(png_uint_32 format, const std::vector<Sample>& samples) {
    png_image image{.version = PNG_IMAGE_VERSION, .width = 3, .height = 2, .format = format};
    std::string bytes(1000, '\0');
    png_alloc_size_t size = bytes.size();
    EXPECT_NE(png_image_write_to_memory(&image, bytes.data(), &size, 0, samples.data(), 0, nullptr), 0);
    return bytes.substr(0, size);
  }

  Grid grid = *parse_map("...\n..#");
};

TEST_F(Heights, AreATablesValuesThoughTheyCountUpOrAreNegative) {
  EXPECT_EQ(heights_in("0,1,2\n1,-2.5,0\n"), " 0 1 2 1 -2.5 0");
  EXPECT_EQ(heights_in("Hill\r\n0;1;2\r\n1;-2,5;0\r\n"), " 0 1 2 1 -2.5 0");
  EXPECT_EQ(heights_in("0 0 0\n0 0 0\n"), " 0 0 0 0 0 0");
}

TEST_F(Heights, MayBeMissingOnlyUnderAWall) {
  const std::string header = "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\nNODATA_value -9999\n";
  EXPECT_EQ(heights_in(header + "5 6 7\n8 9 -9999\n"), " 5 6 7 8 9 0");
  EXPECT_THAT(heights_in(header + "5 -9999 7\n8 9 1\n"), HasSubstr("cell 1,0 is free, but has no height"));
  EXPECT_THAT(heights_in("1,2,3\nnan,2,3\n"), HasSubstr("line 2: cell 0,1 is free, but has no height"));
}

TEST_F(Heights, KeepAllTheBitsOfAGrayImage) {
  EXPECT_EQ(heights_in("P2 3 2 1000 0 1 2 300 999 5"), " 0 1 2 300 999 5");
  EXPECT_EQ(heights_in(png_of<std::uint16_t>(PNG_FORMAT_LINEAR_Y, {0, 1, 2, 300, 65535, 5})),
            " 0 1 2 300 65535 5");
  std::vector<std::uint8_t> colors(18, 7);
  EXPECT_EQ(heights_in(png_of(PNG_FORMAT_RGB, colors)), " 7 7 7 7 7 7");
  colors[4] = 8;
  EXPECT_THAT(heights_in(png_of(PNG_FORMAT_RGB, colors)), HasSubstr("the image has colors"));
  grid = Grid(5, 3);
  EXPECT_EQ(heights_in(read_file(sample("interlaced.png"))), heights_in(read_file(sample("raw.pgm"))));
  EXPECT_EQ(heights_in(read_file(sample("palette.png"))), heights_in(read_file(sample("raw.pgm"))));
  EXPECT_THAT(heights_in(read_file(sample("gray.jpg"))), HasSubstr("only a gray PNG or PGM"));
}

TEST_F(Heights, CoverEveryFloor) {
  grid = Grid(2, 1, 2);
  EXPECT_EQ(heights_in(npy_header("i1", 2, 1, 2) + "\1\2\3\xFF"), " 1 2 3 -1");
  EXPECT_EQ(heights_in("1,2\n3,4\n"), " 1 2 3 4");
  EXPECT_THAT(heights_in("1,2\n"), HasSubstr("the heights are 2×1, but the map is 2×1 on 2 floors"));
  EXPECT_THAT(loaded_from("m.npy", npy_header("i1", 2, 1, 2) + "\1\2\3\4"), HasSubstr("rows and columns"));
}

}  // namespace
}  // namespace taut
