import random

import pytest
from resolved_sources import found_in
from test_cpp_bodies import SHAPES as CPP
from test_csharp_bodies import LIBRARY as CSHARP
from test_java_bodies import LIBRARY as JAVA
from test_python_bodies import SHAPES as PYTHON

from importer.model import Snapshot
from importer.readers.source.files import read_sources
from importer.resolve.bodies import SourceCode, with_bodies

WRAPPERS = {
    "a.cc": "int f(int); void g(); void run() {{ g(); x = {}; }}",
    "A.java": "class A {{ int f(int i) {{}} void g() {{}} void run() {{ g(); x = {}; }} }}",
    "A.cs": "class A {{ int f(int i) {{}} void g() {{}} void run() {{ g(); x = {}; }} }}",
    "a.py": "def f(i): ...\ndef g(): ...\ndef run():\n    g()\n    x = {}",
}


def called(found):
    return {name.rpartition(".")[2] for name in found.calls}


@pytest.mark.parametrize("path", WRAPPERS)
@pytest.mark.parametrize(
    "deep", ["f(" * 3000 + "1" + ")" * 3000, "y" + ".z()" * 3000], ids=["calls", "chain"]
)
def test_code_that_is_nested_too_deeply_is_counted_and_the_rest_is_read(path, deep):
    found = found_in("run", {path: WRAPPERS[path].format(deep)})

    assert "g" in called(found)
    assert found.unresolved > 0


@pytest.mark.parametrize("path", WRAPPERS)
def test_a_long_sum_is_read_to_its_start(path):
    assert called(found_in("run", {path: WRAPPERS[path].format("f(1)" + " + 1" * 3000)})) == {"f", "g"}


@pytest.mark.parametrize("path", ["a.cc", "A.java", "A.cs"])
def test_a_long_chain_of_else_if_is_read_to_its_end(path):
    source = WRAPPERS[path].format("1; " + "if (x) {} else " * 1500 + "f(1)")

    assert called(found_in("run", {path: source})) == {"f", "g"}


@pytest.mark.parametrize(
    "declarations",
    [
        "struct A : B {}; struct B : A {};",
        "typedef B A; typedef A B;",
        "template <class T> struct R : R<R<T>> {}; typedef R<int> A;",
        "namespace n { using namespace m; } namespace m { using namespace n; } using namespace n;",
        "#define A B\n#define B A\n",
        "#define M0 x\n" + "".join(f"#define M{i + 1} M{i} M{i}\n" for i in range(60)) + "int y = M60;",
        "typedef int T0;"
        + "".join(f"typedef std::pair<T{i}, T{i}> T{i + 1};" for i in range(60))
        + "typedef T60 A;",
        "struct C0 {};" + "".join(f"struct C{i + 1} : C{i} {{}};" for i in range(2000)),
    ],
    ids=[
        "bases",
        "aliases",
        "template",
        "namespaces",
        "macros",
        "doubling macros",
        "doubling types",
        "long line",
    ],
)
def test_declarations_that_never_end_do_not_stop_the_rest(declarations):
    source = f"void g();\nvoid run() {{ g(); }}\n{declarations}\nvoid other(A a) {{ a.g(); C2000().g(); }}"

    assert called(found_in("run", {"a.cc": source})) == {"g"}


@pytest.mark.parametrize(
    ("end", "text"),
    [("cc", CPP), ("java", JAVA["geo/Shape.java"]), ("cs", CSHARP), ("py", PYTHON)],
    ids=lambda v: v[:4],
)
def test_a_broken_file_does_not_stop_the_others(end, text):
    path = next(path for path in WRAPPERS if path.endswith(end))
    choose = random.Random(1)
    for _ in range(25):
        start = choose.randrange(len(text))
        broken = text[:start] + choose.choice('(){}<>"[.,:') + text[start + choose.randrange(40) :]

        assert "f" in called(found_in("run", {path: WRAPPERS[path].format("f(1)"), f"broken.{end}": broken}))


def test_a_call_among_very_many_overloads_is_linked_but_gives_nothing_known():
    overloads = "".join(f"struct S{i} {{ void g(); }}; S{i} f(S{i});" for i in range(150))
    found = found_in("run", {"a.cc": overloads + "void run(S140* s) { f(*s).g(); }"})

    assert (found.calls, found.unresolved) == ({"f"}, 1)


def test_members_of_standard_types_may_be_defined_in_the_tree():
    source = "void g(); template <> void std::vector<int>::run() { g(); }"

    assert with_bodies(Snapshot(), SourceCode(read_sources({"a.cc": source}))).sources == ("calls", "bodies")


def test_a_call_that_broken_code_hides_is_counted():
    found = found_in("run", {"A.java": WRAPPERS["A.java"].format("1; f(1, ")})

    assert (called(found), found.unresolved) == ({"g"}, 1)


def test_a_byte_order_mark_and_crlf_change_nothing():
    source = "#define TWICE(x) \\\n  x; x\nvoid g();\nvoid run() {\n#if 1\nTWICE(g());\n#endif\n}\n"

    assert found_in("run", {"a.cc": "\ufeff" + source.replace("\n", "\r\n")}) == found_in(
        "run", {"a.cc": source}
    )
