"""Examples with expected links, kept beside a rule file as NAME.examples.toml."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from anaphora_asp.files.toml import TABLES, Table, read_toml
from anaphora_asp.model.chains import place
from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import InputError
from anaphora_asp.model.results import brief
from anaphora_asp.readers.brackets import parse_trees
from anaphora_asp.resolver import Resolver
from anaphora_asp.resources import SCOPES
from anaphora_asp.syntax.picking import one_mention, one_of
lazy from anaphora_asp.readers.plain_text import parse_text

SUFFIX = ".examples.toml"
VERSION = 1
KEYS = {"name": str, "trees": str, "text": str, "links": dict}
KEYS |= {"algorithms": list, "without": list, "set": list, "scope": str}


@dataclass(frozen=True)
class Example:
    name: str
    file: str
    line: int
    document: Document
    links: dict[str, str]
    algorithms: list[str]
    without: list[str]
    settings: list[str]
    scope: str | None

    def failures(self, resolver: Resolver, document: Document) -> list[str]:
        text = resolver.describe(document)
        links = {link.pronoun.head: link.antecedent for link in resolver.resolve(text).links}
        text = resolver.first_pass.describe(document) if resolver.first_pass else text  # which has more phrases
        asked = [card for card in text.cards if card.resolvable or card.head in links]
        what = "phrase to resolve" if resolver.first_pass else "third-person pronoun"
        failures = []
        for pronoun, expected in self.links.items():
            try:
                found = links.get(one_of(asked, what, text, pronoun).head)
                words = [] if expected.lower() == "none" else expected.split(" + ")
                wanted = sorted(place(text.mention(one_mention(text, each).id)) for each in words)
            except InputError as error:
                raise InputError(error.cause, self.file, self.line) from None
            if [*map(place, (found.parts or [found]) if found else [])] != wanted:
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
    top = read_toml(path, VERSION).checked({"version": int, "example": TABLES}, "a file of examples")
    examples = [_example(table.checked(KEYS, "an example")) for table in top.tables("example")]
    if not examples:
        raise top.error(None, "should hold one or more [[example]] tables")
    return examples


def _example(table: Table) -> Example:
    given = [key for key in ("trees", "text") if table.get(key)]
    if len(given) != 1 or not table.get("links"):
        raise table.error(None, "an example needs trees or else text, and the links to expect")
    line = table.line()
    name = table.get("name", f"the example on line {line}")
    try:
        document = parse_trees(table.get("trees"), name) if "trees" in given else parse_text(table.get("text"), name)
    except InputError as error:
        where = f"line {error.line} of " if error.line else ""
        raise table.error(given[0], f"{where}this example's {given[0]}: {error.cause}") from None
    links = {pronoun: str(mention) for pronoun, mention in table.get("links").items()}
    scope = table.choice("scope", SCOPES) if table.get("scope") is not None else None
    algorithms, without, settings = map(table.words, ("algorithms", "without", "set"))
    return Example(name, table.file, line, document, links, algorithms, without, settings, scope)
