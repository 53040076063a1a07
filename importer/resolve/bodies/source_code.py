"""The parsed files of a docset, and what their names stand for. A scan makes it while Doxygen works."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from importer.readers.source.syntax import SourceFile
from importer.resolve.bodies.dialects import DIALECTS
from importer.resolve.bodies.modules import Modules
from importer.resolve.bodies.resolver import Reading, Resolver


class Language(NamedTuple):
    files: list[SourceFile]
    modules: Modules
    resolver: Resolver
    readings: list[Reading]


class SourceCode:
    def __init__(self, files: Mapping[str, SourceFile]) -> None:
        """`files` are keyed by `File.path`."""
        self.files = files
        self._by_language: dict[str, list[SourceFile]] = defaultdict(list)
        for file in files.values():
            self._by_language[DIALECTS[file.language].language].append(file)
        # Python has to wait for its modules' names, one of which only Doxygen has.
        self._resolved = {
            name: _resolved(some, Modules((), ""))
            for name, some in self._by_language.items()
            if not DIALECTS[some[0].language].dynamic
        }

    def languages(self, modules_of: Callable[[list[SourceFile]], Modules]) -> Iterator[Language]:
        for name, files in self._by_language.items():
            yield self._resolved.get(name) or _resolved(files, modules_of(files))


def _resolved(files: list[SourceFile], modules: Modules) -> Language:
    resolver = Resolver(DIALECTS[files[0].language], files, modules)
    return Language(files, modules, resolver, list(resolver.readings()))
