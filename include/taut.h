/* Taut for C99, and for any language that can call C.
 *
 * A function that can fail returns a taut_status, and taut_last_error() says why. It checks every argument,
 * and no exception leaves it. A pointer may be null only where a comment allows it, or with a count of 0.
 * Null options are the defaults. Arrays and options are copied, so they need not outlive the call.
 *
 * A handle keeps alive whatever it was made from, so handles may be destroyed in any order. Destroying null
 * does nothing. A function that makes a handle sets it to null when it fails.
 *
 * Any number of threads may read a grid, a field or an index. Every other handle is for one thread at a time,
 * and an edit of a grid must not overlap any other use of it. A callback must not edit the grid, or use the
 * handle that called it.
 *
 * Enumerations and flags are 32-bit integers, so that each struct has one layout in every language.
 *
 * Options and `_info` structs may grow at their end, so the library is told the size that the caller was
 * compiled with. The inline functions here do that. Another language calls the functions that they call.
 * Before 1.0, other structs may grow in a minor release, by fields for which 0 means what it meant without
 * them. So give each an initializer, which sets the fields that it leaves out to 0.
 */
#ifndef TAUT_H
#define TAUT_H

/* NOLINTBEGIN(modernize-*) */
#include <stddef.h>
#include <stdint.h>

#if defined(TAUT_C_EXPORTS) && defined(_WIN32)
#define TAUT_API __declspec(dllexport)
#elif defined(TAUT_C_EXPORTS)
#define TAUT_API __attribute__((visibility("default")))
#else
#define TAUT_API
#endif

/* Defines `type name(void)`, which gives the defaults. */
#define TAUT_DEFAULTS(type, name, init) \
  static inline type name(void) {       \
    type defaults;                      \
    init(&defaults, sizeof defaults);   \
    return defaults;                    \
  }

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Statuses ---- */

/** Below zero, the call failed. From zero up, it is the outcome of a query. */
typedef int32_t taut_status;
enum {
  TAUT_OK = 0,      /**< Done; for a query, the path is found. */
  TAUT_PARTIAL = 1, /**< The path ends as near to the goal as it can. */
  TAUT_UNREACHABLE = 2,
  TAUT_START_BLOCKED = 3,
  TAUT_GOAL_BLOCKED = 4,
  TAUT_OUT_OF_BOUNDS = 5,
  TAUT_BUDGET_EXHAUSTED = 6, /**< The search reached max_expansions, or is_canceled said so. */
  TAUT_REFUSED = 7,          /**< The options do not fit each other or the map. */
  TAUT_IN_PROGRESS = 100,    /**< A sliced search needs more slices. */

  TAUT_INVALID_ARGUMENT = -1,
  TAUT_BAD_DATA = -2, /**< A map or an index cannot be read, or a format cannot hold the grid. */
  TAUT_BUFFER_TOO_SMALL = -3,
  TAUT_CANCELED = -4,
  TAUT_OUT_OF_MEMORY = -5,
  TAUT_SYSTEM_ERROR = -6 /**< Anything else, such as a thread that could not be started. */
};

/** The cause of this thread's last status other than TAUT_OK. It holds until the next one. */
TAUT_API const char* taut_last_error(void);

/** A static text such as "unreachable", or "unknown". */
TAUT_API const char* taut_status_name(taut_status status);

/** A static text such as "0.2.0". */
TAUT_API const char* taut_version(void);

/* ---- Places ---- */

/** Zero is false, and all else is true. */
typedef int32_t taut_flag;

/** Column x, row y, counted from the top left. A square covers [x, x+1] by [y, y+1] of the plane. */
typedef struct taut_cell {
  int32_t x, y;
  int32_t floor;
} taut_cell;

/** A position in the plane. The center of cell (0, 0) is (0.5, 0.5). */
typedef struct taut_point {
  double x, y;
} taut_point;

typedef struct taut_rect {
  int32_t x, y, width, height;
} taut_rect;

/** What an endpoint's x and y mean: a cell, a corner of that cell, or any position in the plane. */
typedef int32_t taut_anchor;
enum { TAUT_CELL, TAUT_CORNER_NW, TAUT_CORNER_NE, TAUT_CORNER_SW, TAUT_CORNER_SE, TAUT_POSITION };

/** Where a path starts or ends. Unless the anchor is TAUT_POSITION, x and y must be whole numbers. */
typedef struct taut_endpoint {
  double x, y;
  taut_anchor anchor;
  int32_t floor;
} taut_endpoint;

typedef struct taut_goal {
  taut_endpoint at;
  double within; /**< Above 0, any vertex at most this far from `at` will do. */

  /** The goal is the rectangle of so many cells whose top-left cell is `at`. 0 stands for 1. */
  int32_t width, height;
  taut_flag in_sight; /**< Only places with a line of sight to the goal count. */

  /** The price of ending here, which is no part of a path's cost; for a field, the starting value. */
  double cost;
} taut_goal;

typedef struct taut_query {
  taut_endpoint start, goal;
} taut_query;

/** A side of a cell, or the direction of a step. A square has the sides E, S, W and N. A hex in a row has all
 * but N and S, and one in a column all but E and W. */
typedef int32_t taut_compass;
enum {
  TAUT_COMPASS_E,
  TAUT_COMPASS_SE,
  TAUT_COMPASS_S,
  TAUT_COMPASS_SW,
  TAUT_COMPASS_W,
  TAUT_COMPASS_NW,
  TAUT_COMPASS_N,
  TAUT_COMPASS_NE,
  TAUT_COMPASS_NONE
};

/* ---- Options ---- */

typedef int32_t taut_algorithm;
enum {
  TAUT_ALGORITHM_AUTO,
  TAUT_ALGORITHM_DIJKSTRA,
  TAUT_ALGORITHM_ASTAR,
  TAUT_ALGORITHM_JPS,
  TAUT_ALGORITHM_ASTAR_PS, /**< This one and those after it imply TAUT_MOVES_ANY. */
  TAUT_ALGORITHM_THETA,
  TAUT_ALGORITHM_LAZY_THETA,
  TAUT_ALGORITHM_EXACT
};

/** A static text such as "lazy-theta", or "unknown". */
TAUT_API const char* taut_algorithm_name(taut_algorithm algorithm);

typedef int32_t taut_moves;
enum {
  TAUT_MOVES_4,
  TAUT_MOVES_8,
  TAUT_MOVES_8_CUT,
  TAUT_MOVES_8_SQUEEZE,
  TAUT_MOVES_ANY,
  TAUT_MOVES_6 /**< The steps between hexes. On a hex grid, TAUT_MOVES_8 stands for this. */
};

typedef int32_t taut_vertices;
enum { TAUT_VERTICES_CENTERS, TAUT_VERTICES_CORNERS };

typedef int32_t taut_heuristic;
enum {
  TAUT_HEURISTIC_AUTO,
  TAUT_HEURISTIC_OCTILE,
  TAUT_HEURISTIC_EUCLIDEAN,
  TAUT_HEURISTIC_MANHATTAN,
  TAUT_HEURISTIC_CHEBYSHEV,
  TAUT_HEURISTIC_ZERO
};

/** See taut/observer.hpp for the meaning of each. */
typedef int32_t taut_event_kind;
enum {
  TAUT_EVENT_GENERATE,
  TAUT_EVENT_IMPROVE,
  TAUT_EVENT_EXPAND,
  TAUT_EVENT_REPAIR,
  TAUT_EVENT_SIGHT_CLEAR,
  TAUT_EVENT_SIGHT_BLOCKED,
  TAUT_EVENT_JUMP_FOUND,
  TAUT_EVENT_JUMP_FAILED,
  TAUT_EVENT_ROUGH_SEGMENT
};

typedef struct taut_event {
  taut_event_kind kind;
  taut_point at, from;
  double g, h, f;
  int32_t floor, from_floor;
} taut_event;

typedef struct taut_terrain_cost {
  int32_t terrain; /**< 0 to 255. */
  float cost;      /**< INFINITY makes it a wall. */
} taut_terrain_cost;

