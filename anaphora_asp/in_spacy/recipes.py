"""A resolver as plain data, for a pipeline to be saved or sent without the user's files."""

import json
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any

from anaphora_asp.engine.rulebook.files import CONFINEMENT, Confinement
from anaphora_asp.evidence.counts.files import read_counts
from anaphora_asp.files.text import text_of
from anaphora_asp.lexicon.user import read_lexicon
from anaphora_asp.model.errors import InputError
from anaphora_asp.resolver import Resolver
from anaphora_asp.resources import RULES

VERSION = 1

# Those of this process's pipelines, by their settings and the hash of their files.
_resolvers: dict[tuple[str, str], Resolver] = {}


@dataclass(frozen=True)
class Recipe:
    """`settings` are the arguments of `Resolver`, as JSON. `files` has the content of each of the user's files."""

    settings: str
    files: dict[str, bytes]

    @classmethod
    def read(cls, settings: str, files: dict[str, bytes] | None = None) -> Recipe:
        """With `files` standing in for those of the same names on disk."""
        given, files = json.loads(settings), files or {}
        if given["lexicon"] in files:
            given["lexicon"] = read_lexicon(given["lexicon"], text_of(files[given["lexicon"]]))
        if given["counts"] in files:
            given["counts"] = read_counts(given["counts"], files[given["counts"]])
        tables = {name for name in map(json.loads(settings).get, ("lexicon", "counts")) if name in files}
        texts = {Path(name).resolve(): text_of(data) for name, data in files.items() if name not in tables}
        with CONFINEMENT.set(Confinement(None, texts)):
            resolver = Resolver(**given)
        own = [name for name in resolver.files if name != "--priority" and not Path(name).is_relative_to(RULES)]
        recipe = cls(
            settings, {name: files[name] if name in files else Path(name).read_bytes() for name in {*own, *tables}}
        )
        _resolvers[settings, recipe.digest] = resolver
        return recipe

    @cached_property
    def digest(self) -> str:
        return sha256(b"".join(sha256(data).digest() for _, data in sorted(self.files.items()))).hexdigest()

    @property
    def resolver(self) -> Resolver:
        return resolver_for(self.settings, self.digest, self.files)

    def stored(self) -> dict[str, Any]:
        return {"version": VERSION, "files": dict(sorted(self.files.items()))}


def stored_files(stored: dict[str, Any]) -> dict[str, bytes]:
    if stored["version"] != VERSION:
        raise InputError(
            f"the saved anaphora component is not of version {VERSION}, the only one that this release reads"
        )
    return dict(stored["files"])


def resolver_for(settings: str, digest: str | None, files: dict[str, bytes] | None = None) -> Resolver:
    """That of a pipeline in this process, or else a new one. With no `digest`, the files are taken as they are."""
    if digest is None or (settings, digest) not in _resolvers:
        found = Recipe.read(settings, files).digest
        if digest not in (None, found):
            raise InputError("the files that this Doc was resolved with have changed; load the pipeline that made it")
        digest = found
    return _resolvers[settings, digest]
