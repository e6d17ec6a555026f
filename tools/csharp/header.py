"""Reads the declarations of taut.h, which keeps to a few plain forms."""

import re
from dataclasses import dataclass, field


@dataclass
class Variable:
    """A field or a parameter. A pointer to a function has the type "callback"."""

    name: str
    type: str
    pointers: int = 0
    is_const: bool = False
    comment: str = ""


@dataclass
class Declaration:
    """A struct with its fields, a function with its parameters, or an enumeration with its constants."""

    name: str
    comment: str
    members: list[Variable]
    result: Variable | None = None


@dataclass
class Header:
    enums: dict[str, Declaration] = field(default_factory=dict)
    structs: dict[str, Declaration] = field(default_factory=dict)
    functions: dict[str, Declaration] = field(default_factory=dict)
    handles: list[str] = field(default_factory=list)


COMMENT = r"(?:/\*\*(?!<)(?P<comment>(?:(?!\*/).)*)\*/\s*)?"
TRAILING = r"(?:\s*/\*\*<(?P<trailing>(?:(?!\*/).)*)\*/)?"


def _find(pattern: str, text: str) -> list[re.Match[str]]:
    return list(re.finditer(COMMENT + pattern, text, re.DOTALL))


def _comment(match: re.Match[str]) -> str:
    text = match["comment"] or match.groupdict().get("trailing") or ""
    return " ".join(re.sub(r"^\s*\*", "", text, flags=re.MULTILINE).split())


def _variables(text: str, comment: str = "") -> list[Variable]:
    """From "const T* a" or "T a, b"."""
    if callback := re.search(r"\(\*(\w+)\)", text):
        return [Variable(callback[1], "callback", comment=comment)]
    kind, *names = (word for word in re.findall(r"\w+", text) if word != "const")
    return [
        Variable(name, kind, text.count("*"), "const" in re.findall(r"\w+", text), comment) for name in names
    ]


def read_header(text: str) -> Header:
    header = Header(handles=re.findall(r"typedef struct (\w+) \1;", text))
    for match in _find(r"typedef int32_t (?P<name>\w+);\s*enum \{(?P<body>.*?)\};", text):
        # A constant's type holds its value, if it has one.
        constants = _find(r"(?P<name>TAUT_\w+)(?: = (?P<value>-?\d+))?,?" + TRAILING, match["body"])
        members = [Variable(one["name"], one["value"] or "", comment=_comment(one)) for one in constants]
        header.enums[match["name"]] = Declaration(match["name"], _comment(match), members)
    for match in _find(r"typedef struct (?P<name>\w+) \{(?P<body>.*?)\} (?P=name);", text):
        lines = _find(r"(?P<code>\w[^;/]*);" + TRAILING, match["body"])
        fields = [one for line in lines for one in _variables(line["code"], _comment(line))]
        header.structs[match["name"]] = Declaration(match["name"], _comment(match), fields)
    for match in _find(r"(?<=\n)TAUT_API (?P<head>[^(]+)\((?P<parameters>[^)]*)\);", text):
        (result,) = _variables(match["head"])
        parameters = [one for part in match["parameters"].split(",") for one in _variables(part)]
        header.functions[result.name] = Declaration(result.name, _comment(match), parameters, result)
    if len(header.functions) != text.count("\nTAUT_API "):
        raise ValueError("taut.h declares a function in a form that this reader does not know")
    return header
