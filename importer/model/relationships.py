"""The relationships of the graph, and the values of those that have properties."""

from typing import Annotated, Literal

from importer.model.marks import Incidental, Ref, Relationship, Value

Visibility = Literal["public", "protected", "package", "private"]
WIDEST_FIRST: tuple[Visibility, ...] = ("public", "protected", "package", "private")
MentionRole = Literal["annotation", "base", "bound", "parameter", "returns", "throws"]
Ground = Literal["base", "field", "signature", "body"]
Reason = Annotated[str | None, "One case of that ground, such as `field size` or `body of draw calls fill`"]
ReasonFile = Annotated[str | None, "The file of that case, unless it is the `file` of the link's start"]
ReasonLine = Annotated[int | None, "The line of that case"]

HAS_FIELD = Relationship("HAS_FIELD", ("Member",), "A type's own field, property or enum value")
HAS_METHOD = Relationship("HAS_METHOD", ("Method",), "A type's own method")
INHERITS = Relationship("INHERITS", ("Type",), "From the derived type to a direct base", look=("#2b6cb0", 3))
INSTANCE_OF = Relationship(
    "INSTANCE_OF",
    ("Type",),
    "From `Box< int >` to `Box`, whose members and bases it shares",
    look=("#8a63b8", 2),
)
SPECIALIZES = Relationship(
    "SPECIALIZES",
    ("Type",),
    "From a specialisation to its template, with which it shares nothing",
    look=("#8a63b8", 1),
)
NESTED_IN = Relationship("NESTED_IN", ("Type",), "From a type to the type that it is declared in")
OF_TYPE = Relationship("OF_TYPE", ("Type",), "The type of a field or variable")
ALIAS_OF = Relationship("ALIAS_OF", ("Type",), "The type that an alias stands for")
MENTIONS = Relationship("MENTIONS", ("Type",), "A signature, or the head of a type, names the type")
OVERRIDES = Relationship(
    "OVERRIDES", ("Method",), "The nearest overridden method, through each base", look=("#2b6cb0", 2)
)
CALLS = Relationship(
    "CALLS",
    ("Method", "Function"),
    "The declaration that a call names, before virtual dispatch",
    look=("#3f8f63", 2),
)
REFERS_TO = Relationship(
    "REFERS_TO",
    ("Type", "Member", "Variable", "Method", "Function", "Alias"),
    "Code names it. A function is named without a call: by its address, or as a decorator",
)
USES = Relationship(
    "USES",
    ("Type",),
    "Sums up the links from a type and its members to another type",
    True,
    look=("#c98a2b", 1),
)
RELIES_ON = Relationship(
    "RELIES_ON",
    ("Type", "Function", "Variable", "Alias"),
    "Sums up a dependency that INHERITS and USES leave out: one from or to something that is no type, or "
    "one on a template through its instance",
    True,
)
SHARES_BASE = Relationship(
    "SHARES_BASE", ("Type",), "From an instance to a base that it has from its template", True
)
DISPATCHES_TO = Relationship(
    "DISPATCHES_TO",
    ("Method",),
    "OVERRIDES turned round, so that a search can follow it along with CALLS",
    True,
)
OVERRIDE_CALLS = Relationship(
    "OVERRIDE_CALLS", ("Method", "Function"), "From a method to what only its overrides call", True
)
INCLUDES = Relationship("INCLUDES", ("File",), "A direct `#include` or import", look=("#616e7c", 2))
DECLARES = Relationship(
    "DECLARES", ("Type", "Function", "Variable", "Alias"), "From a file to what has it as its `file`", True
)


class Base(Value, frozen=True):
    uid: str
    access: Annotated[Visibility | None, "The visibility of the base"] = None


class FieldType(Value, frozen=True):
    uid: str
    indirect: Annotated[bool, "True if the type is only named inside, as `Part` is in `vector<Part>`"] = False


class Mention(Value, frozen=True):
    uid: str
    roles: Annotated[
        tuple[MentionRole, ...],
        "Where: `returns`, `parameter`, `throws`, `bound`, `annotation`, or `base` for a base's argument "
        "or the full name of an outside base",
    ] = ()


class BodyLink(Value, frozen=True):
    to: Ref
    checked: Annotated[bool, "True if the source text bears it out, and false if only Doxygen says so"]
    line: Annotated[int | None, Incidental("The first line of the body that has it")] = None
    file: Annotated[str | None, Incidental("The file of that line, if it is not the one with the body")] = (
        None
    )
    role: Annotated[
        MentionRole | Literal["type"] | None,
        "Set if a declaration names it, and no code: a role of MENTIONS, or `type` for a field's type",
    ] = None


class Use(Value, frozen=True):
    uid: str
    fields: Annotated[list[str], "The fields of that type"]
    methods: Annotated[list[str], "The methods whose signatures name it"]
    bodies: Annotated[tuple[str, ...], "The members whose bodies or initialisers call or name it"] = ()
    by: Annotated[Ground | None, "Its strongest ground: `field`, `signature` or `body`"] = None
    reason: Reason = None
    file: ReasonFile = None
    line: ReasonLine = None


class Reliance(Value, frozen=True):
    to: Ref
    by: Annotated[
        Ground, "Its strongest ground: `base`, `field` (or the type of a variable), `signature`, `body`"
    ]
    reason: Reason = None
    file: ReasonFile = None
    line: ReasonLine = None
    template: Annotated[bool | None, "True if it leads to a template, and what is named is an instance"] = (
        None
    )


class Include(Value, frozen=True):
    uid: str
    line: Annotated[int | None, Incidental("Its line in the including file")] = None
