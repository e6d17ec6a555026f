#include "index/block_merger.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace taut::detail {
namespace {

constexpr double out_of_reach = std::numeric_limits<double>::infinity();

double as_double(Length length) { return static_cast<double>(static_cast<std::int64_t>(length)); }
Length as_length(double length) { return static_cast<Length>(static_cast<std::int64_t>(length)); }

template <class Visit>
void for_each_bit(Word bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) visit(static_cast<unsigned>(std::countr_zero(bits)));
}

template <class Lanes>
void lower_to_sums(Lanes& lanes, const Lanes& others, double offset) {
  for (std::size_t i = 0; i < lanes.size(); ++i) {
    const double sum = others[i] + offset;
    lanes[i] = lanes[i] < sum ? lanes[i] : sum;
  }
}

}  // namespace

void BlockMerger::Field::find_bounds() {
  double low = out_of_reach;
  double high = 0;
  for_each_bit(vertices, [&](unsigned bit) {
    low = std::min(low, lengths[bit]);
    high = std::max(high, lengths[bit]);
  });
  least = low;
  most = high;
}

BlockMerger::BlockMerger(const CornerSet& corners, const HubLabels& labels)
    : corners_(&corners),
      labels_(&labels),
      first_offer_(corners.size(), nothing),
      field_of_hub_(corners.size(), nothing) {}

void BlockMerger::merge(Vertex origin, std::span<const CornerView> views, std::vector<HubVia>& out) {
  origin_ = origin;
  views_ = views;
  measure_views();
  sort_offers_by_hub();
  hub_fields_.clear();
  for (const HubId hub : hubs_) merge_hub(hub, out);
  for (const HubId hub : hubs_) first_offer_[hub] = field_of_hub_[hub] = nothing;
}

void BlockMerger::measure_views() {
  const Metric metric = corners_->metric();
  view_fields_.resize(views_.size());
  for (std::size_t i = 0; i < views_.size(); ++i) {
    Field& field = view_fields_[i];
    const HalfPoint corner = corners_->point(views_[i].corner);
    field.vertices = views_[i].vertices;
    field.lengths.fill(out_of_reach);
    for_each_bit(field.vertices, [&](unsigned bit) {
      field.lengths[bit] =
          as_double(metric.length(metric.end_point(BlockLayout::vertex_of(origin_, bit)), corner));
    });
    field.find_bounds();
  }
}

void BlockMerger::sort_offers_by_hub() {
  hubs_.clear();
  offers_.clear();
  for (auto view = static_cast<std::uint32_t>(views_.size()); view-- > 0;) {
    for (const Label& label : labels_->of_corner[views_[view].corner]) {
      std::uint32_t& first = first_offer_[label.hub];
      if (first == nothing) hubs_.push_back(label.hub);
      offers_.push_back({as_double(label.length), view, label.turn, first});
      first = static_cast<std::uint32_t>(offers_.size() - 1);
    }
  }
  std::sort(hubs_.begin(), hubs_.end());
}

void BlockMerger::merge_hub(HubId hub, std::vector<HubVia>& out) {
  contenders_.clear();
  for (std::uint32_t offer = first_offer_[hub]; offer != nothing; offer = offers_[offer].next)
    contenders_.push_back(offers_[offer]);
  Field best;
  take_best_offers(best);
  const Word vertices = uncovered_vertices(hub, best);
  if (vertices == 0) return;
  add_vias(hub, best, vertices, out);
  field_of_hub_[hub] = static_cast<std::uint32_t>(hub_fields_.size());
  hub_fields_.push_back(best);
}

/// Drops the contenders that are sure to be worse for every vertex, and takes the least of the rest.
void BlockMerger::take_best_offers(Field& best) {
  const auto least = [&](const Offer& offer) { return offer.length + view_fields_[offer.view].least; };
  std::iter_swap(contenders_.begin(),
                 std::min_element(contenders_.begin(), contenders_.end(),
                                  [&](const Offer& a, const Offer& b) { return least(a) < least(b); }));
  best.lengths.fill(out_of_reach);
  best.vertices = 0;
  best.least = least(contenders_.front());
  best.most = 0;
  std::size_t kept = 0;
  for (const Offer offer : contenders_) {
    const Field& view = view_fields_[offer.view];
    const bool adds_vertices = (view.vertices & ~best.vertices) != 0;
    if (!adds_vertices && least(offer) >= best.most) continue;
    lower_to_sums(best.lengths, view.lengths, offer.length);
    if (adds_vertices) best.most = std::max(best.most, view.most + offer.length);
    best.vertices |= view.vertices;
    contenders_[kept++] = offer;
  }
  contenders_.resize(kept);
  if (kept > 1) best.find_bounds();
}

/// The vertices whose way to the hub is shorter than any through a more important one.
Word BlockMerger::uncovered_vertices(HubId hub, const Field& best) const {
  Lanes covered;
  covered.fill(out_of_reach);
  for (const Label& label : labels_->of_corner[labels_->hubs[hub]]) {
    if (field_of_hub_[label.hub] == nothing) continue;
    const Field& other = hub_fields_[field_of_hub_[label.hub]];
    const double onward = as_double(label.length);
    if (other.least + onward > best.most || (other.vertices & best.vertices) == 0) continue;
    if (other.most + onward <= best.least && (best.vertices & ~other.vertices) == 0) return 0;
    lower_to_sums(covered, other.lengths, onward);
  }
  Word vertices = 0;
  for_each_bit(best.vertices,
               [&](unsigned bit) { vertices |= static_cast<Word>(best.lengths[bit] < covered[bit]) << bit; });
  return vertices;
}

void BlockMerger::add_vias(HubId hub, const Field& best, Word vertices, std::vector<HubVia>& out) const {
  const Metric metric = corners_->metric();
  for (const Offer& offer : contenders_) {
    const Field& view = view_fields_[offer.view];
    const CornerId corner = views_[offer.view].corner;
    const std::uint32_t next = labels_->turns[offer.turn].next;
    const HalfPoint after = metric.corner_point(labels_->turns[next == nothing ? offer.turn : next].at);
    Word served = 0;
    double least = out_of_reach;
    for_each_bit(vertices & view.vertices, [&](unsigned bit) {
      if (view.lengths[bit] + offer.length != best.lengths[bit]) return;
      vertices ^= Word{1} << bit;
      if (corners_->is_slack(metric.end_point(BlockLayout::vertex_of(origin_, bit)), corner, after)) return;
      served |= Word{1} << bit;
      least = std::min(least, best.lengths[bit]);
    });
    if (served != 0) {
      out.push_back({hub,
                     static_cast<std::uint32_t>(as_length(least) >> BlockHub::coarseness),
                     {served, as_length(offer.length), corners_->site(corner), offer.turn}});
    }
    if (vertices == 0) return;
  }
}

}  // namespace taut::detail
