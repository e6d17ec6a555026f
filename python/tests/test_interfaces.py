"""Every sample gives the same grid or refusal on the command line, in Python and in JavaScript."""

import json
import os
import pathlib
import re
import subprocess
import warnings

import pytest

import taut

HERE = pathlib.Path(__file__).parent
BUILD = pathlib.Path(os.environ.get("TAUT_BUILD", HERE.parents[1] / "build"))
SAMPLES = sorted(
    file
    for file in (HERE.parents[1] / "tests/io/samples/maps").iterdir()
    if file.suffix not in (".tx", ".tsx")
)
CASES = [(file, ()) for file in SAMPLES] + [
    (file, (0,)) for file in SAMPLES if file.suffix in (".csv", ".asc", ".npy") or file.name == "table.txt"
]

pytestmark = pytest.mark.skipif(
    not ((BUILD / "taut").exists() and (BUILD / "web/package").exists()),
    reason="it needs the command line and the npm package, which `make test` builds",
)


def on_the_command_line(file, blocked, out):
    options = [f"--blocked={value}" for value in blocked]
    run = subprocess.run([BUILD / "taut", "convert", file, out, *options], capture_output=True, text=True)
    if run.returncode != 0:
        assert run.returncode == 2
        return {"refusal": run.stderr.strip().removeprefix(f"taut: {file}: ")}
    world = {
        key: value for key, value in json.loads(out.read_bytes()).items() if key not in ("query", "viewer")
    }
    return {"world": world, "notes": re.findall("^Note: (.*)", run.stderr, re.MULTILINE)}


def in_python(file, blocked, out):
    with warnings.catch_warnings(record=True) as notes:
        warnings.simplefilter("always", UserWarning)
        try:
            taut.save_world(out, taut.load(file, blocked=blocked))
        except ValueError as error:
            return {"refusal": str(error).removeprefix(f"{file}: ")}
    return {"world": json.loads(out.read_bytes()), "notes": [str(note.message) for note in notes]}


@pytest.fixture(scope="module")
def in_javascript():
    command = ["node", HERE / "read_maps.mjs", BUILD / "web/package", json.dumps(CASES, default=str)]
    return dict(zip(CASES, json.loads(subprocess.check_output(command)), strict=True))


def comparable(outcome):
    """Each interface spells options in its own way, and JavaScript gets YAML without its line numbers."""
    if "refusal" not in outcome:
        return outcome
    cause = re.sub(r"--[a-z-]+ [\w.-]+|\w+=[\w.'-]+|\{ \w+: .*? \}", "OPTION", outcome["refusal"])
    return {"refusal": re.sub(r"^line \d+: (?=')", "", cause)}


@pytest.mark.parametrize(("file", "blocked"), CASES, ids=lambda value: getattr(value, "name", str(value)))
def test_a_sample_means_the_same_everywhere(file, blocked, in_javascript, tmp_path):
    expected = on_the_command_line(file, blocked, tmp_path / "a.json")
    others = [in_python(file, blocked, tmp_path / "b.json"), in_javascript[file, blocked]]
    if file.suffix in (".tmx", ".tmj"):
        assert all("reads no Tiled maps" in outcome["refusal"] for outcome in others)
        return
    assert list(map(comparable, others)) == [comparable(expected)] * 2
    if blocked or file.suffix not in (".csv", ".npy", ".txt"):
        assert ("refusal" in expected) == file.name.startswith("refused-")
