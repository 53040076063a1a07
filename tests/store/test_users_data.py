"""A load deletes only what a load wrote."""

import pytest
from facts import fresh, stored
from made_up import Class, write_site
from stored_graphs import every_kind, store_snapshot

from importer.model import Snapshot
from importer.model.schema import KINDS, LINKS
from importer.store import transactions
from importer.store.database import TooLargeError

pytestmark = pytest.mark.store

LIBRARY = {
    "geo::Shape": Class(["Outside"], {"id": None}, ["area"]),
    "geo::Point": Class([], {"x": None, "y": None}),
    "geo::Circle": Class(["geo::Shape"], {"centre": "geo::Point"}, ["area"]),
    "geo::Square": Class(["geo::Shape"], {"corner": "geo::Point"}, ["area", "turn"]),
}
WITHOUT_CIRCLE = {name: class_ for name, class_ in LIBRARY.items() if name != "geo::Circle"}
CIRCLE = "MATCH (t:Type {name: 'geo::Circle'})"
PARKED = "MATCH (n:ImporterParked) RETURN n.name AS name ORDER BY name"


@pytest.fixture
def docs(tmp_path, graph):
    folder = write_site(tmp_path / "lib" / "html", LIBRARY)
    graph.load(folder)
    return folder


def everything(graph):
    """All of the graph but our bookkeeping, with the id of each node that has a user's data."""
    rows = graph.query(
        """
        MATCH (n) WHERE NOT n:ImporterState|ImporterLoad|ImporterCommit|Docset
        RETURN CASE WHEN n.mine IS NOT NULL THEN elementId(n) END AS id, labels(n) AS labels, n,
               [(n)-[r]->(m) | [r, m.name]] AS links
        """
    )
    return sorted(
        repr([id_, sorted(labels), sorted(n.items()), sorted(repr([sorted(r.items()), m]) for r, m in links)])
        for id_, labels, n, links in map(dict.values, rows)
    )


def test_foreign_nodes_and_users_additions_survive(graph, docs):
    graph.query(
        f"""
        {CIRCLE}-[i:INHERITS]->(), (t)-[:HAS_FIELD]->(f), (t)-[:HAS_METHOD]->(m), (p {{name: 'geo::Point'}})
        SET t:Reviewed, t.owner = 'me', f.note = 'keep', i.why = 'because'
        CREATE (t)-[:INHERITS]->(p), (t)-[:HAS_METHOD]->(:Method {{name: 'mine'}}), (m)-[:MENTIONS]->(p),
               (:File {{name: 'Line', uid: t.uid}})-[:HAS_FIELD]->(:Member {{name: 'x'}})-[:OF_TYPE]->(t)
        """,
        write=True,
    )
    circle = Class(["geo::Shape"], {"centre": "geo::Square"}, ["area", "draw"], "Round.")
    assert graph.load(write_site(docs, LIBRARY | {"geo::Circle": circle})).written == 1
    assert graph.query(
        """
        MATCH (c:Reviewed {owner: 'me'})-[:INHERITS {why: 'because'}]->(), (c)-[:HAS_FIELD]->({note: 'keep'}),
              (c)-[:INHERITS]->(p {name: 'geo::Point'}), (c)-[:HAS_METHOD]->({name: 'mine'}),
              (c)-[:HAS_METHOD]->()-[:MENTIONS]->(p), (:File)-[:HAS_FIELD]->()-[:OF_TYPE]->(c)
        RETURN c.brief AS brief
        """
    ) == [{"brief": "Round."}]
    graph.remove("lib")
    assert graph.query("MATCH (n) RETURN count(n) AS left") == [{"left": 3}]


def test_a_value_that_a_user_filled_in_stays_until_its_name_is_needed(graph, docs, caplog):
    graph.query("MATCH (t:Type) SET t.brief = 'mine', t.user_brief = 'older'", write=True)
    graph.query("MATCH (t:Type {name: 'Outside'}) SET t.url = 'my.html'", write=True)
    assert graph.load(docs, force=True).written == 0
    graph.load(write_site(docs, LIBRARY | {"geo::Point": Class([], {"x": None, "y": None}, [], "A place.")}))
    rows = graph.query(
        "MATCH (t:Type) WHERE t.name IN ['Outside', 'geo::Point'] "
        "RETURN t.brief, t.user_brief, t.user_user_brief, t.url = 'my.html' ORDER BY t.name"
    )
    assert [tuple(row.values()) for row in rows] == [
        ("mine", "older", None, True),
        ("A place.", "older", "mine", False),
    ]
    assert "moved to `user_user_brief`" in caplog.messages[-1]


