"""The nodes of the graph. This and `relationships.py` are its one declaration.

Writes, read-back, removal, constraints, Browser's style and `docs/schema.md` all follow from it. A class's
name is its label. A field that has its default is unknown, and is absent from the node. Tuples are sorted,
so that equal facts compare equal.
"""

from typing import Annotated, ClassVar, Literal

from importer.model.marks import Incidental, Ref, Value
from importer.model.relationships import (
    ALIAS_OF,
    CALLS,
    DECLARES,
    DISPATCHES_TO,
    HAS_FIELD,
    HAS_METHOD,
    INCLUDES,
    INHERITS,
    INSTANCE_OF,
    MENTIONS,
    NESTED_IN,
    OF_TYPE,
    OVERRIDE_CALLS,
    OVERRIDES,
    REFERS_TO,
    RELIES_ON,
    SHARES_BASE,
    SPECIALIZES,
    USES,
    Base,
    BodyLink,
    FieldType,
    Include,
    Mention,
    Reliance,
    Use,
    Visibility,
)

Role = Literal["declared", "instance", "external", "parameter"]
MemberSource = Literal["xml", "page", "diagram"]

Uid = Annotated[str, "Unique in the docset, and made from the name, so it stays the same from load to load"]
QualifiedName = Annotated[str, "Qualified, with the language's separator"]
SimpleName = Annotated[str, "The name without its scope: `List` for `core::List< int >`"]
Namespace = Annotated[str, "Its whole scope, which may be a type. It is empty at global scope"]
Reach = Annotated[Visibility | None, "`public`, `protected`, `package` or `private`"]
Local = Annotated[bool | None, "True if only its own file can name it, as in an anonymous namespace"]
# Besides a body, code may be an initialiser or a property's. A type or file has whatever is in no other node.
Calls = Annotated[tuple[BodyLink, ...], CALLS]
RefersTo = Annotated[tuple[BodyLink, ...], REFERS_TO]
Unresolved = Annotated[
    int | None, Incidental("How many calls in its code may be to this code base, but could not be resolved")
]
OutsideNames = Annotated[
    tuple[str, ...], Incidental("The outside functions and values that its code names: `os.system`, `strcpy`")
]
OutsideLines = Annotated[
    tuple[int, ...], Incidental("The first line of each of those, or 0 if it lies in another file")
]
Written = Annotated[str | None, "As written in the source"]
HomeNamespace = Annotated[
    str | None, Incidental("Its namespace, past any types around it. Macros and undeclared types have none")
]
NamespaceCycle = Annotated[
    str | None,
    Incidental(
        "Set if a link from it is in a cycle of namespaces. It names the group by its first namespace"
    ),
]
WithoutBodies = Annotated[str | None, Incidental("The same, if bodies do not count")]
WithoutSignatures = Annotated[str | None, Incidental("The same, if only bases and fields count")]


class Node(Value, frozen=True, kw_only=True, omit_defaults=True):
    colour: ClassVar[str]  # In Neo4j Browser.
    always_stored: ClassVar[dict[str, object]] = {}  # Properties whose default is a fact too.

    brief: Annotated[str | None, "Its brief description"] = None
    url: Annotated[
        str | None, Incidental("Its page, relative to the docset's `pages`, or absolute from a tag file")
    ] = None


class Declared(Node, frozen=True, kw_only=True):
    file: Annotated[str | None, "The `path` of the file that declares it"] = None
    line: Annotated[int | None, Incidental("The line of its declaration")] = None
    deprecated: Annotated[bool | None, "True if it is marked as deprecated"] = None


class Member(Declared, frozen=True):
    """One node per type and name, for each field, property and enum value."""

    colour = "#f6c177"

    name: Annotated[str, "Without its type's name"]
    visibility: Reach = None
    type: Written = None
    static: Annotated[bool | None, "True if it belongs to the type, and not to each object"] = None
    of_type: Annotated[tuple[FieldType, ...], OF_TYPE] = ()
    readonly: Annotated[
        bool | None,
        "True if it is constant, or a property that outside code cannot set. Only in Java, C# and Python",
    ] = None
    calls: Calls = ()
    refers_to: RefersTo = ()
    unresolved_calls: Unresolved = None
    outside_names: OutsideNames = ()
    outside_lines: OutsideLines = ()
    virtual: Annotated[bool | None, "True if it is a C# property or event that a subclass can override"] = (
        None
    )
    pure: Annotated[bool | None, "True if it is an abstract property or event. Only in C# and Python"] = None


