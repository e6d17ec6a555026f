#include "grid/zeroed_array.hpp"

#include <new>

#include "grid/fail.hpp"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace taut::detail {

ZeroedBlock::ZeroedBlock(std::size_t bytes, [[maybe_unused]] Use use) {
  constexpr std::size_t cache_line = 64;
  constexpr std::size_t huge_page = std::size_t{2} << 20U;
  const std::size_t alignment = bytes >= huge_page ? huge_page : cache_line;
  std::size_t space = bytes + alignment;
  block_.reset(std::calloc(space, 1));
  if (!block_) fail<std::bad_alloc>();
  data_ = block_.get();
  std::align(alignment, bytes, data_, space);
#ifdef __linux__
  // Huge pages are far quicker to commit, but on a huge map many short searches would then commit all of the
  // array.
  const bool is_worth_it = bytes >= huge_page && (use == Use::whole || bytes <= 32 * huge_page);
  if (is_worth_it) madvise(data_, bytes - bytes % huge_page, MADV_HUGEPAGE);
#endif
}

}  // namespace taut::detail
