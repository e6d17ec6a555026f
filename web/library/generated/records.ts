// Written by tools/interfaces. Do not edit it: build the target update_interfaces.

import { checkBudget, checkCell, checkInteger, checkKeys, checkNumber, valueOf } from "../checks.js";
import type { Answer, Message } from "../message.js";
import { cellCostsOf, cellSetOf, diagonalOf, entriesOf, sizeOf, upAndDownOf } from "../option-values.js";
import * as names from "./names.js";
import { OPTIONS, type Options } from "./options.js";

export interface UnitSize {
  width: number;
  height: number;
}

export function writeUnitSize(message: Message, value: UnitSize): void {
  message.number(checkInteger("width", value.width));
  message.number(checkInteger("height", value.height));
}

export interface TerrainCost {
  terrain: number;
  cost: number;
}

export function writeTerrainCost(message: Message, value: TerrainCost): void {
  message.number(checkInteger("terrain", value.terrain));
  message.number(checkNumber("cost", value.cost));
}

export interface CellSet {
  cells: readonly Cell[];
  width: number;
  height: number;
  values: Uint8Array;
}

export interface Cell {
  x: number;
  y: number;
  floor?: number;
}

export function writeCell(message: Message, value: Cell): void {
  checkCell(value.x, value.y);
  message.number(checkInteger("x", value.x));
  message.number(checkInteger("y", value.y));
  message.number(checkInteger("floor", value.floor ?? 0));
}

export function writeCellSet(message: Message, value: CellSet): void {
  for (const item of message.list("cells", value.cells)) writeCell(message, item);
  message.number(checkInteger("width", value.width));
  message.number(checkInteger("height", value.height));
  message.packed(value.values);
}

export interface CellCosts {
  cells: readonly CellCost[];
  width: number;
  height: number;
  values: Float32Array;
}

export interface CellCost extends Cell {
  cost: number;
}

export function writeCellCost(message: Message, value: CellCost): void {
  writeCell(message, value);
  message.number(checkNumber("cost", value.cost));
}

export function writeCellCosts(message: Message, value: CellCosts): void {
  for (const item of message.list("cells", value.cells)) writeCellCost(message, item);
  message.number(checkInteger("width", value.width));
  message.number(checkInteger("height", value.height));
  message.packed(value.values);
}

export interface Diagonal {
  length: number;
  alternates: boolean;
}

export function writeDiagonal(message: Message, value: Diagonal): void {
  message.number(checkNumber("length", value.length));
  message.number(value.alternates ? 1 : 0);
}

export interface StepLimit {
  up: number;
  down: number;
}

export function writeStepLimit(message: Message, value: StepLimit): void {
  message.number(checkNumber("up", value.up));
  message.number(checkNumber("down", value.down));
}

export interface ClimbCost {
  up: number;
  down: number;
}

export function writeClimbCost(message: Message, value: ClimbCost): void {
  message.number(checkNumber("up", value.up));
  message.number(checkNumber("down", value.down));
}

