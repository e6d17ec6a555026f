"""How the names, types and comments of taut.h read in C#."""

import html
import re
import textwrap

from header import Declaration, Header, Variable

NUMBERS = {
    "char": "byte", "double": "double", "float": "float", "int8_t": "sbyte", "int32_t": "int",
    "int64_t": "long", "uint8_t": "byte", "uint32_t": "uint", "uint64_t": "ulong", "void": "void",
    "size_t": "UIntPtr", "taut_flag": "int", "taut_node": "ulong", "callback": "IntPtr",
}  # fmt: skip
RENAMED = {"taut_event": "SearchEvent", "taut_fault_kind": "GraphFaultKind", "taut_rect": "CellRect"}
DIGITS = {"4": "Four", "6": "Six", "8": "Eight"}
WORDS = {"INFINITY": "infinity", "UINT64_MAX": "ulong.MaxValue"}
KEYWORDS = {"base", "event", "in", "out", "params", "string"}


def pascal(name: str) -> str:
    return RENAMED.get(name) or "".join(
        DIGITS.get(word, word.capitalize()) for word in name.removeprefix("taut_").split("_")
    )


def camel(name: str) -> str:
    text = pascal(name)[0].lower() + pascal(name)[1:]
    return "@" * (text in KEYWORDS) + text


def is_options(struct: Declaration) -> bool:
    return struct.members[0].name == "struct_size"


def is_value(struct: Declaration) -> bool:
    """Whether users see it with the layout that it has in C."""
    has_pointers = any(member.pointers for member in struct.members)
    return not (has_pointers or is_options(struct) or struct.name.endswith("_info"))


def constant_name(enum: Declaration, constant: Variable) -> str:
    """Without the words that all constants of the enumeration begin with."""
    columns = zip(*(member.name.split("_") for member in enum.members), strict=False)
    shared = next(place for place, words in enumerate(columns) if len(set(words)) > 1)
    return pascal(constant.name.split("_", shared)[-1].lower())


class Spelling:
    def __init__(self, header: Header) -> None:
        self.header = header
        self.words = WORDS | {
            constant.name: f"{pascal(enum.name)}.{constant_name(enum, constant)}"
            for enum in header.enums.values()
            for constant in enum.members
        }

    def element(self, variable: Variable) -> str:
        """Its type as it lies in memory, without its pointers."""
        struct = self.header.structs.get(variable.type)
        if variable.type in self.header.handles:
            return "void"
        return NUMBERS.get(variable.type) or "Raw" * bool(struct and not is_value(struct)) + pascal(
            variable.type
        )

    def raw(self, variable: Variable) -> str:
        return self.element(variable) + "*" * variable.pointers

    def public(self, variable: Variable) -> str:
        return {"taut_flag": "bool", "size_t": "int"}.get(variable.type) or self.element(variable)

    def summary(self, comment: str, indent: int) -> str:
        """Leaves out the sentences that are about C."""
        sentences = [
            one
            for one in re.split(r"(?<=\.) ", comment)
            if not re.search(r"taut[_/]|struct_size|past it", one)
        ]
        text = html.escape(" ".join(sentences), quote=False)
        text = re.sub(r"\b[A-Z][A-Z_0-9]{4,}\b", lambda word: self.words.get(word[0], word[0]), text)
        text = re.sub(
            r"`(\w+)`|\b([a-z]+_[a-z_]+)\b", lambda name: f"<c>{pascal(name[1] or name[2])}</c>", text
        )
        margin = " " * indent + "/// "
        lines = textwrap.fill(
            f"<summary>{text}</summary>", 120, initial_indent=margin, subsequent_indent=margin
        )
        return lines + "\n" if text else ""


def to_raw(variable: Variable, value: str) -> str:
    return {"taut_flag": f"{value} ? 1 : 0", "size_t": f"(UIntPtr)(uint){value}"}.get(variable.type, value)


def from_raw(variable: Variable, value: str) -> str:
    return {"taut_flag": f"{value} != 0", "size_t": f"(int){value}"}.get(variable.type, value)


def with_lengths(variables: list[Variable]) -> list[tuple[Variable, Variable | None]]:
    """Each variable, and if it is an array the length that follows it."""
    pairs: list[tuple[Variable, Variable | None]] = []
    for variable in variables:
        is_length = (
            variable.type == "size_t"
            and not variable.pointers
            and re.search("count|size|capacity", variable.name)
        )
        if is_length and pairs and pairs[-1][0].pointers and not pairs[-1][1]:
            pairs[-1] = (pairs[-1][0], variable)
        else:
            pairs.append((variable, None))
    return pairs
