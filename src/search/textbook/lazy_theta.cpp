#include "search/textbook/lazy_theta.hpp"

#include "search/general/any_angle_space.hpp"
#include "search/general/general_engine.hpp"

namespace taut::detail {

const EngineType textbook_lazy_theta{
    [](const Surface&, const Problem& problem) { return problem.algorithm == Algorithm::lazy_theta; },
    make_engine<GeneralEngine<AnyAngleSpace, LazyTheta>>};

}  // namespace taut::detail