function writeGivenOptions(message: Message, value: Options): void {
  checkKeys(value, OPTIONS);
  if (value.algorithm != null) {
    message.number(0);
    message.number(valueOf("algorithm", names.ALGORITHMS, value.algorithm));
  }
  if (value.moves != null) {
    message.number(1);
    message.number(valueOf("moves", names.MOVES, value.moves));
  }
  if (value.vertices != null) {
    message.number(2);
    message.number(valueOf("vertices", names.VERTICES, value.vertices));
  }
  if (value.heuristic != null) {
    message.number(3);
    message.number(valueOf("heuristic", names.HEURISTICS, value.heuristic));
  }
  if (value.weight != null) {
    message.number(4);
    message.number(checkNumber("weight", value.weight));
  }
  if (value.textbook != null) {
    message.number(5);
    message.number(value.textbook ? 1 : 0);
  }
  if (value.maxExpansions != null) {
    message.number(6);
    message.number(checkBudget(value.maxExpansions));
  }
  if (value.nearest != null) {
    message.number(7);
    message.number(value.nearest ? 1 : 0);
  }
  if (value.snap != null) {
    message.number(8);
    message.number(value.snap ? 1 : 0);
  }
  if (value.radius != null) {
    message.number(9);
    message.number(checkNumber("radius", value.radius));
  }
  if (value.size != null) {
    message.number(10);
    writeUnitSize(message, sizeOf(value.size));
  }
  if (value.wallCost != null) {
    message.number(11);
    message.number(checkNumber("wallCost", value.wallCost));
  }
  if (value.wallRange != null) {
    message.number(12);
    message.number(checkNumber("wallRange", value.wallRange));
  }
  if (value.costs != null) {
    message.number(13);
    for (const item of message.list("costs", entriesOf(value.costs))) writeTerrainCost(message, item);
  }
  if (value.avoid != null) {
    message.number(14);
    writeCellSet(message, cellSetOf("avoid", value.avoid, message.grid));
  }
  if (value.extraCosts != null) {
    message.number(15);
    writeCellCosts(message, cellCostsOf("extraCosts", value.extraCosts, message.grid));
  }
  if (value.diagonal != null) {
    message.number(16);
    writeDiagonal(message, diagonalOf(value.diagonal));
  }
  if (value.pay != null) {
    message.number(17);
    message.number(valueOf("pay", names.PAYS, value.pay));
  }
  if (value.maxStep != null) {
    message.number(18);
    writeStepLimit(message, upAndDownOf("maxStep", value.maxStep, true));
  }
  if (value.climbCost != null) {
    message.number(19);
    writeClimbCost(message, upAndDownOf("climbCost", value.climbCost, false));
  }
  if (value.turnCost != null) {
    message.number(20);
    message.number(checkNumber("turnCost", value.turnCost));
  }
  if (value.heading != null) {
    message.number(21);
    message.number(valueOf("heading", names.COMPASS, value.heading));
  }
  if (value.ties != null) {
    message.number(22);
    message.number(valueOf("ties", names.TIES, value.ties));
  }
  if (value.stop != null) {
    message.number(23);
    writeCellSet(message, cellSetOf("stop", value.stop, message.grid));
  }
}

export function writeOptions(message: Message, value: Options | undefined): void {
  if (value) writeGivenOptions(message, value);
  message.number(-1);
}

export interface Endpoint {
  x: number;
  y: number;
  corner?: (typeof names.CORNERS)[number];
  position?: Point;
  floor?: number;
}

export interface Point {
  x: number;
  y: number;
}

export function writePoint(message: Message, value: Point): void {
  message.number(checkNumber("x", value.x));
  message.number(checkNumber("y", value.y));
}

export function writeEndpoint(message: Message, value: Endpoint): void {
  checkCell(value.x, value.y);
  message.number(checkInteger("x", value.x));
  message.number(checkInteger("y", value.y));
  message.number(valueOf("corner", names.CORNERS, value.corner ?? "none"));
  message.number(value.position == null ? 0 : 1);
  if (value.position != null) writePoint(message, value.position);
  message.number(checkInteger("floor", value.floor ?? 0));
}

export interface Covered {
  cells: readonly CoveredCell[];
}

export interface CoveredCell {
  cell: Cell;
  cost: number;
  terrain: number;
}

export function writeCoveredCell(message: Message, value: CoveredCell): void {
  writeCell(message, value.cell);
  message.number(checkNumber("cost", value.cost));
  message.number(checkInteger("terrain", value.terrain));
}

export function writeCovered(message: Message, value: Covered): void {
  for (const item of message.list("cells", value.cells)) writeCoveredCell(message, item);
}

export interface Link {
  from: Cell;
  to: Cell;
  cost?: number;
  oneWay?: boolean;
  enabled?: boolean;
}

export function writeLink(message: Message, value: Link): void {
  checkKeys(value, ["from", "to", "cost", "oneWay", "enabled"]);
  writeCell(message, value.from);
  writeCell(message, value.to);
  message.number(checkNumber("cost", value.cost ?? 1));
  message.number(value.oneWay ?? false ? 1 : 0);
  message.number(value.enabled ?? true ? 1 : 0);
}

