#include "index/block_merger.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace taut::detail {
namespace {

constexpr double unreached = std::numeric_limits<double>::infinity();

double as_double(Length length) { return static_cast<double>(static_cast<std::int64_t>(length)); }
Length as_length(double length) { return static_cast<Length>(static_cast<std::int64_t>(length)); }

template <class Visit>
void for_each_bit(Word bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) visit(static_cast<unsigned>(std::countr_zero(bits)));
}

/// lanes[i] = min(lanes[i], others[i] + offset)
template <class Lanes>
void relax_lanes(Lanes& lanes, const Lanes& others, double offset) {
  for (std::size_t i = 0; i < lanes.size(); ++i) {
    const double sum = others[i] + offset;
    lanes[i] = lanes[i] < sum ? lanes[i] : sum;
  }
}

}  // namespace

void BlockMerger::Distances::find_bounds() {
  double low = unreached;
  double high = 0;
  for_each_bit(vertices, [&](unsigned bit) {
    low = std::min(low, lengths[bit]);
    high = std::max(high, lengths[bit]);
  });
  lower_bound = low;
  upper_bound = high;
}

BlockMerger::BlockMerger(const CornerSet& corners, const HubLabels& labels)
    : corners_(&corners),
      labels_(&labels),
      first_candidate_(corners.size(), no_index),
      slot_of_hub_(corners.size(), no_index) {}

void BlockMerger::merge(Vertex origin, std::span<const CornerMask> masks, std::vector<HubVia>& out) {
  origin_ = origin;
  masks_ = masks;
  measure_corners();
  group_candidates_by_hub();
  hub_distances_.clear();
  for (const HubId hub : hubs_) merge_hub(hub, out);
  for (const HubId hub : hubs_) first_candidate_[hub] = slot_of_hub_[hub] = no_index;
}

void BlockMerger::measure_corners() {
  const Metric metric = corners_->metric();
  corner_distances_.resize(masks_.size());
  for (std::size_t i = 0; i < masks_.size(); ++i) {
    Distances& distances = corner_distances_[i];
    const HalfPoint corner = corners_->point(masks_[i].corner);
    distances.vertices = masks_[i].vertices;
    distances.lengths.fill(unreached);
    for_each_bit(distances.vertices, [&](unsigned bit) {
      distances.lengths[bit] =
          as_double(metric.length(metric.end_point(BlockLayout::vertex_of(origin_, bit)), corner));
    });
    distances.find_bounds();
  }
}

void BlockMerger::group_candidates_by_hub() {
  hubs_.clear();
  candidates_.clear();
  for (auto mask = static_cast<std::uint32_t>(masks_.size()); mask-- > 0;) {
    for (const LabelEntry& entry : labels_->of_corner[masks_[mask].corner]) {
      std::uint32_t& first = first_candidate_[entry.hub];
      if (first == no_index) hubs_.push_back(entry.hub);
      candidates_.push_back({as_double(entry.length), mask, entry.turn, first});
      first = static_cast<std::uint32_t>(candidates_.size() - 1);
    }
  }
  std::sort(hubs_.begin(), hubs_.end());
}

void BlockMerger::merge_hub(HubId hub, std::vector<HubVia>& out) {
  hub_candidates_.clear();
  for (std::uint32_t candidate = first_candidate_[hub]; candidate != no_index;
       candidate = candidates_[candidate].next)
    hub_candidates_.push_back(candidates_[candidate]);
  Distances best;
  minimize_over_candidates(best);
  const Word vertices = uncovered_vertices(hub, best);
  if (vertices == 0) return;
  add_vias(hub, best, vertices, out);
  slot_of_hub_[hub] = static_cast<std::uint32_t>(hub_distances_.size());
  hub_distances_.push_back(best);
}

