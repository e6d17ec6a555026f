"""Drawing with Matplotlib, which comes with the extra `taut[plot]`."""

from typing import Literal

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.transforms import Affine2D

from ._field import Field
from ._grid import Grid
from ._path import Path
from ._scene import ONE_WAY_COLOR, START_COLOR, WALL_COLOR, Scene

__all__ = ["draw"]


def draw(
    *things: Grid | Field | Path,
    ax: Axes | None = None,
    units: Literal["plane", "world"] = "plane",
    floor: int | None = None,
) -> Axes:
    """Draws the map of the first thing, a field over it if there is one, and every path.

    Args:
        ax: Where to draw; pyplot's current axes unless given.
        units: Whether the axes count cells, with y down, or meters, with y up.
        floor: The one floor to draw. Without it, all are drawn side by side.
    """
    if not things:
        raise TypeError("draw needs a grid, a field or a path")
    if ax is None:
        from matplotlib import pyplot

        ax = pyplot.gca()
    grid = things[0] if isinstance(things[0], Grid) else things[0].grid
    field_costs = next((thing.costs for thing in things if isinstance(thing, Field)), None)
    to_axes = _to_world(grid) if units == "world" else Affine2D()

    scene = Scene(grid._native, floor)
    ax.imshow(
        scene.pixels(1600, field_costs),
        extent=(0, scene.width, scene.height, 0),
        transform=to_axes + ax.transData,
    )
    _draw_structure(scene, ax, to_axes)
    for path in things:
        if isinstance(path, Path) and path:
            # One line, with a gap at each link and wrap.
            parts = [part for leg in path._drawn_legs() for part in (scene.place(leg), [(np.nan, np.nan)])]
            x, y = to_axes.transform(np.concatenate(parts[:-1])).T
            ax.plot(x, y, marker="o", markevery=[-1], label=f"{path.algorithm}: {path.cost:.2f}")
            ax.scatter(x[0], y[0], color=START_COLOR, zorder=3)

    x, y = to_axes.transform([(0, 0), (scene.width, 0), (0, scene.height), (scene.width, scene.height)]).T
    ax.set_xlim(x.min(), x.max())
    if units == "world":
        ax.set(ylim=(y.min(), y.max()), xlabel="x (m)", ylabel="y (m)")
    elif grid.hex:
        ax.set(ylim=(y.max(), y.min()), xlabel="x", ylabel="y")
    else:
        ax.set(ylim=(y.max(), y.min()), xlabel="x (column)", ylabel="y (row)")
    return ax


def _draw_structure(scene: Scene, ax: Axes, to_axes: Affine2D) -> None:
    for lines, color in zip(scene.sides(), (WALL_COLOR, ONE_WAY_COLOR), strict=True):
        if len(lines):
            width = min(2, 120 / max(scene.width, scene.height))
            ax.add_collection(
                LineCollection(list(lines), colors=color, linewidths=width, transform=to_axes + ax.transData),
                autolim=False,
            )
    if link_ends := scene.link_ends():
        positions, colors, labels = zip(*link_ends, strict=True)
        ends = to_axes.transform(np.array(positions))
        ax.scatter(ends[:, 0], ends[:, 1], 90 if labels[0] else 9, colors, marker="s", zorder=2.5)
        for (x, y), label in zip(ends, labels, strict=True):
            if label:
                ax.text(
                    x, y, label, color="white", fontsize=7, ha="center", va="center_baseline", clip_on=True
                )
    for corner, title in scene.titles():
        x, y = to_axes.transform(corner)
        ax.text(x, y, title, color=WALL_COLOR, fontsize="small", va="bottom")


def _to_world(grid: Grid) -> Affine2D:
    """Read off the centers of three cells, so that only the core knows what a frame means."""
    cells = [(0, 0), (1, 0), (0, 1)]
    in_plane = grid._native.centers_of(cells)
    in_world = np.array(
        [grid.center_of(cell if grid.coords == "xy" else cell[::-1], units="world")[:2] for cell in cells]
    )
    axes = np.linalg.solve(in_plane[1:] - in_plane[0], in_world[1:] - in_world[0])
    return Affine2D.from_values(*axes.ravel(), *(in_world[0] - in_plane[0] @ axes))
