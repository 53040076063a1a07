"""The seeds and the real sites, through a real Neo4j."""

import random
import re
import shutil

import pytest
from conftest import SHARED
from facts import Types, fresh, stored

from importer.load.parsing import Batch, parse_batch
from importer.model import Snapshot
from importer.resolve.resolver import resolve
from importer.sources.exclusions import Exclusions
from importer.sources.runs import find_runs
from importer.sources.selection import select
from importer.store.read_back import read_types

pytestmark = pytest.mark.shared

SITES = {
    "mxnet-rebuilt": 4,
    "armnn-rebuilt": 2,
    "tvm": 2,
    "acute-angle-chain": 1,
    "fast-backend": 1,
    "iglib": 1,
    "ecstasy": 1,
    "slicer-prism": 1,
}
MXNET = "api/cpp/docs/api"
PAIRS = [
    ("mxnet-rebuilt", f"versions/1.6.0/{MXNET}", MXNET),
    ("mxnet-rebuilt", f"versions/1.8.0/{MXNET}", MXNET),
    ("mxnet-rebuilt", MXNET, f"versions/master/{MXNET}"),
    ("armnn-rebuilt", "22.11", "latest"),
    ("tvm", "2025-09-04/docs/reference/api/doxygen", "2026-06-23/docs/reference/api/doxygen"),
]


def stored_types(graph, name):
    return Types(Snapshot(read_types(graph._database, name), graph.docset(name).sources))


def test_the_seeds_load_as_they_are(graph):
    names = [docset.name for docset in graph.load(SHARED / "seeds").docsets]
    assert names == [f"seeds/{MXNET}", "seeds/latest", f"seeds/versions/master/{MXNET}"]
    stable, armnn, master = (stored_types(graph, name) for name in names)

    assert master.bases("mxnet::op::OutputGrad") == {"mxnet::op::GradFunctionArgument": "public"}
    assert master.fields("mxnet::op::GradFunctionArgument") == {"data": "mxnet::TBlob"}
    assert master["mxnet::op::GradFunctionArgument"].fields[0].visibility == "public"
    assert set(master.fields("mxnet::TBlob")) == {"dptr_", "type_flag_", "shape_"}
    assert (master.methods("mxnet::TBlob")["TBlob"], master["mxnet::TBlob"].hidden_methods) == (6, 14)
    instance = master["mxnet::Tuple< dim_t >"]
    assert instance.instance_of == master["mxnet::Tuple"].uid
    assert {method.name: method.visibility for method in instance.methods}["SetDim"] == "protected"
    views = [master[name] for name in master.names if name.startswith("dmlc::array_view<")]
    assert [view.instance_of for view in views] == [master["dmlc::array_view"].uid] * 2
    assert master["any"].role == "external"

    assert "operator TypedPackedFunc< FType >" in stable.methods("mxnet::runtime::MXNetArgValue")
    (base,) = stable.bases("mxnet::runtime::MXNetArgValue")
    assert {field.name: field.visibility for field in stable[base].fields}["value_"] == "protected"

    assert armnn.bases("armnn::BroadcastToDescriptor") == {"armnn::BaseDescriptor": "public"}
    assert armnn.fields("armnn::BroadcastToDescriptor") == {"m_BroadcastToShape": "armnn::TensorShape"}


@pytest.mark.parametrize(("name", "docsets"), SITES.items())
def test_a_real_site_loads_with_clean_names(graph, run, site, name, docsets):
    assert run("load", site(name)).exit_code == 0
    assert len(graph.docsets()) == docsets
    names = graph.query("MATCH (n:Type|Member|Method) RETURN DISTINCT n.name AS name")
    leftovers = re.compile(r"\\|\n|\xa0|&\w+;|&#|_1_1|more\.\.\.|^\.\.\.$|^[ +#*-]| $|^$")
    assert [row["name"] for row in names if leftovers.search(row["name"])] == []
    assert graph.load(site(name), force=True).written == 0


@pytest.mark.parametrize("name", ["ecstasy", "slicer-prism", "armnn-rebuilt"])
def test_the_order_of_files_does_not_matter(site, name):
    files = list(
        select(
            find_runs([site(name)], None, Exclusions([])).runs[0], Exclusions([]), diagrams_only=True
        ).files
    )
    in_order = resolve(parse_batch(Batch(files, False, False, False)).views).snapshot
    random.Random(1).shuffle(files)
    assert resolve(parse_batch(Batch(files, False, False, False)).views).snapshot == in_order


@pytest.mark.parametrize(("name", "old", "new"), PAIRS)
def test_one_release_over_another_equals_a_fresh_load(graph, site, name, old, new):
    graph.load(site(name) / old, name="lib")
    for release in (new, old):
        loses_its_pages = release.startswith("versions/")
        graph.load(site(name) / release, name="lib", force=name == "tvm" or loses_its_pages)
        assert stored(graph, "lib") == fresh(graph, site(name) / release)


def test_a_fresh_copy_writes_no_type(graph, site, tmp_path):
    graph.load(site("mxnet-rebuilt"), name="lib")
    assert graph.load(shutil.copytree(site("mxnet-rebuilt"), tmp_path / "copy"), name="lib").written == 0
