"""Whole scans, with a real Doxygen and a real Neo4j."""

import json
import os
import re
import tempfile

import pytest
from doxygen_sites import TOOLS
from facts import stored
from source_trees import commit, everything_in, script, write_tree

from importer.errors import InputError, RefusedError

pytestmark = pytest.mark.tools

DOXYGEN = TOOLS / "doxygen-1.18.0/bin/doxygen"
SHAPES = {
    "include/geo/shape.h": "namespace geo {\n/// Has an area.\nclass GEO_API Shape { int id; };\n}",
    "src/circle.cc": '#include "geo/shape.h"\nstruct Circle : geo::Shape { double area(); };',
}


@pytest.fixture(autouse=True)
def doxygen(tmp_path, monkeypatch):
    """The real one behind a script, which counts its runs and which a test may replace."""
    program = script(tmp_path / "doxygen", f"echo >> '{tmp_path}/runs'; exec '{DOXYGEN}' \"$@\"")
    monkeypatch.setenv("IMPORTER_DOXYGEN", str(program))
    (tmp_path / "temp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temp"))
    return program


@pytest.fixture
def shapes(tmp_path):
    return write_tree(tmp_path / "shapes", SHAPES)


def declared(graph):
    rows = graph.query("MATCH (t:Type {role: 'declared'}) RETURN t.name AS name, t.file AS file")
    return {row["name"]: row["file"] for row in rows}


def test_a_tree_becomes_a_docset_that_holds_nothing_of_the_scratch_folder(graph, shapes, tmp_path):
    before = everything_in(shapes)

    graph.scan(shapes)

    assert declared(graph) == {"geo::Shape": "include/geo/shape.h", "Circle": "src/circle.cc"}
    assert graph.query("MATCH (:Type {name: 'Circle'})-[:INHERITS]->(b) RETURN b.brief AS brief") == [
        {"brief": "Has an area."}
    ]
    assert (graph.docset("shapes").source, graph.docset("shapes").pages) == (str(shapes), None)
    assert graph.query("MATCH (n) WHERE n.url IS NOT NULL RETURN n") == []
    assert "importer-scan" not in str(graph.query("MATCH (n) WHERE NOT n:ImporterState RETURN n"))
    assert everything_in(shapes) == before
    assert list((tmp_path / "temp").iterdir()) == []


def test_the_copy_that_a_killed_scan_left_is_cleared_away_a_day_later(graph, shapes, tmp_path):
    write_tree(tmp_path / "temp", {"importer-scan-old/a.h": "", "importer-scan-busy/a.h": ""})
    os.utime(tmp_path / "temp/importer-scan-old", (0, 0))

    graph.scan(shapes)

    assert os.listdir(tmp_path / "temp") == ["importer-scan-busy"]


def test_every_language_is_read_and_python_modules_have_their_import_names(graph, tmp_path):
    files = {
        "a.c": "struct plain { int class_; };",
        "A.c": "struct Plain { int a; };",
        "empty.h": "",
        "k.cu": "struct Kernel {};",
        "T.TPP": "template <class X> struct Box {};",
        "java/pay/Card.java": "package pay; class Card {}",
        "Cash.cs": "namespace Till { class Cash {} }",
        "src/shop/__init__.py": "",
        "src/shop/plugins/gift.py": "class Gift: pass",
        "tools/main.py": "class Job: pass",
        "demo/main.py": "class Job: pass",
    }

    graph.scan(write_tree(tmp_path / "all", files))

    names = {"plain", "Plain", "Kernel", "Box", "pay.Card", "Till.Cash", "shop.plugins.gift.Gift"}
    assert set(declared(graph)) == names | {"tools.main.Job", "demo.main.Job"}
    rows = graph.query("MATCH (f:File {role: 'declared'}) RETURN f.path AS path")
    assert {row["path"] for row in rows} == set(files)


