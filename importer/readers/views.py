"""What single files show, before identity is known. Readers make these; the resolver merges them."""

from typing import Literal

from msgspec import Struct

from importer.model import MentionRole, Visibility


class View(Struct, frozen=True, gc=False, array_like=True, cache_hash=True):
    """Most views recur in many files, so they are hashed often and sent between processes compactly."""


class Link(View, frozen=True):
    """A type as one place names it. Neither the label nor the id alone is an identity."""

    label: str  # Unwrapped and unescaped: "geo::Box< int >", an alias, or a name with its scope hidden.
    refid: str | None = None  # Doxygen's id of the class that it links to.
    url: str | None = None  # Relative to the html folder, or as written for a tag-file link.
    tagged: bool = False  # It links into another project's documentation.
    # Set in place of `refid` if it links to an enum, an alias or a function. See `ids.member_id`.
    member: str | None = None


class Place(View, frozen=True):
    """Where something stands in the source."""

    file: Link  # Its path as far as it is shown, and its id if it is linked.
    line: int | None = None
    last_line: int | None = None  # Of a body.
    column: int | None = None


class Details(View, frozen=True):
    """What pages and XML add to a declaration, and diagrams never show."""

    id: str | None = None  # See `ids.member_id`.
    url: str | None = None
    brief: str | None = None
    deprecated: bool = False
    declared: Place | None = None
    body: Place | None = None
    overrides: tuple[Link, ...] = ()  # "Reimplemented from" and "Implements". Each has `member`.
    references: tuple[Link, ...] = ()  # What Doxygen takes its body to name. Each has `member`.
    referenced_by: tuple[Link, ...] = ()
    is_copy: bool = False  # A using-declaration brought it here, and it is listed in its own scope too.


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
    anchor: str | None = None  # Set where a page does not show whose member it is; a copy has its original's.
    signal: bool = False  # Qt's.
    roles: tuple[tuple[MentionRole, ...], ...] = ()  # Where a signature has each of `names`.
    readonly: bool | None = None  # A property with no public setter.
    details: Details | None = None


class Symbol(View, frozen=True):
    """A declaration outside any class, or an enum or alias inside one.

    Several files may list one symbol. A group also lists members of classes, as functions and variables.
    """

    kind: Literal["function", "variable", "macro", "alias", "enum"]
    # With "::" in every language, and empty at global scope. None if the file does not show it.
    scope: str | None
    # A function, or a macro with parameters, is written as a method and all others as fields.
    # `static` is as in the source. An enum with no name keeps the one that Doxygen made up.
    row: Declaration
    values: tuple[Declaration, ...] = ()  # An enum's.
    scoped: bool | None = None  # An `enum class`.


class Parent(View, frozen=True):
    """A direct base."""

    link: Link
    access: Visibility | None = None


class Box(View, frozen=True):
    """A node of a diagram."""

    link: Link  # A root's has no address, and an id only if the file's name gives it.
    brief: str | None = None
    is_root: bool = False
    truncated: bool = False  # Some of its edges are not drawn.
    members: tuple[Declaration, ...] | None = None  # None if the box has no compartments.
    hidden_fields: int = 0
    hidden_methods: int = 0
    group_cut: bool = False  # Some rows of a @name group are hidden or unclear, and they may be fields.
    modern: bool = False  # A root in the colours of 1.9.5 and later.


class Arrow(View, frozen=True):
    """What an edge says about its head: it derives from, holds, or is an instance of its tail."""

    kind: Literal["base", "field", "instance", "bound"]
    access: Visibility | None = None
    fields: tuple[Declaration, ...] = ()


Edge = tuple[str, str, Arrow]  # (tail, head, arrow), by node id
DiagramKind = Literal["collaboration", "inheritance", "hierarchy"]


