"""Twenty rules that fit any docset with six namespaces, to time `importer check` with."""

import json

NAMESPACES = """
MATCH (t:Type {docset: $docset, role: 'declared'}) WHERE t.home_namespace <> ''
RETURN t.home_namespace AS name, count(*) AS types ORDER BY types DESC, name LIMIT 6
"""


def twenty_rules(names, has_lists):
    """Diagrams alone show no files, members or deprecations. Other rules then stand in for those."""
    first, second, *_ = names
    of_lists = [
        {"kind": "no-cycles", "of": "files"},
        {"kind": "no-deprecated"},
        {"kind": "max-fields", "max": 20},
        {"kind": "max-methods", "max": 40},
        {"kind": "no-public-fields", "allow-static": True, "allow-structs": True},
    ]
    others = [{"kind": "forbidden", "from": name, "to": "::"} for name in names[1:]]
    return [
        {"kind": "layers", "layers": names},
        {"kind": "layers", "layers": names[::-1], "signatures": False},
        {"kind": "independent", "scopes": names},
        *({"kind": "forbidden", "from": first, "to": name} for name in names[1:]),
        {"kind": "forbidden", "from": second, "to": first, "indirect": True},
        {"kind": "forbidden", "from": "::", "to": ["boost", "std::thread"], "allow-absent": True},
        {"kind": "protected", "scopes": second, "used-by": first},
        {"kind": "no-cycles"},
        {"kind": "no-cycles", "of": "types"},
        {"kind": "max-depth", "max": 5},
        {"kind": "cypher", "report": "diamonds"},
        *(of_lists if has_lists else others),
    ]


def rules_file(graph, docset):
    has_lists = bool({"xml", "pages"} & {*graph.docset(docset).sources})
    rules = twenty_rules([row["name"] for row in graph.query(NAMESPACES, {"docset": docset})], has_lists)
    return "".join(
        f'[[rules]]\nname = "{number}"\n' + "".join(f"{k} = {json.dumps(v)}\n" for k, v in rule.items())
        for number, rule in enumerate(rules, 1)
    )
