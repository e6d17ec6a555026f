/** The address of something in the module's memory. */
export type Address = number;

export type AddToken = (token: number, value: number, text: Address, size: number) => number;

/** What web/binding exports. Booleans are numbers. Longer arguments and answers are the records of generated/records.ts. */
export interface Exports {
  memory: WebAssembly.Memory;
  _initialize: () => void;
  malloc: (bytes: number) => Address;
  free: (address: Address) => void;
  mallinfo: (into: Address) => void;
  stackSave: () => Address;
  stackRestore: (stack: Address) => void;
  taut_arguments: (capacity: number) => Address;
  taut_answer: () => Address;
  taut_text_data: () => Address;
  taut_text_size: () => number;

  taut_grid_fits: (width: number, height: number, floors: number) => number;
  taut_grid_new: (width: number, height: number, floors: number) => Address;
  taut_grid_from_walls: (width: number, height: number, walls: Address) => Address;
  taut_grid_from_cells: (width: number, height: number, costs: Address, terrain: Address) => Address;
  taut_grid_from_terrain: (width: number, height: number, terrain: Address, legend: Address) => Address;
  taut_grid_clone: (grid: Address) => Address;
  taut_grid_parse: (data: Address, size: number) => Address;
  taut_generate: (kind: number, width: number, height: number, seed: number, trip: Address) => Address;
  taut_grid_delete: (grid: Address) => void;
  taut_grid_width: (grid: Address) => number;
  taut_grid_height: (grid: Address) => number;
  taut_grid_floors: (grid: Address) => number;
  taut_grid_is_uniform: (grid: Address) => number;
  taut_grid_cost: (grid: Address, x: number, y: number, floor: number) => number;
  taut_grid_terrain: (grid: Address, x: number, y: number, floor: number) => number;
  taut_grid_costs: (grid: Address, costs: Address) => void;
  taut_grid_terrains: (grid: Address, terrain: Address) => void;
  taut_grid_fill: (
    grid: Address,
    x: number,
    y: number,
    width: number,
    height: number,
    cost: number,
    terrain: number,
    floor: number,
  ) => void;
  taut_grid_unblock: (
    grid: Address,
    x: number,
    y: number,
    width: number,
    height: number,
    floor: number,
  ) => void;
  taut_grid_covered: (grid: Address) => void;
  taut_grid_restore_covered: (grid: Address) => void;
  taut_grid_assign: (grid: Address, costs: Address) => void;
  taut_grid_format: (grid: Address, asMovingAi: number) => number;
  taut_random_trips: (grid: Address, count: number, seed: number, trips: Address) => number;

  taut_grid_is_flat: (grid: Address) => number;
  taut_grid_hex: (grid: Address) => number;
  taut_grid_wrap: (grid: Address) => number;

  taut_find: (grid: Address) => void;
  taut_warm_up: (grid: Address) => void;
  taut_field: (grid: Address, limit: number, flow: number) => Address;
  taut_field_describe: (field: Address) => void;
  taut_field_path: (field: Address) => void;
  taut_field_delete: (field: Address) => void;
  taut_replanner_new: (grid: Address) => Address;
  taut_replanner_delete: (replanner: Address) => void;
  taut_replanner_find: (replanner: Address) => void;
  taut_replanner_set_goals: (replanner: Address) => void;
  taut_replanner_set_avoid: (replanner: Address) => void;

  taut_agent_costs: (grid: Address, costs: Address) => void;
  taut_line_of_sight: (grid: Address) => number;
  taut_is_clear: (grid: Address) => number;
  taut_smooth: (grid: Address) => void;
  taut_cells: (grid: Address) => void;

  taut_graph_search: (maxExpansions: number, ties: number) => void;
  taut_graph_check: (maxExpansions: number) => void;
}

/** What only taut-full.wasm exports. */
export interface FullExports extends Exports {
  taut_grid_from_floors: (grids: Address, count: number) => Address;
  taut_grid_floor: (grid: Address, floor: number) => Address;
  taut_grid_set_hex: (grid: Address, layout: number) => void;
  taut_grid_set_wrap: (grid: Address, wrap: number) => void;
  taut_grid_neighbor: (grid: Address, side: number) => number;
  taut_grid_side: (grid: Address, side: number) => number;
  taut_grid_set_sides: (grid: Address, sides: Address, count: number) => void;
  taut_grid_set_side_of: (grid: Address, side: number, passage: number) => void;
  taut_grid_closed_sides: (grid: Address) => void;
  taut_grid_links: (grid: Address) => void;
  taut_grid_add_link: (grid: Address) => number;
  taut_grid_set_link: (grid: Address, link: number) => void;
  taut_grid_enable_link: (grid: Address, link: number, isEnabled: number) => void;
  taut_grid_remove_link: (grid: Address, link: number) => void;
  taut_grid_height_at: (grid: Address) => number;
  taut_grid_set_height: (grid: Address, height: number) => void;
  taut_grid_heights: (grid: Address, heights: Address) => number;
  taut_grid_assign_heights: (grid: Address, heights: Address) => void;

  taut_hex_to_axial: (layout: number) => void;
  taut_hex_from_axial: (layout: number) => void;
  taut_hex_distance: (layout: number, x: number, y: number) => number;
  taut_hex_center: (layout: number) => void;
  taut_hex_at: (layout: number) => void;
  taut_hex_to_pixels: (layout: number, width: number, height: number) => void;
  taut_hex_from_pixels: (layout: number, width: number, height: number) => void;

