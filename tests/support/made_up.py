"""Made-up code bases, drawn as Doxygen 1.9.4 draws UML diagrams. For tests and benchmarks of any size."""

import random
import shutil
from collections import defaultdict
from dataclasses import dataclass, field

MAX_NODES, MAX_ROWS = 50, 10
HEADER = """digraph "{}"
{{
 // LATEX_PDF_SIZE
  edge [fontname="Helvetica",fontsize="10",labelfontname="Helvetica",labelfontsize="10"];
  node [fontname="Helvetica",fontsize="10",shape=record];
"""
BASE = 'dir="back",color="midnightblue",fontsize="10",style="solid",arrowtail="onormal",fontname="Helvetica"'
FIELD = 'color="grey25",fontsize="10",style="solid",label=" {}" ,arrowhead="odiamond",fontname="Helvetica"'
WORDS = [
    "Tensor",
    "Buffer",
    "Stream",
    "Graph",
    "Node",
    "Token",
    "Parser",
    "Layer",
    "Queue",
    "Socket",
    "Cache",
    "Index",
    "Shader",
    "Mesh",
    "Codec",
    "Frame",
    "Lock",
    "Table",
    "Cursor",
    "Filter",
    "Route",
    "Event",
    "Timer",
    "Policy",
    "Schema",
    "Packet",
    "Window",
    "Kernel",
    "Module",
    "Record",
    "Session",
    "Vertex",
]


@dataclass
class Class:
    bases: list = field(default_factory=list)
    fields: dict = field(default_factory=dict)  # The class that each holds, or None.
    methods: list = field(default_factory=list)
    brief: str = " "


def refid(name):
    return "class" + name.replace("_", "__").replace("::", "_1_1")


def code_base(size, seed):
    """Return classes by name: mostly shallow trees, a few popular types, and members with a long tail."""
    rng, classes, names = random.Random(seed), {}, []

    def word(count):
        return "".join(rng.choices(WORDS, k=count))

    def earlier():
        return names[int(len(names) * rng.random() ** 3)] if rng.random() < 0.2 else rng.choice(names[-40:])

    for number in range(size):
        name = f"lib{seed}::{WORDS[number // 60 % len(WORDS)].lower()}{number // 2000}::{word(2)}{number}"
        bases = {earlier() for _ in range(rng.choices((0, 1, 2), (50, 46, 4))[0])} if names else ()
        fields = {
            f"{word(1).lower()}_{n}": earlier() if names and rng.random() < 0.12 else None
            for n in range(int(rng.expovariate(1 / 3)))
        }
        methods = [f"get{word(2)}" for _ in range(int(rng.expovariate(1 / 5)))]
        classes[name] = Class(sorted(bases), fields, methods, f"Keeps the {word(2)} of a {word(1)}.")
        names.append(name)
    return classes


def hard_shapes():
    """A base with 5,000 subclasses, a chain 500 deep, a type with 5,000 members, a ladder of 40 diamonds."""
    classes = {"hard::Hub": Class(), "hard::Link0": Class(), "hard::Rung0": Class()}
    classes |= {f"hard::Spoke{n}": Class(["hard::Hub"]) for n in range(5000)}
    classes |= {f"hard::Link{n}": Class([f"hard::Link{n - 1}"]) for n in range(1, 501)}
    classes["hard::Giant"] = Class(
        [], {f"field{n}": None for n in range(2500)}, [f"run{n}" for n in range(2500)]
    )
    for n in range(1, 41):
        classes[f"hard::Left{n}"] = classes[f"hard::Right{n}"] = Class([f"hard::Rung{n - 1}"])
        classes[f"hard::Rung{n}"] = Class([f"hard::Left{n}", f"hard::Right{n}"])
    return classes


