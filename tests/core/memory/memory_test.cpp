#include <cstdlib>
#include <new>

#include "support/samples.hpp"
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

}  // namespace
}  // namespace taut::test
