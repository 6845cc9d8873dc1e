"""Examples with expected links, kept beside a rule file as NAME.examples.toml."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from anaphora_asp.files.toml import TABLES, Table, read_toml
from anaphora_asp.languages import ENGLISH, MAIN_FILE, Language, language_of
from anaphora_asp.model.chains import place
from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import InputError, RuleError
from anaphora_asp.model.results import brief
from anaphora_asp.readers import conll_u
from anaphora_asp.readers.brackets import parse_trees
from anaphora_asp.readers.conll2012 import Part
from anaphora_asp.readers.spacy_parsing import default_model
from anaphora_asp.resolver import Resolver
from anaphora_asp.resources import RULES, SCOPES
from anaphora_asp.syntax.picking import one_mention, one_of
lazy from anaphora_asp.readers.plain_text import parse_text

SUFFIX = ".examples.toml"
VERSION = 1
KEYS = {"name": str, "trees": str, "text": str, "conllu": str, "language": str, "links": dict}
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
    language: Language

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


def examples_under(path: Path, language: Language = ENGLISH) -> Iterator[tuple[Path, Example]]:
    """Each example with its rule file, for a rule file, an examples file, or a folder of them.

    One that names no language has that of the folder that it lies in, or else `language`.
    """
    if path.is_dir():
        files = sorted(path.rglob(f"*{SUFFIX}"))
    else:
        files = [path if path.name.endswith(SUFFIX) else path.with_name(path.stem + SUFFIX)]
    if not files or not files[0].exists():
        raise InputError(
            f"has no examples; keep them in {files[0] if files else f'NAME{SUFFIX} beside NAME.lp'}", str(path)
        )
    for file in files:
        for example in read_examples(file, _language_around(file) or language):
            yield file.with_name(file.name.removesuffix(SUFFIX) + ".lp"), example


def _language_around(file: Path) -> Language | None:
    """The built-in rules' own are English."""
    near = islice((file.parent, *file.absolute().parents[1:]), 2)
    folder = next((each for each in near if (each / MAIN_FILE).is_file()), None)
    return language_of(folder) if folder else ENGLISH if file.resolve().is_relative_to(RULES) else None


def read_examples(path: Path, language: Language = ENGLISH) -> list[Example]:
    top = read_toml(path, VERSION).checked({"version": int, "example": TABLES}, "a file of examples")
    examples = [_example(table.checked(KEYS, "an example"), language) for table in top.tables("example")]
    if not examples:
        raise top.error(None, "should hold one or more [[example]] tables")
    return examples


def _example(table: Table, language: Language) -> Example:
    given = [key for key in ("trees", "conllu", "text") if table.get(key)]
    if len(given) != 1 or not table.get("links"):
        raise table.error(None, "an example needs one of trees, conllu and text, and the links to expect")
    line = table.line()
    name = table.get("name", f"the example on line {line}")
    try:
        language = language_of(table.get("language", language), Path(table.file).parent)
    except RuleError as error:
        raise table.error("language", error.cause) from None
    try:
        document = _document(given[0], table.get(given[0]), name, language)
    except InputError as error:
        where = f"line {error.line} of " if error.line else ""
        raise table.error(given[0], f"{where}this example's {given[0]}: {error.cause}") from None
    links = {pronoun: str(mention) for pronoun, mention in table.get("links").items()}
    scope = table.choice("scope", SCOPES) if table.get("scope") is not None else None
    algorithms, without, settings = map(table.words, ("algorithms", "without", "set"))
    return Example(name, table.file, line, document, links, algorithms, without, settings, scope, language)


def _document(key: str, written: str, name: str, language: Language) -> Document:
    if key == "text":
        return parse_text(written, name, language=language)
    if key == "conllu":
        return conll_u.parse_document(name, Part(1, written), None, default_model(language), language)
    if not language.is_english:
        raise InputError(f"these are read only as English; for the language {language.name}, give conllu or text")
    return parse_trees(written, name)
