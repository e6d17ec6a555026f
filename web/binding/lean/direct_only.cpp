// Of the flexible engines taut.wasm needs only the replanner's JPS, since it has no sliced or observed
// searches. These take the place of the other engines' own makers, so that the linker drops them.

#include <cstdlib>

#include "search/engine.hpp"
#include "search/exact/exact.hpp"

namespace taut::detail {

template <>
std::unique_ptr<Engine> make_astar(NodeTable<Flexible>& /*nodes*/) {
  std::abort();
}

template <>
std::unique_ptr<Engine> make_speckled_astar(NodeTable<Flexible>& /*nodes*/) {
  std::abort();
}

template <>
std::unique_ptr<Engine> make_canonical_astar(NodeTable<Flexible>& /*nodes*/) {
  std::abort();
}

template <>
std::unique_ptr<Engine> make_stepping_jps(NodeTable<Flexible>& /*nodes*/) {
  std::abort();
}

template <>
std::unique_ptr<Engine> make_theta<Flexible>(bool /*is_lazy*/) {
  std::abort();
}

template <>
std::unique_ptr<Engine> make_exact<Flexible>() {
  std::abort();
}

}  // namespace taut::detail
