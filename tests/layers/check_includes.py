#!/usr/bin/env python3
"""Holds every #include to the "May use" column of the folder table in docs/architecture.md."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SOURCE_SUFFIXES = {".c", ".cpp", ".h", ".hpp"}
# Beside the standard library, whose C++ headers have no suffix.
SYSTEM_HEADERS = {"stddef.h", "stdint.h", "sys/mman.h"}


def read_table():
    """By folder, the words of its "May use" cell, and whether it is part of the core."""
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    last_of_core = re.search(r"Everything down to `(\S+)/` is `taut::core`", page)[1]
    table = {}
    is_core = True
    for folders, may_use in re.findall(r"^\| (`\S+/`[^|]*) \|.*\|(.*)\|$", page, re.MULTILINE):
        for folder in re.findall(r"`(\S+)/`", folders):
            table[ROOT / folder] = set(re.findall(r"\w+", may_use)), is_core
        is_core = is_core and ROOT / last_of_core not in table
    return table


def folder_of(file, table):
    return next((folder for folder in file.parents if folder in table), None)


def is_allowed(file, header, table):
    own = folder_of(file, table)
    may_use, is_core = table[own]
    candidates = [(base / header).resolve() for base in (file.parent, ROOT / "include", ROOT / "src")]
    target = next((candidate for candidate in candidates if candidate.is_file()), None)
    if target is None:
        return not is_core or "." not in header or header in SYSTEM_HEADERS
    if target.is_relative_to(ROOT / "include"):
        is_private = target.is_relative_to(ROOT / "include/taut/detail")
        is_io = header.startswith(("taut/io/", "taut/io.")) and not file.is_relative_to(
            ROOT / "include/taut/io"
        )
        return (not is_io or file.name == "io.hpp") if is_core else not is_private
    other = folder_of(target, table)
    return other == own or (other is not None and other.name in may_use)


def main():
    table = read_table()
    faults = [
        f"{folder} is not in the table"
        for folder in (ROOT / "src").glob("*/")
        if folder.is_dir() and folder not in table
    ]
    checked = 0
    files = {file for folder in table for file in folder.rglob("*") if file.suffix in SOURCE_SUFFIXES}
    for file in sorted(file for file in files if "node_modules" not in file.parts):
        for header in re.findall(
            r'^\s*#\s*include\s*["<](.+?)[">]', file.read_text(encoding="utf-8"), re.MULTILINE
        ):
            checked += 1
            if not is_allowed(file, header, table):
                faults.append(f"{file.relative_to(ROOT)} may not include {header}")
    print(*faults, f"{checked} includes checked", sep="\n")
    return 1 if faults or checked == 0 else 0


if __name__ == "__main__":
    sys.exit(main())
