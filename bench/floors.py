"""A default load, beside the two things that it cannot avoid: parsing the files, and the server's work."""

import statistics
import time
from functools import partial
from pathlib import Path
from unittest.mock import patch

import lxml.html
from harness import Bench, row, seconds
from lxml import etree

from importer.sources.exclusions import Exclusions
from importer.sources.input_files import read
from importer.sources.runs import find_runs
from importer.sources.selection import select
from importer.store.transactions import Writer

_CORES = 2


def _lxml_seconds(site: Path) -> float:
    """For the pages, XML and SVG files that the load reads."""
    nothing = Exclusions(())
    files = [
        file for run in find_runs([site], None, nothing).runs for file in select(run, nothing, False).files
    ]
    as_xml = partial(etree.fromstring, parser=etree.XMLParser(recover=True))
    parsers = {".html": lxml.html.fromstring, ".xhtml": lxml.html.fromstring, ".xml": as_xml, ".svg": as_xml}
    started = time.perf_counter()
    for file in files:
        if parse := parsers.get(Path(file.name).suffix):
            parse(read(file))
    return (time.perf_counter() - started) / _CORES


def _server_seconds(bench: Bench, site: Path) -> float:
    """How long a load's writers wait."""
    waits, write = [], Writer.write

    def timed(*arguments: object, **options: object) -> None:
        at_work = time.thread_time()
        waits.append(seconds(partial(write, *arguments, **options)) - (time.thread_time() - at_work))

    with patch.object(Writer, "write", timed), patch("importer.load.whole_load._WRITERS", 1):
        bench.graph.load(site)
    return sum(waits)


def default_load(bench: Bench, site: Path, changed: Path) -> None:
    sides = (
        partial(_lxml_seconds, site),
        partial(_server_seconds, bench, site),
        partial(bench.ours, "load", site),
        partial(seconds, partial(bench.graph.load, site)),
    )
    times = list(map(statistics.median, bench.in_turn(*sides, before=bench.wipe)))
    load = partial(bench.ours, "load", "--name=site")
    (again,) = bench.in_turn(partial(load, changed), before=partial(load, site))
    cells = (f"{each:.2f} s" for each in (*times, statistics.median(again)))
    row(f"`{site.name}`", *cells, f"{times[2] / (times[0] + times[1]):.1f}")
