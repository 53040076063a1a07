"""DOT as Doxygen writes it: a fixed header, then one statement after another. Any other DOT goes to pydot."""

import re
from functools import lru_cache
from sys import intern

from importer.readers.graphs.diagram_kinds import Drawing
from importer.readers.graphs.dot_labels import read_edge, read_node, read_title
from importer.readers.views import Arrow, Box

_QUOTED = r'"[^"\\]*+(?>(?:\\.[^"\\]*+)*)"'
_TABLE = r"<(?>(?:<[^<>]*+>|[^<>]++)*)>"
_ATTRIBUTE = re.compile(rf"[\s,]*+(\w++)=({_QUOTED}|{_TABLE}|[\w.]++)|.++", re.DOTALL)
_HEADER = re.compile(
    rf"digraph ({_QUOTED})\n\{{\n(?>(?: +(?://.*|(?:edge|node) \[.*\];|\w+=[\w\"]+;)\n)*)".encode()
)
_END = "];\n"
# From the end of one statement to the attributes of the next.
_BETWEEN = re.compile(r'\];\n  (Node\d++)(?: -> (Node\d++))? \[(?:id="\w++",)?')


class _IrregularError(Exception):
    """The text may be valid DOT, but Doxygen did not write it like this."""


def read_dot(data: bytes) -> Drawing:
    """Raise `UnreadableError` unless `data` is valid DOT."""
    if drawing := read_regular_dot(data):
        return drawing
    from importer.readers.graphs.dot_general import read_any_dot

    return read_any_dot(data)


def read_regular_dot(data: bytes) -> Drawing | None:
    header = _HEADER.match(data)
    if header is None:
        return None
    statements, _, end = (_END + data[header.end() :].decode(errors="replace")).rpartition(_END)
    before, *parts = _BETWEEN.split(statements)
    if before or end.strip() != "}":
        return None
    nodes, edges = [], []
    try:
        for tail, head, attributes in zip(map(intern, parts[::3]), parts[1::3], parts[2::3], strict=True):
            if head:
                edges.append((tail, intern(head), _arrow(attributes)))
            else:
                nodes.append((tail, _box(attributes)))
    except _IrregularError:
        return None
    return Drawing(read_title(header[1].decode(errors="replace")), nodes, edges)


# Files repeat each other's attributes, under other ids.
@lru_cache(maxsize=1 << 14)
def _box(text: str) -> Box:
    return read_node(_attributes(text))


@lru_cache(maxsize=1 << 13)
def _arrow(text: str) -> Arrow | None:
    return read_edge(_attributes(text))


def _attributes(text: str) -> dict[str, str]:
    attributes = dict(_ATTRIBUTE.findall(text.rstrip(", \n")))
    if "" in attributes:  # Something that is no attribute.
        raise _IrregularError
    return attributes