class Callable(Declared, frozen=True):
    always_stored = {"overloads": 1}

    name: Annotated[str, "Without parentheses: `area`, `~Shape`, `operator()`. A function's is qualified"]
    visibility: Annotated[Visibility | None, "The widest among its overloads"] = None
    static: Annotated[bool | None, "True if any overload is static"] = None
    virtual: Annotated[bool | None, "True if any overload is virtual"] = None
    pure: Annotated[bool | None, "True if any overload is pure virtual or abstract"] = None
    overloads: Annotated[int, "The largest number that one source shows"] = 1
    signatures: Annotated[
        tuple[str, ...], "Each starts with its visibility, if it has one: `public double area() const`"
    ] = ()
    mentions: Annotated[tuple[Mention, ...], MENTIONS] = ()
    signal: Annotated[bool | None, "True for a Qt signal"] = None
    body_file: Annotated[str | None, Incidental("The `path` of the file with its longest body")] = None
    body_line: Annotated[int | None, Incidental("The first line of that body")] = None
    body_lines: Annotated[int | None, Incidental("How many lines that body has")] = None
    calls: Calls = ()
    refers_to: RefersTo = ()
    unresolved_calls: Unresolved = None
    outside_names: OutsideNames = ()
    outside_lines: OutsideLines = ()


class Method(Callable, frozen=True, kw_only=True):
    """One node per type and name, for all overloads."""

    colour = "#9fd8b5"

    overrides: Annotated[tuple[Ref, ...], OVERRIDES] = ()
    marked_override: Annotated[bool | None, "True if each overload has Java's `@Override`"] = None
    dispatches_to: Annotated[tuple[Ref, ...], DISPATCHES_TO] = ()
    override_calls: Annotated[tuple[Ref, ...], OVERRIDE_CALLS] = ()


class Function(Callable, frozen=True, kw_only=True):
    """One node per scope and name, for all overloads, and per file too where it is local to one."""

    colour = "#5fb98a"

    uid: Uid
    simple_name: SimpleName
    namespace: Namespace
    kind: Annotated[Literal["function", "macro"], "`function`, or `macro` for one with parameters"]
    local: Local = None
    home_namespace: HomeNamespace = None
    namespace_cycle: NamespaceCycle = None
    namespace_cycle_without_bodies: WithoutBodies = None
    namespace_cycle_without_signatures: WithoutSignatures = None
    relies_on: Annotated[tuple[Reliance, ...], RELIES_ON] = ()


class Variable(Declared, frozen=True, kw_only=True):
    """A variable, a constant or a macro without parameters, outside any type."""

    colour = "#e8a04c"

    uid: Uid
    name: QualifiedName
    simple_name: SimpleName
    namespace: Namespace
    kind: Annotated[Literal["variable", "constant", "macro"], "`variable`, `constant` or `macro`"]
    type: Written = None
    local: Local = None
    of_type: Annotated[tuple[FieldType, ...], OF_TYPE] = ()
    calls: Calls = ()
    refers_to: RefersTo = ()
    unresolved_calls: Unresolved = None
    outside_names: OutsideNames = ()
    outside_lines: OutsideLines = ()
    home_namespace: HomeNamespace = None
    namespace_cycle: NamespaceCycle = None
    namespace_cycle_without_bodies: WithoutBodies = None
    namespace_cycle_without_signatures: WithoutSignatures = None
    relies_on: Annotated[tuple[Reliance, ...], RELIES_ON] = ()


class Alias(Declared, frozen=True, kw_only=True):
    """A `typedef` or `using`, inside a type or outside."""

    colour = "#c3aed6"

    uid: Uid
    name: QualifiedName
    simple_name: SimpleName
    namespace: Namespace
    type: Annotated[str | None, "What it stands for, as written in the source"] = None
    visibility: Reach = None
    local: Local = None
    alias_of: Annotated[tuple[FieldType, ...], ALIAS_OF] = ()
    refers_to: RefersTo = ()
    home_namespace: HomeNamespace = None
    namespace_cycle: NamespaceCycle = None
    namespace_cycle_without_bodies: WithoutBodies = None
    namespace_cycle_without_signatures: WithoutSignatures = None
    relies_on: Annotated[tuple[Reliance, ...], RELIES_ON] = ()


class File(Node, frozen=True, kw_only=True):
    """A source file, or a header or module that is only included."""

    colour = "#d9dee3"

    uid: Uid
    path: Annotated[str, "With `/`, and with nothing of the machine that ran Doxygen"]
    name: Annotated[str, "The last part of the path"]
    folder: Annotated[str, "The rest of the path. It is empty for a file at the top"]
    role: Annotated[Literal["declared", "external"], "`declared`, or `external` if it is only included"]
    language: Annotated[str | None, "As Doxygen names it: `C++`, `Java`, `C#`, `Python`"] = None
    conditional: Annotated[
        tuple[str, ...], "The names that Python defines only if an `if` or `except` runs"
    ] = ()
    usings: Annotated[
        tuple[str, ...],
        "What `using` and inline namespaces add to a scope: `lib::Box = impl::Box`, `lib::* = inline v2`",
    ] = ()
    includes_known: Annotated[bool, "True if a source lists all that it includes"] = False
    includes: Annotated[tuple[Include, ...], INCLUDES] = ()
    declares: Annotated[tuple[Ref, ...], DECLARES] = ()
    calls: Calls = ()
    refers_to: RefersTo = ()
    unresolved_calls: Unresolved = None
    outside_names: OutsideNames = ()
    outside_lines: OutsideLines = ()
    pulls_in: Annotated[int | None, Incidental("How many files it includes, directly or not")] = None
    included_by: Annotated[int | None, Incidental("How many files include it, directly or not")] = None
    include_cycle: Annotated[
        str | None, Incidental("Shared by files that all include each other. It is the first `path` of them")
    ] = None
    folder_cycle: Annotated[
        str | None,
        Incidental("Shared by the files of folders that all include each other. It is the first such folder"),
    ] = None
    relies_on: Annotated[tuple[Reliance, ...], RELIES_ON] = ()


