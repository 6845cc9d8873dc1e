"""Examples with expected links, kept beside a rule file as NAME.examples.toml."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import InputError, suggestion
from anaphora_asp.model.results import brief
from anaphora_asp.readers.brackets import parse_trees
from anaphora_asp.readers.text import read_text
from anaphora_asp.resolver import Resolver
from anaphora_asp.syntax.picking import one_mention, one_pronoun

SUFFIX = ".examples.toml"
VERSION = 1
KEYS = {"name": str, "trees": str, "links": dict, "algorithms": list, "without": list}
KINDS = {str: "text in quotes", dict: 'a table such as { "she@1" = "Ida@0" }', list: "a list in square brackets"}


@dataclass(frozen=True)
class Example:
    name: str
    file: str
    line: int
    document: Document
    links: dict[str, str]
    algorithms: list[str]
    without: list[str]

    def failures(self, resolver: Resolver, document: Document) -> list[str]:
        text = resolver.describe(document)
        links = {link.pronoun.head: link.antecedent for link in resolver.resolve(text).links}
        failures = []
        for pronoun, expected in self.links.items():
            try:
                found = links[one_pronoun(text, pronoun).head]
                wanted = None if expected.lower() == "none" else text.mention(one_mention(text, expected).id)
            except InputError as error:
                raise InputError(error.cause, self.file, self.line) from None
            if found != wanted:
                got = f"'{brief(found)}' in sentence {text.sentence_at(found.head)}" if found else "none"
                failures.append(f"{pronoun} should be {expected}, but is {got}")
        return failures


def examples_under(path: Path) -> Iterator[tuple[Path, Example]]:
    """Each example with its rule file, for a rule file, an examples file, or a folder of them."""
    if path.is_dir():
        files = sorted(path.rglob(f"*{SUFFIX}"))
    else:
        files = [path if path.name.endswith(SUFFIX) else path.with_name(path.stem + SUFFIX)]
    if not files or not files[0].exists():
        raise InputError(
            f"has no examples; keep them in {files[0] if files else f'NAME{SUFFIX} beside NAME.lp'}", str(path)
        )
    for file in files:
        for example in read_examples(file):
            yield file.with_name(file.name.removesuffix(SUFFIX) + ".lp"), example


def read_examples(path: Path) -> list[Example]:
    file, text = str(path), read_text(path)
    try:
        content = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        line = re.search(r"at line (\d+)", str(error))
        raise InputError(f"is not TOML: {error}", file, int(line[1]) if line else None) from None
    if content.pop("version", VERSION) != VERSION:
        raise InputError(f"is not of version {VERSION}, the only one that this release reads", file)
    tables = content.pop("example", None)
    if content or not isinstance(tables, list) or not tables or not all(isinstance(each, dict) for each in tables):
        raise InputError("should hold one or more [[example]] tables, and nothing else but a version", file, 1)
    lines = [number for number, line in enumerate(text.split("\n"), 1) if re.match(r"\s*\[\[\s*example\s*\]\]", line)]
    return [_example(table, file, lines[at] if at < len(lines) else 1) for at, table in enumerate(tables)]


def _example(table: dict[str, Any], file: str, line: int) -> Example:
    for key, value in table.items():
        if key not in KEYS:
            raise InputError(f"an example has no key {key}; {suggestion(key, KEYS)}", file, line)
        if not isinstance(value, KEYS[key]):
            raise InputError(f"{key} should be {KINDS[KEYS[key]]}", file, line)
    if not table.get("trees") or not table.get("links"):
        raise InputError("an example needs trees, and the links to expect", file, line)
    name = table.get("name", f"the example on line {line}")
    try:
        document = parse_trees(table["trees"], name)
    except InputError as error:
        raise InputError(f"line {error.line} of this example's trees: {error.cause}", file, line) from None
    links = {pronoun: str(mention) for pronoun, mention in table["links"].items()}
    algorithms, without = (list(map(str, table.get(key, []))) for key in ("algorithms", "without"))
    return Example(name, file, line, document, links, algorithms, without)
