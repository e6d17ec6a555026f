"""Reads a map on the command line, in Python and in JavaScript. The options are `taut.load`'s keywords."""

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

needs_all_front_ends = pytest.mark.skipif(
    not ((BUILD / "taut").exists() and (BUILD / "web/package").exists()),
    reason="it needs the command line and the npm package, which `make test` builds",
)


def words_of(keyword, value):
    option = "--" + keyword.replace("_", "-")
    if keyword == "value_costs":
        return [f"--value-cost={number}={cost}" for number, cost in value.items()]
    return (
        [option]
        if value is True
        else [f"{option}={item}" for item in (value if isinstance(value, list) else [value])]
    )


def on_the_command_line(file, options, out):
    words = [word for keyword, value in options.items() for word in words_of(keyword, value)]
    run = subprocess.run([BUILD / "taut", "convert", file, out, *words], capture_output=True, text=True)
    if run.returncode != 0:
        assert run.returncode == 2
        return {"refusal": run.stderr.strip().removeprefix(f"taut: {file}: ")}
    world = {
        key: value for key, value in json.loads(out.read_bytes()).items() if key not in ("query", "viewer")
    }
    return {"world": world, "notes": re.findall("^Note: (.*)", run.stderr, re.MULTILINE)}


def in_python(file, options, out):
    with warnings.catch_warnings(record=True) as notes:
        warnings.simplefilter("always", UserWarning)
        try:
            taut.save_world(out, taut.load(file, **options))
        except ValueError as error:
            return {"refusal": str(error).removeprefix(f"{file}: ")}
    return {"world": json.loads(out.read_bytes()), "notes": [str(note.message) for note in notes]}


def in_javascript(cases):
    command = ["node", HERE / "read_maps.mjs", BUILD / "web/package"]
    return json.loads(subprocess.check_output(command, input=json.dumps(cases, default=str), text=True))


def comparable(outcome):
    """Without what differs: advice, paths, line numbers in YAML, and libraries' messages."""
    if "refusal" not in outcome:
        return {**outcome, "notes": [note for note in outcome["notes"] if not note.startswith("cell 0,0")]}
    cause = re.sub(r"\. Add .*|(?<=is broken).*|(?<=is damaged).*|(?<=no file).*", "", outcome["refusal"])
    cause = re.sub(r"--[a-z-]+ [\w.=-]+|\w+=[\w.'=-]+|\{ \w+: .*? \}", "OPTION", cause)
    return {"refusal": re.sub(r"^line \d+: (?='|the XML)", "", cause)}


def outcomes(cases, folder):
    """What the command line gives for each (file, options), once the others are seen to agree."""
    for (file, options), from_javascript in zip(cases, in_javascript(cases), strict=True):
        expected = on_the_command_line(file, options, folder / "a.json")
        others = [in_python(file, options, folder / "b.json"), from_javascript]
        assert list(map(comparable, others)) == [comparable(expected)] * 2, (file, options)
        yield expected
