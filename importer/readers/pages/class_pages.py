"""A class's HTML page: its name, brief, file, diagrams and every member that it owns."""

import re
from collections.abc import Iterator

from importer.model.brackets import split_list
from importer.readers import ids, member_rows
from importer.readers.declarations import tidy
from importer.readers.languages import language_of
from importer.readers.links import file_link
from importer.readers.pages.details import DEPRECATED, MemberDetails, definition_in
from importer.readers.pages.markup import (
    CONTENTS,
    LINK,
    MORE,
    PARAGRAPH,
    TITLE,
    UnknownThemeError,
    brief_in,
    decode,
    header_of,
    link_of,
    plain,
)
from importer.readers.pages.member_tables import Tables
from importer.readers.pages.rows import tables_in
from importer.readers.pages.titles import Title, read_title
from importer.readers.releases import release_in
from importer.readers.views import Details, Link, Listing, Parent, Place

__all__ = ["HEAD", "UnknownThemeError", "may_be_class_page", "read_page"]

HEAD = 16_384

# Source listings, member lists and indexes; then the tables that only files, namespaces and groups have.
_OTHER_CONTENTS = re.compile(
    rb'\s*+(?:(?:<a href[^<]*+</a>)?<div class="fragment">|(?:<p>[^\n]*+\s*+)?<table class="directory">)'
)
_OTHER_ANCHORS = rb'(?:namespaces|files|groups|subdirs|concepts|(?:func|var|define|typedef|enum)-members)"'
_OTHER_LINK = re.compile(rb'href="#' + _OTHER_ANCHORS)
_OTHER_TABLE = re.compile(rb'(?:<[th][^<>]*+>){3}<a (?:id|name)="' + _OTHER_ANCHORS)
_MEMBER_PAGE = re.compile(r"(?:-members|_g?a[0-9a-f]{32})$")
# A link to the list of all members: in the summary, or for the outline panel from 1.14.
_MEMBER_LIST = re.compile(
    rb'<a href="[^"#<]++">[^<]*+</a>\s*+</div>\s*+<div class="headertitle">'
    rb"|initNavTree\('[^'(]*+','[^'(]*+','[^'(]"
)
_CLASS_ONLY = re.compile(
    rb'name="(?:pub-|pro-|pac-|pri-|inherited")'
    rb"|(?:Class|Struct|Union|Interface)(?: Template)? Reference</title>"
)
_USED_FILES = re.compile(rb"<hr/>[^<]++<ul>\s*+<li>((?>(?:[^<]++|</?[ab]\b)*))</li>")
_INCLUDE = re.compile(r"<p><code>#i\w++ (?:&lt;|&quot;|\")((?>(?:[^<&\"]++|<a [^<>]*+>|</a>)*))")
_TITLE_LABEL = re.compile(rb'<span class="mlabel[^<>]*+>(\w++)<')
_DESCRIPTION = re.compile(rb'<a name="details" id="details"></a>\s*+<h2')
_TEMPLATE_HEADER = re.compile(
    rb'<div class="textblock">(?:<h3>|<div class="compoundT\w++">)template&lt;'
    rb"((?>(?:[^<]++|<(?!br)|<br ?/>(?=\ntemplate&lt;))*))"
)
_BARE_ARGUMENT = re.compile(r"[<,] (?>(?:const )?)(\w++)(?![:<])")


def may_be_class_page(head: bytes) -> bool:
    """Return False if the first HEAD bytes of a page prove that it is not a class's."""
    contents = head.find(CONTENTS, 0, HEAD)
    if contents < 0:
        return True
    header = max(0, head.rfind(b'<div class="header">', 0, contents))
    if (
        _OTHER_CONTENTS.match(head, contents + len(CONTENTS))
        or b'"PageDoc"' in head[max(0, header - 40) : header]
    ):
        return False
    heading = head.find(b'<tr class="heading">', contents, HEAD)
    summary = _OTHER_LINK.search(head, header, contents)
    return not (summary or (heading >= 0 and _OTHER_TABLE.match(head, heading)))


