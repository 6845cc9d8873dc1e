"""The attributes under `doc._` and `token._`. Explanations cost more than links, and wait until one is asked for."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from spacy.tokens import Doc, Span, Token

from anaphora_asp.in_spacy.records import Record, place, records
from anaphora_asp.model.explanations import Explanation
from anaphora_asp.model.results import Resolution
lazy from anaphora_asp.explain.explainer import Explainer
lazy from anaphora_asp.in_spacy.reading import document_of
lazy from anaphora_asp.in_spacy.recipes import resolver_for
lazy from anaphora_asp.resolver import Resolver
lazy from anaphora_asp.writers.rewriting import edited

# As spaCy's experimental coreference component names its groups of spans.
CLUSTERS = "coref_clusters_"


class Part(NamedTuple):
    """A record, and where its text begins in the `Doc`'s."""

    text: str
    origin: int
    record: Record

    def holds(self, start: int, end: int) -> bool:
        """Whether these characters of the resolved text are still there."""
        here = self.text[self.origin + start : self.origin + end] if self.origin + start >= 0 else ""
        return bool(here == self.record.get("original", self.text)[start:end])

    def span(self, doc: Doc, offsets: Sequence[int] | None) -> Span | None:
        if not offsets or not self.holds(*offsets):
            return None
        return doc.char_span(self.origin + offsets[0], self.origin + offsets[1], alignment_mode="expand")


class View:
    """What a `Doc`'s records say of its own text, which may be a piece of theirs, or several joined."""

    def __init__(self, doc: Doc) -> None:
        text = doc.text
        self.parts = [Part(text, *each) for each in records(doc)]
        # By the offset of the token that holds each linked phrase's head, which may have an emoji or a mark before it.
        self.links = {
            span[-1].idx: (part, link | {"at": int(at)})
            for part in self.parts
            for at, link in part.record["links"].items()
            if (span := part.span(doc, (int(at), int(at) + link.get("inset", 0) + 1)))
        }
        # If it is the very text that was resolved.
        self.whole = next((part for part in self.parts if part.record.get("original", text) == text), None)
        self.explained: dict[int | None, Explanation] | None = None


_views: WeakKeyDictionary[Doc, View] = WeakKeyDictionary()


def _view(doc: Doc) -> View:
    if doc not in _views or not _views[doc].parts:
        _views[doc] = View(doc)
    return _views[doc]


def forget(doc: Doc) -> None:
    _views.pop(doc, None)


def _linked(role: str, token: Token) -> Span | None:
    found = _view(token.doc).links.get(token.idx)
    return found[0].span(token.doc, found[1][role]) if found else None


def _split_antecedents(token: Token) -> list[Span | None]:
    found = _view(token.doc).links.get(token.idx)
    return [found[0].span(token.doc, each) for each in found[1].get("parts", ())] if found else []


def _confidence(token: Token) -> float | None:
    found = _view(token.doc).links.get(token.idx)
    return found[1].get("confidence") if found else None


def _resolver(record: Record) -> Resolver:
    return resolver_for(record["settings"], record.get("files"))


@lru_cache(maxsize=8)
def _explainer(resolver: Resolver) -> Explainer:
    return Explainer(resolver)


def _explanation(token: Token) -> Explanation | None:
    view = _view(token.doc)
    if token.idx not in view.links or not view.whole:
        return None
    if view.explained is None:
        resolver = _resolver(view.whole.record)
        found = _explainer(resolver).explain(document_of(token.doc, resolver.language))
        view.explained = {each.link.pronoun.head_char: each for each in found}
    return view.explained.get(view.links[token.idx][1]["at"])


def _runners_up(token: Token) -> list[Span | None]:
    explanation, whole = _explanation(token), _view(token.doc).whole
    if not (explanation and whole):
        return []
    return [
        whole.span(token.doc, place(each.mention)) for each in explanation.candidates if each.verdict == "outranked"
    ]


def _resolution(doc: Doc) -> Resolution | None:
    whole = _view(doc).whole
    resolver = _resolver(whole.record) if whole else None
    return resolver.resolve(document_of(doc, resolver.language)) if resolver else None


def _pronouns(doc: Doc) -> list[Token]:
    links = _view(doc).links
    return [token for token in doc if token.idx in links]


def _chains(doc: Doc) -> list[list[Span]]:
    found = (
        [span for offsets in chain if (span := part.span(doc, offsets)) is not None]
        for part in _view(doc).parts
        for chain in part.record["chains"]
    )
    return sorted((chain for chain in found if len(chain) > 1), key=lambda chain: chain[0].start)


def fill_spans(doc: Doc) -> None:
    """A group for each chain, numbered from 1, in place of any that it had."""
    for key in [key for key in doc.spans if key.startswith(CLUSTERS) and key.removeprefix(CLUSTERS).isdecimal()]:
        del doc.spans[key]
    for number, chain in enumerate(_chains(doc), 1):
        doc.spans[f"{CLUSTERS}{number}"] = chain


def _resolved_text(doc: Doc) -> str | None:
    parts = _view(doc).parts
    if not parts or "edits" not in parts[0].record:  # 0.1 kept only the result
        return parts[0].record["text"] if parts else None
    edits = (
        (part.origin + start, part.origin + end, replacement)
        for part in parts
        for start, end, replacement in part.record["edits"]
        if part.holds(start, end)
    )
    return edited(parts[0].text, sorted(edits))


def add_extensions(*, force: bool = False) -> None:
    """Unless `force`, a name that another library has taken is left to it."""
    of_token: dict[str, Any] = {role: partial(_linked, role) for role in ("antecedent", "referent")}
    of_token |= {"split_antecedents": _split_antecedents, "confidence": _confidence}
    extensions: Any = (
        (Token, {**of_token, "runners_up": _runners_up, "explanation": _explanation}),
        (Doc, {"pronouns": _pronouns, "chains": _chains, "resolved_text": _resolved_text, "resolution": _resolution}),
    )
    for kind, getters in extensions:
        for name, getter in getters.items():
            if force or not kind.has_extension(name):
                kind.set_extension(name, getter=getter, force=True)
