#include "query/field_run.hpp"

#include <algorithm>
#include <cmath>

namespace taut::detail {
namespace {

/// Work is counted in expansions. So many cells are cleared, copied or packed in the time of one.
constexpr std::uint64_t plain_cells_per_expansion = 8;
constexpr std::uint64_t written_cells_per_expansion = 2;
constexpr std::uint64_t expansions_per_repair = 3;

/// A repair may always take this much work before the field is flooded again instead.
constexpr std::uint64_t least_repair_work = 20000;

/// After so many rounds that were out of date before they ended, one call overruns its budget.
constexpr int most_rounds_behind = 4;

/// How far the agent reaches from its place, with the walls that change its costs and its steps.
int reach_of_agent(const Options& options) {
  const double range = options.radius + (options.wall_cost == 0 ? 0 : options.wall_range);
  return std::max(options.size, rows_covered(options)) + static_cast<int>(std::ceil(range));
}

/// Takes the top left of the last area off the list, up to a size.
Rect take_piece(std::vector<Rect>& areas, int width, int height) {
  const Rect area = areas.back();
  const Rect piece{area.x, area.y, std::min(area.width, width), std::min(area.height, height)};
  areas.pop_back();
  for (const Rect rest : {Rect{area.x, bottom_of(piece), area.width, area.height - piece.height},
                          Rect{right_of(piece), area.y, area.width - piece.width, piece.height}}) {
    if (!is_empty(rest)) areas.push_back(rest);
  }
  return piece;
}

}  // namespace

void FieldRun::restart() {
  stage_ = Stage::starting;
  margin_ = 0;
  rounds_behind_ = 0;
}

void FieldRun::note_change(Rect cells, const Options& options) {
  if (stage_ == Stage::starting) return;
  const Rect area = overlap(grown(cells, reach_of_agent(options)), snapshot_->window());
  if (!is_empty(area)) to_copy_.push_back(area);
}

bool FieldRun::advance(const Grid& grid, const FieldRequest& request, std::uint64_t budget) {
  if (budget == 0) return is_current(grid);
  const std::uint64_t work_before = work_;
  catch_up(grid, request.options);
  for (std::uint64_t next_check = work_ + CancelCheck::interval; !is_current(grid);) {
    const std::uint64_t spent = work_ - work_before;
    if (rounds_behind_ >= most_rounds_behind) budget = unlimited;
    if (spent >= budget) return false;
    if (work_ >= next_check) {
      if (request.options.cancel()) return false;
      next_check = work_ + CancelCheck::interval;
    }
    work_ += run_stage(grid, request, std::min(budget - spent, CancelCheck::interval));
  }
  rounds_behind_ = 0;
  return true;
}

void FieldRun::catch_up(const Grid& grid, const Options& options) {
  const bool is_known =
      grid.state().surface.edits().catch_up(mark_, [&](Rect cells) { note_change(cells, options); });
  if (stage_ == Stage::starting) return;
  std::size_t cells = 0;
  for (const Rect area : to_copy_) cells += cells_in(area);
  if (is_known && cells <= 2 * cells_in(snapshot_->window()) + least_repair_work) return;
  if (stage_ != Stage::done) ++rounds_behind_;
  margin_ = 0;
  stage_ = Stage::starting;
}

std::uint64_t FieldRun::run_stage(const Grid& grid, const FieldRequest& request, std::uint64_t budget) {
  switch (stage_) {
    case Stage::starting:
      return start(grid, request);
    case Stage::clearing:
      if (!wavefront_.clear(static_cast<std::size_t>(budget * plain_cells_per_expansion))) return budget;
      stage_ = Stage::copying;
      return 1;
    case Stage::copying:
      return copy(grid, request, budget);
    case Stage::seeding:
      return seed(request);
    case Stage::flooding: {
      const std::uint64_t work = wavefront_.flood(budget);
      if (work == 0) stage_ = Stage::writing;
      return work;
    }
    case Stage::disturbing:
      return disturb();
    case Stage::repairing:
      return repair(budget);
    case Stage::writing:
      return write(grid, request);
    case Stage::packing:
      return pack();
    case Stage::done:
      break;
  }
  ++rounds_behind_;
  work_at_round_start_ = work_;
  stage_ = Stage::copying;
  return 0;
}

std::uint64_t FieldRun::start(const Grid& grid, const FieldRequest& request) {
  Rect window{0, 0, grid.width(), grid.height()};
  if (request.limit != Field::unreached) {
    // One cheap cell far away would make a sure margin huge, so the window grows only if the field fills it.
    constexpr double widest_first_margin = 64;
    const double steps = request.limit / grid.state().surface.cost_range().least;
    if (margin_ == 0) margin_ = 1 + static_cast<int>(std::min(steps, widest_first_margin));
    window = overlap(window, request.cells_within(margin_ + reach_of_agent(request.options) + 2));
  }
  snapshot_.emplace(window, request.options);
  if (expects_edits_) snapshot_->expect_costs();
  wavefront_.reset(*snapshot_, request.sources.size() == 1);
  tiles_.reset(*snapshot_);
  to_copy_.assign(1, window);
  to_disturb_.clear();
  is_flooded_ = false;
  work_at_round_start_ = work_;
  stage_ = Stage::clearing;
  return 1;
}

std::uint64_t FieldRun::copy(const Grid& grid, const FieldRequest& request, std::uint64_t budget) {
  const Rect window = snapshot_->window();
  if (to_copy_.empty()) {
    wavefront_.begin(request.limit / snapshot_->surface().cost_unit() * limit_slack,
                     request.options.textbook);
    next_source_ = 0;
    next_row_ = 0;
    stage_ = is_flooded_ ? Stage::disturbing : Stage::seeding;
    return 0;
  }
  AgentSurface original(grid.state(), request.options, request.usage());
  if (original->cost_unit() != snapshot_->surface().cost_unit() && snapshot_->has_cells()) {
    stage_ = Stage::starting;
    return 1;
  }
  snapshot_->declare_costs(*original);
  // Deriving a wall cost takes as long as an expansion.
  const std::uint64_t cells_per_expansion = request.options.wall_cost == 0 ? plain_cells_per_expansion : 1;
  std::uint64_t work = 0;
  while (!to_copy_.empty() && work < budget) {
    const int words =
        static_cast<int>((budget - work) * cells_per_expansion) / StaleTiles::tile_height / word_bits;
    const Rect piece = take_piece(to_copy_, std::max(words, 1) * word_bits, StaleTiles::tile_height);
    original.derive(piece);
    const Rect changed =
        snapshot_->copy(*original, {piece.x - window.x, piece.y - window.y, piece.width, piece.height});
    if (is_flooded_ && !is_empty(changed)) to_disturb_.push_back(changed);
    work += 1 + cells_in(piece) / cells_per_expansion;
  }
  return work;
}

/// Plants one row of a source.
std::uint64_t FieldRun::seed(const FieldRequest& request) {
  if (next_source_ == request.sources.size()) {
    stage_ = Stage::flooding;
    return 0;
  }
  const Rect window = snapshot_->window();
  const GoalRegion region = request.region_of(request.sources[next_source_]);
  const Rect near = overlap(region.cells_within(0), window);
  const int y = near.y + next_row_++;
  for (int x = near.x; x < right_of(near); ++x) {
    if (region.holds({x + 0.5, y + 0.5}))
      wavefront_.plant({x - window.x, y - window.y}, static_cast<std::int32_t>(next_source_));
  }
  if (next_row_ == near.height) {
    next_row_ = 0;
    ++next_source_;
  }
  return static_cast<std::uint64_t>(near.width);
}

std::uint64_t FieldRun::disturb() {
  if (to_disturb_.empty()) {
    stage_ = Stage::repairing;
    return 0;
  }
  const Rect piece = take_piece(to_disturb_, word_bits, 4);
  tiles_.invalidate(piece);
  for (int y = piece.y; y < bottom_of(piece); ++y) {
    for (int x = piece.x; x < right_of(piece); ++x) wavefront_.disturb({x, y});
  }
  return cells_in(piece);
}

std::uint64_t FieldRun::repair(std::uint64_t budget) {
  // Nothing tells beforehand how much a repair will change, so it gets half of what a flood took.
  if (work_ - work_at_round_start_ > std::max(flood_work_ / 2, least_repair_work)) {
    stage_ = Stage::starting;
    return 0;
  }
  const std::size_t count =
      wavefront_.repair_batch(static_cast<std::size_t>(budget / expansions_per_repair + 1));
  for (const Vertex at : wavefront_.changed()) tiles_.invalidate({at.x, at.y, 1, 1});
  if (count == 0) stage_ = Stage::writing;
  return count * expansions_per_repair;
}

std::uint64_t FieldRun::write(const Grid& grid, const FieldRequest& request) {
  if (tiles_.has_stale_tile()) return 1 + tiles_.write_stale_tile(wavefront_) / written_cells_per_expansion;
  if (!std::exchange(is_flooded_, true)) flood_work_ = work_ - work_at_round_start_;
  const Rect reached = tiles_.reached();
  result_ = is_empty(reached) ? nullptr : &tiles_.arrays();
  stage_ = Stage::done;
  if (result_ == nullptr || request.limit == Field::unreached) return 0;

  const Rect needed =
      overlap(grown(reached, reach_of_agent(request.options) + 2), {0, 0, grid.width(), grid.height()});
  if (overlap(needed, snapshot_->window()) != needed) {
    margin_ = std::min(3 * margin_, Grid::max_side);
    stage_ = Stage::starting;
    return 0;
  }
  packed_.reserve(cells_in(reached), snapshot_->moves());
  packed_.area = reached;
  result_ = &packed_;
  next_row_ = 0;
  stage_ = Stage::packing;
  return 0;
}

/// Packs one row.
std::uint64_t FieldRun::pack() {
  const FieldArrays& whole = tiles_.arrays();
  const Cell first{packed_.area.x, packed_.area.y + next_row_};
  const auto copy_row = [&](auto FieldArrays::*array) {
    std::copy_n(&(whole.*array)[whole.index_of(first)], packed_.area.width,
                &(packed_.*array)[packed_.index_of(first)]);
  };
  copy_row(&FieldArrays::costs);
  copy_row(&FieldArrays::steps);
  copy_row(&FieldArrays::sources);
  if (snapshot_->moves() == Moves::any) copy_row(&FieldArrays::directions);
  if (++next_row_ == packed_.area.height) stage_ = Stage::done;
  return 1 + static_cast<std::uint64_t>(packed_.area.width) / plain_cells_per_expansion;
}

}  // namespace taut::detail
