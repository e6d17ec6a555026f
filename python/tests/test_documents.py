"""Runs the Python that users are shown."""

import doctest
import pathlib
import re
import shutil
import subprocess
import sys

import pytest

import taut

CHECKOUT = pathlib.Path(__file__).parents[2]


def program_of(page):
    """A page's examples, one after another."""
    return "\n".join(re.findall(r"^```python\n(.*?)^```$", page.read_text("utf-8"), re.DOTALL | re.MULTILINE))


PAGES = [
    page for page in [CHECKOUT / "README.md", *sorted(CHECKOUT.glob("docs/**/*.md"))] if program_of(page)
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_of_a_page_run(page, tmp_path, monkeypatch):
    shutil.copytree(CHECKOUT / "maps", tmp_path / "maps")
    monkeypatch.setenv("MPLBACKEND", "agg")
    subprocess.run(
        [sys.executable, "-W", "error::RuntimeWarning", "-c", program_of(page)], cwd=tmp_path, check=True
    )


def test_the_packages_own_example_is_true():
    failed, attempted = doctest.testmod(taut)
    assert (failed, attempted > 0) == (0, True)


def test_the_dask_example_agrees_with_one_machine():
    output = subprocess.check_output([sys.executable, CHECKOUT / "examples/dask_cluster.py"], text=True)
    assert "the same as on one machine: True" in output