export interface Axial {
  q: number;
  r: number;
}

export function writeAxial(message: Message, value: Axial): void {
  message.number(checkInteger("q", value.q));
  message.number(checkInteger("r", value.r));
}

export interface PathQuery {
  start: Endpoint;
  goals: readonly Goal[];
  options?: Options;
}

export interface Goal extends Endpoint {
  within?: number;
  width?: number;
  height?: number;
  inSight?: boolean;
  cost?: number;
}

export function writeGoal(message: Message, value: Goal): void {
  writeEndpoint(message, value);
  message.number(checkNumber("within", value.within ?? 0));
  message.number(checkInteger("width", value.width ?? 1));
  message.number(checkInteger("height", value.height ?? 1));
  message.number(value.inSight ?? false ? 1 : 0);
  message.number(checkNumber("cost", value.cost ?? 0));
}

export function writePathQuery(message: Message, value: PathQuery): void {
  writeEndpoint(message, value.start);
  for (const item of message.list("goals", value.goals)) writeGoal(message, item);
  writeOptions(message, value.options);
}

export interface GoalQuery {
  goals: readonly Goal[];
  options?: Options;
}

export function writeGoalQuery(message: Message, value: GoalQuery): void {
  for (const item of message.list("goals", value.goals)) writeGoal(message, item);
  writeOptions(message, value.options);
}

export interface Sight {
  from: Endpoint;
  to: Endpoint;
  agent?: Options;
}

export function writeSight(message: Message, value: Sight): void {
  writeEndpoint(message, value.from);
  writeEndpoint(message, value.to);
  writeOptions(message, value.agent);
}

export interface Walk {
  path: GivenPath;
  agent?: Options;
}

export interface GivenPath {
  status: (typeof names.STATUSES)[number];
  moves: (typeof names.MOVES)[number];
  vertices: (typeof names.VERTICES)[number];
  optimal: boolean;
  length: number;
  cost: number;
  points: Float64Array;
  firstCell: Cell;
  lastCell: Cell;
  floors?: readonly number[];
  links?: readonly TakenLink[];
  wraps?: readonly number[];
}

export interface TakenLink {
  segment: number;
  link: number;
}

export function writeTakenLink(message: Message, value: TakenLink): void {
  message.number(checkBudget(value.segment));
  message.number(checkBudget(value.link));
}

export function writeGivenPath(message: Message, value: GivenPath): void {
  message.number(valueOf("status", names.STATUSES, value.status));
  message.number(valueOf("moves", names.MOVES, value.moves));
  message.number(valueOf("vertices", names.VERTICES, value.vertices));
  message.number(value.optimal ? 1 : 0);
  message.number(checkNumber("length", value.length));
  message.number(checkNumber("cost", value.cost));
  message.points(value.points);
  writeCell(message, value.firstCell);
  writeCell(message, value.lastCell);
  for (const item of message.list("floors", value.floors ?? [])) message.number(checkInteger("floors", item));
  for (const item of message.list("links", value.links ?? [])) writeTakenLink(message, item);
  for (const item of message.list("wraps", value.wraps ?? [])) message.number(checkBudget(item));
}

export function writeWalk(message: Message, value: Walk): void {
  writeGivenPath(message, value.path);
  writeOptions(message, value.agent);
}

export interface WalkFrom {
  path: GivenPath;
  agent?: Options;
  now: Endpoint;
}

export function writeWalkFrom(message: Message, value: WalkFrom): void {
  writeGivenPath(message, value.path);
  writeOptions(message, value.agent);
  writeEndpoint(message, value.now);
}

export interface BatchQuery {
  starts: readonly Endpoint[];
  goals: readonly Endpoint[];
  options?: Options;
}

export function writeBatchQuery(message: Message, value: BatchQuery): void {
  for (const item of message.list("starts", value.starts)) writeEndpoint(message, item);
  for (const item of message.list("goals", value.goals)) writeEndpoint(message, item);
  writeOptions(message, value.options);
}

