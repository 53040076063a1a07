"""What single files show, before anything is known about identity. Readers make these; the resolver merges them."""

from typing import Literal

from msgspec import Struct

from importer.model import Visibility


class View(Struct, frozen=True, gc=False, array_like=True, cache_hash=True):
    """Most views recur in many files, so they are hashed often and sent between processes compactly."""


class Link(View, frozen=True):
    """A type as one place names it. Neither the label nor the id alone is an identity."""

    label: str  # Unwrapped and unescaped: "geo::Box< int >", an alias, or a name with its scope hidden.
    refid: str | None = None  # Doxygen's id of the class that it links to.
    url: str | None = None  # Relative to the html folder, or as written for a tag-file link.
    tagged: bool = False  # It links into another project's documentation.


class Declaration(View, frozen=True):
    """One field, or one overload of a method."""

    name: str
    is_method: bool
    visibility: Visibility | None = None
    type: str | None = None  # A field's type, as written.
    signature: str | None = None  # A method's declaration, without its visibility.
    static: bool | None = None
    virtual: bool | None = None
    pure: bool | None = None
    holds: Link | None = None  # The field's outer type; the label has its template arguments, if any.
    names: tuple[Link, ...] = ()  # Other classes that the field's type or the signature names.


class Parent(View, frozen=True):
    """A direct base."""

    link: Link
    access: Visibility | None = None


class Listing(View, frozen=True):
    """A class's own page or XML file, which lists its members in full."""

    source: Literal["xml", "page"]
    # The label is as a diagram would give it: "geo::Box< T, N >", "org.demo.Circle". Scopes may be hidden.
    link: Link
    kind: str | None = None
    brief: str | None = None
    file: str | None = None
    template_parameters: tuple[str, ...] = ()
    members: tuple[Declaration, ...] = ()
    parents: tuple[Parent, ...] = ()  # Proven direct bases.
    all_parents: bool = False  # `parents` is complete, even if empty.
    diagrams: tuple[str, ...] | None = None  # The stems of the diagram files that a page shows.


class Index(View, frozen=True):
    """`annotated.html` or `xml/index.xml`: every class that still exists."""

    classes: tuple[Link, ...]


class Hierarchy(View, frozen=True):
    """`hierarchy.html`, or another file that proves direct bases without listing members."""

    classes: tuple[Link, ...]
    pairs: tuple[tuple[Link, Link], ...]  # (derived, base)
