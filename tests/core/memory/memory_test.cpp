#include <cstdlib>
#include <new>

#include "support/samples.hpp"
#include "support/world/samples.hpp"
#include "taut/search.hpp"

namespace {
std::size_t allocated_bytes = 0;
}  // namespace

// Not inlined, or GCC mistakes these for a mismatched pair.
[[gnu::noinline]] void* operator new(std::size_t size) {
  allocated_bytes += size;
  void* memory = std::malloc(size + 1);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace taut::test {
namespace {

using Memory = AlgorithmTest;
INSTANTIATE_TEST_SUITE_P(Each, Memory, testing::ValuesIn(all_algorithms), algorithm_label);

TEST_P(Memory, AWarmQueryAllocatesNothing) {
  for_random_queries(GetParam(), 100, [](World& world, FullQuery& query) {
    Path path;
    world.planner.find(query.start, query.goal, query.options, path);
    const std::size_t before = allocated_bytes;
    world.planner.find(query.start, query.goal, query.options, path);
    EXPECT_EQ(allocated_bytes - before, 0U);
  });
}

TEST_P(Memory, AShortSearchOnAHugeMapHoldsLittle) {
  Grid grid(2048, 2048);
  grid.fill({1005, 995, 1, 10}, blocked);
  const Options options{.algorithm = GetParam()};
  Planner(grid).warm_up(options);  // The grid derives its shared data.
  const std::size_t before = allocated_bytes;
  Search search(grid, {1000, 1000}, {1010, 1000}, options);
  ASSERT_TRUE(search.resume());
  EXPECT_GT(allocated_bytes - before, 0U);
  EXPECT_LT(allocated_bytes - before, 256U * 1024);
}

TEST(WorldMemory, AWarmQueryAllocatesNothing) {
  world::for_random_worlds(400, [](world::Sample& sample) {
    world::WorldQuery query = sample.random_query(world::Motion::either);
    query.options.ties = Ties::any;  // Choosing among the cheapest paths builds a graph of them each time.
    Path path;
    // The second query may still grow a buffer, such as that of the avoided cells which changed.
    for (int i = 0; i < 2; ++i) sample.planner.find_cheapest(query.start, query.goals, query.options, path);
    const std::size_t before = allocated_bytes;
    sample.planner.find_cheapest(query.start, query.goals, query.options, path);
    EXPECT_EQ(allocated_bytes - before, 0U) << describe(query);
  });
}

TEST(WorldMemory, AShortSearchInAHugeWorldHoldsLittle) {
  Grid grid(1024, 1024, 2);
  for (int y = 495; y < 505; ++y) grid.set_side({505, y}, Compass::e, Passage::wall);
  grid.add_link({{510, 500}, {510, 500, 1}});
  for (const Options& options : {Options(), Options{.moves = Moves::any}, Options{.turn_cost = 1}}) {
    SCOPED_TRACE(world::describe(options));
    Planner(grid).warm_up(options);
    const std::size_t before = allocated_bytes;
    Search search(grid, {500, 500}, Cell{512, 502, 1}, options);
    ASSERT_TRUE(search.resume());
    EXPECT_LT(allocated_bytes - before, 1024U * 1024);
    EXPECT_EQ(search.path().status, Status::found);
  }
}

}  // namespace
}  // namespace taut::test