export interface EndPair {
  start: Endpoint;
  goal: Endpoint;
  options?: Options;
}

export function writeEndPair(message: Message, value: EndPair): void {
  writeEndpoint(message, value.start);
  writeEndpoint(message, value.goal);
  writeOptions(message, value.options);
}

export interface EndLists {
  starts: readonly Endpoint[];
  goals: readonly Endpoint[];
}

export function writeEndLists(message: Message, value: EndLists): void {
  for (const item of message.list("starts", value.starts)) writeEndpoint(message, item);
  for (const item of message.list("goals", value.goals)) writeEndpoint(message, item);
}

export interface Edges {
  edges: readonly Edge[];
}

export interface Edge {
  to: number;
  cost: number;
}

export function writeEdge(message: Message, value: Edge): void {
  message.number(checkInteger("to", value.to));
  message.number(checkNumber("cost", value.cost));
}

export function writeEdges(message: Message, value: Edges): void {
  for (const item of message.list("edges", value.edges)) writeEdge(message, item);
}

export interface Frame {
  resolution: number;
  origin: Pose;
  height: number;
}

export interface Pose {
  x: number;
  y: number;
  yaw?: number;
}

export function writePose(message: Message, value: Pose): void {
  message.number(checkNumber("x", value.x));
  message.number(checkNumber("y", value.y));
  message.number(checkNumber("yaw", value.yaw ?? 0));
}

export function writeFrame(message: Message, value: Frame): void {
  message.number(checkNumber("resolution", value.resolution));
  writePose(message, value.origin);
  message.number(checkInteger("height", value.height));
}

export interface Course {
  points: Float64Array;
  floors?: readonly number[];
  links?: readonly TakenLink[];
  wraps?: readonly number[];
}

export function writeCourse(message: Message, value: Course): void {
  message.points(value.points);
  for (const item of message.list("floors", value.floors ?? [])) message.number(checkInteger("floors", item));
  for (const item of message.list("links", value.links ?? [])) writeTakenLink(message, item);
  for (const item of message.list("wraps", value.wraps ?? [])) message.number(checkBudget(item));
}

export interface CostmapHeader extends Frame {
  width: number;
  options: CostmapOptions;
}

export interface CostmapOptions {
  unknownCost?: number;
  lethal?: number;
  costScale?: number;
}

export function writeCostmapOptions(message: Message, value: CostmapOptions): void {
  message.number(checkNumber("unknownCost", value.unknownCost ?? Infinity));
  message.number(value.lethal == null ? 0 : 1);
  if (value.lethal != null) message.number(checkInteger("lethal", value.lethal));
  message.number(value.costScale == null ? 0 : 1);
  if (value.costScale != null) message.number(checkNumber("costScale", value.costScale));
}

export function writeCostmapHeader(message: Message, value: CostmapHeader): void {
  message.number(checkInteger("width", value.width));
  writeFrame(message, value);
  writeCostmapOptions(message, value.options);
}

export interface TableOptions {
  blocked?: readonly number[];
  zeroCost?: number;
  free?: readonly number[];
  costmap?: (typeof names.COSTMAP_KINDS)[number];
  valueCosts?: readonly ValueCost[];
  asHeights?: boolean;
}

export interface ValueCost {
  value: number;
  cost: number;
}

export function writeValueCost(message: Message, value: ValueCost): void {
  message.number(checkNumber("value", value.value));
  message.number(checkNumber("cost", value.cost));
}

export function writeTableOptions(message: Message, value: TableOptions): void {
  for (const item of message.list("blocked", value.blocked ?? [])) message.number(checkNumber("blocked", item));
  message.number(value.zeroCost == null ? 0 : 1);
  if (value.zeroCost != null) message.number(checkNumber("zeroCost", value.zeroCost));
  for (const item of message.list("free", value.free ?? [])) message.number(checkNumber("free", item));
  message.number(value.costmap == null ? 0 : 1);
  if (value.costmap != null) message.number(valueOf("costmap", names.COSTMAP_KINDS, value.costmap));
  for (const item of message.list("valueCosts", value.valueCosts ?? [])) writeValueCost(message, item);
  message.number(value.asHeights ?? false ? 1 : 0);
}

