"""What all readers and writers of files share."""

import os
import pathlib
import re
import uuid
from collections.abc import Iterator
from contextlib import contextmanager

from ._arrays import respell


def write_whole(file: str | os.PathLike[str], data: bytes) -> None:
    """Replaces a file that is already there only once the new one is complete."""
    target = pathlib.Path(file).resolve()
    draft = target.with_name(f".{uuid.uuid4().hex}.draft")
    try:
        draft.write_bytes(data)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def naming(file: pathlib.Path) -> Iterator[None]:
    """Adds the file's name to an error, and spells the core's advice as keywords."""
    try:
        yield
    except ValueError as error:
        message = respell(str(error), "{option}={value}")
        message = re.sub("--(plane|world)", r"units='\1'", message)
        raise ValueError(f"{file}: {message}") from None
