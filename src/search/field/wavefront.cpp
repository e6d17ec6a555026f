#include "search/field/wavefront.hpp"

#include <algorithm>
#include <utility>

namespace taut::detail {

void Wavefront::reset(const FieldSnapshot& snapshot, bool has_one_source) {
  snapshot_ = &snapshot;
  layout_ = snapshot.surface().layout();
  cells_ = Layout(snapshot.window().width, snapshot.window().height);
  has_one_source_ = has_one_source;
  cleared_ = 0;
  if (labels_.size() < layout_.size()) labels_ = ZeroedArray<Label>(layout_.size());
  if (!has_one_source && sources_.size() < layout_.size())
    sources_ = ZeroedArray<std::int32_t>(layout_.size());
  claims_ = ZeroedArray<std::int32_t, Use::patchy>(cells_.size());
}

bool Wavefront::clear(std::size_t count) {
  count = std::min(count, layout_.size() - cleared_);
  std::fill_n(labels_.data() + cleared_, count, Label{});
  cleared_ += count;
  return cleared_ == layout_.size();
}

// Buckets are narrower than the least that an offer adds, so nothing in one can improve another in it
// (Tsitsiklis, 1995).
void Wavefront::begin(double beyond, bool is_strict) {
  stencil_ = Stencil(*snapshot_, labels_.data());
  beyond_ = std::max(beyond * g_per_cost(), std::numeric_limits<double>::min());
  const CostRange range = snapshot_->surface().cost_range();
  open_.reset(0,
              {is_strict ? 0 : 0.99 * stencil_.least_rise() * range.least, stencil_.diagonal() * range.most});
}

void Wavefront::plant(Cell cell, std::int32_t source) {
  std::int32_t& claimed = claims_[cells_.id(cell.x, cell.y)];
  if (claimed != 0) return;
  claimed = source + 1;
  const Vertex first = snapshot_->center_of(cell);
  const int side = snapshot_->has_centers() ? 1 : 2;
  for (int i = 0; i < side * side; ++i) {
    const Vertex at{first.x + i % 2, first.y + i / 2};
    const Label seed = seed_label(at);
    Label& own = labels_[layout_.id(at)];
    if (seed.g < own.g) open_.push(seed.g, {seed.g, PackedVertex(at), layout_.id(at)});
    if (seed.beats(own)) own = seed;
  }
}

Label Wavefront::seed_label(Vertex at) const {
  if (snapshot_->has_centers()) {
    const Cell cell = seed_cell(at);
    return snapshot_->center_of(cell) == at && seed_source(cell) >= 0 ? Label{.g = 0, .is_seed = true}
                                                                      : Label{};
  }
  Label best;
  for (Direction d = south_east; d < direction_count; d += 2) {
    if (!has(stencil_.steps(layout_.id(at)), d) || seed_source(cell_toward(at, d)) < 0) continue;
    const double g = half_diagonal * snapshot_->surface().cost(cell_toward(at, d));
    if (g < std::min(best.g, beyond_))
      best = {g, static_cast<float>(half_diagonal), static_cast<std::uint8_t>(2 * d), 0, true};
  }
  return best;
}

Cell Wavefront::seed_cell(Vertex at) const {
  if (snapshot_->has_centers()) return {at.x / snapshot_->scale(), at.y / snapshot_->scale()};
  return cell_toward(at, diagonal_beside(label(at).bearing));
}

// A ray passes between two neighbors. Always taking the nearer one would bend it to an axis or a diagonal, so
// the choice is dithered along the way: multiples of the golden ratio keep it within a cell or two of the
// ray.
Direction Wavefront::way_back(Vertex at) const {
  const Label& own = label(at);
  if (own.bearing % 2 == 0) return own.bearing / 2U;
  const Rect window = snapshot_->window();
  const int progress = step_x[orthogonal_beside(own.bearing)] != 0 ? at.x + snapshot_->scale() * window.x
                                                                   : at.y + snapshot_->scale() * window.y;
  const double threshold = static_cast<std::uint32_t>(progress) * 0x9e3779b1U * 0x1p-32;
  const double sine = own.sine / Label::sine_parts;
  const bool is_tangent_above = sine * sine > threshold * threshold * (1 - sine * sine);
  return is_tangent_above ? diagonal_beside(own.bearing) : orthogonal_beside(own.bearing);
}

std::int32_t Wavefront::inherited_source(Vertex at) const {
  return label(at).is_seed ? seed_source(seed_cell(at)) : source(at.step(way_back(at)));
}

std::uint64_t Wavefront::flood(std::uint64_t most) {
  const Stencil stencil = stencil_;  // a copy, which no store to a label can change
  std::uint64_t count = 0;
  while (count < most) {
    const auto popped =
        open_.pop_batch(static_cast<std::size_t>(std::min<std::uint64_t>(most - count, batch_size)));
    if (popped.empty()) break;
    FilterBuffer current(batch_.data());
    for (const Entry& entry : popped) current.add_if(labels_[entry.id].g == entry.g, entry);
    expand(stencil, current.items());
    count += current.items().size();
  }
  return count;
}

TAUT_INLINE void Wavefront::expand(const Stencil& stencil, std::span<Entry> batch) {
  Label* const labels = labels_.data();
  if (!has_one_source_) {
    for (const Entry& entry : batch) sources_[entry.id] = inherited_source(entry.at.unpack());
  }

  FilterBuffer improved(improved_.data());
  const auto relax = [&](BatchEdge edge, const Label& offer) TAUT_INLINE_LAMBDA {
    const Entry& from = batch[member_of(edge)];
    const Id id = from.id + layout_.offset(direction_of(edge));
    if (offer.g >= beyond_) return;
    improved.add_if(offer.g < labels[id].g, {offer.g, stepped(from.at, direction_of(edge)), id});
    if (offer.beats(labels[id])) labels[id] = offer;
  };
  const auto from_of = [&](BatchEdge edge) TAUT_INLINE_LAMBDA { return batch[member_of(edge)].id; };

  std::array<Directions, batch_size> promising{};
  const auto promising_of = [&](const Entry& entry) TAUT_INLINE_LAMBDA -> Directions& {
    return promising[static_cast<std::size_t>(&entry - batch.data())];
  };
  const auto ray_steps = [&](const Entry& entry) TAUT_INLINE_LAMBDA {
    stencil.prefetch(entry.id - prefetch_steps * layout_.offset(diagonal_beside(labels[entry.id].bearing)));
    return (promising_of(entry) = stencil.promising_steps(entry.id)) & stencil.ray_directions();
  };
  const std::span<const BatchEdge> edges = list_edges(batch, edges_, ray_steps);
  for (std::size_t i = 0; i < edges.size(); ++i)
    stencil.aim_ray(from_of(edges[i]), direction_of(edges[i]), rays_, i);
  rays_.solve(edges.size());
  for (std::size_t i = 0; i < edges.size(); ++i)
    relax(edges[i], stencil.offer_ray(from_of(edges[i]), direction_of(edges[i]), rays_, i));

  const auto plain_steps = [&](const Entry& entry)
                               TAUT_INLINE_LAMBDA { return promising_of(entry) & ~stencil.ray_directions(); };
  for (const BatchEdge edge : list_edges(batch, edges_, plain_steps))
    relax(edge, stencil.offer_step(from_of(edge), direction_of(edge)));
  for (const Entry& next : improved.items()) open_.push(next.g, next);
}

// The repair visits suspect vertices in the order of g, like Lifelong Planning A* (Koenig, Likhachev and
// Furcy, 2004). All lower labels are right by then, so the vertex can check its own against their offers. If
// that changes it, its higher neighbors become suspect.

void Wavefront::disturb(Vertex at) {
  const Label seed = seed_label(at);
  if (seed.beats(label(at))) replace(at, seed);
  enqueue(at);
}

std::size_t Wavefront::repair_batch(std::size_t most) {
  const std::span<const Entry> popped = open_.pop_batch(std::min(most, batch_size));
  const std::span<Entry> batch(batch_.data(), popped.size());
  std::copy(popped.begin(), popped.end(), batch.begin());
  changed_.clear();
  for (const Entry& entry : batch) {
    if (labels_[entry.id].g == entry.g && (labels_[entry.id].repair & is_queued) != 0)
      repair(entry.at.unpack());
  }
  return batch.size();
}

void Wavefront::repair(Vertex at) {
  const Id id = layout_.id(at);
  const Label before = labels_[id];
  const Label best = best_offer(at);
  if (best.g > before.g) {
    // A higher neighbor may have a better offer, and will make it when it is visited.
    replace(at, best);
    changed_.push_back(at);
    return wake_neighbors(at, before.g);
  }
  labels_[id] = best;
  bool is_new = (before.repair & has_changed) != 0 || !best.is_same_way(before);
  if (!has_one_source_) {
    const std::int32_t inherited = inherited_source(at);
    is_new |= std::exchange(sources_[id], inherited) != inherited;
  }
  for (Directions left = stencil_.promising_steps(id); left != 0;) {
    const Direction d = take_first(left);
    const Label offer = stencil_.offer(id, d);
    if (offer.g < beyond_ && offer.beats(label(at.step(d)))) replace(at.step(d), offer);
  }
  if (!is_new) return;
  changed_.push_back(at);
  wake_neighbors(at, best.g);
}

/// The best label that a vertex can have from the neighbors below it.
Label Wavefront::best_offer(Vertex at) const {
  const Id id = layout_.id(at);
  Label best = seed_label(at);
  for (Direction d = 0; d < direction_count; ++d) {
    const Id from = id - layout_.offset(d);
    if (labels_[from].g >= std::min(labels_[id].g, best.g) || !has(stencil_.offered_steps(from), d)) continue;
    const Label offer = stencil_.offer(from, d);
    if (offer.g < beyond_ && offer.beats(best)) best = offer;
  }
  return best;
}

void Wavefront::enqueue(Vertex at) {
  Label& own = labels_[layout_.id(at)];
  if (!own.is_reached() || (own.repair & is_queued) != 0) return;
  own.repair |= is_queued;
  open_.push(own.g, {own.g, PackedVertex(at), layout_.id(at)});
}

void Wavefront::replace(Vertex at, const Label& label) {
  Label& own = labels_[layout_.id(at)];
  own = label;
  own.repair = has_changed;
  enqueue(at);
}

void Wavefront::wake_neighbors(Vertex at, double least_g) {
  for (Directions left = stencil_.steps(layout_.id(at)); left != 0;) {
    const Vertex neighbor = at.step(take_first(left));
    if (label(neighbor).g >= least_g) enqueue(neighbor);
  }
}

}  // namespace taut::detail