typedef struct taut_cell_cost {
  taut_cell cell;
  float cost;
} taut_cell_cost;

/** How long a diagonal step counts as. */
typedef struct taut_diagonal {
  double length;        /**< From 1 to 2. */
  taut_flag alternates; /**< In place of `length`: 1, 2, 1, 2 and so on along the path. */
} taut_diagonal;

/** A number for a rise, and one for a fall. */
typedef struct taut_up_down {
  double up, down;
} taut_up_down;

/** Whether a step pays the mean of its two cells, or for the one that it enters. */
typedef int32_t taut_pay;
enum { TAUT_PAY_ALONG, TAUT_PAY_ENTER };

/** Which of the cheapest paths to give: the first found, the straightest, or that with the fewest turns. */
typedef int32_t taut_ties;
enum { TAUT_TIES_ANY, TAUT_TIES_STRAIGHT, TAUT_TIES_TURNS };

/** Start from taut_default_options(). See taut/options.hpp for the fields of the same names.
 *
 * In this and all other options, `struct_size` is the caller's sizeof. Fields past it keep their defaults. */
typedef struct taut_options {
  uint32_t struct_size;
  taut_algorithm algorithm;
  taut_moves moves;
  taut_vertices vertices;
  taut_heuristic heuristic;
  double weight;           /**< Multiplies the heuristic. */
  uint64_t max_expansions; /**< UINT64_MAX is no limit. */
  taut_flag textbook;      /**< Take none of the shortcuts that the algorithm's paper lacks. */
  taut_flag nearest;       /**< If no goal can be reached, go as near to one as possible. */
  taut_flag snap;          /**< Move a blocked start to a free cell nearby. */
  int32_t size;     /**< The agent covers this many columns, and as many rows unless size_y says otherwise. */
  double radius;    /**< The agent keeps this far from walls. */
  double wall_cost; /**< An extra cost beside walls, which fades out over wall_range cells. */
  double wall_range;
  const taut_terrain_cost* costs; /**< This agent's own costs by terrain. */
  size_t cost_count;
  const taut_cell* avoid; /**< Cells that are blocked for this query only, but for those under the start. */
  size_t avoid_count;
  void (*on_event)(const taut_event* event, void* user); /**< Hears every step of the search; may be null. */

  /** Asked every few thousand expansions, on any thread that searches. True stops the search. May be null. */
  taut_flag (*is_canceled)(void* user);
  void* user;                        /**< For both callbacks. */
  int32_t size_y;                    /**< The rows that the agent covers; 0 means `size`. */
  const taut_cell_cost* extra_costs; /**< Added to the costs of some cells for this query only. */
  size_t extra_cost_count;
  taut_diagonal diagonal;
  taut_up_down max_step;   /**< How far a step may rise and fall; INFINITY is no limit. */
  taut_up_down climb_cost; /**< What each unit of rise and of fall adds to a step. */
  double turn_cost;        /**< Added for a right-angle turn, and in proportion for any other. */
  taut_pay pay;
  taut_compass heading; /**< Which way the agent faces at the start. */
  taut_ties ties;
  const taut_cell* stop; /**< Cells that a path may start or end on, but not pass through. */
  size_t stop_count;
} taut_options;

TAUT_API taut_status taut_init_options(taut_options* options, size_t struct_size);
TAUT_DEFAULTS(taut_options, taut_default_options, taut_init_options)

/* ---- Grids ----
 * A free cell has a positive cost, and a wall costs INFINITY. Arrays run row by row and floor by floor,
 * and `count` is their length, which must be the number of cells. */

typedef struct taut_grid taut_grid;

/** An open map, where every cell costs 1. */
TAUT_API taut_status taut_grid_create(int32_t width, int32_t height, taut_grid** grid);
TAUT_API taut_status taut_grid_from_costs(int32_t width, int32_t height, const float* costs, size_t count,
                                          taut_grid** grid);

/** Bytes that are not 0 are the walls if `marks_walls` is true, and the free cells if not. Several
 * values with no 0 among them are refused. */
TAUT_API taut_status taut_grid_from_mask(int32_t width, int32_t height, const uint8_t* mask, size_t count,
                                         taut_flag marks_walls, taut_grid** grid);

/** The legend must give a cost to each terrain in use. */
TAUT_API taut_status taut_grid_from_terrain(int32_t width, int32_t height, const uint8_t* terrain,
                                            size_t count, const taut_terrain_cost* legend,
                                            size_t legend_count, taut_grid** grid);

/** Reads a Moving AI map or a drawing. Each cell keeps its letter as its terrain. */
TAUT_API taut_status taut_grid_parse(const char* text, size_t size, taut_grid** grid);

typedef int32_t taut_costmap_kind;
enum { TAUT_COSTMAP_NONE, TAUT_COSTMAP_NAV2, TAUT_COSTMAP_OCCUPANCY };

/** Start from taut_default_table_options(). A 0 in a table is refused until one of these says what it is. */
typedef struct taut_table_options {
  uint32_t struct_size;
  float zero_cost;       /**< What a 0 costs; 0 is not given. */
  const double* blocked; /**< The values that are walls. If that leaves only zeros, they cost 1. */
  size_t blocked_count;
  const double* free; /**< The values that are free at cost 1, all others being walls. */
  size_t free_count;
  taut_costmap_kind costmap; /**< The table is a robot's data, with the bottom row first. */
  float unknown_cost;        /**< For that data's unknown cells. */
} taut_table_options;

TAUT_API taut_status taut_init_table_options(taut_table_options* options, size_t struct_size);
TAUT_DEFAULTS(taut_table_options, taut_default_table_options, taut_init_table_options)

/** A table of costs, from its values or from CSV. */
TAUT_API taut_status taut_grid_from_table(int32_t width, int32_t height, const double* values, size_t count,
                                          const taut_table_options* options, taut_grid** grid);
TAUT_API taut_status taut_grid_parse_csv(const char* text, size_t size, const taut_table_options* options,
                                         taut_grid** grid);

/** Short for taut_grid_parse_csv with only `blocked` among the options. */
TAUT_API taut_status taut_grid_parse_table(const char* text, size_t size, const double* blocked,
                                           size_t blocked_count, taut_grid** grid);

TAUT_API taut_status taut_grid_copy(const taut_grid* original, taut_grid** grid);
TAUT_API void taut_grid_destroy(taut_grid* grid);

/** Which rows (R) of hexes are pushed right, or which columns (Q) down, by half a cell. */
typedef int32_t taut_hex_layout;
enum { TAUT_HEX_NONE, TAUT_HEX_ODD_R, TAUT_HEX_EVEN_R, TAUT_HEX_ODD_Q, TAUT_HEX_EVEN_Q };

/** Along which axes a step over the border comes in on the opposite one. */
typedef int32_t taut_wrap;
enum { TAUT_WRAP_NONE, TAUT_WRAP_X, TAUT_WRAP_Y, TAUT_WRAP_XY };

typedef struct taut_grid_info {
  int32_t width, height;
  uint64_t version;     /**< Rises with every edit that changes something. */
  taut_flag is_uniform; /**< Whether all free cells cost the same. */
  int32_t floors;
  taut_hex_layout hex;
  taut_wrap wrap;
  size_t link_count;
  taut_flag is_flat; /**< One floor of squares that does not wrap, with no closed side or enabled link. */
} taut_grid_info;

TAUT_API taut_status taut_grid_get_info_sized(const taut_grid* grid, taut_grid_info* info,
                                              size_t struct_size);
static inline taut_status taut_grid_get_info(const taut_grid* grid, taut_grid_info* info) {
  return taut_grid_get_info_sized(grid, info, sizeof *info);
}

/** A cell's terrain and cost. */
TAUT_API taut_status taut_grid_get_cell(const taut_grid* grid, taut_cell cell, taut_terrain_cost* contents);