def read_page(data: bytes, stem: str, url: str) -> Listing | None:
    """Return what a class page lists, or None for any other page.

    Raises UnreadableError if the page is half-written, and UnknownThemeError if its markup is not Doxygen's.
    """
    named = ids.decode(stem)
    if not (named or ids.is_short(stem)) or stem == "classes":
        return None
    if (_MEMBER_PAGE.search(stem[-35:]) and not ids.is_hashed(stem)) or not may_be_class_page(data):
        return None
    heading, contents, end = header_of(data)
    title_at = data.find(TITLE)
    used_files = _USED_FILES.match(data, max(0, data.rfind(b"<hr/>", contents, end)))
    tables = data.find(b'<table class="memberdecls">', contents)
    # Other pages may be named like a class, as "structure.html" and "exceptions_8py.html" are.
    if not (used_files or _MEMBER_LIST.search(data, 0, title_at) or (named and _CLASS_ONLY.search(data))):
        return None
    title = _title(data, heading, named)
    opening = _opening(data, contents, tables if tables >= 0 else end)
    file, description = _file(used_files, opening), _description(data)
    declared = _declared_parameters(data)
    parameters, shadowed = _template_parameters(declared, title, named)
    labels = _TITLE_LABEL.findall(data, title_at, contents)
    language = language_of(file.label) if file else None
    listing = Listing(
        "page",
        Link(title.label, stem, url),
        title.kind or (named.kind if named else None),
        brief_in(opening),
        file.label if file else None,
        parameters,
        parents=tuple(_parents(data, opening)),
        release=release_in(data, title_at),
        details=Details(
            deprecated=DEPRECATED in description,
            declared=definition_in(description) or (Place(file) if file else None),
        ),
        abstract=b"abstract" in labels or (None if language == "Python" else False),
        final=b"final" in labels or b"sealed" in labels or (False if language in ("C++", "C#") else None),
        template=tuple(map(tidy, split_list(declared[-1]))) if declared and parameters else (),
    )
    # Any of the files of a partial class may declare a member.
    is_partial = language == "C#" and used_files and data.startswith(b"\n<li>", used_files.end())
    reader = Tables(
        listing, listing.link, MemberDetails(data, listing.link), None if is_partial else file, shadowed
    )
    return reader.read(list(tables_in(data, contents)))


def _title(data: bytes, text: str, named: ids.Id | None) -> Title:
    title = read_title(text, member_rows.simple_name(named.name) if named and not named.cut else None)
    if title is None and not named:
        # The breadcrumbs end with the class, but only a class in some scope has them.
        crumb = data.rfind(b'<li class="navelem">')
        if crumb >= 0:
            title = read_title(text, plain(decode(data[crumb : data.find(b"</li>", crumb)])))
    if title is None or not title.label:
        raise UnknownThemeError("the title does not name the class")
    return title


def _opening(data: bytes, start: int, end: int) -> str:
    """Return the paragraphs that come before the first diagram, table or heading."""
    for stop in (b'class="dynheader', b"<h2"):
        if (found := data.find(stop, start, end)) >= 0:
            end = found
    return decode(data[start:end]).lstrip()


def _file(used_files: re.Match[bytes] | None, opening: str) -> Link | None:
    include = None if used_files else _INCLUDE.search(opening)
    markup = decode(used_files[1]) if used_files else include[1] if include else ""
    path, link = plain(markup).strip(), LINK.search(markup)
    return file_link(path, plain(link[2]) if link else None) if path else None


def _description(data: bytes) -> str:
    """Return the section "Detailed Description"."""
    start = _DESCRIPTION.search(data)
    if start is None:
        return ""
    end = data.find(b'class="groupheader"', data.find(b"</h2>", start.end()))
    return decode(data[start.end() : end if end >= 0 else None])


def _declared_parameters(data: bytes) -> list[str]:
    """Return each `template<...>` that stands before the class, outermost first."""
    header = _TEMPLATE_HEADER.search(data)
    text = plain(decode(header[1])) if header else None
    return [part.strip().removesuffix(">") for part in text.split("\ntemplate<")] if text else []


def _template_parameters(
    declared: list[str], title: Title, named: ids.Id | None
) -> tuple[tuple[str, ...], frozenset[str]]:
    """Return the class's own template parameters, and those of it and the classes around it."""
    if "< " not in title.label:
        return (), frozenset()
    arguments = member_rows.last_arguments(title.label)
    if declared:
        lists = list(map(member_rows.parameter_names, declared))
        is_own = arguments and title.is_template is not False
        shadowed = frozenset(name for names in lists for name in names)
        if is_own:
            return lists[-1], shadowed.union(
                _BARE_ARGUMENT.findall(title.label) if named and "<" not in named.name else ()
            )
        return (), shadowed
    if title.is_template is False and arguments:
        return (), frozenset()
    # A specialisation's title has arguments where a template's has parameters. Only the id tells which.
    is_primary = named and not named.cut and not named.name.endswith(">")
    return member_rows.parameter_names(arguments) if is_primary else (), frozenset(
        _BARE_ARGUMENT.findall(title.label)
    )


def _parents(data: bytes, opening: str) -> Iterator[Parent]:
    """Yield the linked bases in the sentence that stands in for a diagram.

    "Inherits" and "Inherited by" differ only in translated words, but members are inherited only from bases.
    Image maps prove nothing: they have no labels, and leave out the classes that have no page.
    """
    for paragraph in PARAGRAPH.findall(opening):
        if paragraph[-1:].isspace() or paragraph.startswith("<code>") or MORE.search(paragraph):
            continue
        links = list(LINK.finditer(paragraph))
        if paragraph.startswith("Inherits ") or (links and _inherits_members(data, links)):
            yield from (Parent(link) for link in map(link_of, links) if link.refid)
        return


def _inherits_members(data: bytes, links: list[re.Match[str]]) -> bool:
    start = data.find(b'<tr class="inherit_header')
    source = LINK.search(decode(data[start : data.find(b"</tr>", start)])) if start >= 0 else None
    return source is not None and any(link[0] == source[0] for link in links)
