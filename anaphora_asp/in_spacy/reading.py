"""A `Doc` as the command would read its text."""

from functools import partial
from weakref import WeakValueDictionary

from spacy.language import Language
from spacy.tokens import Doc

from anaphora_asp.languages import Language as Tongue
from anaphora_asp.model.document import Document
from anaphora_asp.readers.plain_text import reread
from anaphora_asp.readers.spacy_parsing import Parser, parser_in, pipeline

# This process's pipelines, by the id of their vocabulary, which their `Doc`s share.
_pipelines: WeakValueDictionary[int, Language] = WeakValueDictionary()


def remember(nlp: Language) -> None:
    _pipelines[id(nlp.vocab)] = nlp


def _parser(doc: Doc, language: Tongue) -> Parser:
    """Its own pipeline's, or else the default model's."""
    nlp = _pipelines.get(id(doc.vocab))
    return (nlp and parser_in(nlp, language)) or pipeline(None, language)


def document_of(doc: Doc, language: Tongue) -> Document:
    return reread(doc, partial(_parser, doc, language), language)