/** What the agent pays in every cell; INFINITY wherever it cannot stand. */
TAUT_API taut_status taut_grid_get_costs(const taut_grid* grid, const taut_options* agent, float* costs,
                                         size_t count);

/** The terrain of every cell. */
TAUT_API taut_status taut_grid_get_terrain(const taut_grid* grid, uint8_t* terrain, size_t count);

/** An edit that fails changes nothing. Every handle that was made from the grid sees its edits. */
TAUT_API taut_status taut_grid_set_blocked(taut_grid* grid, taut_cell cell, taut_flag is_blocked);
TAUT_API taut_status taut_grid_set_cost(taut_grid* grid, taut_cell cell, float cost);
TAUT_API taut_status taut_grid_fill(taut_grid* grid, taut_rect area, float cost, int32_t terrain);

/** Frees the rectangle's walls, each with the cost and the terrain that it had before it was blocked. */
TAUT_API taut_status taut_grid_unblock(taut_grid* grid, taut_rect area);

/** The two above work on floor 0, and these on any. */
TAUT_API taut_status taut_grid_fill_on_floor(taut_grid* grid, int32_t floor, taut_rect area, float cost,
                                             int32_t terrain);
TAUT_API taut_status taut_grid_unblock_on_floor(taut_grid* grid, int32_t floor, taut_rect area);

/** Replaces all costs. Only the cells that differ count as edits. */
TAUT_API taut_status taut_grid_assign(taut_grid* grid, const float* costs, size_t count);

/** Lists the cells whose bytes are not 0, in a mask of the grid's size: a list for `avoid` or `stop`. */
TAUT_API taut_status taut_cells_in_mask(const taut_grid* grid, const uint8_t* mask, size_t mask_count,
                                        taut_cell* cells, size_t capacity, size_t* count);

typedef int32_t taut_text_format;
enum { TAUT_TEXT_MOVINGAI, TAUT_TEXT_DRAWING };

/** Writes the map and a final NUL. `size` gets the bytes that both take, also under TAUT_BUFFER_TOO_SMALL. */
TAUT_API taut_status taut_grid_format(const taut_grid* grid, taut_text_format format, char* text,
                                      size_t capacity, size_t* size);

typedef int32_t taut_map_kind;
enum { TAUT_MAP_DRUNKARD, TAUT_MAP_MAZE, TAUT_MAP_ROOMS, TAUT_MAP_RANDOM, TAUT_MAP_LABYRINTH };

/** The same map on every platform. `trip`, which may be null, gets two far cells with a path between them. */
TAUT_API taut_status taut_generate(taut_map_kind kind, int32_t width, int32_t height, uint64_t seed,
                                   taut_query* trip, taut_grid** grid);

/** Draws pairs of cells with a path between them, or gives TAUT_UNREACHABLE if the map has none. */
TAUT_API taut_status taut_random_trips(const taut_grid* grid, uint64_t seed, taut_query* trips, size_t count);

/** Reads a Moving AI scenario, or a CSV of queries in cells. TAUT_BUFFER_TOO_SMALL also sets `count`. */
TAUT_API taut_status taut_parse_queries(const char* text, size_t size, const taut_grid* grid,
                                        taut_query* queries, size_t capacity, size_t* count);

/* ---- Floors, thin walls, links and heights: docs/worlds.md has the rules ---- */

/** An open map of several floors. */
TAUT_API taut_status taut_grid_create_floors(int32_t width, int32_t height, int32_t floors, taut_grid** grid);

/** A map with all the floors of some others, which have one size, hex layout and wrap, and their links. */
TAUT_API taut_status taut_grid_from_floors(taut_grid* const* floors, size_t count, taut_grid** grid);

/** A copy of one floor with all that is on it, and without links. */
TAUT_API taut_status taut_grid_copy_floor(const taut_grid* original, int32_t floor, taut_grid** grid);

/** Choose the layout before closing any side. Hexes wrap across their rows or columns only if the number of
 * those is even. */
TAUT_API taut_status taut_grid_set_hex(taut_grid* grid, taut_hex_layout layout);
TAUT_API taut_status taut_grid_set_wrap(taut_grid* grid, taut_wrap wrap);

/** The cell beyond a side, or a corner of a square. Where there is none it gives TAUT_OUT_OF_BOUNDS. */
TAUT_API taut_status taut_grid_get_neighbor(const taut_grid* grid, taut_cell cell, taut_compass side,
                                            taut_cell* neighbor);

/** How a side of a cell can be crossed: both ways, only by entering the cell, only by leaving it, or not. */
typedef int32_t taut_passage;
enum { TAUT_PASSAGE_OPEN, TAUT_PASSAGE_IN, TAUT_PASSAGE_OUT, TAUT_PASSAGE_WALL };

/** The neighbor shares the side. */
TAUT_API taut_status taut_grid_get_side(const taut_grid* grid, taut_cell cell, taut_compass side,
                                        taut_passage* passage);
TAUT_API taut_status taut_grid_set_side(taut_grid* grid, taut_cell cell, taut_compass side,
                                        taut_passage passage);

typedef struct taut_closed_side {
  taut_cell at;
  taut_compass side;
  taut_passage passage;
} taut_closed_side;

/** Lists each side that is not open, once. TAUT_BUFFER_TOO_SMALL also sets `count`. */
TAUT_API taut_status taut_grid_get_closed_sides(const taut_grid* grid, taut_closed_side* sides,
                                                size_t capacity, size_t* count);

/** Stairs, a lift or a teleporter. */
typedef struct taut_link {
  taut_cell from, to;
  double cost; /**< Finite, and 0 or more. */
  taut_flag is_one_way;
  taut_flag is_disabled;
} taut_link;

/** Links count from 0. `number`, which may be null, gets that of the new one. Removing a link lowers the
 * numbers after it, and switching one off does not. */
TAUT_API taut_status taut_grid_add_link(taut_grid* grid, taut_link link, size_t* number);
TAUT_API taut_status taut_grid_get_link(const taut_grid* grid, size_t number, taut_link* link);
TAUT_API taut_status taut_grid_set_link(taut_grid* grid, size_t number, taut_link link);
TAUT_API taut_status taut_grid_enable_link(taut_grid* grid, size_t number, taut_flag is_enabled);
TAUT_API taut_status taut_grid_remove_link(taut_grid* grid, size_t number);

/** Heights are finite, and 0 until they are set. They matter only under `max_step` and `climb_cost`. */
TAUT_API taut_status taut_grid_get_height(const taut_grid* grid, taut_cell cell, float* height);
TAUT_API taut_status taut_grid_set_height(taut_grid* grid, taut_cell cell, float height);
TAUT_API taut_status taut_grid_get_heights(const taut_grid* grid, float* heights, size_t count);
TAUT_API taut_status taut_grid_assign_heights(taut_grid* grid, const float* heights, size_t count);

/* ---- Hexes ----
 * The layout must not be TAUT_HEX_NONE. These pay no heed to a cell's floor, and give floor 0. */

/** Coordinates in which each neighbor is at a constant offset. */
typedef struct taut_axial {
  int32_t q, r;
} taut_axial;

TAUT_API taut_status taut_hex_to_axial(taut_hex_layout layout, taut_cell cell, taut_axial* hex);
TAUT_API taut_status taut_hex_from_axial(taut_hex_layout layout, taut_axial hex, taut_cell* cell);

/** The number of steps between two hexes on open ground. */
TAUT_API taut_status taut_hex_distance(taut_hex_layout layout, taut_cell from, taut_cell to, int32_t* steps);

/** The center of a hex in the plane, where neighbors are 1 apart. The points of a path are these. */
TAUT_API taut_status taut_hex_center(taut_hex_layout layout, taut_cell cell, taut_point* center);

/** The hex that holds a point of the plane. It may be outside the map. */
TAUT_API taut_status taut_hex_at(taut_hex_layout layout, taut_point point, taut_cell* cell);

/** A point of the plane in pixels and back, where the box around one hex is `width` by `height` pixels. */
TAUT_API taut_status taut_hex_to_pixels(taut_hex_layout layout, taut_point point, double width, double height,
                                        taut_point* pixel);
