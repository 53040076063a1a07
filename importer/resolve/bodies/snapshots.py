"""From parsed source files to the links of a snapshot."""

import posixpath
from collections import defaultdict
from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from importer.model import File, Function, Include, Snapshot, Type
from importer.readers.source.syntax import SourceFile
from importer.resolve.bodies.dialects import CPP, DIALECTS
from importer.resolve.bodies.imports import FileImport, imports_of
from importer.resolve.bodies.linking import Linker
from importer.resolve.bodies.modules import Modules
from importer.resolve.bodies.source_code import SourceCode
from importer.resolve.files import file_node
from importer.resolve.links import named_types, with_nodes


def with_bodies(snapshot: Snapshot, code: SourceCode) -> Snapshot:
    """Add what the code calls, names and imports.

    Links of a body that was read replace those that Doxygen guessed. Outside types and files are added as
    external nodes.
    """
    linker = Linker(snapshot)
    imports: list[FileImport] = []
    for files, modules, resolver, readings in code.languages(partial(_modules, snapshot)):
        for reading in readings:
            linker.add(reading, resolver.dialect)
        for file in files:
            linker.add_macro_uses(file)
        if resolver.dialect is not CPP:
            imports += imports_of(resolver, modules, readings)
    linked = with_nodes(snapshot, linker.linked)
    importing = {path for path, source in code.files.items() if DIALECTS[source.language] is not CPP}
    shown = ("calls", "bodies", *(("includes",) if importing else ()))
    return replace(
        linked,
        types=_used_types(snapshot, linked, linker),
        files=_with_imports(linked.files, importing, imports),
        sources=tuple(dict.fromkeys((*snapshot.sources, *shown))),
    )


def _modules(snapshot: Snapshot, files: list[SourceFile]) -> Modules:
    """An empty `__init__.py` may have no text. If the tree is a package itself, only Doxygen has its name."""
    listed = (
        file.path for file in snapshot.files.values() if file.role == "declared" and file.language == "Python"
    )
    top = ""
    nodes: list[Type | Function] = [*snapshot.types.values(), *snapshot.functions.values()]
    for node in nodes:
        if node.file and node.file.endswith(".py") and not getattr(node, "nested_in", None):
            depth = len(posixpath.splitext(node.file)[0].removesuffix("__init__").strip("/").split("/"))
            depth -= node.file == "__init__.py"
            words = node.namespace.split(".")
            if len(words) == depth + 1:
                top = words[0]
                break
    return Modules({*listed, *(file.path for file in files)}, top)


def _used_types(before: Snapshot, after: Snapshot, linker: Linker) -> dict[str, Type]:
    """Add the outside types that are linked, and drop those that were only a mistaken base."""
    named = named_types(after)
    bases = {base.uid for type_ in before.types.values() for base in type_.bases}
    kept = {
        uid: t for uid, t in after.types.items() if t.role != "external" or uid in named or uid not in bases
    }
    return {uid: type_ for uid, type_ in linker.nodes.outside_types.items() if uid in named} | kept


def _with_imports(
    files: dict[str, File], importing: set[str], imports: Iterable[FileImport]
) -> dict[str, File]:
    by_path = {file.path: file for file in files.values()}
    lines: dict[str, dict[str, int]] = defaultdict(dict)
    for importer, target, _, line in sorted(imports, key=lambda found: found.line):
        if importer in by_path and by_path[importer].role == "declared":
            if target not in by_path:
                by_path[target] = file_node(target, declared=False)
            lines[importer].setdefault(by_path[target].uid, line)
    for path in importing & by_path.keys():
        if by_path[path].role == "declared":
            includes = tuple(Include(uid, line) for uid, line in sorted(lines[path].items()))
            by_path[path] = replace(by_path[path], includes=includes, includes_known=True)
    return {file.uid: file for file in by_path.values()}
