"""Explains a load that found no class."""

from importer.errors import InputError
from importer.load.load_summary import Unreadable
from importer.load.options import Options
from importer.sources.roles import GRAPHS, Role
from importer.sources.runs import Found

_FILES_TO_NAME = 10


def nothing_to_load(found: Found, unreadable: list[Unreadable], options: Options) -> InputError:
    if problems := sorted({(file.path, file.reason) for file in unreadable} | set(found.problems)):
        named = [f"{path} {reason}." for path, reason in problems[:_FILES_TO_NAME]]
        more = (
            [f"{len(problems) - len(named):,} more files are unreadable."]
            if len(problems) > len(named)
            else []
        )
        return InputError("\n".join(["Nothing was loaded. " + named[0], *named[1:], *more]))
    outputs = [output for run in found.runs for output in run.outputs]

    def number(*roles: Role) -> int:
        return sum(len(output.files[role]) for output in outputs for role in roles)

    counts = {
        "class pages or XML files": number("page", "xml"),
        "class diagrams as pictures or image maps": number("picture"),
        "graphs that are excluded, stale or show no class": number(*GRAPHS)
        + sum(output.other_graphs for output in outputs),
    }
    seen = ", ".join(f"{count:,} {what}" for what, count in counts.items() if count) or "no output of Doxygen"
    place = ", ".join(found.paths)
    if options.exclude:
        return InputError(f"No class to load in {place} that `exclude=...` leaves in. Check its globs.")
    if not found.roots:
        return InputError(
            f"{place} is not the diagram, page or XML file of a class. Give its folder instead."
        )
    if not any(counts.values()):
        return InputError(
            f"Nothing to load in {place}: found {seen}. Give the folder that Doxygen wrote, "
            "or use `importer scan` if this one holds source code."
        )
    first = (
        "Load without `diagrams_only=True`, or run"
        if options.diagrams_only and number("page", "xml")
        else "Run"
    )
    return InputError(
        f"No class diagram to load in {place}: found {seen}. {first} Doxygen with HAVE_DOT=YES, "
        "UML_LOOK=YES, and DOT_CLEANUP=NO or DOT_IMAGE_FORMAT=svg; or with GENERATE_XML=YES."
    )
