"""Hashes of all that a result depends on."""

import json
from dataclasses import replace
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from anaphora_asp.evaluation.first_passes import pass_digest
from anaphora_asp.model.document import Document
from anaphora_asp.readers.outputs import digest, of_file
from anaphora_asp.resolver import Resolver
from anaphora_asp.resources import GRAMMAR, RULES


@cache
def of_software() -> dict[str, str]:
    """`code` covers the source, built-in rules, lexicon and counts too, which a development install lets one edit."""
    folders = Path(__file__).parent.parent, RULES, GRAMMAR
    files = {path for folder in folders for path in folder.rglob("*") if path.is_file()}
    kept = (path for path in files if "__pycache__" not in path.parts and "examples" not in path.parts[-3:])
    code = digest(*sorted(map(of_file, kept)))
    return {name: version(name) for name in ("anaphora-asp", "clingo", "scipy")} | {"code": code}


def of_resolver(resolver: Resolver) -> str:
    return digest(resolver.scope, *map(pass_digest, resolver.passes)) if resolver.first_pass else pass_digest(resolver)


def of_document(document: Document) -> str:
    """Of what was read, so a change to any file or parser behind it shows."""
    return digest(json.dumps(replace(document, file=None, language_folder=""), default=_contents))


def _contents(value: Any) -> list[object]:
    """Every field of a dataclass, whatever its `repr` leaves out."""
    if isinstance(value, set):
        return sorted(value)
    held = [getattr(value, name) for name in value.__dataclass_fields__]
    return [list(each.items()) if isinstance(each, dict) else each for each in held]
