"""Builds six real sites from Debian 12's packages, with their pages and source listings.

The code is tuned on three. The other three are only measured: once one has been profiled, replace it.
"""

import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from doxygen_sites import build


class Site(NamedTuple):
    package: str
    folders: str
    doxygen: str
    settings: dict[str, object]


_SVG = {"DOT_CLEANUP": True}
_DOT = {"DOT_CLEANUP": False}
_UML = {"UML_LOOK": True}
_CALLS = {"CALL_GRAPH": True, "CALLER_GRAPH": True, "REFERENCES_RELATION": True}

TUNED = {
    "poco": Site("libpoco-dev", "usr/include", "1.9.4", _SVG),
    "xerces": Site("libxerces-c-dev", "usr/include", "1.18.0", _SVG | _UML),
    "juce": Site(
        "juce-modules-source-data", "usr/share/juce/modules/juce_gui_basics", "1.18.0", _DOT | _CALLS
    ),
}
UNTUNED = {
    "bullet": Site("libbullet-dev", "usr/include", "1.9.4", _SVG | _UML),
    "dcmtk": Site("libdcmtk-dev", "usr/include", "1.18.0", _SVG),
    "jdk": Site("openjdk-17-source", "java.base/java/util", "1.18.0", _DOT | _CALLS),
}


def build_all(sites: dict[str, Site], out: Path) -> None:
    for name, site in sites.items():
        build_site(site, out / name)


def build_site(site: Site, out: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(["apt-get", "download", "-qq", site.package], cwd=scratch, check=True)
        subprocess.run(["dpkg", "--extract", next(Path(scratch).glob("*.deb")), scratch], check=True)
        for archive in {path.resolve() for path in Path(scratch).rglob("src.zip") if path.exists()}:
            shutil.unpack_archive(archive, scratch)
        build(Path(scratch), out, site.doxygen, INPUT=site.folders, SOURCE_BROWSER=True, **site.settings)
    for graph in out.rglob("*.dot"):  # Its picture is the same graph again, and the baseline would read both.
        graph.with_suffix(".svg").unlink(missing_ok=True)
