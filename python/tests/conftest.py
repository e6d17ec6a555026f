import pathlib

import pytest


@pytest.fixture(scope="session")
def checkout():
    return pathlib.Path(__file__).parents[2]