@pytest.mark.parametrize(
    ("addition", "parked"),
    [
        ("SET t:Mine", ["geo::Circle"]),
        ("SET t.mine = 1, t.brief = 'filled in'", ["geo::Circle"]),
        ("CREATE (:Ticket {name: 'T1'})-[:ABOUT]->(t)", ["geo::Circle"]),
        ("MATCH (t)-[:HAS_METHOD]->(m) SET m.mine = 1", ["geo::Circle::area"]),
        ("MATCH (t)-[:HAS_METHOD]->(m) CREATE (m)-[:CALLS]->(m)", ["geo::Circle::area"]),
        ("MATCH (t)-[r:INHERITS]->() SET r.reviewed = true", ["geo::Circle"]),
        ("MATCH (t)-[r:HAS_FIELD]->() SET r.reviewed = true", ["geo::Circle", "geo::Circle::centre"]),
    ],
)
def test_users_data_is_parked_for_a_night_and_given_back(graph, docs, caplog, addition, parked):
    graph.query(f"{CIRCLE} {addition}", write=True)
    before = everything(graph)
    graph.load(write_site(docs, WITHOUT_CIRCLE))
    assert [row["name"] for row in graph.query(PARKED)] == parked
    assert "parked" in caplog.messages[-1] and parked[-1] in caplog.messages[-1]
    assert stored(graph, "lib") == fresh(graph, docs)
    assert not graph.query("MATCH (n:ImporterParked) WHERE n.uid IS NOT NULL OR n.overloads > 0 RETURN n")
    assert graph.load(docs, force=True).written == 0
    graph.load(write_site(docs, LIBRARY))
    assert everything(graph) == before


def test_a_note_on_a_base_that_goes_comes_back_with_it(graph, docs):
    graph.query(f"{CIRCLE}-[r:INHERITS]->() SET r.reviewed = true", write=True)
    before = everything(graph)
    graph.load(write_site(docs, LIBRARY | {"geo::Circle": Class([], {"centre": "geo::Point"}, ["area"])}))
    assert not graph.query(f"{CIRCLE}-[:INHERITS]->() RETURN t")
    graph.load(write_site(docs, LIBRARY))
    assert everything(graph) == before


def test_remove_counts_parked_nodes_and_deletes_them(graph, docs, run):
    graph.query(f"{CIRCLE} SET t.mine = 1", write=True)
    graph.load(write_site(docs, WITHOUT_CIRCLE))
    assert "1 of them parked" in run("remove", "lib", input="y\n").stderr
    assert graph.query("MATCH (n) RETURN count(n) AS left") == [{"left": 0}]


def test_users_data_survives_on_every_kind_of_node_and_link(graph):
    store_snapshot(graph, snapshot := every_kind(), "lib")
    marked = graph.query(
        "MATCH (n)-[r]-() SET n.mine = 1, r.mine = 2 "
        "RETURN collect(DISTINCT labels(n)[0]) AS labels, collect(DISTINCT type(r)) AS links",
        write=True,
    )
    assert set(marked[0]["labels"]) == set(KINDS) and set(marked[0]["links"]) > set(LINKS)
    before = everything(graph)
    store_snapshot(graph, Snapshot(), "lib")
    assert stored(graph, "lib") == []
    store_snapshot(graph, snapshot, "lib")
    assert everything(graph) == before


@pytest.mark.parametrize("stop_after", range(1, 7))
def test_a_split_load_that_is_killed_loses_no_users_data(graph, docs, monkeypatch, stop_after):
    graph.query(f"{CIRCLE}-[r]->(m) SET t.mine = 1, r.mine = 2, m.mine = 3", write=True)
    before, batches, write_batch = everything(graph), [], transactions.write_batch

    def two_rows_at_most(run, docset, batch):
        if sum(map(len, batch.values())) > 2:
            raise TooLargeError("no memory")
        if len(batches) == stop_after:
            raise KeyboardInterrupt
        batches.append(write_batch(run, docset, batch))

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(transactions, "write_batch", two_rows_at_most)
        patch.setattr(transactions, "_FEWEST_ROWS", 1)
        patch.setattr("importer.store.state.LEASE_SECONDS", 0)
        changed = {
            name: Class(it.bases, it.fields, it.methods, "New.") for name, it in WITHOUT_CIRCLE.items()
        }
        graph.load(write_site(docs, changed))
    graph.load(write_site(docs, LIBRARY))
    assert everything(graph) == before


@pytest.mark.parametrize("name", ["geo::Point", "turn"])
def test_a_users_has_method_makes_no_node_a_member(graph, docs, name):
    graph.query(f"{CIRCLE}, (n {{name: '{name}'}}) CREATE (t)-[:HAS_METHOD {{mine: 1}}]->(n)", write=True)
    before = everything(graph)
    assert (graph.load(docs).written, everything(graph)) == (0, before)
    graph.load(write_site(docs, WITHOUT_CIRCLE))
    assert graph.query(PARKED) == [{"name": "geo::Circle"}]
    graph.load(write_site(docs, LIBRARY))
    assert everything(graph) == before


def test_users_data_on_a_member_outlives_an_owner_that_was_deleted_by_hand(graph, docs):
    graph.query(f"{CIRCLE}-[:HAS_FIELD]->(f) SET f.mine = 1 DETACH DELETE t", write=True)
    graph.load(docs)
    rows = graph.query("MATCH (n:ImporterParked) RETURN n.name AS name, n.mine AS mine")
    assert rows == [{"name": "centre", "mine": 1}] and stored(graph, "lib") == fresh(graph, docs)
