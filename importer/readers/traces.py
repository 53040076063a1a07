"""What one Doxygen run writes in more than one file, so that files of two runs can be told apart.

A member's anchor is a hash of its declaration, and it is the same in the pages, the indexes and the XML.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct
from xxhash import xxh3_64_intdigest

_OWN_ROW = re.compile(rb'<tr class="memitem:g?a([0-9a-f]{32})(?: template)?"([^\n(]*+(?<=</[ab]> )\()?')
_UNNAMED = re.compile(rb"<type>(?:struct|union) [^<]*?@\d")
_IN_MEMBER_INDEX = re.compile(rb'href="(?:d\w/d\w\w/)?([^"#./]++)[^"#/]*+#g?a([0-9a-f]{32})"')
_IN_XML = re.compile(
    rb'<(?:compounddef id="[^"]*+" kind="(?P<owner>\w++)"(?P<attributes>[^<>]*+)'
    rb'|sectiondef kind="(?P<section>[\w-]++)"'
    rb'|(?:memberdef kind="\w++"|enumvalue) id="[^"]*?(?P<anchor>[0-9a-f]{32})" prot="(?P<access>\w++)"'
    rb'(?: static="(?P<static>\w++)")?'
    rb"|name>(?P<name>[^<]*+)"
    rb"|briefdescription>\s*+(?P<undocumented></briefdescription>\s*+<detaileddescription>\s*+</)?)"
)
_LINE_NUMBER = rb'<span class="lineno">(?:<a [^<>]*+>)?[ \d]*+'
_COMMENT = rb'<(?:span|highlight) class="comment">(?>(?:[^<]++|<(?!/span>|/highlight>))*)'
_NOT_CODE = re.compile(rb"%b|%b|<[^<>]*+>|&[#\w]++;" % (_LINE_NUMBER, _COMMENT))
_NOT_IN_A_WORD = bytes(code for code in range(256) if not bytes([code]).isalnum())


class Declared(NamedTuple):
    """A public class or member in the XML."""

    anchor: str | None  # None for the class itself.
    name: str
    sort: str  # Doxygen's settings and layout show or hide all of one sort alike.


class Traces(Struct, omit_defaults=True):
    """All by the stem of a page or an XML file."""

    on_pages: dict[str, dict[str, bool]] = {}  # The anchor of each own member, and whether it is a function.
    memberless: set[str] = set()  # Doxygen does not rewrite the list of members of such a class.
    in_indexes: list[tuple[str, str]] = []  # The page and the anchor of each entry of the member indexes.
    in_xml: set[str] = set()  # Every anchor.
    unnamed_structs: int = 0  # Up to 1.13 the XML leaves out their fields.
    public: dict[str, list[Declared]] = {}
    page_sources: dict[str, int] = {}  # A digest of each source listing.
    xml_sources: dict[str, int] = {}

    def add_page(self, data: bytes, stem: str) -> None:
        self.on_pages[stem] = {anchor.decode(): bool(call) for anchor, call in _OWN_ROW.findall(data)}
        if b"-members" not in data and b'"memitem:' not in data:
            self.memberless.add(stem)

    def add_member_index(self, data: bytes) -> None:
        for page, anchor in _IN_MEMBER_INDEX.findall(data):
            self.in_indexes.append((page.decode(errors="replace"), anchor.decode()))

    def add_source_page(self, data: bytes, stem: str) -> None:
        start = data.find(b'<div class="fragment"><div class="line">')
        end = data.find(b"</div><!-- fragment -->", start)
        if 0 <= start < end:
            tooltips = data.find(b'<div class="ttc"', start, end)
            self.page_sources[stem.removesuffix("_source")] = _digest(
                data[start : end if tooltips < 0 else tooltips]
            )

    def add_xml(self, data: bytes, stem: str) -> None:
        if (listing := data.rfind(b"<programlisting")) >= 0:
            end = data.find(b"</programlisting>", listing)
            if b"</detaileddescription>" not in data[end:]:  # Not an example in a comment.
                self.xml_sources[stem] = _digest(data[listing:end])
                data = data[:listing]
        self.unnamed_structs += len(_UNNAMED.findall(data))
        self.public[stem] = list(self._declarations(data.partition(b"<listofallmembers>")[0]))

    def _declarations(self, data: bytes) -> Iterator[Declared]:
        owner = section = sort = name = b""
        anchor, is_public, is_documented = None, False, False
        for found in _IN_XML.finditer(data):
            if found["owner"]:
                owner, is_public = found["owner"], b'prot="public"' in found["attributes"]
            elif found["section"]:
                section = found["section"]
            elif found["anchor"]:
                self.in_xml.add(found["anchor"].decode())
                if found["static"]:
                    anchor, name = found["anchor"].decode(), b""
                    sort = (
                        b" ".join((owner, section, found["static"])) if found["access"] == b"public" else b""
                    )
            elif found["name"] is not None:
                name = name or found["name"]
            else:
                is_documented = not found["undocumented"]
                if (
                    anchor
                    and sort
                    and section.endswith((b"func", b"attrib", b"var", b"defined", b"property"))
                ):
                    yield Declared(anchor, name.decode(errors="replace"), f"{sort.decode()} {is_documented}")
                anchor = None
        if is_public:  # The class's own description comes last.
            yield Declared(None, "", f"class {is_documented}")


def _digest(listing: bytes) -> int:
    """Only the letters and digits of the code count, because the two formats escape all else differently."""
    return xxh3_64_intdigest(_NOT_CODE.sub(b"", listing).translate(None, _NOT_IN_A_WORD))
