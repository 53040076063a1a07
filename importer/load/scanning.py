"""A scan: runs Doxygen on a source tree, unless that is unchanged, and loads the output like any other."""

import logging
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import msgspec
from msgspec.structs import replace
from xxhash import xxh3_128_hexdigest

from importer.errors import InputError
from importer.garbage_collection import without_garbage_collection
from importer.load.code_version import code_version
from importer.load.load_summary import Contents, LeftOut, LoadSummary, PartlyRefusedError
from importer.load.options import Options
from importer.load.scanned_xml import ScannedXml
from importer.load.start import check_name, say_where
from importer.load.whole_load import Load
from importer.load.workers import Workers
from importer.model import ScanRequest
from importer.resolve.resolver import parse_sources
from importer.sources.input_files import storable
from importer.sources.runs import Found, Run
from importer.sources.scanning.doxygen_program import Doxygen
from importer.sources.scanning.doxygen_run import DoxygenRun
from importer.sources.scanning.scratch import scratch_folder
from importer.sources.scanning.source_tree import SourceTree
from importer.store.database import Database
from importer.store.state import known_docsets

log = logging.getLogger("importer")

_XML_FILES_PER_SOURCE = 3  # A guess: the workers must be forked before there is a thread, or any XML.


def scan(
    request: ScanRequest, doxygen: Doxygen, connect: Callable[[], Database], options: Options
) -> LoadSummary:
    check_name(options.name)
    with without_garbage_collection():
        tree = SourceTree(request, options.skip)
        left_out = tuple(
            LeftOut(reason, tuple(sorted(paths))) for reason, paths in sorted(tree.files.left_out.items())
        )
        _require_sources(tree, left_out)
        try:
            return replace(_load(tree, doxygen, connect, options), left_out=left_out)
        except PartlyRefusedError as refusal:
            refusal.summary = replace(refusal.summary, left_out=left_out)
            raise


def has_changed(database: Database, docset: str) -> bool | None:
    """None means that the docset did not come from a scan, or that its tree cannot be read from here."""
    known = known_docsets(database).get(docset)
    last = known and known.contents and msgspec.json.decode(known.contents, type=Contents).scan
    if not last:
        return None
    try:
        return SourceTree(last.request).digest != last.digest
    except InputError:
        return None


def _load(
    tree: SourceTree, doxygen: Doxygen, connect: Callable[[], Database], options: Options
) -> LoadSummary:
    run = _as_run(tree, options.name)
    found = Found([run.source], [run], [], [])
    inputs = (tree.digest, tree.request, tree.exclusions.skip, doxygen.identity(), code_version())
    fingerprint = xxh3_128_hexdigest(ascii(inputs).encode())
    database = connect()
    say_where(database, options)
    whole = Load(found, [None], database, options)
    if whole.changed_runs(lambda positions: dict.fromkeys(positions, fingerprint)):
        _announce(tree)
        with scratch_folder() as scratch, Workers(_XML_FILES_PER_SOURCE * len(tree.texts)) as workers:
            with (
                ThreadPoolExecutor(1) as side,
                DoxygenRun(doxygen, tree, scratch, options.progress) as running,
            ):
                # Doxygen, and then the workers, go on beside this thread, which parses and resolves the text.
                started = side.submit(lambda: ScannedXml(running.result(), tree, run, workers, options.cache))
                code = parse_sources(tree.texts, tree.defines, tree.exclusions.skip)
                xml = started.result()
            whole.sync(lambda advance: [(0, xml.reading(code, fingerprint, advance))], xml.files)
    return whole.summary(tree.exclusions)


def _as_run(tree: SourceTree, name: str | None) -> Run:
    root, revision = Path(tree.root), tree.request.rev
    name = name or (root.parent if root.name == "src" else root).name or "sources"
    # A revision has a source of its own, so that it and the work tree never take each other's docset.
    name, source = (f"{name}/{revision}", f"{root}@{revision}") if revision else (name, str(root))
    return Run(storable(name), storable(source), whole=True, problems=tree.files.problems)


def _require_sources(tree: SourceTree, left_out: tuple[LeftOut, ...]) -> None:
    if tree.texts:
        return
    details = [f"{path} {reason}." for path, reason in tree.files.problems[:1]]
    details += [f"Left out, {each.reason}: {each.examples()}." for each in left_out]
    advice = "Give the folder that holds the sources. For Doxygen's output, use `importer load`."
    raise InputError(
        "\n".join([f"No C, C++, Java, C# or Python file to scan in {tree.root}. {advice}", *details])
    )


def _announce(tree: SourceTree) -> None:
    lines = sum(text.count("\n") for text in tree.texts.values())
    flags = f", with the flags in {os.path.relpath(tree.build_file, tree.root)}" if tree.build_file else ""
    log.info("Running Doxygen on %s files with %s lines%s.", f"{len(tree.texts):,}", f"{lines:,}", flags)
    if garbled := tree.garbled():
        log.warning(
            "%s files, such as %s, are not in %s, so some of their letters are garbled. "
            "Name their encoding as INPUT_ENCODING in a `doxyfile=...`.",
            *(f"{len(garbled):,}", garbled[0], tree.doxyfile.encoding),
        )
