// Runs `TileRelaxation` in the widest vectors that the processor has.

#include "search/tuned/tiles/tile_relaxation.hpp"

namespace taut::detail {

#if defined(__GNUC__) && defined(__x86_64__)
namespace {

[[gnu::target("avx2")]] TileBits relax_with_avx2(const TileSteps& steps, Vertex origin, Directions sweeps,
                                                 double tolerance, TileValues& g) {
  return relax_in_lanes<4>(steps, origin, sweeps, tolerance, g);
}

[[gnu::target("avx512f,avx512dq")]] TileBits relax_with_avx512(const TileSteps& steps, Vertex origin,
                                                               Directions sweeps, double tolerance,
                                                               TileValues& g) {
  return relax_in_lanes<8>(steps, origin, sweeps, tolerance, g);
}

}  // namespace
#endif

TileBits relax_tile(const TileSteps& steps, Vertex origin, Directions sweeps, double tolerance,
                    TileValues& g) {
#if defined(__GNUC__) && defined(__x86_64__)
  if (__builtin_cpu_supports("avx512dq")) return relax_with_avx512(steps, origin, sweeps, tolerance, g);
  if (__builtin_cpu_supports("avx2")) return relax_with_avx2(steps, origin, sweeps, tolerance, g);
#endif
  return relax_in_lanes<portable_lanes>(steps, origin, sweeps, tolerance, g);
}

}  // namespace taut::detail