TAUT_API taut_status taut_hex_from_pixels(taut_hex_layout layout, taut_point pixel, double width,
                                          double height, taut_point* point);

/* ---- Images and ROS maps: decode PNG and YAML with any library, and hand over the result ---- */

typedef struct taut_image taut_image;

/** `count` samples of 8 or 16 bits, row by row, in 1 to 4 channels: gray, gray and alpha, RGB or RGBA. */
TAUT_API taut_status taut_image_from_samples(int32_t width, int32_t height, int32_t channels, int32_t bits,
                                             const void* samples, size_t count, taut_image** image);

/** Reads a PGM or a PPM file. */
TAUT_API taut_status taut_image_parse(const void* bytes, size_t size, taut_image** image);
TAUT_API void taut_image_destroy(taut_image* image);

/** The terrain of a cell that a robot's map marks as unknown. */
enum { TAUT_TERRAIN_UNKNOWN = '?' };

/** Start from taut_default_image_options(). */
typedef struct taut_image_options {
  uint32_t struct_size;
  int32_t threshold;  /**< Grays below this are blocked. -1 is 128, or under `as_costs` 1. */
  taut_flag as_costs; /**< Costs rise from 1 at white to 100 just short of black. */
  float unknown_cost; /**< For gray 205, in an image whose other grays are 0, 254 or 255. */
} taut_image_options;

TAUT_API taut_status taut_init_image_options(taut_image_options* options, size_t struct_size);
TAUT_DEFAULTS(taut_image_options, taut_default_image_options, taut_init_image_options)

TAUT_API taut_status taut_grid_from_image(const taut_image* image, const taut_image_options* options,
                                          taut_grid** grid);

typedef int32_t taut_ros_mode;
enum { TAUT_ROS_TRINARY, TAUT_ROS_SCALE, TAUT_ROS_RAW };

/** Start from taut_default_ros_options(), and fill in what the map's YAML says under the same names. */
typedef struct taut_ros_options {
  uint32_t struct_size;
  double occupied_thresh, free_thresh;
  taut_ros_mode mode;
  taut_flag negate;
  float unknown_cost;

  /** The map is a Nav2 speed mask. An occupancy v allows base + multiplier * v percent, and 50% costs 2. */
  taut_flag is_speed_mask;
  double speed_base, speed_multiplier;
} taut_ros_options;

TAUT_API taut_status taut_init_ros_options(taut_ros_options* options, size_t struct_size);
TAUT_DEFAULTS(taut_ros_options, taut_default_ros_options, taut_init_ros_options)

TAUT_API taut_status taut_grid_from_ros(const taut_image* image, const taut_ros_options* options,
                                        taut_grid** grid);

/* ---- The world: meters, with y up, as in ROS ---- */

/** A position and a heading, in radians from the x axis toward the y axis. */
typedef struct taut_pose {
  double x, y, yaw;
} taut_pose;

typedef struct taut_frame {
  double resolution; /**< Meters a cell. */
  taut_pose origin;  /**< The grid's lower left corner, and the heading of its rows. */
  int32_t height;    /**< The grid's rows. */
} taut_frame;

/** These convert `count` points, in place if both arrays are the same. */
TAUT_API taut_status taut_frame_to_plane(const taut_frame* frame, const taut_point* world, taut_point* plane,
                                         size_t count);
TAUT_API taut_status taut_frame_to_world(const taut_frame* frame, const taut_point* plane, taut_point* world,
                                         size_t count);

/** A message's size, meters a cell, and lower left corner. */
typedef struct taut_map_metadata {
  int32_t width, height;
  double resolution;
  taut_pose origin;
} taut_map_metadata;

/** Start from taut_default_costmap_options(). See taut/maps/costmap.hpp for the fields of the same names. */
typedef struct taut_costmap_options {
  uint32_t struct_size;
  float unknown_cost;
  double cost_scale; /**< -1 is 2 for a costmap, and 100 for an occupancy grid. */
  int64_t lethal;    /**< Values from this up are walls. -1 is 253, or for an occupancy grid 99. */
} taut_costmap_options;

TAUT_API taut_status taut_init_costmap_options(taut_costmap_options* options, size_t struct_size);
TAUT_DEFAULTS(taut_costmap_options, taut_default_costmap_options, taut_init_costmap_options)

/** A Nav2 costmap or an OccupancyGrid, with the bottom row first. `frame` gets where the grid lies. */
TAUT_API taut_status taut_grid_from_costmap(const taut_map_metadata* metadata, const uint8_t* data,
                                            size_t count, const taut_costmap_options* options,
                                            taut_frame* frame, taut_grid** grid);
TAUT_API taut_status taut_grid_from_occupancy(const taut_map_metadata* metadata, const int8_t* data,
                                              size_t count, const taut_costmap_options* options,
                                              taut_frame* frame, taut_grid** grid);

/** The next one, which must have the grid's size. Only the cells that differ count as edits. */
TAUT_API taut_status taut_grid_assign_costmap(taut_grid* grid, const taut_map_metadata* metadata,
                                              const uint8_t* data, size_t count,
                                              const taut_costmap_options* options, taut_frame* frame);
TAUT_API taut_status taut_grid_assign_occupancy(taut_grid* grid, const taut_map_metadata* metadata,
                                                const int8_t* data, size_t count,
                                                const taut_costmap_options* options, taut_frame* frame);

/** A pose at each point, and more at most `spacing` apart unless that is 0. */
TAUT_API taut_status taut_poses_along(const taut_point* points, size_t point_count, double spacing,
                                      taut_pose* poses, size_t capacity, size_t* count);

/* ---- Paths ----
 * A path is a place for an answer, to be used again and again. A call that fails leaves it without points. */

typedef struct taut_path taut_path;

TAUT_API taut_status taut_path_create(taut_path** path);
TAUT_API void taut_path_destroy(taut_path* path);

/** A link that a path takes, from points[segment] to the next point. */
typedef struct taut_taken_link {
  size_t segment;
  size_t link; /**< Its number in the grid. */
} taut_taken_link;

/** The arrays hold until the path is written to or destroyed. */
typedef struct taut_path_info {
  const taut_point* points; /**< The start, every turning point and the goal. */
  size_t point_count;
  double length, cost;
  uint64_t expansions;
  size_t goal; /**< Which of several goals the path leads to. */
  taut_cell first_cell, last_cell;
  taut_status status;
  taut_algorithm algorithm; /**< These three are what was used, with all that is implied resolved. */
  taut_moves moves;
  taut_vertices vertices;
  taut_flag optimal;            /**< No cheaper path exists under these moves. */
  taut_flag snapped;            /**< The start was moved, to first_cell. */
  taut_flag indexed;            /**< An index gave the answer, or guided the search. */
  const int32_t* floors;        /**< The floor of each point; null if the grid has only one. */
  const taut_taken_link* links; /**< In order. They add nothing to the length. */
  size_t link_count;
  const size_t* wraps; /**< The segments that are one step across a border that wraps, in order. */
  size_t wrap_count;
} taut_path_info;

TAUT_API taut_status taut_path_get_info_sized(const taut_path* path, taut_path_info* info,
                                              size_t struct_size);
static inline taut_status taut_path_get_info(const taut_path* path, taut_path_info* info) {
  return taut_path_get_info_sized(path, info, sizeof *info);
}

/* ---- Geometry ----
 * `agent` is the options of the search, of which these read the agent and the rules of movement. */

TAUT_API taut_status taut_line_of_sight(const taut_grid* grid, taut_endpoint from, taut_endpoint to,
                                        const taut_options* agent, taut_flag* is_clear);

/** Whether the path can still be walked on the grid as it is now. */
TAUT_API taut_status taut_path_is_clear(const taut_grid* grid, const taut_path* path,
                                        const taut_options* agent, taut_flag* is_clear);

