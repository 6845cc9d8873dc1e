"""Imports point one way, towards `model`."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import anaphora_asp

PACKAGE = Path(anaphora_asp.__file__).parent
# Each may import only those before it.
LAYERS = """
    model resources languages installing files lexicon syntax readers evidence engine pins workers describing
    centering scopes resolver resolving evaluation explain editing experiments learning writers one_call
    in_spacy spacy_component workbench cli __main__ __init__
""".split()  # noqa: SIM905


def module_name(path):
    return ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))


IMPORTS = {module_name(path): set(imported_by(path)) for path in PACKAGE.rglob("*.py")}
OURS = {module: imports & IMPORTS.keys() for module, imports in IMPORTS.items()}


def layer(module):
    return LAYERS.index(module.split(".")[1])


def test_no_import_runs_back():
    assert sum(map(len, OURS.values())) > 500
    assert not [(module, other) for module, others in OURS.items() for other in others if layer(other) > layer(module)]


def test_no_modules_import_one_another_in_a_circle():
    # A record that is unpickled must set up the attributes that read it.
    graph = OURS | {"anaphora_asp.in_spacy.records": set()}
    assert len(list(TopologicalSorter(graph).static_order())) == len(OURS)


def importers(library):
    return {module for module, imports in IMPORTS.items() if library in {name.split(".")[0] for name in imports}}


def test_only_the_engine_imports_clingo():
    assert {module.split(".")[1] for module in importers("clingo")} == {"engine"}


def test_the_engine_reads_no_rule_with_a_regex():
    assert not {module for module in importers("re") if module.split(".")[1] in ("engine", "editing", "describing")}