export interface ValueCounts {
  counts: readonly number[];
}

export function writeValueCounts(message: Message, value: ValueCounts): void {
  for (const item of message.list("counts", value.counts)) message.number(checkInteger("counts", item));
}

export interface RosReading {
  settings: RosSettings;
  unknownCost: number;
  speedMask?: SpeedMask;
}

export interface RosSettings {
  resolution: number;
  origin: Pose;
  mode: (typeof names.ROS_MODES)[number];
  negate: boolean;
  occupiedThresh: number;
  freeThresh: number;
}

export function writeRosSettings(message: Message, value: RosSettings): void {
  message.number(checkNumber("resolution", value.resolution));
  writePose(message, value.origin);
  message.number(valueOf("mode", names.ROS_MODES, value.mode));
  message.number(value.negate ? 1 : 0);
  message.number(checkNumber("occupiedThresh", value.occupiedThresh));
  message.number(checkNumber("freeThresh", value.freeThresh));
}

export interface SpeedMask {
  base: number;
  multiplier: number;
}

export function writeSpeedMask(message: Message, value: SpeedMask): void {
  message.number(checkNumber("base", value.base));
  message.number(checkNumber("multiplier", value.multiplier));
}

export function writeRosReading(message: Message, value: RosReading): void {
  writeRosSettings(message, value.settings);
  message.number(checkNumber("unknownCost", value.unknownCost));
  message.number(value.speedMask == null ? 0 : 1);
  if (value.speedMask != null) writeSpeedMask(message, value.speedMask);
}

export interface WorldParts {
  frame?: Frame;
  query: SavedQuery;
}

export interface SavedQuery {
  start?: Endpoint;
  goals?: readonly Goal[];
  options?: Options;
}

export function writeSavedQuery(message: Message, value: SavedQuery): void {
  message.number(value.start == null ? 0 : 1);
  if (value.start != null) writeEndpoint(message, value.start);
  for (const item of message.list("goals", value.goals ?? [])) writeGoal(message, item);
  writeOptions(message, value.options);
}

export function writeWorldParts(message: Message, value: WorldParts): void {
  message.number(value.frame == null ? 0 : 1);
  if (value.frame != null) writeFrame(message, value.frame);
  writeSavedQuery(message, value.query);
}

export interface CrowdAgent {
  at: Cell;
  goal?: Cell;
  size?: number;
  priority?: number;
  ticksPerStep?: number;
  isPinned?: boolean;
}

export function writeCrowdAgent(message: Message, value: CrowdAgent): void {
  checkKeys(value, ["at", "goal", "size", "priority", "ticksPerStep", "isPinned"]);
  writeCell(message, value.at);
  message.number(value.goal == null ? 0 : 1);
  if (value.goal != null) writeCell(message, value.goal);
  message.number(checkInteger("size", value.size ?? 1));
  message.number(checkInteger("priority", value.priority ?? 0));
  message.number(checkInteger("ticksPerStep", value.ticksPerStep ?? 1));
  message.number(value.isPinned ?? false ? 1 : 0);
}

export interface CrowdOrder {
  ids: Int32Array;
  goal?: Cell;
}

export function writeCrowdOrder(message: Message, value: CrowdOrder): void {
  message.packed(value.ids);
  message.number(value.goal == null ? 0 : 1);
  if (value.goal != null) writeCell(message, value.goal);
}

export interface FleetQuery {
  trips: readonly Trip[];
  paths: Timetables;
  options: FleetOptions;
}

export interface Trip {
  start: Cell;
  goal: Cell;
}

export function writeTrip(message: Message, value: Trip): void {
  writeCell(message, value.start);
  writeCell(message, value.goal);
}