/** The first segment that can no longer be walked, or SIZE_MAX if there is none. Segment i leads from
 * points[i] to the next. Only the rest of the path counts, from its place that is nearest to `now`. */
TAUT_API taut_status taut_path_first_blocked(const taut_grid* grid, const taut_path* path, taut_endpoint now,
                                             const taut_options* agent, size_t* segment);

/** Cuts the path's detours wherever a clear segment costs no more. If it fails, nothing changes. */
TAUT_API taut_status taut_path_smooth(const taut_grid* grid, taut_path* path, const taut_options* agent);

/** The path as a walk through cells; none if it is not clear. TAUT_BUFFER_TOO_SMALL also sets `count`. */
TAUT_API taut_status taut_path_cells(const taut_grid* grid, const taut_path* path, const taut_options* agent,
                                     taut_cell* cells, size_t capacity, size_t* count);

/* ---- Planners: one for each thread, which keeps its memory between queries ---- */

typedef struct taut_planner taut_planner;

TAUT_API taut_status taut_planner_create(const taut_grid* grid, taut_planner** planner);
TAUT_API void taut_planner_destroy(taut_planner* planner);
TAUT_API taut_status taut_planner_find(taut_planner* planner, taut_endpoint start, taut_endpoint goal,
                                       const taut_options* options, taut_path* path);

/** The cheapest path to any of the goals, in one search. */
TAUT_API taut_status taut_planner_find_cheapest(taut_planner* planner, taut_endpoint start,
                                                const taut_goal* goals, size_t goal_count,
                                                const taut_options* options, taut_path* path);

/** Does now what the first queries with these options would do on the way. */
TAUT_API taut_status taut_planner_warm_up(taut_planner* planner, const taut_options* options);

/* ---- Sliced searches: hundreds can be in flight, and the grid may be edited between slices ---- */

typedef struct taut_search taut_search;

TAUT_API taut_status taut_search_create(const taut_grid* grid, taut_endpoint start, const taut_goal* goals,
                                        size_t goal_count, const taut_options* options, taut_search** search);

/** Also cancels it. */
TAUT_API void taut_search_destroy(taut_search* search);

/** Runs at most this many more expansions. It gives TAUT_IN_PROGRESS until the search is over. */
TAUT_API taut_status taut_search_resume(taut_search* search, uint64_t expansions, taut_path* path);

/* ---- Replanners: D* Lite, for one agent that moves while the grid changes ---- */

typedef struct taut_replanner taut_replanner;

TAUT_API taut_status taut_replanner_create(const taut_grid* grid, const taut_goal* goals, size_t goal_count,
                                           const taut_options* options, taut_replanner** replanner);
TAUT_API void taut_replanner_destroy(taut_replanner* replanner);
TAUT_API taut_status taut_replanner_find(taut_replanner* replanner, taut_endpoint start, taut_path* path);
TAUT_API taut_status taut_replanner_set_goals(taut_replanner* replanner, const taut_goal* goals,
                                              size_t goal_count);
TAUT_API taut_status taut_replanner_set_avoid(taut_replanner* replanner, const taut_cell* cells,
                                              size_t cell_count);

/* ---- Fields: for every cell, the cost and the step to the nearest source. They follow no edits. ---- */

typedef struct taut_field taut_field;

TAUT_API taut_status taut_field_create(taut_field** field);
TAUT_API void taut_field_destroy(taut_field* field);

/** Replaces the field with one that reaches the cells that cost at most `limit`, which may be INFINITY. */
TAUT_API taut_status taut_field_compute(taut_field* field, const taut_grid* grid, const taut_goal* sources,
                                        size_t source_count, const taut_options* options, double limit);

/** The same with the costs of the ways from the sources: a movement range. Its paths start at a source, and
 * its steps lead back there. */
TAUT_API taut_status taut_field_compute_outward(taut_field* field, const taut_grid* grid,
                                                const taut_goal* sources, size_t source_count,
                                                const taut_options* options, double limit);

/** The same from a starting value for each cell of the grid, times `scale`. A cell whose value is not finite
 * has none. A cell's source is then a place in `values`, which may be the costs of this field.
 *
 * A flee map starts from the costs of a field around the threats, with a scale of about -1.2. */
TAUT_API taut_status taut_field_compute_from(taut_field* field, const taut_grid* grid, const double* values,
                                             size_t count, double scale, const taut_options* options,
                                             double limit, taut_flag is_outward);

/** A step from 0 to 7 is what is added to a cell, on hexes too: clockwise from east. */
enum { TAUT_STEP_AT_SOURCE = 8, TAUT_STEP_BY_LINK = 9, TAUT_STEP_NONE = 255 };

/** A unit vector, with y down. It is (0, 0) at a source, and where a field does not reach. */
typedef struct taut_heading {
  float x, y;
} taut_heading;

/** One value for each cell of `area`, row by row and floor by floor. They hold until the field is replaced,
 * updated or destroyed. */
typedef struct taut_field_info {
  taut_rect area;
  const double* costs; /**< INFINITY where it is not reached. */
  const uint8_t* steps;
  const int32_t* sources;         /**< -1 where it is not reached. */
  const taut_heading* directions; /**< Null but under TAUT_MOVES_ANY and on hexes. */
  int32_t floors;                 /**< Those of the grid. The area is the same on each. */
} taut_field_info;

TAUT_API taut_status taut_field_get_info_sized(const taut_field* field, taut_field_info* info,
                                               size_t struct_size);
static inline taut_status taut_field_get_info(const taut_field* field, taut_field_info* info) {
  return taut_field_get_info_sized(field, info, sizeof *info);
}

typedef struct taut_field_cell {
  double cost;
  taut_cell next; /**< The cell itself at a source, and where it is not reached. */
  int32_t source;
} taut_field_cell;

/** It takes any cell, and gives TAUT_UNREACHABLE for one that the field does not reach. */
TAUT_API taut_status taut_field_get_cell(const taut_field* field, taut_cell cell, taut_field_cell* contents);
TAUT_API taut_status taut_field_path(const taut_field* field, taut_cell from, taut_path* path);

/** The way to go from a cell, under any moves. It gives TAUT_UNREACHABLE for one that is not reached. */
TAUT_API taut_status taut_field_get_direction(const taut_field* field, taut_cell cell,
                                              taut_heading* direction);

/* ---- Live fields: computed a slice at a time, and repaired after edits ---- */

typedef struct taut_live_field taut_live_field;

/** These take what taut_field_compute and taut_field_compute_outward do, and do no work yet. */
TAUT_API taut_status taut_live_field_create(const taut_grid* grid, const taut_goal* sources,
                                            size_t source_count, const taut_options* options, double limit,
                                            taut_live_field** live);
TAUT_API taut_status taut_live_field_create_outward(const taut_grid* grid, const taut_goal* sources,
                                                    size_t source_count, const taut_options* options,
                                                    double limit, taut_live_field** live);
TAUT_API void taut_live_field_destroy(taut_live_field* live);

/** Computes or repairs for about `work` expansions; UINT64_MAX is no limit. It gives TAUT_IN_PROGRESS until
 * the field is that of the grid as it is now, and then the field's status. Until then the field reaches
 * nothing. */
TAUT_API taut_status taut_live_field_update(taut_live_field* live, uint64_t work);

/** These take effect at the next update. */
TAUT_API taut_status taut_live_field_set_sources(taut_live_field* live, const taut_goal* sources,
                                                 size_t source_count);
TAUT_API taut_status taut_live_field_set_avoid(taut_live_field* live, const taut_cell* cells,
                                               size_t cell_count);

typedef struct taut_live_field_info {
  const taut_field*
      field;     /**< To be read like any field. It belongs to the live one, and follows its updates. */
  uint64_t work; /**< The expansions of all updates so far. */
  taut_flag is_current; /**< Whether an update has nothing to do. */
} taut_live_field_info;

TAUT_API taut_status taut_live_field_get_info_sized(const taut_live_field* live, taut_live_field_info* info,
                                                    size_t struct_size);
