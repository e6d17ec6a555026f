#!/usr/bin/env python3
"""Runs the C, C++ and shell examples of a page against an installed Taut. See docs/building.md.

examples.py run PAGE BUILD_FOLDER
examples.py extract PAGE c|cpp
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
SKIPPED = 77
BLOCK = re.compile(
    r"(?:^<!-- (?:setup\n(?P<setup>(?:(?!-->).)*)|(?P<not_run>not run: [^\n]+ ))-->\s*)?"
    r"^```(?P<language>[^\n]*)\n(?P<code>.*?)^```$",
    re.MULTILINE | re.DOTALL,
)
OTHER_SPELLINGS = {"bash": "sh", "shell": "sh", "c++": "cpp"}


def blocks(page, language):
    """Each example that is to be run, after its hidden set-up."""
    return [
        (block["setup"] or "") + block["code"]
        for block in BLOCK.finditer(page.read_text(encoding="utf-8"))
        if OTHER_SPELLINGS.get(block["language"], block["language"]) == language and not block["not_run"]
    ]


def cpp_program(page):
    """One program, in which each example's scope lies inside that of the one before."""
    examples = blocks(page, "cpp")
    body = "".join("{\n" + example for example in examples) + "}" * len(examples)
    include = re.compile(r"^#include.*\n", re.MULTILINE)
    includes = "".join(include.findall(body)) or "#include <taut/taut.hpp>\n"
    includes += "".join(f"#include <{name}>\n" for name in ("cstdio", "fstream", "iostream"))
    return f"{includes}int main() {include.sub('', body)}\n" if examples else ""


def install(build, prefix):
    """Returns an environment in which that installation is found."""
    command = ["cmake", "--install", build, "--prefix", prefix, "--component", "Unspecified"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    libraries = next(prefix.rglob("pkgconfig")).parent
    return os.environ | {
        "PATH": f"{HERE / 'bin'}:{os.environ['PATH']}",
        "PKG_CONFIG_PATH": str(libraries / "pkgconfig"),
        "LD_LIBRARY_PATH": str(libraries),
        "TAUT_PROGRAM": str(prefix / "bin/taut"),
        "TMPDIR": str(prefix.parent),
    }


def commands(page, folder):
    """The page's own commands, then those that build and run its programs, which go into the folder."""
    lines = blocks(page, "sh")
    if program := cpp_program(page):
        (folder / "example.cpp").write_text(program, encoding="utf-8")
        lines += ['"$CXX" -std=c++20 example.cpp $(pkg-config --cflags --libs taut-io)', "./a.out"]
    for number, program in enumerate(blocks(page, "c")):
        name = f"example{number or ''}.c"
        (folder / name).write_text(program, encoding="utf-8")
        flags = "-std=c99 -Wall -pedantic -Werror"
        lines += [f'"$CC" {flags} {name} $(pkg-config --cflags --libs taut-c)', "./a.out"]
    return "\n".join(lines)


def run(page, build):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "home")
        shutil.copytree(ROOT / "maps", folder / "maps")
        (folder / "build").symlink_to(HERE / "bin")
        script = commands(page, folder)
        if not script:
            return SKIPPED
        environment = install(build, Path(scratch, "prefix"))
        shell = ["bash", "-exo", "pipefail", "-c", script]
        if subprocess.run(shell, cwd=folder, env=environment, stdin=subprocess.DEVNULL).returncode != 0:
            return 1
        return SKIPPED if "taut view" in script and os.environ["TAUT_HAS_VIEWER"] == "0" else 0


if __name__ == "__main__":
    action, page, detail = sys.argv[1:]
    if action == "run":
        sys.exit(run(Path(page), detail))
    print(cpp_program(Path(page)) if detail == "cpp" else blocks(Path(page), detail)[0])
