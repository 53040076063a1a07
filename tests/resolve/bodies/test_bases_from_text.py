"""The bases that only the source text shows, with XML from a real Doxygen."""

import pytest
from documented_code import Code, document

pytestmark = pytest.mark.tools

SOURCES = {
    "mix.h": """#include <stdexcept>
namespace a { struct Root {}; struct Part : Root {}; struct Twin {}; }
namespace b { struct Twin {}; }
template <class B> struct Mix : protected B {};
template <class... Ts> struct All : Ts... {};
template <class B> struct Some : B {};
template <class B> struct Some<B*> {};
template <class T> struct Box : a::Part {};
namespace a { struct Mixed : Mix<Part> {}; struct One : Mix<Twin> {}; }
namespace b { struct Other : Mix<Twin> {}; }
struct Both : All<a::Root, b::Twin> {};
struct Pointed : Some<a::Root*> {};
struct Boxed : Box<int> {};
struct Failure : std::runtime_error {};
""",
    "p/Tree.java": """package p;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Timer;
public class Tree<T> { public static class Node extends Tree<String> { class Leaf extends Node {} } }
class Broken extends RuntimeException implements Serializable {}
class Worse extends Broken {}
class Late extends Timer {}
class Names extends ArrayList<String> {}
""",
    "Q.cs": "using System;\nnamespace Q { public class Closed : Exception {} }",
    "p/Blink.java": "package p;\nimport javax.swing.Timer;\nclass Blink extends Timer {}",
}


@pytest.fixture(scope="module")
def docs(tmp_path_factory):
    return document(tmp_path_factory.mktemp("bases"), SOURCES, XML_PROGRAMLISTING=True)


@pytest.fixture(scope="module")
def code(docs):
    return Code(docs)


def test_a_mixin_derives_from_its_argument(code):
    assert code.links("Mix< Part >", "bases", "access") == {"a::Part": "protected"}
    assert code.links("All< a::Root, b::Twin >", "bases") == ["a::Root", "b::Twin"]
    assert code["a::Mixed"].depth == 3


@pytest.mark.parametrize("instance", ["Mix< Twin >", "Some< a::Root * >"])
def test_a_mixin_gets_no_base_that_is_in_doubt(code, instance):
    assert code.links(instance, "bases") == []


def test_an_instance_is_as_deep_as_the_template_whose_bases_it_shares(code):
    assert [code[name].depth for name in ("Box", "Box< int >", "Boxed")] == [2, 2, 3]


def test_an_outside_base_with_its_full_name_has_no_second_link(code):
    assert (code.links("Failure", "bases"), code.links("Failure", "uses")) == (["std::runtime_error"], [])


@pytest.mark.parametrize(
    ("base", "heirs"),
    [
        ("java.io.Serializable", ["p.Broken", "p.Worse"]),
        ("java.util.ArrayList", ["p.Names"]),
        ("System.Exception", ["Q.Closed"]),
        ("java.util.Timer", []),  # Both timers are stored as `Timer`, so a row could be false.
    ],
)
def test_the_descendants_of_an_outside_base_are_found_by_its_full_name(graph, docs, base, heirs):
    graph.load(docs)

    assert [row["type"] for row in graph.report("descendants", type=base)] == heirs


def test_a_class_inside_a_java_generic_is_the_same_in_every_instance(code):
    assert code.links("p.Tree.Node.Leaf", "bases") == ["p.Tree.Node"]
