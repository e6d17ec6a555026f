#include "grid/zeroed_array.hpp"

#include <new>

#include "grid/fail.hpp"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace taut::detail {

ZeroedBlock::ZeroedBlock(std::size_t bytes) {
  constexpr std::size_t cache_line = 64;
  constexpr std::size_t huge_page = std::size_t{2} << 20U;
  const std::size_t alignment = bytes >= huge_page ? huge_page : cache_line;
  std::size_t room = bytes + alignment;
  block_.reset(std::calloc(room, 1));
  if (!block_) fail<std::bad_alloc>();
  data_ = block_.get();
  std::align(alignment, bytes, data_, room);
#ifdef __linux__
  // With small pages every row of a map is on a page of its own, and a search waits on the TLB.
  if (bytes >= huge_page) madvise(data_, bytes - bytes % huge_page, MADV_HUGEPAGE);
#endif
}

}  // namespace taut::detail
