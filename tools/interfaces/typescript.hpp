#pragma once

#include <string>
#include <vector>

#include "interfaces.hpp"
#include "records.hpp"
#include "taut/generate.hpp"
#include "taut/maps/formats.hpp"

namespace taut::interfaces {

/// Calls `visit(value, constant)` for each enumeration, with the name of the array of its spellings.
template <class Visit>
void for_each_enumeration(Visit visit) {
  visit(Algorithm(), "ALGORITHMS");
  visit(Moves(), "MOVES");
  visit(Vertices(), "VERTICES");
  visit(Heuristic(), "HEURISTICS");
  visit(Corner(), "CORNERS");
  visit(Compass(), "COMPASS");
  visit(HexLayout(), "HEX_LAYOUTS");
  visit(Wrap(), "WRAPS");
  visit(Passage(), "PASSAGES");
  visit(Pay(), "PAYS");
  visit(Ties(), "TIES");
  visit(Status(), "STATUSES");
  visit(AgentState(), "AGENT_STATES");
  visit(PlanFault(), "PLAN_FAULTS");
  visit(MapKind(), "MAP_KINDS");
  visit(IndexForm(), "INDEX_FORMS");
  visit(MapFormat(), "MAP_FORMATS");
  visit(ImageFormat(), "IMAGE_FORMATS");
  visit(CostmapKind(), "COSTMAP_KINDS");
  visit(RosMode(), "ROS_MODES");
  visit(graph::Status(), "GRAPH_STATUSES");
  visit(binding::Question(), "QUESTIONS");
  visit(binding::Token(), "TOKENS");
  visit(binding::Request(), "REQUESTS");
}

template <class Enum>
std::string spellings_of() {
  std::string found;
  for_each_enumeration([&]<class Other>(Other, const char* constant) {
    if (std::is_same_v<Enum, Other>) found = constant;
  });
  return "names." + found;
}

template <class Enum>
std::string union_of() {
  return fmt::format("(typeof {})[number]", spellings_of<Enum>());
}

template <class Value>
std::string property_of(const Option<Value>& option) {
  if (std::is_same_v<Value, std::vector<TerrainCost>>) return "costs";
  return option.name.front() + upper_camel_case(option.name).substr(1);
}

}  // namespace taut::interfaces
