"""From 1.13 Doxygen gives a specialisation the members and bases of its template, which it does not have."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from importer.model import Type

FIRST_PADDING_RELEASE = (1, 10)  # The first that may: 1.9.7 does not, and 1.13.2 does.


def are_padded(pairs: Iterable[tuple[Type, Type]]) -> bool:
    """Diagrams do not state their release, so let each (specialisation, template) pair vote."""
    votes = 0
    for special, template in pairs:
        if (theirs := _facts(template)) and not special.hidden_fields and not special.hidden_methods:
            votes += 1 if theirs <= _facts(special) else -1
    return votes >= 0


def without_padding(special: Type, template: Type, family: Callable[[str], object]) -> Type:
    """Drop what both have. It may be the specialisation's own too, so its lists are no longer known in full.

    `family` gives all instances of a template one value: a copied base has the specialisation's arguments.
    """
    fields = {field.name for field in template.fields}
    overloads = {method.name: method.overloads for method in template.methods}
    bases = {family(base.uid) for base in template.bases}
    # Behind the template's "and N more..." may be any member that the specialisation's box shows.
    own_fields = () if template.hidden_fields else tuple(f for f in special.fields if f.name not in fields)
    own_methods = tuple(
        replace(method, overloads=count, signatures=()) if method.name in overloads else method
        for method in (() if template.hidden_methods else special.methods)
        if (count := method.overloads - overloads.get(method.name, 0)) > 0
    )
    # A base that is a parameter of the template is copied under the name of its argument.
    own_bases = (
        ()
        if len(special.bases) <= len(bases)
        else tuple(b for b in special.bases if family(b.uid) not in bases)
    )
    listed = special.members_known and not (template.fields or template.methods)
    return replace(
        special,
        fields=own_fields,
        methods=own_methods,
        bases=own_bases,
        members_known=listed,
        members_from=special.members_from if listed else None,
        hidden_fields=special.hidden_fields if listed else None,
        hidden_methods=special.hidden_methods if listed else None,
        fields_known=special.fields_known and listed,
        bases_known=special.bases_known and not bases,
    )


def _facts(type_: Type) -> set[str]:
    names = {field.name for field in type_.fields} | {method.name for method in type_.methods}
    return names | {f"base {position}" for position in range(len(type_.bases))}
