#include "query/world/shared_field.hpp"

#include <chrono>

#include "world/space.hpp"

namespace taut::detail {
namespace {

/// A field takes about 55 bytes a cell on each thread.
constexpr std::size_t most_shared_cells = std::size_t{1} << 22U;

bool is_plain_cell(const Endpoint& end) { return end == Endpoint(end.cell()); }

}  // namespace

void SharedField::solve(const QueryGroup& group, const SharedSearch::Caller& caller) {
  const std::size_t count = group.members.size();
  const Surface& map = grid_.state().surface;
  // Under `ties` each path would take a search of its own.
  if (count < SharedSearch::least_members || options_.moves == Moves::any || options_.ties != Ties::any ||
      !is_plain_cell(group.common) || cells_in(map.layout().bounds()) > most_shared_cells)
    return;

  constexpr std::size_t samples = 3;
  const std::size_t spacing = count / samples;
  const auto is_sample = [&](std::size_t member) {
    return member % spacing == 0 && member / spacing < samples;
  };
  double expansions = 0;
  for (std::size_t sample = 0; sample < samples; ++sample) {
    const Path& path = caller.solve_alone(sample * spacing);
    if (path.status == Status::refused || path.status == Status::budget_exhausted) return;
    expansions += static_cast<double>(path.expansions) / samples;
  }
  // A jump, or a row of a tile, takes about as long as two cells of a field. With layers, a field is slower
  // still.
  const std::size_t cells = cells_in(map.layout().bounds()) - map.wall_count();
  const unsigned layers = WorldSpace::layer_count(options_);
  const double field_work = static_cast<double>(cells) * (layers == 1 ? 0.5 : 4.0 * layers);
  if (expansions * static_cast<double>(count - samples) <
      field_work * SharedSearch::margin(caller.group_count))
    return;

  using Clock = std::chrono::steady_clock;
  const Clock::time_point start = Clock::now();
  Options options = options_;
  options.snap = options.nearest = false;
  const Goal source{group.common};
  field_.compute(grid_, {&source, 1}, options, Field::unreached,
                 group.has_common_goal ? Flow::inward : Flow::outward);
  expansions_each_ = cells / (count - samples) + 1;
  micros_each_ = std::chrono::duration<double, std::micro>(Clock::now() - start).count() /
                 static_cast<double>(count - samples);
  for (std::size_t member = 0; member < count; ++member) {
    taken_ = group.members[member].cell();
    if (!is_sample(member) && is_plain_cell(group.members[member]) && field_.reaches(taken_))
      caller.take(member);
  }
}

void SharedField::trace(Path& path) const {
  path = field_.path(taken_);
  path.expansions = expansions_each_;
}

}  // namespace taut::detail
