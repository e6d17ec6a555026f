#include "taut/implied.hpp"

#include "geometry/terminal.hpp"

namespace taut {

Point plane_position(Endpoint endpoint, Vertices vertices) { return detail::point_of(endpoint, vertices); }

}  // namespace taut