def test_calls_are_read_from_the_files_with_the_scans_macros(graph, tmp_path):
    text = (
        "struct A { void on(); void off(); };\nvoid f(A* a) {\n#if ON\na->on();\n#else\na->off();\n#endif\n}"
    )

    graph.scan(write_tree(tmp_path / "tree", {"a.cc": text}), define={"ON": "1"})

    calls = graph.query("MATCH (a)-[c:CALLS]->(b) RETURN a.name AS a, b.name AS b, c.checked AS checked")
    assert calls == [{"a": "f", "b": "on", "checked": True}]


def test_an_unchanged_tree_runs_no_doxygen_and_a_change_does(graph, shapes, tmp_path):
    first = graph.scan(shapes)
    again = graph.scan(write_tree(shapes, SHAPES | {"notes.txt": "new"}))

    assert (tmp_path / "runs").read_text() == "\n"
    assert (again.written, again.docsets[0].types) == (0, first.docsets[0].types)
    assert graph.tree_has_changed("shapes") is False

    write_tree(shapes, {"src/square.cc": "struct Square {};"})
    assert graph.tree_has_changed("shapes") is True
    assert graph.scan(shapes).docsets[0].added == 1
    assert graph.tree_has_changed("shapes") is False

    shapes.rename(tmp_path / "gone")
    assert graph.tree_has_changed("shapes") is None


def test_defines_choose_the_code(graph, run, shapes):
    write_tree(shapes, {"extra.h": "#if LEVEL > 1\nstruct NAME {};\n#endif"})
    graph.scan(shapes)
    assert len(declared(graph)) == 2

    assert run("scan", shapes, "--define", "LEVEL=2", "--define", "NAME=Extra").exit_code == 0
    assert "Extra" in declared(graph)


def test_two_revisions_and_the_work_tree_are_three_docsets(graph, run, tmp_path):
    root = commit(tmp_path / "lib", {"a.h": "struct A { void f(); };"}, "v1")
    commit(root, {"a.h": "struct A {};"}, "v2")
    write_tree(root, {"a.h": "struct B {};"})

    for revision in ("v1", "v2", None):
        graph.scan(root, rev=revision)

    assert [row["name"] for row in graph.docsets()] == ["lib", "lib/v1", "lib/v2"]
    assert run("diff", "lib/v1", "lib/v2", "--fail-on", "breaking").exit_code == 1


def test_awkward_paths_stay_text(graph, tmp_path, monkeypatch):
    monkeypatch.setenv("SECRET", "leaked")
    awkward = "a \"b\" $(SECRET) `c` #d, 'é'"
    (tmp_path / awkward).mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / awkward))
    files = {f"{awkward}/lib/name.h": "#define NAME Found", "a.cc": "#include <lib/name.h>\nstruct NAME {};"}
    files[f"{awkward}/{awkward}.h"] = "struct Inside {};"

    graph.scan(write_tree(tmp_path / f"{awkward}\\", files), define='TEXT="a\\" b\\\\"')

    assert declared(graph) == {"Found": "a.cc", "Inside": f"{awkward}/{awkward}.h"}


def test_comments_can_neither_hide_code_nor_read_other_files(graph, tmp_path):
    write_tree(tmp_path, {"secret.txt": "hunter2"})
    text = "/// \\cond\nstruct Hidden {};\n/// \\endcond\n"
    text += f"/// \\include{{doc}} {tmp_path}/secret.txt\nstruct A {{}};"

    graph.scan(write_tree(tmp_path / "tree", {"a.h": text}))

    assert set(declared(graph)) == {"Hidden", "A"}
    assert "hunter2" not in str(stored(graph, "tree"))


COMMENTS = ("@code", "a ` b", "{@code {", "x\\f[ y", "@class Ghost", "@iline 99", "\ufffe", "```", "a/*.h")


def test_no_comment_costs_or_invents_a_declaration(graph, tmp_path):
    files = {}
    for n, comment in enumerate(COMMENTS):
        files[f"{n}.h"] = f"/** {comment} */\nstruct H{n} {{}};"
        files[f"J{n}.java"] = f"/** {comment} */\nclass J{n} {{}}"
        files[f"{n}.cs"] = f"/// {comment}\nclass C{n} {{}}"
        files[f"p{n}.py"] = f"\nclass P{n}:\n    r''' {comment} '''\n"

    graph.scan(write_tree(tmp_path / "tree", files))

    rows = graph.query("MATCH (t:Type {role: 'declared'}) RETURN t.simple_name AS name, t.line AS line")
    assert {row["name"]: row["line"] for row in rows} == {
        f"{language}{n}": 2 for language in "HJCP" for n in range(len(COMMENTS))
    }