def write_site(folder, classes, *, max_nodes=MAX_NODES, max_rows=MAX_ROWS):
    """Replace `folder` with the diagrams of `classes`. `max_rows=0` hides no member."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    site = _Site(classes, max_nodes, max_rows)
    for name, this in classes.items():
        (folder / f"{refid(name)}__coll__graph.dot").write_text(site.graph(name, collaboration=True))
        if 0 < len(this.bases) + len(site.derived[name]) < max_nodes:
            (folder / f"{refid(name)}__inherit__graph.dot").write_text(site.graph(name, collaboration=False))
    return folder


def write_sources(folder, classes, seed):
    """Write `classes` as Java, 20 to a file. Each method calls up to three of its own, held or base types."""
    rng, files = random.Random(seed), defaultdict(list)
    for number, (name, this) in enumerate(classes.items()):
        held = {field: target for field, target in this.fields.items() if target}
        receivers = {"this": name, **held} | ({"super": this.bases[0]} if this.bases else {})
        calls = [f"{to}.{method}();" for to, type_ in receivers.items() for method in classes[type_].methods]
        lines = [
            f"  {(target or 'int').replace('::', '.')} {field};" for field, target in this.fields.items()
        ]
        lines += [
            f"  public void {method}() {{ {' '.join(rng.sample(calls, min(len(calls), rng.randrange(4))))} }}"
            for method in dict.fromkeys(this.methods)
        ]
        package, _, simple = name.replace("::", ".").rpartition(".")
        base = f" extends {this.bases[0].replace('::', '.')}" if this.bases else ""
        files[package, number // 20].append("\n".join((f"class {simple}{base} {{", *lines, "}\n")))
    for (package, number), texts in files.items():
        path = folder / package.replace(".", "/") / f"Part{number}.java"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"package {package};\n" + "".join(texts))
    return folder


class _Site:
    def __init__(self, classes, max_nodes, max_rows):
        self.classes, self.max_nodes, self.max_rows = classes, max_nodes, max_rows
        self.derived, self.labels = defaultdict(list), {}
        for name, this in classes.items():
            for base in this.bases:
                self.derived[base].append(name)

    def upward(self, name, collaboration):
        this = self.classes.get(name, Class())
        held = defaultdict(list)
        for member, target in this.fields.items() if collaboration else ():
            if target in self.classes:
                held[target].append(f"+{member}")
        edges = [(base, name, BASE) for base in this.bases]
        return edges + [
            (target, name, FIELD.format("\\n".join(sorted(names)))) for target, names in held.items()
        ]

    def graph(self, root, collaboration):
        ids, edges, cut = {root: 1}, [], set()
        queue = [(root, True), *([] if collaboration else [(root, False)])]
        for name, up in queue:
            found = (
                self.upward(name, collaboration) if up else [(name, d, BASE) for d in self.derived[name][:60]]
            )
            for edge in found:
                other = edge[0 if up else 1]
                if other not in ids and len(ids) >= self.max_nodes and name != root:
                    cut.add(name)
                    continue
                if other not in ids:
                    ids[other] = len(ids) + 1
                    queue.append((other, up))
                edges.append(edge)
        lines = [
            f"  Node{n} [{self.node(name, collaboration, name == root, name in cut)}];\n"
            for name, n in ids.items()
        ]
        lines += [f"  Node{ids[tail]} -> Node{ids[head]} [{look}];\n" for tail, head, look in edges]
        return HEADER.format(root) + "".join(lines) + "}\n"

    def node(self, name, collaboration, is_root, is_cut):
        if (name, collaboration) not in self.labels:
            this = self.classes.get(name, Class())
            fields = [
                f for f, target in this.fields.items() if not (collaboration and target in self.classes)
            ]
            rows = self.rows(fields), self.rows([f"{method}()" for method in this.methods])
            self.labels[name, collaboration] = (
                f'label="{{{name}\\n|{rows[0]}|{rows[1]}}}",height=0.2,width=0.4'
            )
        border, fill = "red" if is_cut else "black", "grey75" if is_root else "white"
        look = f'color="{border}", fillcolor="{fill}", style="filled"'
        url = f',URL="${refid(name)}.html"' if name in self.classes and not is_root else ""
        brief = self.classes[name].brief if name in self.classes else " "
        return f'{self.labels[name, collaboration]},{look}{url},tooltip="{brief}"'

    def rows(self, names):
        shown = names[: self.max_rows] if 0 < self.max_rows * 3 // 2 < len(names) else names
        more = f"and {len(names) - len(shown)} more...\\l" if len(shown) < len(names) else ""
        return "".join(f"+ {name}\\l" for name in shown) + more
