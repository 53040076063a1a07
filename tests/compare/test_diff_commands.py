"""`importer diff` and `importer changes`."""

import csv
import json
import shutil
from datetime import date, datetime, timedelta
from itertools import permutations
from pathlib import Path

import msgspec
import pytest
from made_up import Class, write_site
from markdown_it import MarkdownIt
from report_graphs import make, store

from importer.compare.changes import compare
from importer.load.scheduler import read_docsets
from importer.model import Change, Member

SHAPES = Path(__file__).parents[2] / "examples/shapes/html"


@pytest.fixture
def releases(graph):
    cut = {"members_from": "diagram", "hidden_methods": 6}
    store(graph, [make("n::Cut", methods={"f": None}, **cut), make("n::Gone")], "lib/1")
    store(graph, [make("n::Cut", **cut), make("n::Gone")], "lib/2")
    store(graph, [make("n::Cut", fields={"x": Member("x", "public", "int *")}, **cut)], "lib/3")


def test_a_gate_fails_on_a_break_and_does_not_pass_what_it_cannot_decide(releases, run):
    undecided = run("diff", "1", "2", "--fail-on", "breaking")

    assert (undecided.exit_code, "--fail-on proven" in undecided.stderr) == (5, True)
    assert run("diff", "1", "2", "--fail-on", "proven").exit_code == 0
    assert run("diff", "1", "2", "--fail-on", "breaking", "--internal", "n::Cut").exit_code == 0
    assert run("diff", "1", "3", "--fail-on", "breaking").exit_code == 1
    assert run("diff", "1", "3").exit_code == 0
    assert run("diff", "1", "4").exit_code == 2


def test_unknown_rows_are_data_in_json_and_csv_and_a_summary_in_the_table(releases, run):
    as_json = json.loads(run("diff", "1", "3", "--format", "json").stdout)
    as_csv = csv.DictReader(run("diff", "1", "3", "--format", "csv").stdout.splitlines())
    table = run("diff", "1", "3").stdout

    assert (
        [row["change"] for row in as_json]
        == [row["change"] for row in as_csv]
        == ["added", "unknown", "removed"]
    )
    assert list(as_json[0])[:6] == ["change", "what", "type", "name", "breaking", "detail"]
    assert [row["rule"] for row in as_json] == [None, "removed", "removed"]
    assert "unknown" not in table
    assert table.startswith(
        "1 added, 1 removed; 1 breaking, 1 undecided. This calls for a major version.\nUnknown: "
    )


def test_markdown_reads_as_release_notes(releases, run):
    assert run("diff", "lib/1", "lib/3", "--format", "markdown").stdout.split("\n\n") == [
        "# API changes from `lib/1` to `lib/3`",
        "1 added, 1 removed; 1 breaking, 1 undecided. This calls for a major version.",
        "## Breaking changes",
        "- `n::Gone`: removed",
        "## Added",
        "- `n::Cut`\n  - added field `x` (public int \\*)",
        "## Unknown",
        "Too little is known to decide on 1 method, in `n::Cut`. The JSON and CSV forms list them.\n",
    ]


@pytest.fixture
def scoped(graph):
    kept = make("lib::Kept", file="include/lib.h")
    store(
        graph,
        [kept, make("lib::detail::Gone", file="include/lib.h"), make("db::Gone", file="db/db.h")],
        "old",
    )
    store(graph, [kept], "new")


def broken(rows):
    return [row["type"] for row in rows if row["breaking"]]


def test_scopes_narrow_what_breaks_and_the_rest_is_still_listed(scoped, graph):
    assert broken(graph.diff("old", "new")) == ["db::Gone", "lib::detail::Gone"]
    assert any("outside include/" in note for note in graph.diff("old", "new").notes)
    assert broken(graph.diff("old", "new", api="include/")) == ["lib::detail::Gone"]
    assert broken(graph.diff("old", "new", internal="*::detail")) == ["db::Gone"]

    rows = graph.diff("old", "new", api="lib", internal="lib::detail")

    assert (len(rows), broken(rows), rows.version_step) == (2, [], "patch")


@pytest.mark.parametrize(
    ("name", "table"), [("importer.toml", "diff"), ("pyproject.toml", "tool.importer.diff")]
)
def test_scopes_come_from_the_project_file_unless_they_are_given(scoped, graph, run, name, table):
    Path(name).write_text(f'[{table}]\napi = "include/"\ninternal = ["lib::detail"]\n')

    assert run("diff", "old", "new", "--fail-on", "breaking").exit_code == 0
    assert broken(graph.diff("old", "new", api="db")) == ["db::Gone"]


def test_a_misspelt_scope_cannot_let_every_break_pass(scoped, run):
    result = run("diff", "old", "new", "--api", "libb", "--fail-on", "breaking")

    assert (result.exit_code, "--api is 'libb'" in result.stderr) == (2, True)


def test_what_no_side_shows_is_named(releases, run):
    notes = run("diff", "2", "3", "--format", "json").stderr

    assert "Not compared, because a side does not list them: functions" in notes
    assert "does not show all members of 1 public types, such as n::Cut" in notes


def test_history_rows_of_the_first_release_still_decode():
    stored = b'{"change":"removed","what":"type","type":"A","name":"A","breaking":true,"detail":"class"}'

    assert msgspec.json.decode(stored, type=Change) == Change("removed", "type", "A", "A", True, "class")


