"""What paths, fields and searches need of their grid. `Grid` makes them, so they cannot import it."""

from typing import TYPE_CHECKING, Any, Protocol

from . import _core
from ._types import Coords


class GridLike(Protocol):
    _native: _core.Grid

    @property
    def coords(self) -> Coords: ...
    @property
    def shape(self) -> tuple[int, ...]: ...


# The default lets users annotate with a plain `taut.Path`. Python itself takes one only from 3.13.
if TYPE_CHECKING:
    from typing_extensions import TypeVar

    GridT = TypeVar("GridT", bound=GridLike, default=Any)
else:
    from typing import TypeVar

    GridT = TypeVar("GridT", bound=GridLike)
