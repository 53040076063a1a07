"""Include graphs and call graphs. Doxygen draws each twice: from a root onwards, and back from it."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Literal, NamedTuple

from importer.errors import UnreadableError
from importer.readers import ids
from importer.readers.graphs.diagram_kinds import Drawing, root_of
from importer.readers.links import file_link, member_link
from importer.readers.views import Graph, Link


class Sort(NamedTuple):
    kind: Literal["includes", "calls"]
    backwards: bool  # `A -> B` means that B includes or calls A.


_SORTS = {
    "__dep__incl": Sort("includes", True),
    "__incl": Sort("includes", False),
    "_icgraph": Sort("calls", True),
    "_cgraph": Sort("calls", False),
}
_FUNCTION = re.compile(r"(.+)_(g?a[0-9a-f]{32})")
_PATH = re.compile(r"[^<>]*\.[\w+]+")


def named_link_graph(drawing: Drawing, stem: str) -> Graph:
    """Read a graph whose file's name says what it shows. Raises UnreadableError."""
    suffix = next(suffix for suffix in _SORTS if stem.lower().endswith(suffix))
    owner, sort = stem[: -len(suffix)], _SORTS[suffix]
    if (root := root_of(drawing)) is None:
        raise UnreadableError("shows no file or function; generate it again with Doxygen")
    label = dict(drawing.nodes)[root].link.label
    if sort.kind == "includes":
        return _graph(drawing, stem, sort, root, Link(label, owner))
    function = _FUNCTION.fullmatch(owner)
    return _graph(
        drawing, stem, sort, root, Link(label, member=function and ids.member_id(*function.groups()))
    )


def unnamed_include_graph(drawing: Drawing, stem: str, points_back: Callable[[], bool]) -> Graph | None:
    """Read a graph that a number or a hash names, or return None if it does not show files."""
    root = root_of(drawing)
    boxes = dict(drawing.nodes)
    if root is None or not drawing.edges or not _PATH.fullmatch(label := boxes[root].link.label):
        return None
    if any("#" in (box.link.url or "") or box.members is not None for box in boxes.values()):
        return None
    sort = Sort("includes", points_back())
    # With SHORT_NAMES, each file takes three numbers in a row: its page and its two graphs.
    refid = f"a{int(stem[1:]) - 1 - sort.backwards:05}" if ids.is_short(stem) else None
    return _graph(drawing, stem, sort, root, Link(label, refid))


def _graph(drawing: Drawing, stem: str, sort: Sort, root: str, root_link: Link) -> Graph:
    relink = _as_file if sort.kind == "includes" else _as_function
    links = {node: relink(box.link) for node, box in drawing.nodes if box.link.label} | {root: root_link}
    edges = [(links[tail], links[head]) for tail, head, _ in drawing.edges if tail in links and head in links]
    if sort.backwards:
        return Graph(stem, sort.kind, root_link, tuple([edge[::-1] for edge in edges]), backwards=True)
    if sort.kind == "calls":
        return Graph(stem, sort.kind, root_link, tuple(edges))
    whole = (links[node] for node, box in drawing.nodes if node in links and not box.truncated)
    complete = tuple([link for link in whole if link.refid or link is root_link])
    return Graph(stem, sort.kind, root_link, tuple(edges), complete)


@lru_cache(maxsize=1 << 14)
def _as_file(link: Link) -> Link:
    return file_link(link.label, link.url, link.tagged)


@lru_cache(maxsize=1 << 14)
def _as_function(link: Link) -> Link:
    return member_link(link.label, link.url, link.tagged)
