#include "taut/agent_view.hpp"

#include "grid/agent_surface.hpp"

namespace taut {

AgentView::AgentView(const Grid& grid, const Options& agent)
    : surface_(std::make_unique<detail::AgentSurface>(grid.state(), detail::valid_agent(agent),
                                                      detail::AgentSurface::Usage{})) {
  surface_->derive_all();
}

AgentView::AgentView(AgentView&& other) noexcept = default;
AgentView& AgentView::operator=(AgentView&& other) noexcept = default;
AgentView::~AgentView() = default;

bool AgentView::is_uniform() const { return (*surface_)->is_uniform(); }

bool AgentView::is_wall(Cell cell) const {
  return !surface_->passable().test(cell.x, surface_->grid().lattice().stacked(cell).y);
}

float AgentView::cost(Cell cell) const {
  const detail::Surface& surface = **surface_;
  cell = surface_->grid().lattice().stacked(cell);
  return surface.ground().open->test(cell.x, cell.y) ? surface.shown_cost(surface.cost(cell)) : blocked;
}

}  // namespace taut
