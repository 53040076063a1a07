"""Which diagram files a page shows. Those that it does not show are left over from an earlier run."""

import re
from urllib.parse import unquote

from importer.readers.pages.markup import decode

_SECTION = b'class="dyncontent"'
_EMBEDDED = re.compile(
    rb"[^<>]{0,80}+>\s*+(?>(?:<div[^<>]*+>\s*+){0,2})"
    rb'(?:<(?:img|iframe|object|embed)(?>(?: (?!src|data)[\w-]++="[^"<]*+")*)'
    rb' (?:src|data)="([^"<]++)"|<!-- SVG )'
)
_HIERARCHY_GRAPH = re.compile(rb'(?:src|data)="(inherit_graph_\d++\.\w*+)')
_PLACEHOLDER = re.compile(rb"<!-- (?:SVG|MAP) \d++ -->")
_LONGEST_TAG = 4_096


def class_graphs_in(page: bytes) -> tuple[str, ...] | None:
    """Return them as `Diagram.shown_as`, or None if one is not in place yet.

    A site's pages are many times larger than its graphs, so this passes over a page only once.
    """
    files, start = [], 0
    while (start := page.find(_SECTION, start)) >= 0:
        start += len(_SECTION)
        if match := _EMBEDDED.match(page, start):
            if match[1] is None or _PLACEHOLDER.search(page, match.end(), match.end() + _LONGEST_TAG):
                return None
            files.append(match[1])
    return _names(files)


def hierarchy_graphs_in(page: bytes) -> tuple[str, ...]:
    return _names(_HIERARCHY_GRAPH.findall(page))


def is_unfinished(page: bytes) -> bool:
    """Whether Doxygen stopped before its last step, which puts the graphs in place of comments."""
    return _PLACEHOLDER.search(page) is not None


def _names(addresses: list[bytes]) -> tuple[str, ...]:
    names: list[str] = []
    for address in addresses:
        stem, _, extension = unquote(decode(address)).rpartition("/")[2].rpartition(".")
        names += [stem] if extension.startswith(("png", "gif", "jpg")) else [stem, f"{stem}.svg"]
    return tuple(names)
