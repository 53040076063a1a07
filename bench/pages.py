"""Time what class pages add to a load, beside what lxml.html takes just to parse them.

Example: python bench/pages.py tvm/2026-06-23 mxnet-rebuilt/api
Loads go to a private server in a temporary folder.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Callable
from functools import partial
from pathlib import Path

import lxml.html

from importer.doxygen.pages import read_page


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def importer(home: str, *words: object) -> None:
    settings = {key: value for key, value in os.environ.items() if not key.startswith("NEO4J_")}
    command = [sys.executable, "-m", "importer", *map(str, words)]
    subprocess.run(command, env=settings | {"IMPORTER_HOME": home}, cwd=home, check=True, capture_output=True)


def first_load(home: str, site: Path, *options: str) -> float:
    """A new name makes a new docset, so nothing is skipped as unchanged."""
    return seconds(partial(importer, home, "load", site, "--name", uuid.uuid4().hex, *options))


def measure(home: str, site: Path, runs: int) -> str:
    files = [(path.read_bytes(), path.stem) for path in site.rglob("*.html")]
    # Only the first pass is timed, as later ones would find the reader's caches filled.
    class_pages: list[bytes] = []
    reader = seconds(lambda: class_pages.extend(data for data, stem in files if read_page(data, stem, stem)))
    parse = statistics.median(
        seconds(lambda: all(lxml.html.fromstring(data) is not None for data in class_pages))
        for _ in range(runs)
    )
    first_load(home, site)
    pairs = [(first_load(home, site, "--diagrams-only"), first_load(home, site)) for _ in range(runs)]
    without, with_pages = map(statistics.median, zip(*pairs, strict=True))
    times = " | ".join(f"{value:.2f} s" for value in (parse, reader, without, with_pages))
    return f"| {site.name} | {len(class_pages):,} | {times} | {(with_pages - without) / parse:.2f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sites", type=Path, nargs="+")
    parser.add_argument("--runs", type=int, default=7)
    options = parser.parse_args()
    print("| Site | Class pages | lxml.html | Page reader | Load, diagrams only | Load | Added / lxml.html |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as home:
        importer(home, "db", "start")
        try:
            for site in options.sites:
                print(measure(home, site.resolve(), options.runs), flush=True)
        finally:
            importer(home, "db", "stop")


if __name__ == "__main__":
    main()
