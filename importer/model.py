"""The graph as frozen values. A field that is None is unknown, and is absent from the node."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any, Literal, NamedTuple

from msgspec import Struct

Visibility = Literal["public", "protected", "package", "private"]
Role = Literal["declared", "instance", "external", "parameter"]
MemberSource = Literal["xml", "page", "diagram"]
Source = Literal["xml", "pages", "index", "hierarchy", "collaboration", "inheritance", "uml", "partial"]

WIDEST_FIRST: tuple[Visibility, ...] = ("public", "protected", "package", "private")


class Value(Struct, frozen=True, gc=False):
    """Values hold no cycles, so the garbage collector need not track the millions that a load makes."""


class Base(Value, frozen=True):
    """A direct base: `(:Type)-[:INHERITS {access}]->(:Type {uid})`."""

    uid: str
    access: Visibility | None = None


class FieldType(Value, frozen=True):
    """A type that a field names: `(:Member)-[:OF_TYPE {indirect}]->(:Type {uid})`."""

    uid: str
    indirect: bool = False  # Only named inside, as Part is in vector<Part>.


class Member(Value, frozen=True, omit_defaults=True):
    """A field or property. There is one per owner and name."""

    name: str
    visibility: Visibility | None = None
    type: str | None = None
    static: bool | None = None
    of_type: tuple[FieldType, ...] = ()


class Method(Value, frozen=True, omit_defaults=True):
    """All overloads of one name."""

    name: str
    visibility: Visibility | None = None
    static: bool | None = None
    virtual: bool | None = None
    pure: bool | None = None
    overloads: int = 1
    # Sorted; each is its visibility, where known, then the declaration: "public int size() const".
    signatures: tuple[str, ...] = ()
    mentions: tuple[str, ...] = ()  # The uids of the types that its signatures name.
    signal: bool | None = None  # True for a Qt signal, which no diagram shows.


class Type(Value, frozen=True, omit_defaults=True):
    """A class, struct or interface, merged from every file that shows it.

    Bases are sorted by uid, and fields and methods by name, so equal types compare equal.
    """

    uid: str
    name: str
    simple_name: str
    namespace: str  # Empty at global scope.
    role: Role
    kind: str | None = None
    refid: str | None = None
    brief: str | None = None
    url: str | None = None  # Relative to the docset's `pages` folder, or absolute for a tag-file link.
    file: str | None = None
    aliases: tuple[str, ...] = ()
    template_parameters: tuple[str, ...] = ()
    members_known: bool = False
    members_from: MemberSource | None = None  # The most trusted source that lists its members.
    hidden_fields: int | None = None
    hidden_methods: int | None = None
    fields_known: bool = False  # `members_from` lists every field that it would ever show.
    bases_known: bool = False  # Some source lists all of its direct bases.
    bases: tuple[Base, ...] = ()
    fields: tuple[Member, ...] = ()
    methods: tuple[Method, ...] = ()
    instance_of: str | None = None
    specializes: str | None = None


class Docset(Value, frozen=True):
    """The output of one Doxygen run, as the database remembers it."""

    name: str
    source: str
    schema_version: int
    state: Literal["complete", "loading"]
    loaded_at: datetime | None = None
    pages: str | None = None  # The folder that `Type.url` is relative to.
    # What the facts came from. "index" is the class index and "hierarchy" the hierarchy graphs or page: each
    # names every class. "uml" means that the diagrams have boxes that list members. "partial" means that
    # only single files, or a folder with unreadable ones, have been loaded: a missing type proves nothing.
    sources: tuple[Source, ...] = ()


class Snapshot(NamedTuple):
    """One side of a comparison: all types of a docset by uid, and what they came from."""

    types: dict[str, Type]
    sources: tuple[Source, ...]


class Change(Value, frozen=True):
    """One difference between two snapshots."""

    change: Literal["added", "removed", "changed", "unknown"]
    what: Literal["type", "base", "field", "method"]
    type: str
    name: str
    breaking: bool
    detail: str = ""


class Rows(list[dict[str, Any]]):
    """A result: a list of rows that also knows its columns when it is empty.

    `notes` are caveats that a reader of the rows should see.
    """

    def __init__(
        self, columns: Iterable[str], rows: Iterable[dict[str, Any]] = (), notes: Iterable[str] = ()
    ) -> None:
        super().__init__(rows)
        self.columns = list(columns)
        self.notes = list(notes)


class Access(Value, frozen=True):
    """Where a Neo4j server is, and how to log in."""

    uri: str
    username: str = "neo4j"
    password: str | None = None
    database: str | None = None
    browser: str | None = None  # Neo4j Browser's address, where we know it.

    def __repr__(self) -> str:
        return f"Access({self.uri!r}, {self.username!r})"