export interface Timetables {
  lengths: Int32Array;
  cells: Int32Array;
}

export function writeTimetables(message: Message, value: Timetables): void {
  message.packed(value.lengths);
  message.packed(value.cells);
}

export interface FleetOptions {
  movement?: Options;
  rotations?: boolean;
  effort?: number;
  seconds?: number;
}

export function writeFleetOptions(message: Message, value: FleetOptions): void {
  writeOptions(message, value.movement);
  message.number(value.rotations ?? true ? 1 : 0);
  message.number(value.effort == null ? 0 : 1);
  if (value.effort != null) message.number(checkBudget(value.effort));
  message.number(value.seconds == null ? 0 : 1);
  if (value.seconds != null) message.number(checkNumber("seconds", value.seconds));
}

export function writeFleetQuery(message: Message, value: FleetQuery): void {
  for (const item of message.list("trips", value.trips)) writeTrip(message, item);
  writeTimetables(message, value.paths);
  writeFleetOptions(message, value.options);
}

export interface VehicleCall {
  vehicle: Vehicle;
  options?: Options;
  frame?: Frame;
  query?: VehicleQuery;
  path?: DrivenPath;
}

export interface Vehicle {
  footprint: Float64Array;
  turningRadius?: number;
  reverse?: number;
  gearCost?: number;
  wallDecay?: number;
}

export function writeVehicle(message: Message, value: Vehicle): void {
  checkKeys(value, ["footprint", "turningRadius", "reverse", "gearCost", "wallDecay"]);
  message.points(value.footprint);
  message.number(checkNumber("turningRadius", value.turningRadius ?? 0));
  message.number(checkNumber("reverse", value.reverse ?? 0));
  message.number(checkNumber("gearCost", value.gearCost ?? 0));
  message.number(checkNumber("wallDecay", value.wallDecay ?? 0));
}

export interface VehicleQuery {
  start: Pose;
  goal: VehicleGoal;
}

export interface VehicleGoal extends Point {
  yaw?: number;
  yawTolerance?: number;
  within?: number;
}

export function writeVehicleGoal(message: Message, value: VehicleGoal): void {
  checkKeys(value, ["x", "y", "yaw", "yawTolerance", "within"]);
  writePoint(message, value);
  message.number(value.yaw == null ? 0 : 1);
  if (value.yaw != null) message.number(checkNumber("yaw", value.yaw));
  message.number(checkNumber("yawTolerance", value.yawTolerance ?? 0));
  message.number(checkNumber("within", value.within ?? 0));
}

export function writeVehicleQuery(message: Message, value: VehicleQuery): void {
  writePose(message, value.start);
  writeVehicleGoal(message, value.goal);
}

export interface DrivenPath {
  status: (typeof names.STATUSES)[number];
  start: Pose;
  end: Pose;
  motions: readonly Motion[];
}

export interface Motion {
  from: Pose;
  length: number;
  turn: number;
  isReverse: boolean;
}

export function writeMotion(message: Message, value: Motion): void {
  writePose(message, value.from);
  message.number(checkNumber("length", value.length));
  message.number(checkNumber("turn", value.turn));
  message.number(value.isReverse ? 1 : 0);
}

export function writeDrivenPath(message: Message, value: DrivenPath): void {
  message.number(valueOf("status", names.STATUSES, value.status));
  writePose(message, value.start);
  writePose(message, value.end);
  for (const item of message.list("motions", value.motions)) writeMotion(message, item);
}

export function writeVehicleCall(message: Message, value: VehicleCall): void {
  writeVehicle(message, value.vehicle);
  writeOptions(message, value.options);
  message.number(value.frame == null ? 0 : 1);
  if (value.frame != null) writeFrame(message, value.frame);
  message.number(value.query == null ? 0 : 1);
  if (value.query != null) writeVehicleQuery(message, value.query);
  message.number(value.path == null ? 0 : 1);
  if (value.path != null) writeDrivenPath(message, value.path);
}

