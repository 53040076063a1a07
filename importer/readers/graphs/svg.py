"""SVG as Graphviz draws it: one group per node or edge, each starting with a `<title>` that holds its ids.

A class is drawn again in many files, alike but for its position. So a file is cut at its titles, and lxml
reads each distinct group once. The prolog is never parsed, so no DTD or entity can be loaded, and faults in
the pan-and-zoom wrapper do no harm.
"""

import html
import re
import sys
from bisect import bisect
from functools import lru_cache

from lxml import etree

from importer.errors import UnreadableError
from importer.readers.declarations import MARKS
from importer.readers.graphs.diagram_kinds import Drawing
from importer.readers.graphs.labels import (
    NBSP,
    Row,
    hidden_count,
    make_arrow,
    make_box,
    record_box,
    unwrap_table_lines,
)
from importer.readers.views import Arrow, Box

Element = etree._Element

_CACHE_SIZE = 1 << 14
# Only inside tags: Graphviz escapes every quote in text.
_POSITION = re.compile(rb'" (?:(?:points|d)="[^"]*+|x="[^>]{0,300}(?=">))')
_FONT = re.compile(rb'" font-family="[^"]*+" font-size="[^"]*+')  # It only slows lxml down.
_HEIGHT = re.compile(r",(\S++)")
_TITLE = re.compile(rb'<title>([^<]*+)</title>\s*+(?:<g id="[^"<]*+">)?')
_NOT_XML = re.compile(
    r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]|</?g\b[^<>]*+>| target=\"\w*\""
    r"|&(?!lt;|gt;|amp;|quot;|apos;)(?:#?\w++;)?"
)
_FRAME = ("polygon", "a")
_FRAME_AND_ROWS = (*_FRAME, "text", "polyline")
_GROUP = b'<g xmlns:xlink="x">%b</g>'
_PARSER = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, huge_tree=True)

_boxes: dict[bytes, Box] = {}


def read_svg(data: bytes, arrows: bool) -> Drawing:
    """Raise `UnreadableError` unless `data` is a whole drawing with text. Without `arrows`, each is None."""
    if b"<svg" not in data:
        raise UnreadableError("holds no SVG drawing; generate it again with Doxygen")
    if data.rfind(b"</svg>") <= data.rfind(b"<title>"):
        raise UnreadableError("is half-written: the drawing is never closed; generate it again with Doxygen")
    parts = _TITLE.split(data)
    if len(parts) < 5 or b"<text" not in data:
        raise UnreadableError("is an SVG of outlines, without Graphviz's text; set DOT_IMAGE_FORMAT=svg")
    if len(_boxes) > _CACHE_SIZE:
        _boxes.clear()
    nodes, edges = [], []
    for title, group in zip(parts[3::2], parts[4::2], strict=True):
        tail, head = _ends(title)
        if head:
            edges.append((tail, head, _read_edge(_shape(group)) if arrows else None))
            continue
        box = _boxes.get(shape := _shape(group))
        if box is None:
            if shape.count(b"<polygon") > 2:  # A table. Only positions say which compartment a row is in.
                box = _read_node(_parse(_FONT.sub(b"", group.rpartition(b"</g>")[0])), is_table=True)
            else:
                box = _read_node(_parse(shape), is_table=False)
            _boxes[shape] = box
        nodes.append((tail, box))
    return Drawing(_text(parts[1]), nodes, edges)


def _shape(group: bytes) -> bytes:
    """Return what is the same wherever the group is drawn."""
    return _POSITION.sub(b"", group.rpartition(b"</g>")[0])


def _text(markup: bytes) -> str:
    return html.unescape(markup.decode(errors="replace"))


@lru_cache(maxsize=1 << 12)
def _ends(title: bytes) -> tuple[str, str]:
    tail, _, head = _text(title).strip().partition("->")
    return sys.intern(tail), sys.intern(head)


