"""Real Doxygen, run again into the same folder, which it never cleans."""

import pytest
from doxygen_sites import build
from facts import fresh, stored

pytestmark = pytest.mark.tools

STABLE = "".join(f"/// Stays.\nstruct Same{n} : Root {{ Other other; }};\n" for n in range(8))
BEFORE = f"""
struct Root {{ int id; }};
struct Other {{ int code; }};
template <class T> struct Box {{ T value; }};
struct Gone : Root {{ Box<Other> box; }};
struct Moved : Root {{ int x; }};
struct Orphaned : Root {{ int y; }};
struct Loner : Unknown {{ Other other; }};
{STABLE}"""
AFTER = f"""
struct Root {{ int id; }};
struct Other {{ int code; }};
template <class T> struct Box {{ T value; }};
struct Moved : Other {{ int x; }};
struct Orphaned {{ int y; }};
struct Loner {{ int other; }};
{STABLE}"""
GRAPHS = {
    "HAVE_DOT": "YES",
    "DOT_CLEANUP": "NO",
    "DOT_IMAGE_FORMAT": "svg",
    "EXTRACT_ALL": "YES",
    "GENERATE_XML": "NO",
}


def doxygen(tmp_path, source, out, version="1.9.4", **settings):
    (tmp_path / "src").mkdir(exist_ok=True)
    (tmp_path / "src" / "lib.hpp").write_text(source)
    build(tmp_path / "src", tmp_path / out, version, **GRAPHS | settings)
    return tmp_path / out


@pytest.mark.parametrize("diagrams_only", [False, True])
@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"UML_LOOK": "YES", "DOT_CLEANUP": "YES", "version": "1.18.0"},
        {"GENERATE_XML": "YES", "GENERATE_LATEX": "YES"},
        {"SHORT_NAMES": "YES", "CREATE_SUBDIRS": "YES", "version": "1.9.1"},
        {"SHORT_NAMES": "YES", "UML_LOOK": "YES", "version": "1.18.0"},
    ],
    ids=str,
)
def test_a_site_rebuilt_in_place_equals_a_clean_build(graph, tmp_path, settings, diagrams_only):
    graph.load(doxygen(tmp_path, BEFORE, "lib", **settings), diagrams_only=diagrams_only)
    summary = graph.load(doxygen(tmp_path, AFTER, "lib", **settings), diagrams_only=diagrams_only)
    assert (summary.unreadable, summary.docsets[0].stale > 0) == ((), True)
    assert stored(graph, "lib") == fresh(
        graph, doxygen(tmp_path, AFTER, "clean", **settings), diagrams_only=diagrams_only
    )


def test_renumbered_short_names_change_no_type(graph, tmp_path):
    graph.load(doxygen(tmp_path, BEFORE, "lib", SHORT_NAMES="YES"))
    graph.query("MATCH (t:Type {name: 'Moved'}) SET t.note = 'mine'", write=True)
    docs = doxygen(tmp_path, "struct AddedFirst { int a; };\n" + BEFORE, "next", SHORT_NAMES="YES")
    assert graph.load(docs, name="lib").written == 1
    assert graph.query("MATCH (t {note: 'mine'}) REMOVE t.note RETURN t.name AS name", write=True) == [
        {"name": "Moved"}
    ]
    assert stored(graph, "lib") == fresh(graph, docs)


@pytest.mark.parametrize("missing", [["index.html", "annotated.html", "structS*"], ["structSame1*"]])
def test_a_run_that_did_not_finish_deletes_nothing(graph, tmp_path, run, missing):
    docs = doxygen(tmp_path, BEFORE, "lib")
    graph.load(docs)
    before = stored(graph, "lib")
    for path in [path for pattern in missing for path in (docs / "html").glob(pattern)]:
        path.unlink()
    result = run("load", docs)
    assert (result.exit_code, stored(graph, "lib")) == (5, before)
    assert "did not finish" in result.stderr
