#include "vehicle/guide.hpp"

#include <algorithm>

namespace taut::detail::driving {

void Guide::clear() {
  if (++generation_ == 0) {
    labels_.clear();
    generation_ = 1;
  }
  pushes_ = 0;
  heap_.clear();
}

Guide::Label& Guide::label(Node node) {
  if (node >= labels_.size()) labels_.resize(graph_.node_count());
  Label& label = labels_[node];
  if (label.generation != generation_) label = {.generation = generation_};
  return label;
}

void Guide::lower(Node node, Label& label, double price) {
  if (price >= label.price) return;
  label.price = price;
  heap_.push({price, ++pushes_, node});
}

void Guide::add_source(Point point) {
  const Node node = graph_.node_at(point);
  if (node != PassageGraph::none) lower(node, label(node), 0);
}

bool Guide::advance() {
  while (!heap_.empty() && labels_[heap_.top().node].is_settled) heap_.pop();
  if (heap_.empty()) return false;
  const Entry entry = heap_.pop();
  labels_[entry.node].is_settled = true;
  for (const PassageGraph::Edge& edge : graph_.edges(entry.node)) {
    if (!(leads_to_sources_ ? edge.leads_in : edge.leads_out)) continue;
    Label& next = label(edge.to);
    const unsigned axis = edge.direction / 2U % 2U;
    if (next.is_settled || entry.price >= next.upwind[axis]) continue;
    next.upwind[axis] = entry.price;
    next.upwind_side[axis] = edge.direction < west ? -1 : 1;
    // The price p solves (p - a)² + (p - b)² = step², unless one neighbor is too dear to count.
    const double step = graph_.block_side() * graph_.part(edge.to).price;
    const auto [a, b] = next.upwind;
    const double spread = std::abs(a - b);
    lower(
        edge.to, next,
        spread >= step ? std::min(a, b) + step : (a + b + std::sqrt(2 * step * step - spread * spread)) / 2);
  }
  return true;
}

Guide::Node Guide::next(Node node) {
  Node cheapest = node;
  for (const PassageGraph::Edge& edge : graph_.edges(node)) {
    if (is_settled(edge.to) && labels_[edge.to].price < labels_[cheapest].price) cheapest = edge.to;
  }
  return cheapest == node ? PassageGraph::none : cheapest;
}

Guide::Reading Guide::read(Node node, Point point) const {
  const Label& label = labels_[node];
  const auto fall = [&](unsigned axis) {
    return label.upwind_side[axis] * std::max(label.price - label.upwind[axis], 0.0);
  };
  const Point slope{fall(0), fall(1)};
  const double steepness = norm(slope);
  const Point descent = steepness == 0 ? Point{} : (1 / steepness) * slope;
  const double unit_price = graph_.part(node).price;
  return {std::max(0.0, label.price - unit_price * dot(descent, point - graph_.center(node))), descent,
          unit_price};
}

}  // namespace taut::detail::driving
