#pragma once

// Every struct that crosses between the module and web/library. After a change, build `update_interfaces`.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "record.hpp"
#include "taut/covered.hpp"
#include "taut/crowd.hpp"
#include "taut/fleet.hpp"
#include "taut/frame.hpp"
#include "taut/graph_check.hpp"
#include "taut/hex.hpp"
#include "taut/index.hpp"
#include "taut/maps.hpp"
#include "taut/maps/costmap.hpp"
#include "taut/maps/ros.hpp"
#include "taut/maps/table.hpp"
#include "taut/maps/world.hpp"
#include "taut/names.hpp"
#include "taut/option_table.hpp"
#include "taut/path.hpp"
#include "taut/vehicle.hpp"

namespace taut {
namespace binding {

/// What a search on the user's graph calls back to ask about a node.
enum class Question : std::uint8_t { is_goal, estimate, edges };

/// The first six are in the order of `Json::value`.
enum class Token : std::uint8_t { null, flag, number, text, list, object, key, close };

/// What the reader of a level editor's file calls back for.
enum class Request : std::uint8_t { file, folder, block, choice };

}  // namespace binding

template <>
inline constexpr auto names<binding::Question> = std::to_array<std::string_view>({"isGoal", "estimate",
                                                                                  "edges"});
template <>
inline constexpr auto names<binding::Token> =
    std::to_array<std::string_view>({"null", "flag", "number", "text", "list", "object", "key", "close"});
template <>
inline constexpr auto names<binding::Request> = std::to_array<std::string_view>({"file", "folder", "block",
                                                                                 "choice"});
template <>
inline constexpr auto names<graph::Status> = std::to_array<std::string_view>(
    {"found", "unreachable", "budget_exhausted", "bad_cost", "bad_estimate", "bad_max_cost"});

namespace binding {

// ---- Places and options

template <>
inline constexpr auto record<Cell> = Record("Cell", field("x", &Cell::x), field("y", &Cell::y),
                                            field("floor", &Cell::floor, "0"))
                                         .checked_by("checkCell(value.x, value.y);");

template <>
inline constexpr auto record<Point> = Record("Point", field("x", &Point::x), field("y", &Point::y));

template <>
inline constexpr auto record<Rect> = Record("Rect", field("x", &Rect::x), field("y", &Rect::y),
                                            field("width", &Rect::width), field("height", &Rect::height));

template <>
inline constexpr auto record<Endpoint> = Record("Endpoint", field("x", &Endpoint::x),
                                                field("y", &Endpoint::y),
                                                field("corner", &Endpoint::corner, "\"none\""),
                                                field("position", &Endpoint::position),
                                                field("floor", &Endpoint::floor, "0"))
                                             .checked_by(record<Cell>.check);

template <>
inline constexpr auto record<Goal> = Record("Goal", field("", &Goal::at), field("within", &Goal::within, "0"),
                                            field("width", &Goal::width, "1"),
                                            field("height", &Goal::height, "1"),
                                            field("inSight", &Goal::in_sight, "false"),
                                            field("cost", &Goal::cost, "0"));

template <>
inline constexpr auto record<UnitSize> = Record("UnitSize", field("width", &UnitSize::width),
                                                field("height", &UnitSize::height));

template <>
inline constexpr auto record<TerrainCost> = Record("TerrainCost", field("terrain", &TerrainCost::terrain),
                                                   field("cost", &TerrainCost::cost));

template <>
inline constexpr auto record<Diagonal> = Record("Diagonal", field("length", &Diagonal::length),
                                                field("alternates", &Diagonal::alternates));

template <>
inline constexpr auto record<StepLimit> = Record("StepLimit", field("up", &StepLimit::up),
                                                 field("down", &StepLimit::down));

template <>
inline constexpr auto record<ClimbCost> = Record("ClimbCost", field("up", &ClimbCost::up),
                                                 field("down", &ClimbCost::down));

template <>
inline constexpr auto record<CellCost> = Record("CellCost", field("", &CellCost::cell),
                                                field("cost", &CellCost::cost));

/// A list, or else a value for each cell of a grid with floors of this size. The reader fills the list from
/// those.
template <class Item, class Value>
struct CellList {
  std::vector<Item> cells;
  int width = 0;
  int height = 0;
  std::span<const Value> values;
};
using CellSet = CellList<Cell, std::uint8_t>;
using CellCosts = CellList<CellCost, float>;

template <class List>
constexpr auto cell_list_record(std::string_view name) {
  return Record(name, field("cells", &List::cells), field("width", &List::width),
                field("height", &List::height), field("values", &List::values));
}
template <>
inline constexpr auto record<CellSet> = cell_list_record<CellSet>("CellSet");
template <>
inline constexpr auto record<CellCosts> = cell_list_record<CellCosts>("CellCosts");

/// What the library sends for an option of this type.
template <class Value>
using SentAs =
    std::conditional_t<std::is_same_v<Value, std::vector<Cell>>, CellSet,
                       std::conditional_t<std::is_same_v<Value, std::vector<CellCost>>, CellCosts, Value>>;

// ---- Grids

template <>
inline constexpr auto record<CoveredCell> = Record("CoveredCell", field("cell", &CoveredCell::cell),
                                                   field("cost", &CoveredCell::cost),
                                                   field("terrain", &CoveredCell::terrain));

struct Covered {
  std::vector<CoveredCell> cells;
};
template <>
inline constexpr auto record<Covered> = Record("Covered", field("cells", &Covered::cells));

template <>
inline constexpr auto record<Link> =
    Record("Link", field("from", &Link::from), field("to", &Link::to), field("cost", &Link::cost, "1"),
           field("oneWay", &Link::is_one_way, "false"), field("enabled", &Link::is_enabled, "true"))
        .checked_by(R"(checkKeys(value, ["from", "to", "cost", "oneWay", "enabled"]);)");

struct Links {
  std::vector<Link> links;
};
template <>
inline constexpr auto record<Links> = Record("Links", field("links", &Links::links));

template <>
inline constexpr auto record<Axial> = Record("Axial", field("q", &Axial::q), field("r", &Axial::r));

// ---- Searches

struct PathQuery {
  Endpoint start;
  std::vector<Goal> goals;
  Options options;
};
template <>
inline constexpr auto record<PathQuery> = Record("PathQuery", field("start", &PathQuery::start),
                                                 field("goals", &PathQuery::goals),
                                                 field("options", &PathQuery::options));

struct GoalQuery {
  std::vector<Goal> goals;
  Options options;
};
template <>
inline constexpr auto record<GoalQuery> = Record("GoalQuery", field("goals", &GoalQuery::goals),
                                                 field("options", &GoalQuery::options));

template <>
inline constexpr auto record<TakenLink> = Record("TakenLink", field("segment", &TakenLink::segment),
                                                 field("link", &TakenLink::link));

template <>
inline constexpr auto record<Path> =
    Record("Path", field("status", &Path::status), field("algorithm", &Path::algorithm),
           field("moves", &Path::moves), field("vertices", &Path::vertices), field("optimal", &Path::optimal),
           field("length", &Path::length), field("cost", &Path::cost), field("expansions", &Path::expansions),
           field("points", &Path::points), field("firstCell", &Path::first_cell),
           field("lastCell", &Path::last_cell), field("goal", &Path::goal), field("snapped", &Path::snapped),
           field("indexed", &Path::indexed), field("refusal", &Path::refusal), field("floors", &Path::floors),
           field("links", &Path::links), field("wraps", &Path::wraps));

struct FieldArrays {
  Status status;
  std::string_view refusal;
  Rect area;
  int floors;
  std::span<const double> costs;
  std::span<const std::uint8_t> steps;
  std::span<const std::int32_t> sources;
  std::span<const float> directions;
};
template <>
inline constexpr auto record<FieldArrays> =
    Record("FieldArrays", field("status", &FieldArrays::status), field("refusal", &FieldArrays::refusal),
           field("area", &FieldArrays::area), field("floors", &FieldArrays::floors),
           field("costs", &FieldArrays::costs), field("steps", &FieldArrays::steps),
           field("sources", &FieldArrays::sources), field("directions", &FieldArrays::directions));

struct FieldCell {
  double cost;
  std::optional<Cell> next;
  Point direction;
  std::int32_t source;
};
template <>
inline constexpr auto record<FieldCell> = Record("FieldCell", field("cost", &FieldCell::cost),
                                                 field("next", &FieldCell::next),
                                                 field("direction", &FieldCell::direction),
                                                 field("source", &FieldCell::source));

/// A flat array, in the layout that the library's users get.
template <class Number>
struct Numbers {
  std::span<const Number> values;
};
template <>
inline constexpr auto record<Numbers<double>> = Record("Doubles", field("values", &Numbers<double>::values));
template <>
inline constexpr auto record<Numbers<std::int32_t>> = Record("Integers",
                                                             field("values", &Numbers<std::int32_t>::values));

// ---- Geometry

struct Sight {
  Endpoint from;
  Endpoint to;
  Options agent;
};
template <>
inline constexpr auto record<Sight> = Record("Sight", field("from", &Sight::from), field("to", &Sight::to),
                                             field("agent", &Sight::agent));

/// What the geometry reads of a path.
struct GivenPath : Path {};
template <>
inline constexpr auto record<GivenPath> = Record(
    "GivenPath", field("status", &Path::status), field("moves", &Path::moves),
    field("vertices", &Path::vertices), field("optimal", &Path::optimal), field("length", &Path::length),
    field("cost", &Path::cost), field("points", &Path::points), field("firstCell", &Path::first_cell),
    field("lastCell", &Path::last_cell), field("floors", &Path::floors, "[]"),
    field("links", &Path::links, "[]"), field("wraps", &Path::wraps, "[]"));

struct Walk {
  GivenPath path;
  Options agent;
};
template <>
inline constexpr auto record<Walk> = Record("Walk", field("path", &Walk::path), field("agent", &Walk::agent));

struct WalkFrom : Walk {
  Endpoint now;
};
template <>
inline constexpr auto record<WalkFrom> = Record("WalkFrom", field("path", &Walk::path),
                                                field("agent", &Walk::agent), field("now", &WalkFrom::now));

// ---- Batches

struct BatchQuery {
  std::vector<Endpoint> starts;
  std::vector<Endpoint> goals;
  Options options;
};
template <>
inline constexpr auto record<BatchQuery> = Record("BatchQuery", field("starts", &BatchQuery::starts),
                                                  field("goals", &BatchQuery::goals),
                                                  field("options", &BatchQuery::options));

struct MatrixCosts {
  Status status;
  std::string_view refusal;
  std::span<const double> costs;
};
template <>
inline constexpr auto record<MatrixCosts> = Record("MatrixCosts", field("status", &MatrixCosts::status),
                                                   field("refusal", &MatrixCosts::refusal),
                                                   field("costs", &MatrixCosts::costs));

// ---- Many agents

template <>
inline constexpr auto record<CrowdAgent> =
    Record("CrowdAgent", field("at", &CrowdAgent::at), field("goal", &CrowdAgent::goal),
           field("size", &CrowdAgent::size, "1"), field("priority", &CrowdAgent::priority, "0"),
           field("ticksPerStep", &CrowdAgent::ticks_per_step, "1"),
           field("isPinned", &CrowdAgent::is_pinned, "false"))
        .checked_by(R"(checkKeys(value, ["at", "goal", "size", "priority", "ticksPerStep", "isPinned"]);)");

struct CrowdOrder {
  std::span<const AgentId> ids;
  std::optional<Cell> goal;
};
template <>
inline constexpr auto record<CrowdOrder> = Record("CrowdOrder", field("ids", &CrowdOrder::ids),
                                                  field("goal", &CrowdOrder::goal));

/// Cells are three numbers each, here and in `Timetables`.
struct CrowdView {
  std::span<const std::int32_t> cells;
  std::span<const AgentState> states;
};
template <>
inline constexpr auto record<CrowdView> = Record("CrowdView", field("cells", &CrowdView::cells),
                                                 field("states", &CrowdView::states));

struct Timetables {
  std::span<const std::int32_t> lengths;
  std::span<const std::int32_t> cells;
};
template <>
inline constexpr auto record<Timetables> = Record("Timetables", field("lengths", &Timetables::lengths),
                                                  field("cells", &Timetables::cells));

template <>
inline constexpr auto record<Trip> = Record("Trip", field("start", &Trip::start), field("goal", &Trip::goal));

template <>
inline constexpr auto record<FleetOptions> = Record("FleetOptions",
                                                    field("movement", &FleetOptions::movement),
                                                    field("rotations", &FleetOptions::rotations, "true"),
                                                    field("effort", &FleetOptions::effort),
                                                    field("seconds", &FleetOptions::seconds));

struct FleetQuery {
  std::vector<Trip> trips;
  Timetables paths;
  FleetOptions options;
};
template <>
inline constexpr auto record<FleetQuery> = Record("FleetQuery", field("trips", &FleetQuery::trips),
                                                  field("paths", &FleetQuery::paths),
                                                  field("options", &FleetQuery::options));

template <>
inline constexpr auto record<FleetProgress> = Record("FleetProgress",
                                                     field("sumOfCosts", &FleetProgress::sum_of_costs),
                                                     field("lowerBound", &FleetProgress::lower_bound),
                                                     field("share", &FleetProgress::share));

struct FlatPlan : FleetPlan {
  Timetables flat_paths;
};
template <>
inline constexpr auto record<FlatPlan> = Record("FlatPlan", field("status", &FleetPlan::status),
                                                field("message", &FleetPlan::message),
                                                field("agents", &FleetPlan::agents),
                                                field("paths", &FlatPlan::flat_paths),
                                                field("sumOfCosts", &FleetPlan::sum_of_costs),
                                                field("lowerBound", &FleetPlan::lower_bound),
                                                field("makespan", &FleetPlan::makespan));

template <>
inline constexpr auto record<PlanCheck> = Record("PlanCheck", field("fault", &PlanCheck::fault),
                                                 field("message", &PlanCheck::message),
                                                 field("agents", &PlanCheck::agents),
                                                 field("tick", &PlanCheck::tick),
                                                 field("cell", &PlanCheck::cell));

// ---- Indexes

struct EndPair {
  Endpoint start;
  Endpoint goal;
  Options options;
};
template <>
inline constexpr auto record<EndPair> = Record("EndPair", field("start", &EndPair::start),
                                               field("goal", &EndPair::goal),
                                               field("options", &EndPair::options));

struct EndLists {
  std::vector<Endpoint> starts;
  std::vector<Endpoint> goals;
};
template <>
inline constexpr auto record<EndLists> = Record("EndLists", field("starts", &EndLists::starts),
                                                field("goals", &EndLists::goals));

struct IndexFacts {
  std::span<const std::uint8_t> bytes;
  IndexForm form;
  Moves moves;
  Vertices vertices;
  bool is_current;
};
template <>
inline constexpr auto record<IndexFacts> = Record("IndexFacts", field("bytes", &IndexFacts::bytes),
                                                  field("form", &IndexFacts::form),
                                                  field("moves", &IndexFacts::moves),
                                                  field("vertices", &IndexFacts::vertices),
                                                  field("isCurrent", &IndexFacts::is_current));

// ---- The user's own graph, whose nodes the library numbers from 0, the starts first

using Node = std::uint32_t;

struct Edge {
  Node to = 0;
  double cost = 0;
};
template <>
inline constexpr auto record<Edge> = Record("Edge", field("to", &Edge::to), field("cost", &Edge::cost));

struct Edges {
  std::vector<Edge> edges;
};
template <>
inline constexpr auto record<Edges> = Record("Edges", field("edges", &Edges::edges));

using GraphRoute = graph::Route<Node>;
template <>
inline constexpr auto record<GraphRoute> = Record("GraphRoute", field("status", &GraphRoute::status),
                                                  field("nodes", &GraphRoute::nodes),
                                                  field("cost", &GraphRoute::cost),
                                                  field("expansions", &GraphRoute::expansions),
                                                  field("culprits", &GraphRoute::culprits));

using GraphEntry = graph::DistanceMap<Node>::Entry;
template <>
inline constexpr auto record<GraphEntry> = Record("GraphEntry", field("node", &GraphEntry::node),
                                                  field("cost", &GraphEntry::cost),
                                                  field("parent", &GraphEntry::parent));

struct GraphDistances {
  graph::Status status;
  std::vector<Node> culprits;
  std::vector<GraphEntry> entries;
};
template <>
inline constexpr auto record<GraphDistances> = Record("GraphDistances",
                                                      field("status", &GraphDistances::status),
                                                      field("culprits", &GraphDistances::culprits),
                                                      field("entries", &GraphDistances::entries));

using Overestimate = graph::Overestimate<Node>;
template <>
inline constexpr auto record<Overestimate> = Record("Overestimate", field("node", &Overestimate::node),
                                                    field("estimate", &Overestimate::estimate),
                                                    field("cost", &Overestimate::cost));

using Inconsistency = graph::Inconsistency<Node>;
template <>
inline constexpr auto record<Inconsistency> = Record("Inconsistency", field("from", &Inconsistency::from),
                                                     field("to", &Inconsistency::to),
                                                     field("fall", &Inconsistency::fall),
                                                     field("cost", &Inconsistency::cost));

using BadEdge = std::pair<Node, Node>;
template <>
inline constexpr auto record<BadEdge> = Record("BadEdge", field("from", &BadEdge::first),
                                               field("to", &BadEdge::second));

using GraphReport = graph::EstimateReport<Node>;
template <>
inline constexpr auto record<GraphReport> = Record("GraphReport",
                                                   field("overestimates", &GraphReport::overestimates),
                                                   field("inconsistencies", &GraphReport::inconsistencies),
                                                   field("badEdges", &GraphReport::bad_edges),
                                                   field("isComplete", &GraphReport::is_complete));

// ---- Maps and files

template <>
inline constexpr auto record<Pose> = Record("Pose", field("x", &Pose::x), field("y", &Pose::y),
                                            field("yaw", &Pose::yaw, "0"));

template <>
inline constexpr auto record<Frame> = Record("Frame", field("resolution", &Frame::resolution),
                                             field("origin", &Frame::origin),
                                             field("height", &Frame::height));

/// What poses are made from.
struct Course : Path {};
template <>
inline constexpr auto record<Course> = Record("Course", field("points", &Path::points),
                                              field("floors", &Path::floors, "[]"),
                                              field("links", &Path::links, "[]"),
                                              field("wraps", &Path::wraps, "[]"));

template <>
inline constexpr auto record<CostmapOptions> =
    Record("CostmapOptions", field("unknownCost", &CostmapOptions::unknown_cost, "Infinity"),
           field("lethal", &CostmapOptions::lethal), field("costScale", &CostmapOptions::cost_scale));

struct CostmapHeader {
  int width = 0;
  Frame frame;
  CostmapOptions options;
};
template <>
inline constexpr auto record<CostmapHeader> = Record("CostmapHeader", field("width", &CostmapHeader::width),
                                                     field("", &CostmapHeader::frame),
                                                     field("options", &CostmapHeader::options));

template <>
inline constexpr auto record<ValueCost> = Record("ValueCost", field("value", &ValueCost::value),
                                                 field("cost", &ValueCost::cost));

template <>
inline constexpr auto record<TableOptions> = Record("TableOptions",
                                                    field("blocked", &TableOptions::blocked, "[]"),
                                                    field("zeroCost", &TableOptions::zero_cost),
                                                    field("free", &TableOptions::free, "[]"),
                                                    field("costmap", &TableOptions::costmap),
                                                    field("valueCosts", &TableOptions::value_costs, "[]"),
                                                    field("asHeights", &TableOptions::as_heights, "false"));

/// How many of the words that follow each key of a YAML file are its values.
struct ValueCounts {
  std::vector<int> counts;
};
template <>
inline constexpr auto record<ValueCounts> = Record("ValueCounts", field("counts", &ValueCounts::counts));

template <>
inline constexpr auto record<RosSettings> = Record(
    "RosSettings", field("resolution", &RosSettings::resolution), field("origin", &RosSettings::origin),
    field("mode", &RosSettings::mode), field("negate", &RosSettings::negate),
    field("occupiedThresh", &RosSettings::occupied_thresh), field("freeThresh", &RosSettings::free_thresh));

template <>
inline constexpr auto record<SpeedMask> = Record("SpeedMask", field("base", &SpeedMask::base),
                                                 field("multiplier", &SpeedMask::multiplier));

struct RosReading {
  RosSettings settings;
  float unknown_cost = blocked;
  std::optional<SpeedMask> speed_mask;
};
template <>
inline constexpr auto record<RosReading> = Record("RosReading", field("settings", &RosReading::settings),
                                                  field("unknownCost", &RosReading::unknown_cost),
                                                  field("speedMask", &RosReading::speed_mask));

template <>
inline constexpr auto record<ScenarioQuery> = Record("ScenarioQuery", field("start", &ScenarioQuery::start),
                                                     field("goal", &ScenarioQuery::goal),
                                                     field("length", &ScenarioQuery::length));

struct Scenario {
  std::vector<ScenarioQuery> queries;
};
template <>
inline constexpr auto record<Scenario> = Record("Scenario", field("queries", &Scenario::queries));

template <>
inline constexpr auto record<SavedQuery> = Record("SavedQuery", field("start", &SavedQuery::start),
                                                  field("goals", &SavedQuery::goals, "[]"),
                                                  field("options", &SavedQuery::options));

struct WorldParts {
  std::optional<Frame> frame;
  SavedQuery query;
};
template <>
inline constexpr auto record<WorldParts> = Record("WorldParts", field("frame", &WorldParts::frame),
                                                  field("query", &WorldParts::query));

/// One token of a JSON value. `number` is also a flag's value, and the length of a list or an object.
struct JsonToken {
  Token kind;
  double number = 0;
  std::string_view text;
};
template <>
inline constexpr auto record<JsonToken> = Record("JsonToken", field("kind", &JsonToken::kind),
                                                 field("number", &JsonToken::number),
                                                 field("text", &JsonToken::text));

// ---- Vehicles

template <>
inline constexpr auto record<Vehicle> =
    Record("Vehicle", field("footprint", &Vehicle::footprint),
           field("turningRadius", &Vehicle::turning_radius, "0"), field("reverse", &Vehicle::reverse, "0"),
           field("gearCost", &Vehicle::gear_cost, "0"), field("wallDecay", &Vehicle::wall_decay, "0"))
        .checked_by(
            R"(checkKeys(value, ["footprint", "turningRadius", "reverse", "gearCost", "wallDecay"]);)");

template <>
inline constexpr auto record<VehicleGoal> =
    Record("VehicleGoal", field("", &VehicleGoal::at), field("yaw", &VehicleGoal::yaw),
           field("yawTolerance", &VehicleGoal::yaw_tolerance, "0"),
           field("within", &VehicleGoal::within, "0"))
        .checked_by(R"(checkKeys(value, ["x", "y", "yaw", "yawTolerance", "within"]);)");

template <>
inline constexpr auto record<VehicleQuery> = Record("VehicleQuery", field("start", &VehicleQuery::start),
                                                    field("goal", &VehicleQuery::goal));

template <>
inline constexpr auto record<Motion> = Record("Motion", field("from", &Motion::from),
                                              field("length", &Motion::length), field("turn", &Motion::turn),
                                              field("isReverse", &Motion::is_reverse));

template <>
inline constexpr auto record<VehiclePath> =
    Record("VehiclePath", field("status", &VehiclePath::status), field("refusal", &VehiclePath::refusal),
           field("length", &VehiclePath::length), field("cost", &VehiclePath::cost),
           field("expansions", &VehiclePath::expansions), field("gearChanges", &VehiclePath::gear_changes),
           field("start", &VehiclePath::start), field("end", &VehiclePath::end),
           field("motions", &VehiclePath::motions), field("startSnapped", &VehiclePath::start_snapped),
           field("goalSnapped", &VehiclePath::goal_snapped));

/// What is needed to follow a vehicle's path.
struct DrivenPath : VehiclePath {};
template <>
inline constexpr auto record<DrivenPath> = Record("DrivenPath", field("status", &VehiclePath::status),
                                                  field("start", &VehiclePath::start),
                                                  field("end", &VehiclePath::end),
                                                  field("motions", &VehiclePath::motions));

/// With a frame, all but the options is in its meters.
struct VehicleCall {
  Vehicle vehicle;
  Options options;
  std::optional<Frame> frame;
  std::optional<VehicleQuery> query;
  std::optional<DrivenPath> path;
};
template <>
inline constexpr auto record<VehicleCall> = Record("VehicleCall", field("vehicle", &VehicleCall::vehicle),
                                                   field("options", &VehicleCall::options),
                                                   field("frame", &VehicleCall::frame),
                                                   field("query", &VehicleCall::query),
                                                   field("path", &VehicleCall::path));

/// The records that the library writes as a call's arguments, and those that it reads as its answer.
using ArgumentRecords =
    std::tuple<Options, Endpoint, CellSet, Covered, Link, Axial, PathQuery, GoalQuery, Sight, Walk, WalkFrom,
               BatchQuery, EndPair, EndLists, Edges, Frame, Course, CostmapHeader, TableOptions, ValueCounts,
               RosReading, WorldParts, CrowdAgent, CrowdOrder, FleetQuery, VehicleCall>;
using AnswerRecords = std::tuple<Point, Endpoint, Covered, Links, Axial, Path, FieldArrays, FieldCell,
                                 Numbers<double>, Numbers<std::int32_t>, MatrixCosts, IndexFacts, GraphRoute,
                                 GraphDistances, GraphReport, Frame, RosSettings, Scenario, JsonToken,
                                 CrowdAgent, CrowdView, FleetProgress, FlatPlan, PlanCheck, VehiclePath>;

}  // namespace binding
}  // namespace taut
