"""How Neo4j Browser draws our nodes and relationships."""

import json

_INK, _WHITE = "#1f2933", "#ffffff"


def _node(caption: str, diameter: int, fill: str, border: str, text: str) -> dict[str, str]:
    return {
        "caption": caption,
        "diameter": f"{diameter}px",
        "color": fill,
        "border-color": border,
        "border-width": "2px",
        "text-color-internal": text,
    }


def _relationship(colour: str, width: int) -> dict[str, str]:
    return {"caption": "<type>", "color": colour, "shaft-width": f"{width}px"}


_STYLE = {
    "node.Type": _node("{simple_name}", 80, "#2b6cb0", "#1e4e80", _WHITE) | {"font-size": "12px"},
    "node.Member": _node("{name}", 50, "#f6c177", "#c98a2b", _INK),
    "node.Method": _node("{name}", 50, "#9fd8b5", "#4c9f70", _INK),
    "node.Docset": _node("{name}", 80, "#cbd2d9", "#7b8794", _INK),
    "relationship.INHERITS": _relationship("#2b6cb0", 3),
    "relationship.INSTANCE_OF": _relationship("#8a63b8", 2),
    "relationship.SPECIALIZES": _relationship("#8a63b8", 1),
    "relationship.USES": _relationship("#c98a2b", 1),
}

# Browser captions a node with its `name`, which is qualified and too long for the circle, unless a style
# says otherwise. It runs this command after each login. JSON, because it splits the setting at semicolons.
SERVER_SETTINGS = {"browser.post_connect_cmd": f"style {json.dumps(_STYLE)}; clear"}


def grass() -> str:
    """Return the style as a `.grass` file."""
    lines = []
    for selector, rules in _STYLE.items():
        lines.append(f"{selector} {{")
        lines += [f"  {key}: {repr(value) if key == 'caption' else value};" for key, value in rules.items()]
        lines.append("}")
    return "\n".join(lines) + "\n"
