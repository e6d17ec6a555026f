#include <gmock/gmock.h>

#include <cstring>
#include <filesystem>
#include <string>
#include <vector>

#include "index/digest.hpp"
#include "index/kinds.hpp"
#include "support/reference.hpp"
#include "support/samples.hpp"
#include "taut/io.hpp"

namespace taut::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

const std::filesystem::path saved = TAUT_SAVED_INDEXES;

std::filesystem::path saved_file(const PrepareOptions& kind) {
  return saved / "v1" / (kind_name(kind) + ".index");
}

std::vector<Endpoint> free_cells_of(const Grid& grid, Vertices vertices, int every) {
  std::vector<Endpoint> cells;
  for (int i = 0; i < grid.width() * grid.height(); i += every) {
    const Endpoint cell{i % grid.width(), i / grid.width(),
                        vertices == Vertices::corners ? Corner::se : Corner::none};
    if (grid.is_free(cell.cell())) cells.push_back(cell);
  }
  return cells;
}

std::string cause_of_refusal(std::string_view bytes) { return Index::from_bytes(bytes).error().cause; }

void correct_checksum(std::string& bytes) {
  const std::size_t end = bytes.size() - sizeof(std::uint64_t);
  const std::uint64_t sum = detail::checksum(std::string_view(bytes).substr(0, end));
  std::memcpy(&bytes[end], &sum, sizeof sum);
}

class IndexFile : public KindTest {
 protected:
  Grid grid = load(saved / "yard.txt");
};

// Users keep these files, so the saved ones must never be written again.
TEST_P(IndexFile, OfVersionOneStillOpensAndAnswers) {
  const Index index = load_index(saved_file(GetParam()), grid);
  EXPECT_EQ(index.form(), GetParam().fastest_form);
  IndexPlanner planner(grid, index);
  const Map map(grid);
  const std::vector<Endpoint> ends = free_cells_of(grid, GetParam().vertices, 7);
  for (const Endpoint start : ends) {
    for (const Endpoint goal : ends) {
      const Path path = planner.find(start, goal);
      EXPECT_TRUE(path.indexed);
      EXPECT_TRUE(is_valid(map, path));
      EXPECT_NEAR(path.cost, least_cost(map, start, goal, GetParam().moves), 1e-9);
    }
  }
}

// A better preparation may change these bytes. Then compare with new files, and keep the old for the test
// above.
TEST_P(IndexFile, IsTheSameOnEveryPlatform) {
  EXPECT_TRUE(Index::prepare(grid, GetParam())->bytes() == read_file(saved_file(GetParam())));
}

TEST_P(IndexFile, IsRefusedIfCutShortOrChangedAnywhere) {
  std::string bytes = read_file(saved_file(GetParam()));
  for (std::size_t i = 1; i < bytes.size(); ++i) {
    ASSERT_THAT(cause_of_refusal(std::string_view(bytes).substr(0, i)), HasSubstr("truncated"));
    bytes[i] ^= 4;
    ASSERT_FALSE(Index::from_bytes(bytes)) << "byte " << i;
    bytes[i] ^= 4;
  }
}

TEST_P(IndexFile, WithDamageUnderACorrectChecksumNeverLeadsOffTheMap) {
  const std::string whole = read_file(saved_file(GetParam()));
  const std::vector<Endpoint> ends = free_cells_of(grid, GetParam().vertices, 13);
  Chance chance(4);
  int accepted = 0;
  for (int round = 0; round < 1000; ++round) {
    std::string bytes = whole;
    for (int changes = chance.between(1, 3); changes > 0; --changes) {
      const int last = chance.percent(10) ? 63 : static_cast<int>(bytes.size()) - 1;
      bytes[chance.between(0, last)] = static_cast<char>(chance.among({0, 1, 255, chance.between(0, 40)}));
    }
    correct_checksum(bytes);
    const Result<Index> index = Index::from_bytes(bytes);
    if (!index) continue;
    ++accepted;
    IndexPlanner planner(grid, *index);
    ASSERT_EQ(planner.distances(ends, ends).size(), ends.size() * ends.size());
    for (std::size_t i = 0; i < ends.size(); ++i) {
      for (const Point point : planner.find(ends[i], ends[(i + round) % ends.size()]).points)
        ASSERT_TRUE(point.x >= 0 && point.y >= 0 && point.x <= grid.width() && point.y <= grid.height());
    }
  }
  EXPECT_TRUE(accepted > 50 && accepted < 950) << accepted;
}

INSTANTIATE_TEST_SUITE_P(Each, IndexFile, testing::ValuesIn(all_kinds()), kind_label);

TEST(IndexFileRefusal, NamesItsCause) {
  const std::string whole = read_file(saved_file({}));
  const auto changed_at = [&](std::size_t place) { return std::string(whole).replace(place, 1, 1, '\x7f'); };
  EXPECT_THAT(cause_of_refusal(""), HasSubstr("empty"));
  EXPECT_THAT(cause_of_refusal("type octile\n"), HasSubstr("not a Taut index"));
  EXPECT_THAT(cause_of_refusal(changed_at(8)), HasSubstr("format version 127"));
  EXPECT_THAT(cause_of_refusal(changed_at(200)), HasSubstr("checksum"));
  EXPECT_THAT(cause_of_refusal(whole + '\n'), HasSubstr("damaged"));
  EXPECT_THAT([] { return load_index(saved_file({}), Grid(12, 9)); },
              ThrowsMessage<FileError>(HasSubstr("another map")));
  EXPECT_THAT([] { return load_index(saved / "missing", Grid(1, 1)); },
              ThrowsMessage<FileError>(HasSubstr("cannot be read")));
}

TEST(IndexFileWriter, WritesTheBytesOfTheIndex) {
  const Index index = *Index::from_bytes(read_file(saved_file({})));
  const std::filesystem::path file = testing::TempDir() + "taut-writer-test.index";
  save_index(index, file);
  EXPECT_TRUE(read_file(file) == index.bytes());
  std::filesystem::remove(file);
}

}  // namespace
}  // namespace taut::test
