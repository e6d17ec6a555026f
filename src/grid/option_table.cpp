#include "taut/option_table.hpp"

#include <vector>

namespace taut {
namespace {

std::string_view range_objection(const OptionRange& range, double value) {
  return range.holds(value) ? std::string_view() : range.refusal;
}

std::string_view range_objection(const OptionRange& range, UnitSize size) {
  return range.holds(size.width) ? range_objection(range, static_cast<double>(size.height)) : range.refusal;
}

std::string_view range_objection(const OptionRange& range, const std::vector<TerrainCost>& costs) {
  for (const TerrainCost& entry : costs) {
    if (!range.holds(entry.cost)) return range.refusal;
    if (entry.terrain == 0)
      return "terrain 0 marks the cells that have none; give costs to terrains 1 to 255";
  }
  return {};
}

std::string_view range_objection(const OptionRange& range, const std::vector<CellCost>& costs) {
  for (const CellCost& entry : costs) {
    if (!range.holds(entry.cost)) return range.refusal;
  }
  return {};
}

std::string_view range_objection(const OptionRange& range, Diagonal diagonal) {
  return range_objection(range, diagonal.length);
}

std::string_view range_objection(const OptionRange& range, StepLimit limit) {
  return range.holds(limit.up) ? range_objection(range, limit.down) : range.refusal;
}

std::string_view range_objection(const OptionRange& range, ClimbCost cost) {
  return range.holds(cost.up) ? range_objection(range, cost.down) : range.refusal;
}

/// Every value of the other types is valid.
template <class Value>
std::string_view range_objection(const OptionRange& /*range*/, const Value& /*value*/) {
  return {};
}

}  // namespace

std::string_view objection_to_ranges(const Options& options, OptionTopic topic) {
  std::string_view objection;
  for_each_bare_option([&](const auto& option) {
    if (option.topic == topic && objection.empty())
      objection = range_objection(option.range, option.get(options));
  });
  return objection;
}

std::string_view objection_of(OptionSupport OptionFacts::*user, const Options& options,
                              const Options& implied) {
  const Options defaults;
  std::string_view objection;
  for_each_bare_option([&](const auto& option) {
    const std::string_view refusal = (option.*user).refusal;
    if (objection.empty() && !refusal.empty() && option.get(options) != option.get(defaults) &&
        option.get(options) != option.get(implied))
      objection = refusal;
  });
  return objection;
}

}  // namespace taut
