#include <gmock/gmock.h>
#include <sys/resource.h>
#include <zlib.h>

#include <csignal>
#include <cstdlib>
#include <iostream>
#include <string>

#include "io/loading.hpp"

namespace taut {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::ExitedWithCode;

/// Runs an action in a process of its own under a limit, and expects a `FileError` that matches.
template <class Resource, class Action>
void expect_error_under(Resource resource, rlim_t most, const std::string& pattern, Action action) {
  const auto run = [&] {
    rlimit before{};
    getrlimit(resource, &before);
    const rlimit lowered{most, before.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(resource, &lowered);
    try {
      action();
    } catch (const FileError& error) {
      setrlimit(resource, &before);
      std::cerr << error.what();
    }
    std::_Exit(0);
  };
  EXPECT_EXIT(run(), ExitedWithCode(0), pattern);
}

class Limits : public LoadingTest {
 protected:
#ifdef TAUT_SANITIZED
  static constexpr rlim_t memory_cap = RLIM_INFINITY;  // The sanitizers reserve terabytes.
#else
  static constexpr rlim_t memory_cap = 200 << 20;
#endif

  void expect_refusal(const std::string& name, const std::string& bytes, const std::string& pattern) const {
    SCOPED_TRACE(name);
    put(name, bytes);
    expect_error_under(RLIMIT_AS, memory_cap, pattern, [&] { return load(folder / name); });
  }
};

/// Our gray sample, with a header that gives another size.
std::string png_claiming(const std::string& width_and_height) {
  std::string png = read_file(sample("gray.png")).replace(16, 8, width_and_height);
  const uLong sum = crc32(0, reinterpret_cast<const Bytef*>(&png[12]), 17);
  for (int i = 0; i < 4; ++i) png[29 + i] = static_cast<char>(sum >> (24 - 8 * i));
  return png;
}

TEST_F(Limits, RefuseAHeaderThatClaimsTooMuch) {
  const std::string limits = "the limits are 32768 cells a side";
  expect_refusal("a.pgm", "P5 30000 30000 255\n", limits);
  expect_refusal("a.png", png_claiming("\x7F\0\0\0\x7F\0\0\0"s), limits);
  expect_refusal("a.bmp", read_file(sample("rgb.bmp")).replace(22, 4, "\0\0\0\x80"s), limits);
  expect_refusal("a.asc", replaced(read_file(sample("raster.asc")), "ncols 5", "ncols 50000"), limits);
  expect_refusal("a.jpg", replaced(read_file(sample("gray.jpg")), "\x08\0\3\0\5"s, "\x08\0\3\xF0\0"s),
                 limits);
  expect_refusal("a.npy", replaced(read_file(sample("u1.npy")), "(3, 5), }    ", "(3, 50000), }"), limits);
  expect_refusal("a.tmx", replaced(read_file(sample("csv.tmx")), "\"5\"", "\"99999999999\""), limits);
  expect_refusal("a.tmj", replaced(read_file(sample("infinite.tmj")), "\"x\": -2", "\"x\": -2000000"),
                 limits);
}

TEST_F(Limits, RefuseALongFileByItsHeaderAlone) {
  put("a.pgm", "P5 30000 30000 255\n");
  std::filesystem::resize_file(folder / "a.pgm", 900'000'019);
  expect_error_under(RLIMIT_AS, memory_cap, "the limits are", [&] { return load(folder / "a.pgm"); });
}

TEST_F(Limits, AllocateNothingForPixelsThatAreNotThere) {
  expect_refusal("a.pgm", "P2 16384 16384 255\n0 0", "cut short");
  expect_refusal("a.png", png_claiming("\0\0\x40\0\0\0\x40\0"s), "cut short");
  expect_refusal("a.bmp", read_file(sample("runs8.bmp")).replace(18, 8, "\0\x40\0\0\0\x40\0\0"s),
                 "leaves out most");
  expect_refusal("a.jpg", replaced(read_file(sample("gray.jpg")), "\x08\0\3\0\5"s, "\x08\x40\0\x40\0"s),
                 "cut short");
  expect_refusal("a.bmp", read_file(sample("rgb.bmp")).replace(18, 8, "\0\x40\0\0\0\x40\0\0"s), "cut short");
}

TEST_F(Limits, StopCompressedDataAtItsDeclaredSize) {
  const auto layer = [](const std::string& compression, const std::string& base64) {
    return "<map orientation='orthogonal' width='5' height='3'><layer name='Walls'><data encoding='base64' "
           "compression='" +
           compression + "'>" + base64 + "</data></layer></map>";
  };
  // A zlib stream of zeros that goes on for 1.2 GB, and 2 GB of them as zstd frames.
  expect_refusal("zlib.tmx", layer("zlib", "eNrswQEBAAAAgJD+r+4ICgAA" + repeated("AAAA", 400'000)),
                 "more tiles than the 5");
  expect_refusal("zstd.tmx",
                 layer("zstd", repeated("KLUv/QA4AgAQAAEAACi1L/0AOAIAEAABAAAotS/9ADgCABAAAQAA", 5'000)),
                 "more tiles than the 5");
  expect_refusal("a.png", png_claiming("\0\0\0\5\0\0\0\1"s), "Too much image data");
}

TEST_F(Limits, RefuseDeepNesting) {
  expect_refusal("a.tmx", "<map>" + repeated("<group>", 100'000), "nested over 128 levels");
  expect_refusal("a.tmj", repeated(R"({"layers": [)", 100'000), "nested over 128 levels");
  expect_refusal("a.yaml", "image: " + repeated("[", 30'000), "nested too deeply");
  expect_refusal("b.yaml", repeated("- ", 30'000), "nested too deeply");
  expect_refusal("c.yaml", repeated("[", 1'000'000), "limited to 64 KiB");
}

TEST_F(Limits, NeverExpandAnAlias) {
  std::string yaml = "a0: &a0 [x, x]\n";
  for (int i = 1; i < 100; ++i)
    yaml += (std::ostringstream() << 'a' << i << ": &a" << i << " [*a" << i - 1 << ", *a" << i - 1 << "]\n")
                .str();
  expect_refusal("a.yaml", yaml + "image: *a99\n", "'image' must be");
  expect_refusal("b.yaml", "image: &a [*a]\n", "'image' must be");
}

TEST_F(Limits, KeepAMapFromNamingADevice) {
  expect_refusal("a.yaml", replaced(read_file(sample("ros.yaml")), "raw.pgm", "/dev/zero"),
                 "there is no file");
}

#ifndef TAUT_SANITIZED
TEST_F(Limits, OfMemoryGiveAMessage) {
  expect_refusal(
      "a.tmx", "<map orientation='orthogonal' width='16384' height='16384'><objectgroup name='Walls'/></map>",
      "a.tmx: there is not enough memory");
}
#endif

TEST_F(Limits, OfTheDiskLeaveBothFilesOfARosMapWhole) {
  save(Grid(1, 1), folder / "a.yaml");
  // First only the image is too long, and then only the YAML.
  expect_error_under(RLIMIT_FSIZE, 500, "a.pgm: cannot be written",
                     [&] { save(Grid(30, 30), folder / "a.yaml"); });
  expect_error_under(RLIMIT_FSIZE, 50, "a.yaml: cannot be written",
                     [&] { save(Grid(2, 2), folder / "a.yaml"); });
  EXPECT_EQ(loaded(folder / "a.yaml"), "1");
  EXPECT_THAT(listing(), ElementsAre("a.pgm", "a.yaml"));
}

}  // namespace
}  // namespace taut
