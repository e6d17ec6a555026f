/** An event is this many numbers in a row. */
export const EVENT_SIZE = 10;

/** Where each number stands in an event. `g`, `h` and `f` are set for the first four kinds. */
export const EventField = {
  kind: 0,
  x: 1,
  y: 2,
  fromX: 3,
  fromY: 4,
  g: 5,
  h: 6,
  f: 7,
  floor: 8,
  fromFloor: 9,
} as const;

export const EventKind = {
  /** The vertex enters the open list with the parent `from`. The start is its own parent. */
  generate: 0,
  /** The vertex was generated before and gets the better parent `from`; it is open again. */
  improve: 1,
  /** The vertex, with the parent `from`, leaves the open list. The goal is expanded last. */
  expand: 2,
  /** Lazy Theta*: the vertex could not see its parent, and takes the neighbor `from` instead. */
  repair: 3,
  /** A sight test between `from` and the vertex succeeded. */
  sightClear: 4,
  /** A sight test between `from` and the vertex failed. */
  sightBlocked: 5,
  /** JPS: a scan that began at `from` stopped here, where it found something. */
  jumpFound: 6,
  /** JPS: a scan that began at `from` ran into a wall after this cell, and found nothing. */
  jumpFailed: 7,
  /** Post smoothing: a piece of the path before smoothing. */
  roughSegment: 8,
} as const;
