"""One graph file, DOT or SVG whatever its name, as a class diagram, an include graph or a call graph."""

import math
import re

from msgspec.structs import replace

from importer.errors import UnreadableError
from importer.readers import ids
from importer.readers.graphs.diagram_kinds import Drawing, class_diagram
from importer.readers.graphs.dot import read_dot
from importer.readers.graphs.link_graphs import named_link_graph, unnamed_include_graph
from importer.readers.graphs.svg import read_svg
from importer.readers.views import Diagram, DiagramKind, Graph

_START = re.compile(rb"(<svg\b|<\?xml)|^[ \t]*+(?:strict\s++)?digraph\b", re.MULTILINE | re.IGNORECASE)
_BACK = re.compile(rb'\bdir="?back')
_POINT = rb"(-?\d++(?:\.\d++)?,-?\d++(?:\.\d++)?)"
# The start and the end of an edge's line, and a corner of its arrowhead.
_ARROW = re.compile(rb' d="M%b[^"]* %b"/>\s*+<polygon [^<>]*?points="%b' % (_POINT, _POINT, _POINT))


def read_diagram(data: bytes, stem: str, kind: DiagramKind | None) -> Diagram | Graph | None:
    """Return None for a graph of folders, groups or anything else. `kind` is what the file's name says.

    Raises `UnreadableError` for a damaged file.
    """
    drawing, is_svg = _read(data, arrows=True)
    found: Diagram | Graph | None = class_diagram(drawing, stem, kind)
    if found is None and (ids.is_short(stem) or ids.is_hashed(stem)):
        found = unnamed_include_graph(drawing, stem, lambda: _points_back(data, is_svg))
    return replace(found, is_svg=True) if found and is_svg else found


def read_link_graph(data: bytes, stem: str) -> Graph:
    """Read a file that is named as an include or call graph. Raises `UnreadableError` if it is damaged."""
    drawing, is_svg = _read(data, arrows=False)  # They are most of its text, and all alike.
    graph = named_link_graph(drawing, stem)
    return replace(graph, is_svg=True) if is_svg else graph


def _points_back(data: bytes, is_svg: bool) -> bool:
    """Whether the arrowheads are at the edges' tails. In SVG only their positions say so."""
    if not is_svg:
        return _BACK.search(data) is not None
    edges = ([tuple(map(float, point.split(b","))) for point in arrow] for arrow in _ARROW.findall(data))
    votes = [math.dist(tip, start) < math.dist(tip, end) for start, end, tip in edges]
    return 2 * sum(votes) > len(votes)


def _read(data: bytes, arrows: bool) -> tuple[Drawing, bool]:
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    start = _START.search(data)
    if start is None:
        raise UnreadableError("holds neither DOT nor SVG; generate it again with Doxygen")
    if start[1] is None:  # Any line above the graph is no part of it.
        return read_dot(data[start.start() :]), False
    return read_svg(data, arrows), True
