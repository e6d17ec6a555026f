#include "search/textbook/theta.hpp"

#include "search/general/any_angle_space.hpp"
#include "search/general/general_engine.hpp"

namespace taut::detail {

const EngineType textbook_theta{
    [](const Surface&, const Problem& problem) { return problem.algorithm == Algorithm::theta; },
    make_engine<GeneralEngine<AnyAngleSpace, Theta>>};

}  // namespace taut::detail