  taut_field_from: (grid: Address, limit: number, flow: number, scale: number, values: Address) => Address;
  taut_field_links: (field: Address, grid: Address) => void;
  taut_first_blocked: (grid: Address) => number;

  taut_graph_distance_map: (maxExpansions: number, startCount: number, maxCost: number) => void;

  taut_search_new: (grid: Address, traced: number) => Address;
  taut_search_delete: (search: Address) => void;
  taut_search_resume: (search: Address, expansions: number) => number;
  taut_search_take_events: (search: Address) => void;
  taut_default_heuristic: () => number;
  taut_can_overestimate: () => number;

  taut_vehicle_planner_new: (grid: Address) => Address;
  taut_vehicle_planner_delete: (planner: Address) => void;
  taut_vehicle_find: (planner: Address) => void;
  taut_vehicle_is_clear: (planner: Address) => number;
  taut_vehicle_warm_up: (planner: Address) => void;
  taut_vehicle_search_new: (grid: Address, traced: number) => Address;
  taut_vehicle_poses: (spacing: number) => number;

  taut_map_format: (data: Address, size: number, extension: Address, length: number) => number;
  taut_image_format: (data: Address, size: number) => number;
  taut_ros_yaml: (data: Address, size: number) => number;
  taut_ros_image_paths: (data: Address, size: number) => void;
  taut_table_frame: (data: Address, size: number) => number;
  taut_is_netpbm: (data: Address, size: number) => number;
  taut_image_parse: (data: Address, size: number) => number;
  taut_image_set: (
    width: number,
    height: number,
    channels: number,
    samples: Address,
    count: number,
    bytesEach: number,
  ) => number;
  taut_grid_from_image: (threshold: number, asCosts: number, unknownCost: number) => Address;
  taut_ros_settings: (words: Address) => number;
  taut_grid_from_ros: () => Address;
  taut_grid_from_table: (width: number, height: number, values: Address) => Address;
  taut_grid_parse_table: (data: Address, size: number) => Address;
  taut_scenario_parse: (grid: Address, data: Address, size: number) => number;
  taut_word_add: (data: Address, size: number) => void;
  taut_parts_release: () => void;
  taut_tiled_syntax: (data: Address, size: number) => number;
  taut_tiled_json_add: AddToken;
  taut_tiled_xml_add: AddToken;
  taut_tiled_read: (tiles: Address, count: number, collision: number) => Address;
  taut_tiled_convert: (firstX: number, firstY: number, stagger: number, isTile: number) => number;
  taut_is_ldtk: (data: Address, size: number, extension: Address, length: number) => number;
  taut_ldtk_read: () => Address;
  taut_json_add: AddToken;
  taut_json_release: () => void;
  taut_world_read: (text: Address, size: number) => Address;
  taut_world_write: (grid: Address) => number;
  taut_grid_from_message: (isOccupancy: number, data: Address) => Address;
  taut_grid_assign_message: (grid: Address, isOccupancy: number, data: Address) => number;
  taut_frame_to_cells: (meters: number) => number;
  taut_frame_to_meters: (cells: number) => number;
  taut_frame_to_plane: (x: number, y: number) => void;
  taut_frame_to_world: (x: number, y: number) => void;
  taut_frame_endpoint: (x: number, y: number) => void;
  taut_poses: (spacing: number) => number;

  taut_live_field_new: (grid: Address, limit: number, flow: number) => Address;
  taut_live_field_delete: (live: Address) => void;
  taut_live_field_update: (live: Address, work: number) => number;
  taut_live_field_is_current: (live: Address) => number;
  taut_live_field_work: (live: Address) => number;
  taut_live_field_field: (live: Address) => Address;
  taut_live_field_set_sources: (live: Address) => void;
  taut_live_field_set_avoid: (live: Address) => void;
  taut_field_cell: (field: Address) => void;

  taut_batch_solve: (grid: Address, index: Address) => void;
  taut_cost_matrix: (grid: Address, index: Address) => Address;
  taut_cost_matrix_delete: (matrix: Address) => void;

  taut_plan_fleet: (grid: Address) => void;
  taut_plan_around: (grid: Address, now: number) => void;
  taut_check_plan: (grid: Address) => void;
  taut_passing_order: (grid: Address) => void;
  taut_fleet_release: () => void;

  taut_crowd_new: (grid: Address) => Address;
  taut_crowd_delete: (crowd: Address) => void;
  taut_crowd_can_move: (crowd: Address) => number;
  taut_crowd_add: (crowd: Address) => number;
  taut_crowd_remove: (crowd: Address, id: number) => number;
  taut_crowd_update: (crowd: Address, id: number) => number;
  taut_crowd_send: (crowd: Address) => number;
  taut_crowd_tick: (crowd: Address, budget: number) => void;
  taut_crowd_view: (crowd: Address) => void;
  taut_crowd_agent: (crowd: Address, id: number) => number;
  taut_crowd_agent_at: (crowd: Address) => number;
  taut_crowd_under_way: (crowd: Address) => number;
  taut_crowd_work: (crowd: Address) => number;

  taut_index_prepare: (
    grid: Address,
    moves: number,
    vertices: number,
    memoryBudget: number,
    fastestForm: number,
  ) => Address;
  taut_index_read: (grid: Address, data: Address, size: number) => Address;
  taut_index_delete: (index: Address) => void;
  taut_index_describe: (index: Address) => void;
  taut_index_find: (index: Address) => void;
  taut_index_distances: (index: Address, distances: Address) => void;
}
