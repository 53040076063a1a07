"""What unchanged pages and XML files showed is kept on disk, and never changes a result."""

import os
import random
import shutil

import pytest
from doxygen_sites import yard

import importer
from importer.load import kept_views, parsing, workers
from importer.load.scheduler import Scheduler
from importer.sources.exclusions import Exclusions
from importer.sources.runs import find_runs


@pytest.fixture(autouse=True)
def _in_this_process(monkeypatch):
    monkeypatch.setattr(parsing, "_PAGES_WORTH_KEEPING", 1)
    monkeypatch.setattr(parsing, "_PAGES_PER_BATCH", 10)
    monkeypatch.setattr(workers, "_FILES_WORTH_A_POOL", 10**9)


@pytest.fixture(params=["html", "xml", ""])
def site(request, tmp_path):
    return shutil.copytree(yard(), tmp_path / "yard") / request.param


@pytest.fixture
def cache(tmp_path):
    return tmp_path / "cache"


@pytest.fixture
def parsed(monkeypatch):
    """The names of the pages and XML files that have been parsed."""
    names, parse = [], parsing._parse

    def noting(file, *rest):
        names.extend([file.name] * file.name.endswith((".html", ".xml")))
        parse(file, *rest)

    monkeypatch.setattr(parsing, "_parse", noting)
    return names


def read(site, cache=None):
    runs = find_runs([site], None, Exclusions(())).runs
    with Scheduler(runs, Exclusions(()), False, cache) as scheduler:
        return dict(scheduler.read([0]))[0]


def test_only_changed_files_are_parsed_again(site, cache, parsed):
    before = read(site, cache)
    changed = [path for path in site.rglob("class*ml") if b"Does the work" in path.read_bytes()]
    for path in changed:
        path.write_bytes(path.read_bytes().replace(b"Does the work", b"Rests"))
    parsed.clear()

    after = read(site, cache)

    assert parsed and set(parsed) <= {path.name for path in changed}
    assert before.snapshot != after.snapshot
    assert after == read(site)


def test_another_release_parses_everything_again(site, cache, parsed, monkeypatch):
    read(site, cache)
    first = len(parsed)
    monkeypatch.setattr(parsing, "code_version", lambda: "next")
    read(site, cache)
    assert len(parsed) == 2 * first


def test_a_damaged_page_is_reported_every_time(cache, tmp_path):
    site = shutil.copytree(yard() / "html", tmp_path / "html")
    page = next(path for path in sorted(site.glob("class*Pot.html")))
    page.write_bytes(page.read_bytes()[:3000])
    first = read(site, cache)
    assert first.unreadable and read(site, cache) == first


def flipped(data, rng):
    at = rng.randrange(len(data))
    return data[:at] + bytes([data[at] ^ 1 << rng.randrange(8)]) + data[at + 1 :]


@pytest.mark.parametrize("damage", [flipped, lambda data, rng: data[: -rng.randint(1, 8)], lambda *_: b""])
def test_a_damaged_cache_changes_no_result(cache, damage):
    expected, rng = read(yard()), random.Random(1)
    for _ in range(4):
        assert read(yard(), cache) == expected
        files = list(cache.rglob("*.zst"))
        assert len(files) > 5
        for path in files:
            path.write_bytes(damage(path.read_bytes(), rng))


def test_a_cache_that_cannot_be_written_changes_no_result(cache):
    cache.write_text("a file")
    assert read(yard(), cache) == read(yard())


def test_what_was_not_used_for_a_month_is_dropped(cache):
    read(yard(), cache)
    old, *recent = sorted(cache.rglob("*.zst"))
    os.utime(old, (0, 0))
    kept_views.drop_unused(cache)
    assert sorted(cache.rglob("*.zst")) == recent


@pytest.mark.store
@pytest.mark.usefixtures("graph")
def test_the_cache_is_private_and_goes_with_its_docset(cache, monkeypatch):
    monkeypatch.setenv("IMPORTER_CACHE", str(cache))
    with importer.connect() as graph:
        graph.load(yard(), name="yard", dry_run=True)
        assert not cache.exists()
        graph.load(yard(), name="yard")
        assert list(cache.rglob("*.zst")) and (cache / "views").stat().st_mode & 0o077 == 0
        graph.remove("yard")
    assert not list(cache.rglob("*.zst"))