static inline taut_status taut_live_field_get_info(const taut_live_field* live, taut_live_field_info* info) {
  return taut_live_field_get_info_sized(live, info, sizeof *info);
}

/* ---- Vehicles: docs/vehicles.md has the rules ---- */

/** Start from taut_default_vehicle(). See taut/vehicle.hpp for the fields of the same names. */
typedef struct taut_vehicle {
  uint32_t struct_size;
  const taut_point* footprint; /**< Around the pose, with x along the heading. Without one it is a disc. */
  size_t corner_count;
  double turning_radius; /**< 0 turns on the spot. */
  double reverse;        /**< What reversing multiplies the cost by; 0 forbids it. */
  double gear_cost;
  double wall_decay;

  /** With a frame, the vehicle, its poses and its paths are in meters. Options never are. */
  const taut_frame* frame;
} taut_vehicle;

TAUT_API taut_status taut_init_vehicle(taut_vehicle* vehicle, size_t struct_size);
TAUT_DEFAULTS(taut_vehicle, taut_default_vehicle, taut_init_vehicle)

typedef struct taut_vehicle_query {
  taut_pose start, goal;
  double yaw_tolerance; /**< How far the last yaw may be from the goal's. INFINITY takes any. */
  double within;        /**< How far the last position may be from the goal's. */
} taut_vehicle_query;

/** A line, an arc or a turn on the spot. */
typedef struct taut_motion {
  taut_pose from;
  double length;
  double turn; /**< What is added to the yaw, evenly. */
  taut_flag is_reverse;
} taut_motion;

/** A place for an answer, as a taut_path is. */
typedef struct taut_vehicle_path taut_vehicle_path;

TAUT_API taut_status taut_vehicle_path_create(taut_vehicle_path** path);
TAUT_API void taut_vehicle_path_destroy(taut_vehicle_path* path);

typedef struct taut_vehicle_path_info {
  const taut_motion* motions; /**< They hold until the path is written to or destroyed. */
  size_t motion_count;
  taut_pose start, end;
  double length, cost;
  uint64_t expansions;
  size_t gear_changes;
  taut_status status;
  taut_flag start_snapped, goal_snapped;
} taut_vehicle_path_info;

TAUT_API taut_status taut_vehicle_path_get_info_sized(const taut_vehicle_path* path,
                                                      taut_vehicle_path_info* info, size_t struct_size);
static inline taut_status taut_vehicle_path_get_info(const taut_vehicle_path* path,
                                                     taut_vehicle_path_info* info) {
  return taut_vehicle_path_get_info_sized(path, info, sizeof *info);
}

/** The ends of each motion, and more poses at most `spacing` apart unless that is 0. `is_reverse`, which may
 * be null, gets how the vehicle leaves each. TAUT_BUFFER_TOO_SMALL also sets `count`. */
TAUT_API taut_status taut_vehicle_path_poses(const taut_vehicle_path* path, double spacing, taut_pose* poses,
                                             taut_flag* is_reverse, size_t capacity, size_t* count);

typedef struct taut_vehicle_planner taut_vehicle_planner;

TAUT_API taut_status taut_vehicle_planner_create(const taut_grid* grid, taut_vehicle_planner** planner);
TAUT_API void taut_vehicle_planner_destroy(taut_vehicle_planner* planner);
TAUT_API taut_status taut_vehicle_planner_find(taut_vehicle_planner* planner, const taut_vehicle_query* query,
                                               const taut_vehicle* vehicle, const taut_options* options,
                                               taut_vehicle_path* path);
TAUT_API taut_status taut_vehicle_planner_warm_up(taut_vehicle_planner* planner, const taut_vehicle* vehicle,
                                                  const taut_options* options);

/** Whether the path can still be driven on the grid as it is now. */
TAUT_API taut_status taut_vehicle_planner_is_clear(taut_vehicle_planner* planner,
                                                   const taut_vehicle_path* path, const taut_vehicle* vehicle,
                                                   const taut_options* options, taut_flag* is_clear);

/** Answers each query into its own path, on at most 1024 threads; 0 is one for each core. */
TAUT_API taut_status taut_vehicle_find_all(const taut_grid* grid, const taut_vehicle_query* queries,
                                           size_t count, const taut_vehicle* vehicle,
                                           const taut_options* options, uint32_t threads,
                                           taut_vehicle_path* const* paths);

/** It runs in slices, as a taut_search does. */
typedef struct taut_vehicle_search taut_vehicle_search;

TAUT_API taut_status taut_vehicle_search_create(const taut_grid* grid, const taut_vehicle_query* query,
                                                const taut_vehicle* vehicle, const taut_options* options,
                                                taut_vehicle_search** search);
TAUT_API void taut_vehicle_search_destroy(taut_vehicle_search* search);
TAUT_API taut_status taut_vehicle_search_resume(taut_vehicle_search* search, uint64_t expansions,
                                                taut_vehicle_path* path);

/* ---- Indexes: what the searches on one map need to know, worked out in advance ---- */

typedef struct taut_index taut_index;

/** The first three are for equal costs, from the fastest to the smallest. Landmarks guide searches on unequal
 * costs, with any options and through edits. */
typedef int32_t taut_index_form;
enum { TAUT_INDEX_BLOCKS, TAUT_INDEX_LABELS, TAUT_INDEX_SEARCH, TAUT_INDEX_LANDMARKS };

/** Start from taut_default_index_options(). */
typedef struct taut_index_options {
  uint32_t struct_size;
  taut_moves moves; /**< TAUT_MOVES_8 or TAUT_MOVES_ANY; for landmarks, whichever. */
  taut_vertices vertices;
  uint64_t memory_budget;       /**< In bytes. */
  taut_index_form fastest_form; /**< The index gets the first form from here on that fits the budget. */
  uint32_t threads;             /**< At most 1024; 0 is one for each core. */

  /** Hears each stage and the share of it that is done, on the calling thread. False cancels. May be null. */
  taut_flag (*on_progress)(const char* stage, double share, void* user);
  void* user;

  /** The agent whose paths landmarks are to guide best. A query still names its own agent. May be null. */
  const taut_options* agent;
} taut_index_options;

TAUT_API taut_status taut_init_index_options(taut_index_options* options, size_t struct_size);
TAUT_DEFAULTS(taut_index_options, taut_default_index_options, taut_init_index_options)

TAUT_API taut_status taut_index_prepare(const taut_grid* grid, const taut_index_options* options,
                                        taut_index** index);

/** Reads what taut_index_info's `bytes` once held, on any platform. */
TAUT_API taut_status taut_index_from_bytes(const void* bytes, size_t size, taut_index** index);
TAUT_API void taut_index_destroy(taut_index* index);

typedef struct taut_index_info {
  const void* bytes; /**< The index as a file. They hold until it is destroyed. */
  size_t size;
  uint64_t fingerprint;
  taut_index_form form;
  taut_moves moves;
  taut_vertices vertices;
} taut_index_info;

TAUT_API taut_status taut_index_get_info_sized(const taut_index* index, taut_index_info* info,
                                               size_t struct_size);
static inline taut_status taut_index_get_info(const taut_index* index, taut_index_info* info) {
  return taut_index_get_info_sized(index, info, sizeof *info);
}

/** Whether the grid has the size that the index was prepared for and, but for landmarks, its walls and equal
 * costs. */
TAUT_API taut_status taut_index_matches(const taut_index* index, const taut_grid* grid, taut_flag* matches);

/** Asks an index. What that cannot help with, such as hub labels after an edit, gets an ordinary search. */
typedef struct taut_index_planner taut_index_planner;

TAUT_API taut_status taut_index_planner_create(const taut_grid* grid, const taut_index* index,
                                               taut_index_planner** planner);
TAUT_API void taut_index_planner_destroy(taut_index_planner* planner);

/** Here, null options are the index's own. */
TAUT_API taut_status taut_index_planner_find(taut_index_planner* planner, taut_endpoint start,
                                             taut_endpoint goal, const taut_options* options,
                                             taut_path* path);

