"""A real Neo4j for every database test, and the real sites."""

import os
import tarfile
from pathlib import Path

import pytest
from hypothesis import settings
from typer.testing import CliRunner

import importer
from importer.cli import app
from importer.model import Access
from importer.server.private import PrivateServer

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

ROOT = Path(__file__).parent.parent
SHARED = (ROOT / os.environ.get("IMPORTER_SHARED", "../shared")).resolve()

# The servers that `--server` can choose: (arguments of PrivateServer, URI scheme).
SERVERS = {
    "default": ({}, "bolt"),
    "5.26": ({"release": "5.26"}, "bolt"),
    "cypher25": ({"settings": {"db.query.default_language": "CYPHER_25"}}, "bolt"),
    "routed": ({}, "neo4j"),
    "64mb": ({"settings": {"db.memory.transaction.max": "64m"}}, "bolt"),
}


def pytest_addoption(parser):
    parser.addoption("--server", choices=SERVERS, default="default", help="the kind of Neo4j to test against")
    parser.addoption("--home", type=Path, help="keep the test server running in this folder; tests empty it")


@pytest.fixture(autouse=True)
def _own_settings(monkeypatch, tmp_path):
    """No test may find the developer's database through the environment or a .env file."""
    for key in list(os.environ):
        if key.startswith("NEO4J_") or key in ("IMPORTER_DOCSET", "IMPORTER_REPORTS"):
            monkeypatch.delenv(key)
    monkeypatch.setenv("IMPORTER_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def access(request, tmp_path_factory):
    arguments, scheme = SERVERS[request.config.getoption("--server")]
    kept = request.config.getoption("--home")
    server = PrivateServer(kept or tmp_path_factory.mktemp("server"), **arguments)
    found = server.start()
    yield Access(found.uri.replace("bolt", scheme, 1), found.username, found.password, browser=found.browser)
    if not kept:
        server.stop()


def empty(graph):
    while graph.query("MATCH (n) WITH n LIMIT 10000 DETACH DELETE n RETURN count(*) AS n", write=True)[0][
        "n"
    ]:
        pass


@pytest.fixture
def graph(access, monkeypatch):
    """An empty database, which the `run` fixture and child processes use too."""
    monkeypatch.setenv("NEO4J_URI", access.uri)
    monkeypatch.setenv("NEO4J_PASSWORD", access.password)
    with importer.connect() as connected:
        empty(connected)
        yield connected


@pytest.fixture
def run():
    """Run a command: `run("load", path)` gives its `exit_code`, `stdout` and `stderr`."""
    return lambda *words, **options: CliRunner().invoke(app, [str(word) for word in words], **options)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Unpack a real site once: `site("tvm")`, or `site("styles")` for the trap runs. Do not change it."""
    folder = tmp_path_factory.mktemp("sites")

    def unpack(name):
        if not (folder / name).exists():
            with tarfile.open(SHARED / ("traps" if name == "styles" else "corpus") / f"{name}.tar.xz") as tar:
                tar.extractall(folder)
        return folder / name

    return unpack
