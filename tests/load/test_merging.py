"""Merging the file of one changed class gives the links that a load of the whole folder gives."""

import pytest
from documented_code import document
from facts import stored

pytestmark = pytest.mark.tools

HEADER = """namespace far { struct Away {}; }
namespace n {
using namespace far;
enum Colour { red };
struct Heir;
struct Base { virtual void run(); };
struct Owner { Heir* heir; };
typedef Owner* Handle;
struct Heir : Base { int size; %s };
}
"""


@pytest.mark.parametrize(("folder", "extension"), [("xml", "xml"), ("html", "html")])
def test_a_merged_class_is_linked_to_what_the_docset_holds(tmp_path, graph, folder, extension):
    def site(members):
        settings = {"GENERATE_XML": folder == "xml", "GENERATE_HTML": folder == "html"}
        return document(tmp_path, {"n.h": HEADER % members}, XML_PROGRAMLISTING=False, **settings)

    graph.load(site(""), name="lib")
    docs = site("Owner* owner; far::Away away; Away near; Colour colour; Handle handle; void run() override;")

    graph.load(docs / folder / f"structn_1_1Heir.{extension}", name="lib")

    graph.load(docs, name="whole")
    assert stored(graph, "lib") == stored(graph, "whole")
    assert graph.report("cycles", docset="lib")[0]["types"] == ["n::Heir", "n::Owner"]