/** Fills one row of `goal_count` distances for each start; INFINITY where there is no path. */
TAUT_API taut_status taut_index_planner_distances(taut_index_planner* planner, const taut_endpoint* starts,
                                                  size_t start_count, const taut_endpoint* goals,
                                                  size_t goal_count, double* distances);

/* ---- Batches: many queries on many threads, with the same paths as on one ---- */

typedef struct taut_batch taut_batch;

/** Start from taut_default_batch_options(). */
typedef struct taut_batch_options {
  uint32_t struct_size;
  uint32_t threads;        /**< At most 1024; 0 is one for each core. */
  taut_flag keep_points;   /**< Whether answers keep their turning points. */
  const taut_index* index; /**< May be null. With one, null search options are the index's own. */

  /** Hears how many queries, or entries of a matrix, have been taken up, on the calling thread. False
   * cancels. May be null. */
  taut_flag (*on_progress)(size_t taken, void* user);
  void* user;

  /** Whether queries with a common start or goal may share a search. That changes no status and no cost. */
  taut_flag share_searches;
} taut_batch_options;

TAUT_API taut_status taut_init_batch_options(taut_batch_options* options, size_t struct_size);
TAUT_DEFAULTS(taut_batch_options, taut_default_batch_options, taut_init_batch_options)

TAUT_API taut_status taut_batch_create(const taut_grid* grid, const taut_options* search,
                                       const taut_batch_options* options, taut_batch** batch);
TAUT_API void taut_batch_destroy(taut_batch* batch);

/** `answered`, which may be null, gets `count`, or under TAUT_CANCELED how many of the first have answers. */
TAUT_API taut_status taut_batch_solve(taut_batch* batch, const taut_query* queries, size_t count,
                                      size_t* answered);

/** Copies one answer of the last taut_batch_solve, and gives its status. `micros` may be null. */
TAUT_API taut_status taut_batch_get_answer(const taut_batch* batch, size_t query, taut_path* path,
                                           double* micros);

/** Fills one row of `goal_count` costs for each start; INFINITY where there is no path. With the same sites
 * as starts and goals it takes half the work, if both ways cost the same. Unless it gives TAUT_OK, `costs`
 * stays as it was: a site outside the map gives TAUT_OUT_OF_BOUNDS, and `nearest`, `max_expansions` and
 * `on_event` are refused. */
TAUT_API taut_status taut_batch_cost_matrix(taut_batch* batch, const taut_endpoint* starts,
                                            size_t start_count, const taut_endpoint* goals, size_t goal_count,
                                            double* costs);

/* ---- Fleets: timed paths for many agents that never collide. docs/fleets.md has the rules. ---- */

typedef struct taut_trip {
  taut_cell start, goal;
} taut_trip;

/** An agent's cell at each tick, up to its last arrival. It then stays there for ever. */
typedef struct taut_timetable {
  const taut_cell* cells;
  size_t count;
} taut_timetable;

typedef struct taut_fleet_progress {
  int64_t sum_of_costs; /**< Of the best plan so far, or -1. */
  int64_t lower_bound;  /**< 0 until it is known. */
  double share;         /**< How much of the effort or the time for a better plan is spent, from 0 to 1. */
} taut_fleet_progress;

typedef struct taut_fleet_options {
  uint32_t struct_size;
  uint32_t threads; /**< At most 1024; 0 is one for each core. */
  const taut_options*
      movement;   /**< The steps and costs of all agents. Null is TAUT_MOVES_4, or 6 on hexes. */
  int64_t effort; /**< The work for a better plan. -1 is the default, or none with `seconds`. */
  double seconds; /**< The time for the whole call, or INFINITY. */

  /** Called on the calling thread. False gives the best plan so far. May be null. */
  taut_flag (*on_progress)(const taut_fleet_progress* progress, void* user);
  void* user;
  taut_flag rotations; /**< Whether a ring of agents may all move in one tick. */
} taut_fleet_options;

TAUT_API taut_status taut_init_fleet_options(taut_fleet_options* options, size_t struct_size);
TAUT_DEFAULTS(taut_fleet_options, taut_default_fleet_options, taut_init_fleet_options)

/** A place for a plan. */
typedef struct taut_fleet_plan taut_fleet_plan;

TAUT_API taut_status taut_fleet_plan_create(taut_fleet_plan** plan);
TAUT_API void taut_fleet_plan_destroy(taut_fleet_plan* plan);

/** Its arrays hold until the plan is replaced or destroyed. */
typedef struct taut_fleet_plan_info {
  const taut_timetable* paths;
  size_t path_count;
  const size_t* agents; /**< If there is no plan, those that taut_last_error named. */
  size_t agent_count;
  int64_t sum_of_costs, lower_bound, makespan;
} taut_fleet_plan_info;

TAUT_API taut_status taut_fleet_plan_get_info_sized(const taut_fleet_plan* plan, taut_fleet_plan_info* info,
                                                    size_t struct_size);
static inline taut_status taut_fleet_plan_get_info(const taut_fleet_plan* plan, taut_fleet_plan_info* info) {
  return taut_fleet_plan_get_info_sized(plan, info, sizeof *info);
}

/** TAUT_UNREACHABLE is proven. Two agents with one start or one goal give TAUT_REFUSED. */
TAUT_API taut_status taut_plan_fleet(const taut_grid* grid, const taut_trip* trips, size_t count,
                                     const taut_fleet_options* options, taut_fleet_plan* plan);

/** Plans one more agent around others, from their tick `now`. The plan then holds its path alone. */
TAUT_API taut_status taut_plan_around(const taut_grid* grid, const taut_timetable* others, size_t count,
                                      taut_trip trip, size_t now, const taut_fleet_options* options,
                                      taut_fleet_plan* plan);

typedef int32_t taut_plan_fault;
enum {
  TAUT_PLAN_VALID,
  TAUT_PLAN_REFUSED,   /**< The options do not fit each other or the map. */
  TAUT_PLAN_WRONG_END, /**< A path is empty, or does not join the ends of its trip. */
  TAUT_PLAN_BLOCKED,   /**< An agent is on a wall or outside the map. */
  TAUT_PLAN_ILLEGAL_STEP,
  TAUT_PLAN_SAME_CELL,
  TAUT_PLAN_SWAP,
  TAUT_PLAN_CROSSING,
  TAUT_PLAN_ROTATION
};

typedef struct taut_plan_check_info {
  size_t agent, other; /**< The first two agents of the fault; the same if it has one. */
  size_t tick;
  taut_cell cell; /**< Where `agent` is at that tick. */
  taut_plan_fault fault;
} taut_plan_check_info;

/** Finds the earliest fault of any plan. A fault gives TAUT_REFUSED, and taut_last_error describes it.
 * `trips` may be null, or else has one for each path. */
TAUT_API taut_status taut_check_plan_sized(const taut_grid* grid, const taut_timetable* paths, size_t count,
                                           const taut_trip* trips, const taut_fleet_options* options,
                                           taut_plan_check_info* info, size_t struct_size);
static inline taut_status taut_check_plan(const taut_grid* grid, const taut_timetable* paths, size_t count,
                                          const taut_trip* trips, const taut_fleet_options* options,
                                          taut_plan_check_info* info) {
  return taut_check_plan_sized(grid, paths, count, trips, options, info, sizeof *info);
}

/** `agent` may start its step into its cell of `tick` once `other` has reached its cell of `other_tick`. */
typedef struct taut_handover {
  size_t agent, tick, other, other_tick;
  taut_flag is_in_rotation; /**< The agents of a rotation all wait for each other, and must move together. */
} taut_handover;

/** The order in which the agents of a valid plan pass each cell. Under it, no delay causes a collision. */
TAUT_API taut_status taut_passing_order(const taut_grid* grid, const taut_timetable* paths, size_t path_count,
                                        taut_handover* order, size_t capacity, size_t* count);

/* ---- Crowds: many agents that move tick by tick. docs/crowds.md has the rules. ---- */

