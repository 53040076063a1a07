"""The derived facts agree with networkx, and depend on nothing but the other facts."""

import networkx as nx
import pytest
from msgspec.structs import replace
from report_graphs import make
from small_program import PROGRAM, snapshot

from importer.resolve.derived import with_derived
from importer.resolve.graph_algorithms import Digraph


@pytest.mark.parametrize("links", [40, 80, 200])
def test_cycles_and_reach_agree_with_networkx(links):
    oracle = nx.gnm_random_graph(60, links, seed=links, directed=True)
    oracle.remove_nodes_from(list(nx.isolates(oracle)))
    graph = Digraph([*oracle.edges, *((node, node) for node in oracle)])

    groups = [group for group in nx.strongly_connected_components(oracle) if len(group) > 1]
    assert sorted(map(sorted, graph.cycles())) == sorted(map(sorted, groups))
    assert graph.reach() == {node: len(nx.descendants(oracle, node)) for node in oracle}


@pytest.mark.parametrize("links", [40, 60, 80])
def test_depth_agrees_with_networkx_even_if_links_are_repeated(links):
    oracle = nx.gnm_random_graph(60, links, seed=links, directed=True)
    oracle.remove_nodes_from(list(nx.isolates(oracle)))
    ahead = {node: oracle.subgraph({node, *nx.descendants(oracle, node)}) for node in oracle}

    assert Digraph([*oracle.edges, *list(oracle.edges)[::2]]).depths() == {
        node: nx.dag_longest_path_length(part) if nx.is_directed_acyclic_graph(part) else None
        for node, part in ahead.items()
    }


def test_depth_is_the_longest_chain_and_unknown_above_a_cycle():
    depths = Digraph(["ab", "bc", "ac", "xy", "yx", "yc", "zx"]).depths()

    assert depths == {"a": 2, "b": 1, "c": 0, "x": None, "y": None, "z": None}


def test_nothing_is_left_of_what_an_earlier_snapshot_derived():
    def without_links(snapshot):
        def bare(type_):
            methods = (replace(m, calls=(), refers_to=(), overrides=()) for m in type_.methods)
            return replace(type_, bases=(), methods=tuple(methods))

        return replace(
            snapshot,
            types={uid: bare(type_) for uid, type_ in snapshot.types.items()},
            files={uid: replace(file, includes=()) for uid, file in snapshot.files.items()},
            functions={},
        )

    derived = with_derived(PROGRAM)

    assert with_derived(derived) == derived
    assert with_derived(without_links(derived)) == with_derived(without_links(PROGRAM))


def test_a_cycle_keeps_its_name_when_other_code_changes():
    pair = [make("m::B", fields={"c": "n::C"}), make("n::C", fields={"b": "m::B"})]
    others = [make("a::A", fields={"z": "z::Z", "b": "m::B"}), make("z::Z", fields={"a": "a::A"})]

    before, after = with_derived(snapshot(*pair)), with_derived(snapshot(*others, *pair))

    assert (before.types["n::C"].cycle, before.types["n::C"].namespace_cycle) == ("m::B", "m")
    assert all(after.types[uid] == type_ for uid, type_ in before.types.items())


def test_a_nested_type_has_the_home_of_the_outermost():
    types = with_derived(
        snapshot(make("a::B::C::D"), make("a::B::C"), make("a::B"), make("x::E", role="external"))
    ).types

    assert [type_.home_namespace for type_ in types.values()] == ["a", "a", "a", None]