export function readPoint(answer: Answer) {
  return {
    x: answer.number(),
    y: answer.number(),
  };
}

export function readEndpoint(answer: Answer) {
  return {
    x: answer.number(),
    y: answer.number(),
    corner: names.CORNERS[answer.number()],
    position: answer.number() === 0 ? undefined : readPoint(answer),
    floor: answer.number(),
  };
}

export function readCoveredCell(answer: Answer) {
  return {
    cell: answer.cell(),
    cost: answer.number(),
    terrain: answer.number(),
  };
}

export function readCovered(answer: Answer) {
  return {
    cells: answer.list((answer) => readCoveredCell(answer)),
  };
}

export function readLink(answer: Answer) {
  return {
    from: answer.cell(),
    to: answer.cell(),
    cost: answer.number(),
    oneWay: answer.number() !== 0,
    enabled: answer.number() !== 0,
  };
}

export function readLinks(answer: Answer) {
  return {
    links: answer.list((answer) => readLink(answer)),
  };
}

export function readAxial(answer: Answer) {
  return {
    q: answer.number(),
    r: answer.number(),
  };
}

export function readTakenLink(answer: Answer) {
  return {
    segment: answer.number(),
    link: answer.number(),
  };
}

export function readPath(answer: Answer) {
  return {
    status: names.STATUSES[answer.number()],
    algorithm: names.ALGORITHMS[answer.number()],
    moves: names.MOVES[answer.number()],
    vertices: names.VERTICES[answer.number()],
    optimal: answer.number() !== 0,
    length: answer.number(),
    cost: answer.number(),
    expansions: answer.number(),
    points: answer.view(Float64Array),
    firstCell: answer.cell(),
    lastCell: answer.cell(),
    goal: answer.number(),
    snapped: answer.number() !== 0,
    indexed: answer.number() !== 0,
    refusal: answer.text(),
    floors: answer.list((answer) => answer.number()),
    links: answer.list((answer) => readTakenLink(answer)),
    wraps: answer.list((answer) => answer.number()),
  };
}

export function readRect(answer: Answer) {
  return {
    x: answer.number(),
    y: answer.number(),
    width: answer.number(),
    height: answer.number(),
  };
}

export function readFieldArrays(answer: Answer) {
  return {
    status: names.STATUSES[answer.number()],
    refusal: answer.text(),
    area: readRect(answer),
    floors: answer.number(),
    costs: answer.view(Float64Array),
    steps: answer.view(Uint8Array),
    sources: answer.view(Int32Array),
    directions: answer.view(Float32Array),
  };
}

export function readFieldCell(answer: Answer) {
  return {
    cost: answer.number(),
    next: answer.number() === 0 ? undefined : answer.cell(),
    direction: readPoint(answer),
    source: answer.number(),
  };
}

export function readDoubles(answer: Answer) {
  return {
    values: answer.view(Float64Array),
  };
}

export function readIntegers(answer: Answer) {
  return {
    values: answer.view(Int32Array),
  };
}

export function readMatrixCosts(answer: Answer) {
  return {
    status: names.STATUSES[answer.number()],
    refusal: answer.text(),
    costs: answer.view(Float64Array),
  };
}

export function readIndexFacts(answer: Answer) {
  return {
    bytes: answer.view(Uint8Array),
    form: names.INDEX_FORMS[answer.number()],
    moves: names.MOVES[answer.number()],
    vertices: names.VERTICES[answer.number()],
    isCurrent: answer.number() !== 0,
  };
}

export function readGraphRoute(answer: Answer) {
  return {
    status: names.GRAPH_STATUSES[answer.number()],
    nodes: answer.list((answer) => answer.number()),
    cost: answer.number(),
    expansions: answer.number(),
    culprits: answer.list((answer) => answer.number()),
  };
}

export function readGraphEntry(answer: Answer) {
  return {
    node: answer.number(),
    cost: answer.number(),
    parent: answer.number(),
  };
}

