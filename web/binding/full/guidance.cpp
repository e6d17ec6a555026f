#include "../binding.hpp"
#include "../message.hpp"
#include "taut/implied.hpp"

namespace taut::binding {

TAUT_EXPORT int taut_default_heuristic() {
  const Options& options = arguments<Options>();
  return static_cast<int>(default_heuristic(options.algorithm, options.moves));
}

TAUT_EXPORT bool taut_can_overestimate() { return can_overestimate(arguments<Options>()); }

}  // namespace taut::binding
