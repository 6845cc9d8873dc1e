"""A document with its marks as marked text or as a rule example. This is done in the process that reads documents."""

import json
from collections.abc import Mapping, Sequence

from anaphora_asp.experiments.variants import Variant
from anaphora_asp.model.described import Described
from anaphora_asp.model.document import Document, Span
from anaphora_asp.model.tree import Node
from anaphora_asp.readers.building import BRACKETS
from anaphora_asp.readers.corpus import Source
from anaphora_asp.resources import DEFAULT_SCOPE
from anaphora_asp.syntax.picking import selector_of
from anaphora_asp.writers.conll import plain_conllu
from anaphora_asp.writers.marked import marked_text
lazy from anaphora_asp.readers.plain_text import parse_text

ESCAPES = str.maketrans({BRACKETS[name]: name for name in ("-LRB-", "-RRB-")})


def as_marked_text(source: Source, entities: Mapping[Span, str]) -> str:
    return marked_text(source.load(), entities)


def as_example(source: Source, name: str, variant: Variant, links: Mapping[int, int | None]) -> str:
    """One table of an examples file. `links` are between heads."""
    document = source.load()
    text = Described(document, [])
    expected = {
        selector_of(text, one): "none" if other is None else selector_of(text, other) for one, other in links.items()
    }
    lists = {
        "algorithms": [variant.algorithm],
        "without": variant.without,
        "set": ["=".join(each) for each in variant.parameters.items()],
    }
    fields = {
        "name": _quoted(name),
        **{key: _listed(values) for key, values in lists.items() if values},
        **({} if variant.scope == DEFAULT_SCOPE else {"scope": _quoted(variant.scope)}),
        **({"language": _quoted(variant.language)} if document.is_universal and not document.language_folder else {}),
        **_content(document, variant.language),
        "links": "{ " + ", ".join(" = ".join(map(_quoted, pair)) for pair in expected.items()) + " }",
    }
    return "[[example]]\n" + "".join(f"{key} = {value}\n" for key, value in fields.items())


def _content(document: Document, language: str) -> dict[str, str]:
    """Plain text stays so, if it is split into the same words and sentences when it is read on its own."""
    if document.original is not None:
        again = parse_text(document.original, language=language)
        if (again.words, again.sentence_spans) == (document.words, document.sentence_spans):
            return {"text": _block(document.original)}
    if document.is_universal:
        return {"conllu": _block(plain_conllu(document))}
    return {"trees": _block("".join(f"{_bracketed(each.tree)}\n" for each in document.sentences))}


def _bracketed(node: Node) -> str:
    label = "-".join(filter(None, (node.label.translate(ESCAPES), *node.functions, node.index)))
    gap = [f"(NP-SBJ (-NONE- *-{node.gap}))"] if node.gap else []
    inner = "_".join(node.word.translate(ESCAPES).split()) or " ".join([*gap, *map(_bracketed, node.children)])
    return f"({label} {inner})"


def _quoted(text: str) -> str:
    """TOML's strings are JSON's, but that it wants DEL escaped too."""
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")


def _listed(texts: Sequence[str]) -> str:
    return f"[{', '.join(map(_quoted, texts))}]"


def _block(text: str) -> str:
    return '"""\n' + "\n".join(_quoted(line)[1:-1] for line in text.split("\n")) + '"""'
