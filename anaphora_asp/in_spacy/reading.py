"""A `Doc` as the command would read its text."""

from functools import partial
from weakref import WeakValueDictionary

from spacy.language import Language
from spacy.tokens import Doc

from anaphora_asp.model.document import Document
from anaphora_asp.readers.plain_text import reread
from anaphora_asp.readers.spacy_parsing import DEFAULT_MODEL, Parser, parser_in, pipeline

# This process's pipelines, by the id of their vocabulary, which their `Doc`s share.
_pipelines: WeakValueDictionary[int, Language] = WeakValueDictionary()


def remember(nlp: Language) -> None:
    _pipelines[id(nlp.vocab)] = nlp


def _parser(doc: Doc) -> Parser:
    """Its own pipeline's, or else the default model's."""
    nlp = _pipelines.get(id(doc.vocab))
    return (nlp and parser_in(nlp)) or pipeline(DEFAULT_MODEL)


def document_of(doc: Doc) -> Document:
    return reread(doc, partial(_parser, doc))