/// Sets `best` to the distance from each vertex to the hub, which is the minimum over the candidates. It
/// drops a candidate that reaches no new vertex and whose lower bound is at least `best.upper_bound`.
void BlockMerger::minimize_over_candidates(Distances& best) {
  const auto lower_bound = [&](const Candidate& candidate) {
    return candidate.length + corner_distances_[candidate.mask].lower_bound;
  };
  std::iter_swap(hub_candidates_.begin(), std::min_element(hub_candidates_.begin(), hub_candidates_.end(),
                                                           [&](const Candidate& a, const Candidate& b) {
                                                             return lower_bound(a) < lower_bound(b);
                                                           }));
  best.lengths.fill(unreached);
  best.vertices = 0;
  best.lower_bound = lower_bound(hub_candidates_.front());
  best.upper_bound = 0;
  std::size_t kept = 0;
  for (const Candidate candidate : hub_candidates_) {
    const Distances& to_corner = corner_distances_[candidate.mask];
    const bool adds_vertices = (to_corner.vertices & ~best.vertices) != 0;
    if (!adds_vertices && lower_bound(candidate) >= best.upper_bound) continue;
    relax_lanes(best.lengths, to_corner.lengths, candidate.length);
    if (adds_vertices)
      best.upper_bound = std::max(best.upper_bound, to_corner.upper_bound + candidate.length);
    best.vertices |= to_corner.vertices;
    hub_candidates_[kept++] = candidate;
  }
  hub_candidates_.resize(kept);
  if (kept > 1) best.find_bounds();
}

/// The vertices that need an entry for the hub: their distance to it is less than that through any hub of
/// higher rank.
Word BlockMerger::uncovered_vertices(HubId hub, const Distances& best) const {
  Lanes covered;
  covered.fill(unreached);
  for (const LabelEntry& entry : labels_->of_corner[labels_->hubs[hub]]) {
    if (slot_of_hub_[entry.hub] == no_index) continue;
    const Distances& other = hub_distances_[slot_of_hub_[entry.hub]];
    const double onward = as_double(entry.length);
    if (other.lower_bound + onward > best.upper_bound || (other.vertices & best.vertices) == 0) continue;
    if (other.upper_bound + onward <= best.lower_bound && (best.vertices & ~other.vertices) == 0) return 0;
    relax_lanes(covered, other.lengths, onward);
  }
  Word vertices = 0;
  for_each_bit(best.vertices,
               [&](unsigned bit) { vertices |= static_cast<Word>(best.lengths[bit] < covered[bit]) << bit; });
  return vertices;
}

/// Assigns each of `vertices` to the first candidate that attains its distance, and makes a via of each such
/// group.
void BlockMerger::add_vias(HubId hub, const Distances& best, Word vertices, std::vector<HubVia>& out) const {
  const Metric metric = corners_->metric();
  for (const Candidate& candidate : hub_candidates_) {
    const Distances& to_corner = corner_distances_[candidate.mask];
    const CornerId corner = masks_[candidate.mask].corner;
    const std::uint32_t next = labels_->turns[candidate.turn].next;
    const HalfPoint after = metric.corner_point(labels_->turns[next == no_index ? candidate.turn : next].at);
    Word served = 0;
    double lower_bound = unreached;
    for_each_bit(vertices & to_corner.vertices, [&](unsigned bit) {
      if (to_corner.lengths[bit] + candidate.length != best.lengths[bit]) return;
      vertices ^= Word{1} << bit;
      if (corners_->is_not_taut(metric.end_point(BlockLayout::vertex_of(origin_, bit)), corner, after))
        return;
      served |= Word{1} << bit;
      lower_bound = std::min(lower_bound, best.lengths[bit]);
    });
    if (served != 0) {
      out.push_back({hub,
                     static_cast<std::uint32_t>(as_length(lower_bound) >> BlockHub::bound_shift),
                     {served, as_length(candidate.length), corners_->vertex(corner), candidate.turn}});
    }
    if (vertices == 0) return;
  }
}

}  // namespace taut::detail