def _parse(shape: bytes) -> Element:
    """Parse the inside of one group. Inner groups say nothing, and the cut leaves them unbalanced."""
    shape = shape.partition(b"</svg>")[0].replace(b"</g>", b"")
    try:
        return etree.fromstring(_GROUP % shape, _PARSER)
    except etree.XMLSyntaxError:
        mended = _NOT_XML.sub(_mend, shape.decode(errors="replace")).encode()
    try:
        return etree.fromstring(_GROUP % mended, _PARSER)
    except etree.XMLSyntaxError:
        raise UnreadableError("is not well-formed SVG; generate it again with Doxygen") from None


def _mend(match: re.Match[str]) -> str:
    """Doxygen lets control characters, HTML entities and a second `target` through into its SVG."""
    found = match[0]
    if found[0] == "&":
        text = html.unescape(found)
        return html.escape(text) if text and text >= " " else " "
    return " " if len(found) == 1 else ""


@lru_cache(maxsize=_CACHE_SIZE)
def _read_edge(shape: bytes) -> Arrow | None:
    group = _parse(shape)
    path = next(group.iter("path"), None)
    texts = [(text.text or "", text.get("text-anchor")) for text in group.iter("text")]
    if texts and texts[-1][1] == "start" and not texts[0][0].startswith(" "):
        lines = unwrap_table_lines(text for text, _ in texts)
    else:  # Up to 1.13 a wrapped line is set flush left, and the last line of a name is centred.
        lines = "".join(text if anchor == "start" else text + "\n" for text, anchor in texts).split("\n")
    return make_arrow("" if path is None else path.get("stroke", "").lower(), lines)


def _read_node(group: Element, is_table: bool) -> Box:
    url = tooltip = fill = border = ""
    compartments: list[list[str]] = [[]]
    for element in group.iter(_FRAME if is_table else _FRAME_AND_ROWS):
        tag = element.tag
        if tag == "text":
            compartments[-1].append((element.text or "").replace(NBSP, " "))
        elif tag == "polyline":
            compartments.append([])
        elif tag == "polygon":
            fill, border = fill or element.get("fill", ""), element.get("stroke", "")
        else:
            url, tooltip = element.get("{x}href", ""), element.get("{x}title", "")
    style = (url, tooltip, border.lower(), fill.lower())
    if is_table:
        return _read_table(group, style)
    if len(compartments) == 1 and compartments[0] and compartments[0][0].startswith("{"):
        compartments = _split_record_source(compartments[0])
    return record_box("".join(compartments[0]), compartments[1:], *style)


def _split_record_source(lines: list[str]) -> list[list[str]]:
    """1.9.5 draws a record's source as text. A bar divides only at the start of a line: see `operator|`."""
    lines[0] = lines[0].removeprefix("{")
    lines[-1] = lines[-1].removesuffix("}")
    compartments: list[list[str]] = [[]]
    for line in lines:
        rest = line.lstrip("|")
        if not rest or (rest[0] in MARKS and rest[1:2] == " "):
            compartments += ([] for _ in range(len(line) - len(rest)))
            line = rest
        compartments[-1].append(line)
    return compartments


def _read_table(group: Element, style: tuple[str, str, str, str]) -> Box:
    try:
        heights = (set(_HEIGHT.findall(polygon.get("points", ""))) for polygon in group.iter("polygon"))
        dividers = sorted({float(ys.pop()) for ys in heights if len(ys) == 1})
        compartments: list[list[tuple[float, str]]] = [[] for _ in range(len(dividers) + 1)]
        for text in group.iter("text"):
            cell = float(text.get("x", "")), (text.text or "").replace(NBSP, " ")
            compartments[bisect(dividers, float(text.get("y", "")))].append(cell)
    except ValueError:
        raise UnreadableError("has a box without positions; generate it again with Doxygen") from None
    name = "".join([text for _, text in compartments[0]])
    return make_box(name, [_table_rows(cells) for cells in compartments[1:]], *style)


def _table_rows(cells: list[tuple[float, str]]) -> list[Row]:
    text_column = max(cells)[0] if cells else 0
    rows: list[tuple[str, list[str]]] = []
    for x, text in cells:
        if x < text_column and text in MARKS:
            rows.append((text, []))
        elif rows and rows[-1][1] and hidden_count(text) is not None:
            rows.append(("", [text]))
        elif rows:
            rows[-1][1].append(text)
    return [(mark, "".join(pieces)) for mark, pieces in rows]
