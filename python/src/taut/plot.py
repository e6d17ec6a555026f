"""Drawing with Matplotlib, which comes with the extra `taut[plot]`."""

from typing import Literal

from matplotlib.axes import Axes
from matplotlib.transforms import Affine2D

from ._field import Field
from ._grid import Grid
from ._path import Path
from ._picture import START_COLOR, colors_of

__all__ = ["draw"]


def draw(
    *things: Grid | Field | Path, ax: Axes | None = None, units: Literal["plane", "world"] = "plane"
) -> Axes:
    """Draws the map of the first thing, a field over it if there is one, and every path.

    Args:
        ax: Where to draw; pyplot's current axes unless given.
        units: Whether the axes count cells, with y down, or meters, with y up.
    """
    if not things:
        raise TypeError("draw needs a grid, a field or a path")
    if ax is None:
        from matplotlib import pyplot

        ax = pyplot.gca()
    grid = things[0] if isinstance(things[0], Grid) else things[0].grid
    field_costs = next((thing.costs for thing in things if isinstance(thing, Field)), None)
    to_axes = _to_world(grid) if units == "world" else Affine2D()

    ax.imshow(
        colors_of(grid.costs, field_costs),
        extent=(0, grid.width, grid.height, 0),
        transform=to_axes + ax.transData,
    )
    for path in things:
        if isinstance(path, Path) and path:
            x, y = to_axes.transform(path._native.plane_xy(path.grid._native)).T
            ax.plot(x, y, marker="o", markevery=[-1], label=f"{path.algorithm}: {path.cost:.2f}")
            ax.scatter(x[0], y[0], color=START_COLOR, zorder=3)

    x, y = to_axes.transform([(0, 0), (grid.width, 0), (0, grid.height), (grid.width, grid.height)]).T
    ax.set_xlim(x.min(), x.max())
    if units == "world":
        ax.set(ylim=(y.min(), y.max()), xlabel="x (m)", ylabel="y (m)")
    else:
        ax.set(ylim=(y.max(), y.min()), xlabel="x (column)", ylabel="y (row)")
    return ax


def _to_world(grid: Grid) -> Affine2D:
    """Read off the centers of three cells, so that only the core knows what a frame means."""
    cells = [(0, 0), (1, 0), (0, 1)] if grid.coords == "xy" else [(0, 0), (0, 1), (1, 0)]
    (x, y), across, down = (grid.center_of(cell, units="world") for cell in cells)
    from_centers = Affine2D.from_values(across[0] - x, across[1] - y, down[0] - x, down[1] - y, x, y)
    return Affine2D((Affine2D().translate(-0.5, -0.5) + from_centers).get_matrix())
