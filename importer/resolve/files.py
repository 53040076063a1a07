"""The source files of a docset, and what each includes."""

import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from importer.model import File, Include, Snapshot
from importer.model.schema import all_nodes
from importer.readers.languages import language_of
from importer.readers.views import Link, Scope
from importer.resolve.builder import Excludes
from importer.resolve.paths import Paths
from importer.resolve.subjects import uid_of
from importer.resolve.uniting import unite_all

_PROSE = (".md", ".markdown", ".dox", ".doc", ".txt")
# Doxygen lists a few of their imports as includes, but none of them by its file.
_IMPORTING = ("Java", "C#", "Python", "Fortran", "VHDL")
_INCLUDE = re.compile(r'[ \t]*#[ \t]*(?:include|import)(?:_next)?[ \t]*[<"]([^>"]+)')
_C_HEADER = re.compile(
    r"<(?:assert|complex|ctype|dirent|errno|fcntl|float|limits|locale|malloc|math|memory|poll|process|pthread|"
    r"regex|sched|semaphore|signal|stddef|stdint|stdio|stdlib|string|strings|time|unistd|wchar|windows)\.h>"
)


def file_node(path: str, *, declared: bool = True) -> File:
    folder, name = posixpath.split(path)
    return File(
        uid=uid_of(f"file {path}"),
        path=path,
        name=name,
        folder=folder,
        role="declared" if declared else "external",
        language=language_of(path) if declared else None,
    )


def with_files(
    snapshot: Snapshot,
    scopes: list[Scope],
    paths: Paths,
    texts: Mapping[str, str],
    urls: dict[str, str],
    excludes: Excludes | None,
) -> Snapshot:
    """Add each file that is listed, that is included, or that a declaration stands in."""
    nodes = [node for _, each in all_nodes(snapshot) for node in each]
    declaring = {path for node in nodes for path in (node.file, getattr(node, "body_file", None)) if path}
    files = {path: file_node(path) for path in sorted(declaring)}
    listed = {paths.of(scope.link): scope for scope in scopes}
    listed = {
        path: scope for path, scope in listed.items() if path in files or not path.lower().endswith(_PROSE)
    }
    declared = {*files, *listed}
    for path, scope in listed.items():
        language = scope.language or language_of(path)
        links = None if language in _IMPORTING else scope.includes
        lines = dict(_targets(path, links or (), paths, declared, _lines(texts.get(path, ""))))
        includes = [
            Include(files.setdefault(target, file_node(target, declared=target in declared)).uid, line)
            for target, line in lines.items()
        ]
        files[path] = replace(
            file_node(path),
            brief=scope.brief,
            url=scope.link.url or urls.get(scope.link.refid or ""),
            language=language,
            includes_known=links is not None and not scope.has_more_includes,
            includes=unite_all(includes),
        )
    by_uid = {file.uid: file for file in files.values()}
    return replace(snapshot, files=_without_excluded(by_uid, excludes) if excludes else by_uid)


def _without_excluded(files: dict[str, File], excludes: Excludes) -> dict[str, File]:
    """An excluded file stays as an external one if a kept file includes it."""
    kept = {
        uid: file
        for uid, file in files.items()
        if file.role == "declared" and not excludes("", file.path, file.url)
    }
    wanted = {include.uid for file in kept.values() for include in file.includes} - kept.keys()
    return kept | {uid: file_node(files[uid].path, declared=False) for uid in sorted(wanted)}


def _lines(text: str) -> dict[str, int]:
    matches = (
        (_INCLUDE.match(line), number) for number, line in enumerate(text.split("\n"), 1) if "#" in line
    )
    return dict(reversed([(match[1], number) for match, number in matches if match]))


def _targets(
    path: str, links: Iterable[Link], paths: Paths, declared: set[str], lines: dict[str, int]
) -> Iterator[tuple[str, int | None]]:
    for link in sorted(links, key=lambda link: link.label):
        spelt = link.label.strip("<>").replace("\\", "/")
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(path), spelt))
        target = None if link.tagged else paths.by_refid.get(link.refid or "")
        # Doxygen matches by name alone, so it takes `<time.h>` for the project's `util/time.h`.
        if target and _C_HEADER.fullmatch(link.label) and not f"/{target}".endswith(f"/include/{spelt}"):
            target = None
        elif beside in declared and beside != path and not link.label.startswith("<"):
            target = beside
        yield target if target and target != path else _outside(spelt), lines.get(spelt)


def _outside(spelt: str) -> str:
    """An absolute path is the machine's."""
    return (
        posixpath.basename(spelt) if spelt.startswith("/") or spelt[1:2] == ":" else posixpath.normpath(spelt)
    )
