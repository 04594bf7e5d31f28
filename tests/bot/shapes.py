"""The shape of everything that is stored. `python -m tests.bot.shapes` records them all.

Each feature's shapes are in a file beside its tests, and so are each top folder's.
"""

import ast
import json
from collections import defaultdict
from importlib import import_module
from pathlib import Path

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

import bot.wiring  # noqa: F401  It imports every kind of policy.
from bot.tables.house_rules import TableOptions
from bot.tables.policy import KINDS
from sabacc import VARIANTS
from sabacc.saves import games
from sabacc.saves.format import Format

ROOT = Path(__file__).parents[2]
FILE = "stored_shapes.txt"
HEADER = "# What is stored. `python -m tests.bot.shapes` writes this file."


class _Schema(GenerateJsonSchema):
    ignored_warning_kinds = frozenset({"non-serializable-default", "skipped-choice"})

    def handle_invalid_for_json_schema(self, schema, error_info):
        """A value that reads and writes itself. `stored_things` lists those separately."""
        return {}


def fields(adapter):
    """A line for each value, with its path and type. Classes' names and defaults are not stored."""
    schema = adapter.json_schema(mode="serialization", schema_generator=_Schema)
    types = defaultdict(set)

    def walk(node, path, inside):
        if reference := node.get("$ref"):
            if reference in inside:
                types[path].add(f"the same as {inside[reference] or 'the whole'}")
            else:
                walk(schema["$defs"][reference.split("/")[-1]], path, inside | {reference: path})
            return
        for option in (*node.get("anyOf", ()), *node.get("oneOf", ())):
            walk(option, path, inside)
        if "enum" in node or "const" in node:
            types[path].update(map(json.dumps, node.get("enum", [node.get("const")])))
        elif "anyOf" not in node and "oneOf" not in node:
            types[path].add(node.get("type", "any"))
        parts = {f".{name}": part for name, part in node.get("properties", {}).items()}
        parts |= {f"[{at}]": part for at, part in enumerate(node.get("prefixItems", ()))}
        parts |= {"[]": node.get("items"), "{}": node.get("additionalProperties")}
        parts["{key}"] = node.get("propertyNames")
        for step, part in parts.items():
            if isinstance(part, dict):
                walk(part, path + step, inside)

    walk(schema, "", {})
    return [f"{path}: {' | '.join(sorted(types[path]))}" for path in sorted(types) if path]


def _formats_made_in(path):
    """Each `Format(...)` in a source file."""
    nodes = ast.walk(ast.parse(path.read_text("utf-8")))
    calls = [
        node
        for node in nodes
        if isinstance(node, ast.Call) and ast.unparse(node.func).split("[")[0] == "Format"
    ]
    if not calls or path == Path(games.__file__):  # It makes one for each variant.
        return
    name = ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    values = list(vars(import_module(name)).values())
    values += [v for owner in values if isinstance(owner, type) for v in vars(owner).values()]
    values += [v for owner in values if isinstance(owner, dict) for v in owner.values()]
    known = {value.name: value for value in values if isinstance(value, Format)}
    for call in calls:
        called = ast.literal_eval(call.args[0])
        assert called in known, f"{name}: keep the Format in a variable of the module or a class"
        yield name, known[called]


def stored_things():
    """The module, the heading and the type adapter of each."""
    for path in (*ROOT.glob("bot/**/*.py"), *ROOT.glob("sabacc/**/*.py")):
        for module, made in _formats_made_in(path):
            yield module, f"{made.name}, format {made.number}", made.adapter
    for variant in VARIANTS:
        save = games._form(variant)
        yield games.__name__, f"game of {variant}, format {save.number}", save.adapter
    # These are within other formats, whose schemas cannot see into them.
    for kind, policy in KINDS.items():
        yield policy.__module__, f"{kind} policy, in a table's format", TypeAdapter(policy)
    yield TableOptions.__module__, "table options, in house rules", TypeAdapter(TableOptions)


def _file_for(module):
    parts = module.split(".")
    depth = 1 if parts[0] == "sabacc" else 3 if parts[1] == "features" else min(2, len(parts) - 1)
    return ROOT.joinpath("tests", *parts[:depth], FILE)


def current():
    """What each file should say."""
    blocks = defaultdict(list)
    for module, heading, adapter in stored_things():
        blocks[_file_for(module)].append("\n".join([f"== {heading}", *fields(adapter)]))
    return {path: "\n\n".join([HEADER, *sorted(each)]) + "\n" for path, each in blocks.items()}


def recorded():
    return {path: path.read_text("utf-8") for path in ROOT.glob(f"tests/**/{FILE}")}


if __name__ == "__main__":
    shapes = current()
    for stale in recorded().keys() - shapes.keys():
        stale.unlink()
    for file, text in shapes.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, "utf-8", newline="\n")