class Diagram(Struct, frozen=True, gc=False):
    """A class diagram."""

    stem: str  # Its file name without folder and extension.
    kind: DiagramKind | None  # None for a class's graph that could be either of the first two.
    root: str | None
    boxes: dict[str, Box]
    edges: list[Edge]
    edges_lost: bool = False  # Edges were dropped because they cannot be trusted.
    is_svg: bool = False

    @property
    def shown_as(self) -> str:
        """A DOT file is current if a page shows it in any format, and an SVG only if shown as SVG."""
        return f"{self.stem}.svg" if self.is_svg else self.stem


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
    release: tuple[int, ...] | None = None  # The version of Doxygen that wrote it, if it says so.
    symbols: tuple[Symbol, ...] = ()  # Its enums and aliases, and the functions that are friends or related.
    details: Details | None = None  # Only `deprecated`, `declared` and `body`.
    copy_of: str | None = None  # The id of the class that it copies, for a using-declaration.
    row_names: tuple[str, ...] = ()  # The name on every row of a page, whatever the row declares.
    hidden_fields: int = 0  # Those that a layout file keeps off its page.
    hidden_methods: int = 0
    language: str | None = None  # As Doxygen names it.
    visibility: Visibility | None = None
    abstract: bool | None = None
    final: bool | None = None
    template: tuple[str, ...] = ()  # Its parameters as declared: "class T", "int N = 2", "T extends Shape".
    bounds: tuple[Link, ...] = ()  # The classes that those name.
    nested: tuple[tuple[Link, Visibility | None], ...] = ()  # On a page, the classes declared inside it.


class Scope(View, frozen=True):
    """The page or XML file of a source file, a namespace or a group."""

    source: Literal["xml", "page"]
    kind: Literal["file", "namespace", "group"]
    link: Link  # A file's label is its path, as far as it is shown.
    brief: str | None = None
    language: str | None = None  # As Doxygen names it.
    symbols: tuple[Symbol, ...] = ()
    classes: tuple[Link, ...] = ()  # Those that a file declares.
    includes: tuple[Link, ...] | None = None  # Labelled as spelt. None unless all of them are listed.
    has_more_includes: bool = False  # A graph shows only some of them, and those are in `includes`.
    text: str | None = None  # A file's source, true to its line numbers.


class Graph(View, frozen=True):
    """An include graph or a call graph, whichever way it was drawn."""

    stem: str
    kind: Literal["includes", "calls"]
    root: Link  # A file has its id in `refid`, and a function in `member`, where the graph gives one.
    pairs: tuple[tuple[Link, Link], ...]  # (includer, included) or (caller, callee)
    complete: tuple[Link, ...] = ()  # The files whose direct includes are all drawn.
    backwards: bool = False  # It shows what leads to its root. Its files are labelled with their paths.
    is_svg: bool = False

    @property
    def shown_as(self) -> str:
        return f"{self.stem}.svg" if self.is_svg else self.stem


class Index(View, frozen=True):
    """`annotated.html` or `xml/index.xml`: every class that still exists."""

    classes: tuple[Link, ...]
    scopes: tuple[Link, ...] = ()  # In the XML, every file, namespace and group too.


class Hierarchy(View, frozen=True):
    """`hierarchy.html`, or another file that proves direct bases without listing members."""

    classes: tuple[Link, ...]
    pairs: tuple[tuple[Link, Link], ...]  # (derived, base)


class Views(Struct, omit_defaults=True):
    """Everything that was read for one docset."""

    diagrams: list[Diagram] = []
    listings: list[Listing] = []
    hierarchy: Hierarchy | None = None
    xml_index: Index | None = None
    page_index: Index | None = None
    # The diagrams that each page shows, as `Diagram.shown_as`, by the page's stem.
    shown: dict[str, tuple[str, ...]] = {}
    namespace_index: Index | None = None  # `namespaces.html`
    member_lists: dict[str, tuple[Declaration, ...]] = {}  # Each class's "List of all members", by its id.
    body_ends: dict[str, dict[int, int]] = {}  # From source listings: by file id, then by first line.
    urls: dict[str, str] = {}  # Where each of those pages lies.
    has_all_pages: bool = False  # So a graph that no page shows is stale.
    scopes: list[Scope] = []
    graphs: list[Graph] = []
    settings: dict[str, tuple[str, ...]] = {}  # Doxygen's own, from `Doxyfile.xml`.
    file_index: tuple[Link, ...] | None = None  # `files.html`: every source file, labelled with its path.
