"""Reads the XML that Doxygen wrote about a source tree, together with the tree's own text."""

import os
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from importer.load.kept_views import folder_of
from importer.load.load_summary import Unreadable
from importer.load.parsing import Parsed, batches_of, parse_batch
from importer.load.readings import Reading, RunToRead, finish
from importer.load.scheduler import counted, each_batch
from importer.load.workers import Workers
from importer.model import Scan
from importer.resolve.bodies import SourceCode
from importer.sources.exclusions import Exclusions
from importer.sources.input_files import storable
from importer.sources.runs import Run, find_runs
from importer.sources.scanning.source_tree import SourceTree
from importer.sources.selection import select

_PASSED_OVER = "is missing from Doxygen's output; leave it out with `exclude=...`"


class ScannedXml:
    """The workers start to parse it as soon as this is made."""

    def __init__(
        self, folder: Path, tree: SourceTree, run: Run, workers: Workers, cache: Path | None
    ) -> None:
        written = find_runs([folder], None, Exclusions(())).runs
        run.outputs = [output for each in written for output in each.outputs]
        self._tree = tree
        self._selection = select(run, tree.exclusions, diagrams_only=False)
        self.files = len(self._selection.files)
        batches = batches_of(self._selection, cache and folder_of(cache, run.name))
        self._parts = workers.in_order(each_batch(batches, parse_batch))
        self._unseen = set(tree.texts)

    def reading(self, code: SourceCode | None, fingerprint: str, advance: Callable[[int], object]) -> Reading:
        """Its fingerprint is the tree's, and so is the text of its files."""
        tree = self._tree
        parts = map(self._with_texts, counted(self._parts, advance))
        reading = finish(RunToRead(self._selection, tree.exclusions, diagrams_only=False), parts, code)
        contents = replace(reading.contents, scan=Scan(tree.request, tree.digest))
        unreadable = reading.unreadable + [
            Unreadable(storable(os.path.join(tree.root, path)), _PASSED_OVER) for path in self._unseen
        ]
        return replace(reading, contents=contents, unreadable=unreadable, fingerprint=fingerprint)

    def _with_texts(self, part: Parsed) -> Parsed:
        texts, scopes = self._tree.texts, []
        for scope in part.views.scopes:
            if scope.kind != "file":
                scopes.append(scope)
            elif (path := scope.link.label) in texts:  # The copy may have more `__init__.py` files.
                scopes.append(replace(scope, text=texts[path]))
                self._unseen.discard(path)
        part.views.scopes = scopes
        return part
