"""Calls that only Doxygen finds."""

import pytest
from documented_code import Code, document

pytestmark = pytest.mark.tools

CPP = {
    "pump.cpp": """int limit = 3;
struct Valve {
  Valve();
  int flow();
  void close();
};
struct Pump {
  void prime();
  int size() { return limit; }
  int run(int size) {
    Valve valve;
    return size + valve.flow();
  }
};
"""
}
PYTHON = {"m.py": "def clean():\n    pass\nclass Tank:\n    def drain(self):\n        clean()\n"}


@pytest.mark.parametrize("version", ["1.9.4", "1.18.0"])
def test_references_become_unchecked_links_without_the_false_kinds(tmp_path, version):
    code = Code(document(tmp_path, CPP, version, REFERENCES_RELATION=True))

    assert {
        name: code.links(name, "calls", "checked") for name in code.names("Method") if code[name].calls
    } == {"Pump#run": {"Valve#flow": False}}
    assert code.links("Pump#size", "refers_to", "checked") == {"limit": False}
    assert "calls" in code.snapshot.sources and "bodies" not in code.snapshot.sources


def test_without_references_no_calls_are_claimed(tmp_path):
    assert "calls" not in Code(document(tmp_path, CPP)).snapshot.sources


def test_pythons_references_are_left_out_and_the_snapshot_says_so(tmp_path):
    code = Code(document(tmp_path, PYTHON, "1.9.4", SOURCE_BROWSER=True, REFERENCES_RELATION=True))

    assert code.links("m.Tank#drain", "calls") == []
    assert {"calls", "calls left out"} & set(code.snapshot.sources) == {"calls left out"}


def test_text_in_a_language_that_is_not_parsed_checks_each_call(tmp_path):
    source = """module flow
contains
  subroutine start()
  end subroutine start
  subroutine finish()
  end subroutine finish
  subroutine run()
    ! call finish()
    call schedule(finish)
    CALL START
  end subroutine run
end module flow
"""
    code = Code(document(tmp_path, {"flow.f90": source}, REFERENCES_RELATION=True, XML_PROGRAMLISTING=True))

    assert code.links("flow::run", "calls", "line") == {"flow::start": 10}
    assert code["flow::run"].calls[0].checked


def test_skipping_calls_keeps_the_imports(tmp_path):
    files = PYTHON | {"n.py": "import m\ndef go():\n    m.clean()\n"}
    code = Code(document(tmp_path, files, XML_PROGRAMLISTING=True), skip=["calls"])

    assert (code.links("n.go", "calls"), code.links("n.py", "includes")) == ([], ["m.py"])
    assert {"calls", "bodies"}.isdisjoint(code.snapshot.sources)


@pytest.mark.parametrize("diagrams_only", [False, True])
def test_a_deleted_method_calls_nothing_in_a_call_graph(tmp_path, diagrams_only):
    source = """struct Lock {
  Lock& operator=(const Lock&) = delete;
  void take();
  void give();
};
inline void use(Lock& lock) { lock.take(); }
"""
    settings = {
        "GENERATE_XML": False,
        "GENERATE_HTML": True,
        "HAVE_DOT": True,
        "CALL_GRAPH": True,
        "UML_LOOK": True,
    }
    code = Code(document(tmp_path, {"lock.h": source}, **settings), diagrams_only=diagrams_only)

    assert (code.links("Lock#operator=", "calls"), code.links("use", "calls")) == ([], ["Lock#take"])


def test_a_function_that_is_the_root_of_one_graph_has_the_page_that_another_links(tmp_path):
    names = [f"step{number}" for number in range(12)]  # A choice by chance would fail for some.
    source = "void done() {}\n" + "".join(f"void {name}() {{ done(); }}\n" for name in names)
    settings = {"GENERATE_HTML": True, "HAVE_DOT": True, "CALL_GRAPH": True, "CALLER_GRAPH": True}
    code = Code(document(tmp_path, {"steps.h": source}, GENERATE_XML=False, **settings), diagrams_only=True)

    assert {(code[name].url or "").partition("#")[0] for name in names} == {"steps_8h.html"}