export function readGraphDistances(answer: Answer) {
  return {
    status: names.GRAPH_STATUSES[answer.number()],
    culprits: answer.list((answer) => answer.number()),
    entries: answer.list((answer) => readGraphEntry(answer)),
  };
}

export function readOverestimate(answer: Answer) {
  return {
    node: answer.number(),
    estimate: answer.number(),
    cost: answer.number(),
  };
}

export function readInconsistency(answer: Answer) {
  return {
    from: answer.number(),
    to: answer.number(),
    fall: answer.number(),
    cost: answer.number(),
  };
}

export function readBadEdge(answer: Answer) {
  return {
    from: answer.number(),
    to: answer.number(),
  };
}

export function readGraphReport(answer: Answer) {
  return {
    overestimates: answer.list((answer) => readOverestimate(answer)),
    inconsistencies: answer.list((answer) => readInconsistency(answer)),
    badEdges: answer.list((answer) => readBadEdge(answer)),
    isComplete: answer.number() !== 0,
  };
}

export function readPose(answer: Answer) {
  return {
    x: answer.number(),
    y: answer.number(),
    yaw: answer.number(),
  };
}

export function readFrame(answer: Answer) {
  return {
    resolution: answer.number(),
    origin: readPose(answer),
    height: answer.number(),
  };
}

export function readRosSettings(answer: Answer) {
  return {
    resolution: answer.number(),
    origin: readPose(answer),
    mode: names.ROS_MODES[answer.number()],
    negate: answer.number() !== 0,
    occupiedThresh: answer.number(),
    freeThresh: answer.number(),
  };
}

export function readScenarioQuery(answer: Answer) {
  return {
    start: answer.cell(),
    goal: answer.cell(),
    length: answer.number(),
  };
}

export function readScenario(answer: Answer) {
  return {
    queries: answer.list((answer) => readScenarioQuery(answer)),
  };
}

export function readJsonToken(answer: Answer) {
  return {
    kind: names.TOKENS[answer.number()],
    number: answer.number(),
    text: answer.text(),
  };
}

export function readCrowdAgent(answer: Answer) {
  return {
    at: answer.cell(),
    goal: answer.number() === 0 ? undefined : answer.cell(),
    size: answer.number(),
    priority: answer.number(),
    ticksPerStep: answer.number(),
    isPinned: answer.number() !== 0,
  };
}

export function readCrowdView(answer: Answer) {
  return {
    cells: answer.view(Int32Array),
    states: answer.view(Uint8Array),
  };
}

export function readFleetProgress(answer: Answer) {
  return {
    sumOfCosts: answer.number() === 0 ? undefined : answer.number(),
    lowerBound: answer.number(),
    share: answer.number(),
  };
}

export function readTimetables(answer: Answer) {
  return {
    lengths: answer.view(Int32Array),
    cells: answer.view(Int32Array),
  };
}

export function readFlatPlan(answer: Answer) {
  return {
    status: names.STATUSES[answer.number()],
    message: answer.text(),
    agents: answer.list((answer) => answer.number()),
    paths: readTimetables(answer),
    sumOfCosts: answer.number(),
    lowerBound: answer.number(),
    makespan: answer.number(),
  };
}

export function readPlanCheck(answer: Answer) {
  return {
    fault: names.PLAN_FAULTS[answer.number()],
    message: answer.text(),
    agents: answer.list((answer) => answer.number()),
    tick: answer.number(),
    cell: answer.cell(),
  };
}

export function readMotion(answer: Answer) {
  return {
    from: readPose(answer),
    length: answer.number(),
    turn: answer.number(),
    isReverse: answer.number() !== 0,
  };
}

export function readVehiclePath(answer: Answer) {
  return {
    status: names.STATUSES[answer.number()],
    refusal: answer.text(),
    length: answer.number(),
    cost: answer.number(),
    expansions: answer.number(),
    gearChanges: answer.number(),
    start: readPose(answer),
    end: readPose(answer),
    motions: answer.list((answer) => readMotion(answer)),
    startSnapped: answer.number() !== 0,
    goalSnapped: answer.number() !== 0,
  };
}