/** Zeros are an idle agent of one cell that takes a step each tick. */
typedef struct taut_crowd_agent {
  taut_cell at; /**< Its top-left cell. */
  taut_cell goal;
  taut_flag has_goal;
  int32_t size;           /**< It is a square of so many cells each way. 0 stands for 1. */
  int32_t priority;       /**< The lower gives way. */
  int32_t ticks_per_step; /**< 0 stands for 1. */
  taut_flag is_pinned;    /**< It never moves, and is a wall to the others. */
} taut_crowd_agent;

typedef int32_t taut_agent_state;
enum {
  TAUT_AGENT_ABSENT, /**< No agent has this id. */
  TAUT_AGENT_IDLE,
  TAUT_AGENT_MOVING,
  TAUT_AGENT_WAITING, /**< It is under way, and could take no step in the last tick. */
  TAUT_AGENT_ARRIVED, /**< It is on its goal, or with its group around that. */
  TAUT_AGENT_CUT_OFF, /**< It is as near to its goal as it can get. */
  TAUT_AGENT_PINNED,
  TAUT_AGENT_BLOCKED /**< A wall was built on it. */
};

/** It sees every edit of its grid by itself. A change that gives TAUT_REFUSED has changed nothing. */
typedef struct taut_crowd taut_crowd;

TAUT_API taut_status taut_crowd_create(const taut_grid* grid, const taut_options* options,
                                       taut_crowd** crowd);
TAUT_API void taut_crowd_destroy(taut_crowd* crowd);

/** The new agent gets the lowest id that is not in use. `id` may be null. */
TAUT_API taut_status taut_crowd_add(taut_crowd* crowd, const taut_crowd_agent* agent, uint32_t* id);
TAUT_API taut_status taut_crowd_remove(taut_crowd* crowd, uint32_t id);
TAUT_API taut_status taut_crowd_get_agent(const taut_crowd* crowd, uint32_t id, taut_crowd_agent* agent);
TAUT_API taut_status taut_crowd_update(taut_crowd* crowd, uint32_t id, const taut_crowd_agent* agent);

/** Gives some agents one goal, or with null none. */
TAUT_API taut_status taut_crowd_send(taut_crowd* crowd, const uint32_t* ids, size_t count,
                                     const taut_cell* goal);

/** Lets each agent take a step or wait. Searching takes about `budget` expansions at most; 0 is the default.
 */
TAUT_API taut_status taut_crowd_tick(taut_crowd* crowd, uint64_t budget);

/** Copies out the top-left cell and the state of each id. Either array may be null. */
TAUT_API taut_status taut_crowd_get_cells(const taut_crowd* crowd, taut_cell* cells, taut_agent_state* states,
                                          size_t capacity, size_t* count);

/** `id` gets that of the agent that covers the cell, or -1. */
TAUT_API taut_status taut_crowd_agent_at(const taut_crowd* crowd, taut_cell cell, int64_t* id);

typedef struct taut_crowd_info {
  size_t id_count;  /**< All ids are below this. */
  size_t under_way; /**< How many agents are moving or waiting. */
  uint64_t work;    /**< The expansions of all ticks so far. */
} taut_crowd_info;

TAUT_API taut_status taut_crowd_get_info_sized(const taut_crowd* crowd, taut_crowd_info* info,
                                               size_t struct_size);
static inline taut_status taut_crowd_get_info(const taut_crowd* crowd, taut_crowd_info* info) {
  return taut_crowd_get_info_sized(crowd, info, sizeof *info);
}

/* ---- A* on any graph ---- */

/** Whatever stands for one of your nodes: an index, a packed state or an address. */
typedef uint64_t taut_node;

/** What `neighbors` adds to. It lasts only for that call. */
typedef struct taut_edges taut_edges;

/** An infinite cost is no edge. One that is negative or NaN makes the search fail. */
TAUT_API void taut_edges_add(taut_edges* edges, taut_node next, double cost);

/** Among nodes of equal priority: the first queued, the last, or the one that seems nearest to a goal. */
typedef int32_t taut_graph_ties;
enum { TAUT_TIES_FIFO, TAUT_TIES_LIFO, TAUT_TIES_LEAST_ESTIMATE };

/** Start from taut_default_graph(). */
typedef struct taut_graph {
  uint32_t struct_size;
  taut_graph_ties ties;
  void (*neighbors)(taut_node node, taut_edges* edges, void* user);
  double (*estimate)(taut_node node, void* user);   /**< At most the cost to a goal. May be null, for 0. */
  taut_flag (*is_goal)(taut_node node, void* user); /**< Unless it is null, it replaces `goal`. */
  void* user;
  uint64_t max_expansions; /**< An endless graph needs a limit. UINT64_MAX is none. */
} taut_graph;

TAUT_API taut_status taut_init_graph(taut_graph* graph, size_t struct_size);
TAUT_DEFAULTS(taut_graph, taut_default_graph, taut_init_graph)

/** A place for an answer, as a path is on a grid. */
typedef struct taut_route taut_route;

TAUT_API taut_status taut_route_create(taut_route** route);
TAUT_API void taut_route_destroy(taut_route* route);

typedef struct taut_route_info {
  const taut_node*
      nodes; /**< From the start to the goal. They hold until the route is replaced or destroyed. */
  size_t node_count;
  double cost;
  uint64_t expansions;
} taut_route_info;

TAUT_API taut_status taut_route_get_info_sized(const taut_route* route, taut_route_info* info,
                                               size_t struct_size);
static inline taut_status taut_route_get_info(const taut_route* route, taut_route_info* info) {
  return taut_route_get_info_sized(route, info, sizeof *info);
}

TAUT_API taut_status taut_graph_search(const taut_graph* graph, taut_node start, taut_node goal,
                                       taut_route* route);

/** A place for the least cost of every node within a limit. */
typedef struct taut_distance_map taut_distance_map;

TAUT_API taut_status taut_distance_map_create(taut_distance_map** map);
TAUT_API void taut_distance_map_destroy(taut_distance_map* map);

/** Finds every node that one of the starts reaches for `max_cost` or less, which may be INFINITY. It uses
 * neither `estimate`, `is_goal` nor `ties`. Under TAUT_BUDGET_EXHAUSTED the map holds the nearest nodes. */
TAUT_API taut_status taut_graph_distance_map(const taut_graph* graph, const taut_node* starts,
                                             size_t start_count, double max_cost, taut_distance_map* map);

typedef struct taut_distance_entry {
  taut_node node;
  double cost;
  size_t parent; /**< The index of the entry before this one on its route. A start has its own. */
} taut_distance_entry;

/** Copies out the entries, in order of cost. */
TAUT_API taut_status taut_distance_map_get_entries(const taut_distance_map* map, taut_distance_entry* entries,
                                                   size_t capacity, size_t* count);

/** The route from the nearest start to a node, or TAUT_UNREACHABLE if the map lacks the node. */
TAUT_API taut_status taut_distance_map_get_route(const taut_distance_map* map, taut_node node,
                                                 taut_route* route);

typedef int32_t taut_fault_kind;
enum {
  TAUT_FAULT_OVERESTIMATE,  /**< The estimate of `from` exceeds its true cost. */
  TAUT_FAULT_INCONSISTENCY, /**< Along the edge, the estimate falls by more than the cost. */
  TAUT_FAULT_BAD_EDGE       /**< The edge's cost is negative or NaN. */
};

typedef struct taut_graph_fault {
  taut_fault_kind kind;
  taut_node from, to;
  double estimate, cost;
} taut_graph_fault;

/** Lists where the estimate is wrong. Under TAUT_BUDGET_EXHAUSTED, the graph goes on and may have more. */
TAUT_API taut_status taut_graph_check_estimate(const taut_graph* graph, taut_node start, taut_node goal,
                                               taut_graph_fault* faults, size_t capacity, size_t* count);

#ifdef __cplusplus
}
#endif
#undef TAUT_DEFAULTS
/* NOLINTEND(modernize-*) */

#endif