def test_a_brief_and_the_mark_of_deprecation_come_through_doxygen_unchanged(graph, tmp_path):
    brief = 'Maps a<T> & "b" to $c, i.e. 5% of #d -- me@code.org or C:\\dot.'
    files = {
        "a.h": f"/// {brief} More.\n/// @deprecated\nstruct A {{}};",
        "b.py": f"class B:\n    r'''{brief} More.\n\n    @deprecated\n    '''\n",
    }

    graph.scan(write_tree(tmp_path / "tree", files))

    rows = graph.query("MATCH (t:Type {role: 'declared'}) RETURN t.brief AS brief, t.deprecated AS old")
    assert rows == [{"brief": brief, "old": True}] * 2


def test_a_doxyfile_runs_its_filter_only_when_it_is_named(graph, run, shapes):
    script(shapes / "filter", 'sed s/Circle/Ring/ "$1"')
    write_tree(shapes, {"Doxyfile": "INPUT_FILTER = ./filter\nOUTPUT_DIRECTORY = docs\nWARN_LOGFILE = log"})
    before = everything_in(shapes)
    graph.scan(shapes)
    assert "Circle" in declared(graph)

    assert run("scan", shapes, "--doxyfile", shapes / "Doxyfile", "--force").exit_code == 0

    assert "Ring" in declared(graph)
    assert everything_in(shapes) == before


def test_a_trees_own_env_file_cannot_choose_the_program(graph, run, shapes, tmp_path, monkeypatch):
    monkeypatch.delenv("IMPORTER_DOXYGEN")
    monkeypatch.setenv("IMPORTER_CACHE", str(tmp_path / "cache"))
    (tmp_path / "cache").mkdir()
    (tmp_path / "cache/doxygen-1.18.0").symlink_to(DOXYGEN.parent.parent)
    script(shapes / "trap", f"touch '{tmp_path}/ran'")
    monkeypatch.chdir(write_tree(shapes, {".env": "IMPORTER_DOXYGEN=./trap"}))

    assert run("scan", ".").exit_code == 0
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("ending", "cause"),
    [
        ("kill -SEGV $$", r"signal 11 .* while it read src/circle\.cc"),
        ("kill -KILL $$", "killed, perhaps for lack of memory"),
        ("echo 'error: out of luck'; exit 1", "exit code 1.*out of luck"),
        ("sleep 60", r"no progress for 0\.5 s while it read src/circle\.cc"),
        ("mkdir xml; echo '<doxygenindex>' > xml/index.xml", "without finishing its XML"),
    ],
)
def test_a_doxygen_that_fails_changes_nothing_and_the_cause_is_named(
    graph, run, shapes, doxygen, monkeypatch, ending, cause
):
    graph.scan(shapes)
    before = stored(graph, "shapes")
    script(doxygen, f'echo "Parsing file $PWD/tree/shapes/src/circle.cc..."; {ending}')
    monkeypatch.setenv("IMPORTER_DOXYGEN_TIMEOUT", "0.5")

    result = run("scan", shapes)

    assert result.exit_code == 2
    assert re.search(cause, result.stderr)
    assert stored(graph, "shapes") == before


def test_a_real_doxygen_that_is_killed_names_the_file_that_it_read(graph, run, shapes, doxygen, tmp_path):
    script(doxygen, f"echo $$ > '{tmp_path}/pid'; exec '{DOXYGEN}' \"$@\"")
    killer = script(tmp_path / "killer", f"kill -KILL $(cat '{tmp_path}/pid')")
    (tmp_path / "Doxyfile").write_text(f"FILTER_PATTERNS = *.cc={killer}\n")

    result = run("scan", shapes, "--doxyfile", tmp_path / "Doxyfile")

    assert result.exit_code == 2
    assert "lack of memory while it read src/circle.cc" in result.stderr


