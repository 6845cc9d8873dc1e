"""`nlp.add_pipe("anaphora")`.

A `Doc` keeps only plain data, by character offsets, so it can be saved or sent to another process.
Explanations cost more than links, and are worked out when one is first asked for.
"""

import json
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from typing import Any
from weakref import WeakKeyDictionary

from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.tokens import Doc, Span, Token
from spacy.util import minibatch

from anaphora_asp.engine.rulebook import DEFAULT_ALGORITHM
from anaphora_asp.explain.explainer import Explainer
from anaphora_asp.model.chains import chains
from anaphora_asp.model.described import Described
from anaphora_asp.model.errors import AnaphoraError
from anaphora_asp.model.explanations import Explanation
from anaphora_asp.model.results import Mention, Resolution
from anaphora_asp.readers.plain_text import from_spacy
from anaphora_asp.resolver import Resolver
from anaphora_asp.writers.rewriting import rewritten

KEY = "anaphora"

_resolvers: dict[str, Resolver] = {}
_explainer = lru_cache(maxsize=8)(Explainer)
_explained: WeakKeyDictionary[Doc, dict[int | None, Explanation]] = WeakKeyDictionary()


class Anaphora(Pipe):
    """`settings` are the arguments of `Resolver`."""

    def __init__(self, name: str, settings: dict[str, Any]) -> None:
        self.name = name
        self._settings = json.dumps(settings, sort_keys=True)
        _resolvers[self._settings] = Resolver(**settings)

    def __call__(self, doc: Doc) -> Doc:
        resolver = _resolver(self._settings)
        text = resolver.describe(from_spacy(doc))
        return self._annotated(doc, text, resolver.resolve(text))

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 128) -> Iterator[Doc]:
        """Short texts are resolved several times as fast together."""
        resolver = _resolver(self._settings)
        for docs in minibatch(stream, batch_size):  # type: ignore[no-untyped-call]
            try:
                texts = [resolver.describe(from_spacy(doc)) for doc in docs]
                resolutions = list(resolver.resolve_all(texts))
            except AnaphoraError:  # one at a time, so that spaCy's error handler is told which
                yield from super().pipe(docs)
            else:
                yield from map(self._annotated, docs, texts, resolutions, strict=False)

    def _annotated(self, doc: Doc, text: Described, resolution: Resolution) -> Doc:
        doc.user_data[KEY] = {
            "settings": self._settings,
            "links": {
                str(link.pronoun.start_char): {"antecedent": _place(link.antecedent), "referent": _place(link.referent)}
                for link in resolution.links
            },
            "chains": [[_place(text.mention(card.id)) for card in chain] for chain in chains(text, resolution)],
            "text": rewritten(text, resolution),
        }
        _explained.pop(doc, None)
        return doc


@Language.factory(
    "anaphora",
    default_config={
        "algorithm": DEFAULT_ALGORITHM,
        "rules": [],
        "without": [],
        "parameters": {},
        "priorities": {},
        "lexicon": None,
        "counts": None,
    },
    requires=["token.tag", "token.dep"],
    assigns=["doc._.chains", "token._.antecedent", "token._.referent"],
)
def make_component(
    nlp: Language,
    name: str,
    algorithm: str,
    rules: list[str],
    without: list[str],
    parameters: dict[str, int | str],
    priorities: dict[str, int],
    lexicon: str | None,
    counts: str | None,
) -> Anaphora:
    _add_extensions()
    changes = {"rules": rules, "without": without, "parameters": parameters, "priorities": priorities}
    return Anaphora(name, {"algorithm": algorithm, "lexicon": lexicon, "counts": counts, **changes})


def _resolver(settings: str) -> Resolver:
    if settings not in _resolvers:
        _resolvers[settings] = Resolver(**json.loads(settings))
    return _resolvers[settings]


def _place(mention: Mention | None) -> list[int | None] | None:
    return [mention.start_char, mention.end_char] if mention else None


def _span(doc: Doc, place: Any) -> Span | None:
    return doc.char_span(place[0], place[1], alignment_mode="expand") if place else None


def _stored(doc: Doc) -> dict[str, Any]:
    return doc.user_data.get(KEY) or {"links": {}, "chains": [], "text": None}


def _is_pronoun(token: Token) -> bool:
    return str(token.idx) in _stored(token.doc)["links"]


def _linked(role: str, token: Token) -> Span | None:
    return _span(token.doc, _stored(token.doc)["links"][str(token.idx)][role]) if _is_pronoun(token) else None


def _explanation(token: Token) -> Explanation | None:
    if not _is_pronoun(token):
        return None
    doc = token.doc
    if doc not in _explained:
        found = _explainer(_resolver(_stored(doc)["settings"])).explain(from_spacy(doc))
        _explained[doc] = {each.link.pronoun.start_char: each for each in found}
    return _explained[doc].get(token.idx)


def _runners_up(token: Token) -> list[Span | None]:
    explanation = _explanation(token)
    candidates = explanation.candidates if explanation else ()
    return [_span(token.doc, _place(each.mention)) for each in candidates if each.verdict == "outranked"]


def _resolution(doc: Doc) -> Resolution | None:
    return _resolver(_stored(doc)["settings"]).resolve(from_spacy(doc)) if KEY in doc.user_data else None


def _add_extensions() -> None:
    for role in ("antecedent", "referent"):
        Token.set_extension(role, getter=partial(_linked, role), force=True)
    Token.set_extension("runners_up", getter=_runners_up, force=True)
    Token.set_extension("explanation", getter=_explanation, force=True)
    for name, of_doc in {
        "pronouns": _pronouns,
        "chains": _chains,
        "resolved_text": _text,
        "resolution": _resolution,
    }.items():
        Doc.set_extension(name, getter=of_doc, force=True)


def _pronouns(doc: Doc) -> list[Token]:
    return list(filter(_is_pronoun, doc))


def _chains(doc: Doc) -> list[list[Span | None]]:
    return [[_span(doc, place) for place in chain] for chain in _stored(doc)["chains"]]


def _text(doc: Doc) -> Any:
    return _stored(doc)["text"]