def test_hostile_names_stay_text_in_release_notes(graph, run):
    name = "`` <script>*a*\n# [b](c) \x1b[31m`"
    store(graph, [make(name)], "old")
    store(graph, [make(name, fields={name: Member(name, "public", name)})], "new")

    notes = run("diff", "old", "new", "--format", "markdown").stdout

    tokens = [child for token in MarkdownIt().parse(notes) for child in token.children or ()]
    assert {token.type for token in tokens} == {"text", "code_inline"}
    assert sum("<script>*a* # [b](c)" in token.content for token in tokens) == 3
    assert "\x1b" not in notes


def test_an_unfinished_load_is_not_compared(releases, graph, run):
    graph.query("MATCH (d:Docset {name: 'lib/3'}) SET d.state = 'loading'", write=True)

    assert run("diff", "1", "3").exit_code == 2


def test_changes_shows_the_last_load_or_those_since_a_time(graph, run, tmp_path):
    graph.load(write_site(tmp_path / "lib", {"A": Class(methods=["f"])}))
    graph.load(write_site(tmp_path / "lib", {"A": Class(methods=["f", "g"])}))

    (last,) = graph.changes()

    assert (last["docset"], last["change"], last["name"]) == ("lib", "added", "g")
    assert graph.changes(since=last["at"]) == [last]
    assert graph.changes(since=datetime.fromisoformat(last["at"]).replace(tzinfo=None)) == [last]
    assert [row["name"] for row in graph.changes("li", date.today() - timedelta(1))] == ["g"]
    assert run("changes", "--since", "2999-01-01").stdout == "No changes.\n"
    assert (
        run("changes", "--since", "2000-01-01T00:00Z", "--format", "markdown").stdout.count("# API changes")
        == 1
    )
    assert run("changes", "--since", "01/02/2024").exit_code == 2


def only(site, folder, *patterns):
    shutil.copytree(site, folder, ignore=shutil.ignore_patterns("*.html", *patterns))
    (snapshot,) = read_docsets(folder).values()
    return snapshot


def test_a_copy_and_the_other_file_format_give_no_change(graph, tmp_path):
    graph.load(SHAPES, name="one")
    graph.load(shutil.copytree(SHAPES, tmp_path / "two"))

    assert graph.diff("one", "two") == []
    assert compare(only(SHAPES, tmp_path / "dot", "*.svg"), only(SHAPES, tmp_path / "svg", "*.dot")) == []


@pytest.mark.shared
@pytest.mark.parametrize("version", ["1.9.4", "1.9.7", "1.13.2"])
def test_the_styles_of_one_source_give_no_proven_change(site, tmp_path, version):
    runs = [site("styles") / f"{version}-{style}" for style in ("plain", "uml", "uml-details")]
    snapshots = [snapshot for run in runs for snapshot in read_docsets(run).values()]
    for run in runs:
        dot = only(run / "html", tmp_path / run.name / "dot", "*.svg")
        assert compare(dot, only(run / "html", tmp_path / run.name / "svg", "*.dot")) == []
        snapshots.append(dot)

    for old, new in permutations(snapshots, 2):
        assert [change for change in compare(old, new) if change.change != "unknown"] == []


@pytest.mark.shared
def test_real_releases_give_the_rows_that_their_files_show(site):
    def between(name, old, new):
        docsets = read_docsets(site(name))
        sides = (next(docsets[key] for key in docsets if version in key) for version in (old, new))
        return {(c.change, c.type, c.name, c.breaking): c.detail for c in compare(*sides)}

    mxnet, tvm = between("mxnet-rebuilt", "1.6.0", "master"), between("tvm", "2025-09-04", "2026-06-23")

    assert ("removed", "mxnet::RunContext", "is_bulk", True) in mxnet
    assert ("unknown", "mxnet::Imperative", "Invoke", False) in mxnet
    assert mxnet["changed", "mxnet::TShape", "TShape", False] == "had 6 overloads, now 7"
    assert tvm["changed", "tvm::tir::Stmt", "tvm::tir::Stmt", True] == "moved to tvm::tirx::Stmt"
    assert ("removed", "tvm::tir::While", "tvm::tir::Stmt", True) not in tvm
    assert ("changed", "tvm::relax::ConstantNode", "data", True) in tvm


def test_types_that_both_releases_share_still_count_as_context(graph, tmp_path):
    old = {"Base": Class([], {}, ["run"]), "Job": Class(["Base"], {}, ["run"]), "Gone": Class()}
    new = {"Base": old["Base"], "Job": Class(["Base"]), "Come": Class([], {"job": "Job"})}
    for name, classes in (("old", old), ("new", new)):
        graph.load(write_site(tmp_path / name, classes))
    assert [(row["change"], row["name"], row["breaking"]) for row in graph.diff("old", "new")] == [
        ("added", "Come", False),
        ("removed", "Gone", True),
        ("removed", "run", False),
    ]


def test_a_shared_type_that_was_deleted_by_hand_is_reported(graph, tmp_path):
    for name in ("old", "new"):
        graph.load(write_site(tmp_path / name, {"Kept": Class(), "Lost": Class()}))
    graph.query("MATCH (t:Type {docset: 'new', name: 'Lost'}) DETACH DELETE t", write=True)
    assert [(row["change"], row["name"]) for row in graph.diff("old", "new")] == [("removed", "Lost")]
    assert [(row["change"], row["name"]) for row in graph.diff("new", "old")] == [("added", "Lost")]