class Type(Declared, frozen=True):
    """A class, struct, union, interface or enum, merged from every file that shows it.

    Two types can share a name: C#'s `Repo` and `Repo<T>`, or two `Node`s with hidden scopes and short ids.
    Their uids differ.
    """

    colour = "#2b6cb0"
    always_stored = {"members_known": False}

    uid: Uid
    name: Annotated[
        str,
        "Qualified, with the language's separator. A template has no parameters in it; an instance or "
        "specialisation has its arguments",
    ]
    simple_name: SimpleName
    namespace: Namespace
    role: Annotated[
        Role,
        "`declared`: documented here. `instance`: a template with arguments. `external`: unknown, excluded "
        "or from a tag file. `parameter`: private to the template that is its namespace",
    ]
    kind: Annotated[str | None, "`class`, `struct`, `union`, `interface`, `enum` and so on"] = None
    refid: Annotated[str | None, Incidental("Doxygen's id, on declared types")] = None
    aliases: Annotated[tuple[str, ...], "Typedefs through which it is named as a base"] = ()
    template_parameters: Annotated[tuple[str, ...], "Their names"] = ()
    members_known: Annotated[bool, "False if no source lists its members"] = False
    members_from: Annotated[
        MemberSource | None, "The most trusted source that lists them: `xml`, `page` or `diagram`"
    ] = None
    hidden_fields: Annotated[int | None, 'How many fields "and N more..." still hides'] = None
    hidden_methods: Annotated[int | None, 'How many lines of methods "and N more..." still hides'] = None
    fields_known: Annotated[bool, "True if a source lists all of its fields"] = False
    bases_known: Annotated[bool, "True if a source lists all of its direct bases"] = False
    visibility: Reach = None
    abstract: Annotated[bool | None, "True if no object of exactly this type can be made"] = None
    final: Annotated[bool | None, "True if nothing may derive from it"] = None
    static: Annotated[bool | None, "True for a static class, or a nested one that needs no outer object"] = (
        None
    )
    scoped: Annotated[bool | None, "False for an enum whose values are named without it, as in C"] = None
    template: Annotated[tuple[str, ...], "Its template parameters as declared, in order: `int N = 2`"] = ()
    local: Local = None
    mentions: Annotated[tuple[Mention, ...], MENTIONS] = ()
    bases: Annotated[tuple[Base, ...], INHERITS] = ()
    fields: Annotated[tuple[Member, ...], HAS_FIELD] = ()
    methods: Annotated[tuple[Method, ...], HAS_METHOD] = ()
    instance_of: Annotated[str | None, INSTANCE_OF] = None
    specializes: Annotated[str | None, SPECIALIZES] = None
    nested_in: Annotated[str | None, NESTED_IN] = None
    uses: Annotated[tuple[Use, ...], USES] = ()
    calls: Calls = ()
    refers_to: RefersTo = ()
    unresolved_calls: Unresolved = None
    outside_names: OutsideNames = ()
    outside_lines: OutsideLines = ()
    shared_bases: Annotated[tuple[Base, ...], SHARES_BASE] = ()
    members_complete: Annotated[bool | None, Incidental("True if all of its members are listed")] = None
    member_prefix: Annotated[
        str | None,
        Incidental("If it has members: with the `name` of one it makes a full name, as `geo::Circle::` does"),
    ] = None
    depth: Annotated[
        int | None, Incidental("The length of its longest chain of bases. Absent if that runs into a cycle")
    ] = None
    cycle: Annotated[
        str | None,
        Incidental("Shared by types that all depend on each other. It is their first declared `uid`"),
    ] = None
    cycle_without_bodies: WithoutBodies = None
    cycle_without_signatures: WithoutSignatures = None
    home_namespace: HomeNamespace = None
    namespace_cycle: NamespaceCycle = None
    namespace_cycle_without_bodies: WithoutBodies = None
    namespace_cycle_without_signatures: WithoutSignatures = None
    relies_on: Annotated[tuple[Reliance, ...], RELIES_ON] = ()