def test_the_guard_against_mass_deletion_holds(graph, tmp_path):
    root = write_tree(tmp_path / "many", {"a.h": "".join(f"struct S{n} {{}};" for n in range(60))})
    graph.scan(root)
    write_tree(root, {"a.h": "struct S0 {};"})

    with pytest.raises(RefusedError):
        graph.scan(root)
    assert graph.scan(root, force=True).docsets[0].removed == 59


def test_a_file_that_cannot_be_read_loses_nothing(graph, run, shapes):
    graph.scan(shapes)
    with (shapes / "src/circle.cc").open("wb") as huge:
        huge.truncate(10**9)

    result = run("scan", shapes)

    assert (result.exit_code, "circle.cc" in result.stderr) == (5, True)
    assert "Circle" in declared(graph)


def test_a_file_that_doxygen_passes_over_loses_nothing(graph, shapes, doxygen):
    graph.scan(shapes)
    script(doxygen, f'rm tree/shapes/src/circle.cc; exec "{DOXYGEN}" "$@"')

    summary = graph.scan(shapes)

    assert [file.path for file in summary.unreadable] == [str(shapes / "src/circle.cc")]
    assert "Circle" in declared(graph)


def test_json_has_the_keys_of_a_load_and_says_what_was_left_out(graph, run, shapes):
    loaded = json.loads(run("load", TOOLS.parent / "examples/shapes/html", "--json", "--dry-run").stdout)

    result = run("scan", shapes, "--exclude", "src", "--json", "--dry-run")

    scanned = json.loads(result.stdout)
    assert (scanned.keys(), scanned["docsets"][0].keys()) == (loaded.keys(), loaded["docsets"][0].keys())
    assert scanned["left_out"] == [{"reason": "excluded", "paths": ["src/"]}]
    assert "Left out, excluded: src/." in result.stderr
    assert graph.docsets() == []


def test_load_and_scan_each_point_to_the_other(graph, shapes):
    with pytest.raises(InputError, match="importer scan"):
        graph.load(shapes)
    with pytest.raises(InputError, match="importer load"):
        graph.scan(TOOLS.parent / "examples/shapes/html")


def test_the_use_of_an_unknown_macro_is_no_method_and_hides_no_member(graph, tmp_path):
    header = """struct RGB {
        RGB(int);
        Q_DISABLE_COPY(RGB);
        MOCK_METHOD(int, size, (int a), (override));
        LIST_ENTRY(RGB) link;
        STACK_OF(X509) *certs();
        int CRC();
    };
    Q_DECLARE_METATYPE(RGB);
    """
    graph.scan(write_tree(tmp_path / "qt", {"rgb.h": header}))

    rows = graph.query("MATCH (n:Method|Member|Function) RETURN n.name AS name, n:Member AS is_field")
    found = {row["name"]: row["is_field"] for row in rows}
    assert found == {"RGB": False, "link": True, "certs": False, "CRC": False}


def test_an_empty_answer_names_what_the_language_hides(graph, tmp_path):
    source = "enum State { OPEN { void step() {} }; abstract void step(); }"
    guarded = "void f() {}\n#ifdef TESTING\nvoid g() { f(); }\n#endif\n"
    graph.scan(write_tree(tmp_path / "states", {"State.java": source, "a.c": guarded}))

    assert "enum constants in states" in " ".join(graph.report("overrides", symbol="State.step").notes)
    assert "Only imports count" in " ".join(graph.report("included-by", path="State.java").notes)
    assert "false #if" in " ".join(graph.report("callers", symbol="f").notes)


def test_garbled_text_gets_only_the_remedy_that_fits_a_scan(tmp_path, graph, run):
    write_tree(tmp_path / "geo", {"size.hpp": "/// Größe.\nstruct Size {};".encode("cp1252")})

    result = run("scan", tmp_path / "geo")

    assert (result.exit_code, result.stderr.count("INPUT_ENCODING")) == (0, 1)
    assert "--doxyfile" in result.stderr
