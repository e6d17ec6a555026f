#include "search/general/general_engine.hpp"
#include "search/general/wide_cost.hpp"
#include "search/textbook/astar.hpp"
#include "search/textbook/lazy_theta.hpp"
#include "search/textbook/theta.hpp"

namespace taut::detail {

std::unique_ptr<Engine> make_textbook_astar() {
  return std::make_unique<GeneralEngine<GridSpace<>, AStar>>();
}
std::unique_ptr<Engine> make_wide_astar() {
  return std::make_unique<GeneralEngine<GridSpace<WideCost>, AStar>>();
}
std::unique_ptr<Engine> make_textbook_theta() {
  return std::make_unique<GeneralEngine<AnyAngleSpace, Theta>>();
}
std::unique_ptr<Engine> make_textbook_lazy_theta() {
  return std::make_unique<GeneralEngine<AnyAngleSpace, LazyTheta>>();
}

}  // namespace taut::detail
