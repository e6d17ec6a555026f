#include "search/field/field_snapshot.hpp"

namespace taut::detail {
namespace {

Agent agent_of_snapshot(const Options& options, Body body, Vertices vertices) {
  Agent agent{.radius = body.radius, .vertices = vertices};
  if (vertices == Vertices::centers)
    agent.describe(options, options.moves == Moves::any ? Moves::eight : options.moves, vertices);
  return agent;
}

constexpr Rect scaled_by(int scale, Rect cells) {
  return {scale * cells.x, scale * cells.y, scale * cells.width, scale * cells.height};
}

}  // namespace

int FieldSnapshot::scale_for(const Options& options) {
  return options.moves == Moves::any && body_of(options).radius > 0 ? 2 : 1;
}

FieldSnapshot::FieldSnapshot(Rect window, const Options& options)
    : window_(window),
      moves_(options.moves),
      scale_(scale_for(options)),
      body_{scale_ * body_of(options).radius, body_of(options).is_square},
      vertices_(moves_ == Moves::any && !body_.is_square ? Vertices::corners : Vertices::centers),
      surface_(scale_ * window.width, scale_ * window.height, agent_of_snapshot(options, body_, vertices_)),
      // A table that exists grows with each copy, so no one call has to build all of it.
      steps_(surface_.steps(step_rule(moves_, vertices_)).data()),
      free_(scale_ * window.width, scale_ * window.height) {
  surface_.edits().move_to_now(mark_);
}

void FieldSnapshot::declare_costs(const Surface& original) {
  surface_.declare_costs(original.cost_bounds(), original.cost_unit());
}

Rect FieldSnapshot::copy(const Surface& original, Rect cells) {
  has_cells_ = true;
  copy_walls(original.rows(), cells);
  if (surface_.costs() != nullptr) copy_costs(original, cells);
  Rect changed;
  static_cast<void>(surface_.edits().catch_up(mark_, [&](Rect area) { changed = enclosing(changed, area); }));
  if (is_empty(changed)) return {};
  const Layout& layout = surface_.layout();
  return overlap(grown(changed, surface_.step_reach() + 1), {0, 0, layout.width() + 1, layout.height() + 1});
}

void FieldSnapshot::copy_walls(const BitPlane& free, Rect cells) {
  const Rect area = scaled_by(scale_, cells);
  for (int y = area.y; y < bottom_of(area); ++y) {
    const int row = window_.y + y / scale_;
    if (scale_ == 1) {
      for (int block = area.x / word_bits; block < words_for(right_of(area)); ++block)
        free_.row(y)[block] = free.bits(window_.x + block * word_bits, row);
    } else {
      free_.assign(area.x, area.width, y, [&](int i) { return free.test(window_.x + cells.x + i / 2, row); });
    }
  }
  surface_.set_free(free_, area);
}

void FieldSnapshot::copy_costs(const Surface& original, Rect cells) {
  const Rect area = scaled_by(scale_, cells);
  const Cell first{window_.x + cells.x, window_.y + cells.y};
  if (scale_ == 1 && original.costs() != nullptr) {
    const Layout& layout = original.layout();
    return surface_.set_costs(area, original.costs() + layout.id(first.x, first.y), layout.stride());
  }
  if (original.costs() == nullptr) {
    costs_.assign(static_cast<std::size_t>(area.width), 1);
    return surface_.set_costs(area, costs_.data(), 0);
  }
  costs_.resize(cells_in(area));
  float* cost = costs_.data();
  for (int y = 0; y < area.height; ++y) {
    for (int x = 0; x < area.width; ++x)
      *cost++ = original.cost({first.x + x / scale_, first.y + y / scale_});
  }
  surface_.set_costs(area, costs_.data(), static_cast<std::size_t>(area.width));
}

}  // namespace taut::detail
