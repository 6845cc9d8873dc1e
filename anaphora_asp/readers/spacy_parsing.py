"""Parsing with spaCy, and turning its sentences into ours."""

import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from importlib.util import find_spec

lazy import spacy
lazy from spacy.language import Language
lazy from spacy.tokens import Doc, Token

from anaphora_asp.installing import install_command, python_command
from anaphora_asp.languages import ENGLISH
from anaphora_asp.languages import Language as Tongue
from anaphora_asp.lexicon.closed_classes import THIRD_PERSON_PRONOUNS, word_list
from anaphora_asp.lexicon.endings import NOT_OF_NAMES
from anaphora_asp.lexicon.spelling import Spelling, spelling_of
from anaphora_asp.lexicon.tables import given_name_kind, noun_kinds, title_kind
from anaphora_asp.lexicon.tagging import (
    ACRONYMS,
    FAMILIAR_NAME,
    FAMILIAR_VERB,
    OBJECT_OR_POSSESSIVE,
    POSSESSIVE_DETERMINERS,
)
from anaphora_asp.model.document import Document, Word
from anaphora_asp.model.errors import AnaphoraError
from anaphora_asp.readers import spacy_universal
from anaphora_asp.readers.building import MAX_SENTENCE_TOKENS, add_parsed_sentence, language_read
from anaphora_asp.readers.universal_tags import penn_tag
from anaphora_asp.syntax.spacing import guessed_spaces
lazy from anaphora_asp.readers.prose.debris import CODE_WORD

DEFAULT_MODEL = "en_core_web_md"
# spaCy's pipelines for these have labels of their own.
OTHER_LABELS = ("de", "zh")
GIVE_CONLLU = "parse the text with a parser of Universal Dependencies, such as Stanza or UDPipe, and give CoNLL-U"
# spaCy's memory grows with what it is given at once.
BATCH_TOKENS = 4_000
# The models learned from plain quotation marks, and cannot be given a lone surrogate.
PLAIN_CHARACTERS = str.maketrans("“”„‘’ʼ", "\"\"\"'''") | dict.fromkeys(range(0xD800, 0xE000), 0xFFFD)
CLAUSE_OPENERS, GREETINGS = word_list("clause_openers"), word_list("greetings")
STRAYS = GREETINGS | word_list("strays_before_names")
# How many tokens away a neighbouring word is looked for.
NEIGHBOURHOOD = 3
QUOTE_TAGS = {"``": "``", "“": "``", "„": "``", "‘": "``", "”": "''"}


def default_model(language: Tongue) -> str:
    return DEFAULT_MODEL if language.is_english else f"{language.code or 'xx'}_core_news_md"


class Parser:
    """A pipeline, less the components that are `left_out`. English has no `spelling`, but repairs of its own."""

    def __init__(self, nlp: Language, left_out: Sequence[str], language: Tongue) -> None:
        self.nlp, self._left_out = nlp, left_out
        self.spelling = spelling_of(language)

    def make_doc(self, text: str) -> Doc:
        return self.nlp.make_doc(text)

    def pipe(self, docs: Sequence[Doc]) -> Iterator[Doc]:
        return self.nlp.pipe(docs, batch_size=len(docs) or 1, disable=self._left_out)


def parser_in(nlp: Language, language: Tongue = ENGLISH) -> Parser | None:
    """Up to our own component, and with no merging of tokens. None if that has no parser."""
    metas = [(name, nlp.get_pipe_meta(name)) for name in nlp.pipe_names]
    end = next((at for at, (_, meta) in enumerate(metas) if meta.factory == "anaphora"), len(metas))
    if not any("token.dep" in meta.assigns for _, meta in metas[:end]):
        return None
    return Parser(nlp, [name for at, (name, meta) in enumerate(metas) if at >= end or meta.retokenizes], language)


def pipeline(model: str | None = None, language: Tongue = ENGLISH) -> Parser:
    """By default, the language's own."""
    model, usual = model or default_model(language), default_model(language)
    if model == usual and not language.code:
        cause = "is not named after a language's code, so its text needs a --model"
        raise AnaphoraError(f"{cause}; or {GIVE_CONLLU}", f"--language {language.name}")
    if model == usual and language.code in OTHER_LABELS:
        cause = "spaCy's pipelines for this language do not give the relations of Universal Dependencies"
        raise AnaphoraError(f"{cause}; {GIVE_CONLLU}", f"--language {language.name}")
    nlp = _loaded(model, may_not_exist=model == usual and len(language.folders) == 1 and not language.is_english)
    parser, option = parser_in(nlp, language), f"--model {model}"
    if not is_for(nlp.lang, language):
        cause = f"is a pipeline for {nlp.lang}, but the language is {language.name}"
        raise AnaphoraError(f"{cause}; give --language {nlp.lang} or another model, or {GIVE_CONLLU}", option)
    if not parser:
        raise AnaphoraError(f"has no parser; give a pipeline with one, such as {usual}", option)
    parsers = (name for name in nlp.pipe_names if "token.dep" in nlp.get_pipe_meta(name).assigns)
    labels = (label for name in parsers for label in getattr(nlp.get_pipe(name), "labels", ()))
    if not (language.is_english or spacy_universal.are_universal(labels)):
        raise AnaphoraError(f"does not give the relations of Universal Dependencies; {GIVE_CONLLU}", option)
    return parser


def is_for(code: str | None, language: Tongue) -> bool:
    """Whether a pipeline with this code will do. spaCy's "xx" is any language."""
    return code == language.code or (not language.is_english and (code == "xx" or not language.code))


@lru_cache(maxsize=2)
def _loaded(model: str, *, may_not_exist: bool) -> Language:
    if not find_spec("spacy"):
        cause = f"text with no trees needs spaCy. Install it and its model with:\n  {install_command('text')}"
        raise AnaphoraError(f"{cause}\n  {_download_command(model)}")
    try:
        return spacy.load(model, exclude=["anaphora"])
    except (OSError, ValueError, ImportError, AttributeError, TypeError) as error:
        if "E050" in str(error) and re.fullmatch(r"\w+", model):
            cause = f"the spaCy model {model} is not installed. Install it with:\n  {_download_command(model)}"
            raise AnaphoraError(cause + f"\nIf spaCy has no such model, {GIVE_CONLLU}." * may_not_exist) from None
        raise AnaphoraError(f"cannot be loaded as a spaCy pipeline: {error}", f"--model {model}") from None


def _download_command(model: str) -> str:
    return python_command("spacy", "download", model)


def parsed(nlp: Parser, docs: Iterable[Doc]) -> Iterator[Doc]:
    """In batches of about the same number of tokens, however long each piece is."""
    batch: list[Doc] = []
    size = 0
    for doc in docs:
        batch.append(doc)
        size += len(doc)
        if size >= BATCH_TOKENS:
            yield from _parsed_together(nlp, batch)
            batch, size = [], 0
    yield from _parsed_together(nlp, batch)


def _parsed_together(nlp: Parser, batch: list[Doc]) -> Iterator[Doc]:
    """A piece with a misread name or verb is parsed again with a familiar one instead, so `token.text` may differ."""
    if nlp.spelling:
        yield from nlp.pipe(batch)
        return
    given_starts = [doc.has_annotation("SENT_START") for doc in batch]
    for doc, has_starts in zip(nlp.pipe(batch), given_starts, strict=True):
        misread = {token.i: FAMILIAR_NAME for token in doc if token.is_title and _is_misread_name(token)}
        misread |= {token.i: FAMILIAR_VERB for token in doc if token.tag_ == "NNS" and _is_misread_verb(token)}
        if misread:
            words = [misread.get(token.i, token.text) for token in doc]
            starts: list[bool | int | None] | None = [token.is_sent_start for token in doc] if has_starts else None
            (doc,) = nlp.pipe([Doc(doc.vocab, words, [bool(token.whitespace_) for token in doc], sent_starts=starts)])
            for at in misread:
                doc[at].lemma_ = ""
        yield doc


def _is_misread_name(token: Token) -> bool:
    """A given name, or a capitalized word that the model has never seen, taken for a verb, an adverb or a cry."""
    if not token.tag_.startswith(("RB", "VB", "UH", "IN", "JJ")) or token.dep_ == "amod":
        return False
    is_unseen = token.is_oov and token.vocab.vectors.n_keys > 0 and not token.vocab.has_vector(token.lower_)
    is_name_shaped = token.is_alpha and not token.lower_.endswith(NOT_OF_NAMES)
    return (is_unseen and is_name_shaped) or (token.ent_type_ == "PERSON" and bool(given_name_kind(token.lower_)))


def _is_misread_verb(token: Token) -> bool:
    """In "If a pipe leaks, mend it" there is no other word to be the verb."""
    doc, first = token.doc, token.i
    while first > 0 and doc[first - 1].tag_ in ("DT", "PRP$", "JJ", "NN", "NNP"):
        first -= 1
    if not (0 < first < token.i and doc[first - 1].lower_ in CLAUSE_OPENERS and doc[token.i - 1].tag_ != "DT"):
        return False
    is_cut_off = token.i + 1 == len(doc) or doc[token.i + 1].text in ",.;"
    goes_on = any(each.dep_ in ("conj", "appos", "relcl", "acl", "prep") for each in token.rights)
    return not goes_on and (token.dep_ == "advcl" or (is_cut_off and doc[first].tag_ in ("DT", "PRP$")))


def _is_name_tagged_as_noun(token: Token) -> bool:
    """The capital of a sentence's first word tells the tagger nothing."""
    if token.tag_ not in ("NN", "NNS") or not token.is_title or any(each.dep_ == "det" for each in token.lefts):
        return False
    is_given, is_noun = given_name_kind(token.lower_), noun_kinds(token.lower_, token.tag_ == "NNS")
    if is_given:
        return not is_noun or token.ent_type_ in ("PERSON", "ORG", "GPE")
    return not is_noun and token.tag_ == "NN" and token.ent_type_ == "PERSON"


def _strays_into_name(token: Token) -> bool:
    """As the first word of "Hi Dan" does, or the second of "At last Viktor left"."""
    if token.lower_ not in STRAYS or token.head.i <= token.i or token.head.tag_ != "NNP":
        return False
    following = token.nbor().lower_
    is_named = token.head.ent_type_ == "PERSON" or given_name_kind(following) or title_kind(following)
    return bool(is_named) and not any(each.dep_ in ("det", "poss") for each in token.head.lefts)


def add_tokens(document: Document, tokens: Sequence[Token], forms: Sequence[str], spelling: Spelling | None) -> None:
    """Append one sentence, whose words are written as in `forms`. One over the limit is cut into several."""
    for start in range(0, len(tokens), MAX_SENTENCE_TOKENS):
        piece = tokens[start : start + MAX_SENTENCE_TOKENS]
        own = forms[start:]
        words = spacy_universal.universal_words(piece, own, spelling) if spelling else _english_words(piece, own)
        document.name_kinds.update(
            (at, token.ent_type_)
            for at, token in enumerate(piece, len(document.words))
            if token.ent_type and token.text != CODE_WORD
        )
        add_parsed_sentence(document, words)
        document.parse += words
        document.lemmas += [word.lemma or word.form for word in words]


def _english_words(tokens: Sequence[Token], forms: Sequence[str]) -> list[Word]:
    places = {token.i: at for at, token in enumerate(tokens)}
    return [_retagged(_word(token, form, places), token) for token, form in zip(tokens, forms, strict=False)]


def _word(token: Token, form: str, places: dict[int, int]) -> Word:
    head = token.head
    while head.i not in places and head.head.i != head.i and head.is_space:
        head = head.head
    relation, universal, features = sys.intern(token.dep_), sys.intern(token.pos_), sys.intern(str(token.morph))
    tag = QUOTE_TAGS.get(form) or penn_tag(token.tag_, universal, features, form, relation) or "XX"
    if token.text == CODE_WORD != form:
        return Word(
            form, "NN", places.get(head.i) if head.i != token.i else None, relation, form, "NOUN", "Number=Sing"
        )
    tag = "NNP" if _is_name_tagged_as_noun(token) else tag
    if _strays_into_name(token):
        head, relation = (head, "discourse") if head.dep_ == "ROOT" else (head.head, "advmod")
        tag, universal, features = ("UH", "INTJ", "") if token.lower_ in GREETINGS else ("RB", "ADV", "")
    if token.is_digit and form.isalpha() and not token.is_ancestor(token.nbor(-1)):  # the letter of "gate B"
        head, relation = token.nbor(-1), "nummod"
    above = None if head.i == token.i else places.get(head.i)
    lemma = form if token.is_digit else token.lemma_
    return Word(form, sys.intern(tag), above, relation, sys.intern(lemma), universal, features)


def _retagged(word: Word, token: Token) -> Word:
    """Taggers slip on "hers" or a capital "Her", and may disagree with the parse about which "her" it is."""
    form = word.form.lower()
    if form not in THIRD_PERSON_PRONOUNS or (word.form.isupper() and word.tag.startswith("NN")):
        return word
    if (word.form in ACRONYMS and not _is_among_capitals(token)) or _opens_compound(token):
        return word._replace(tag="NN", universal_tag="NOUN", features="Number=Sing")
    if form in OBJECT_OR_POSSESSIVE and word.relation.endswith(("poss", "obj")):
        return word._replace(tag="PRP$" if word.relation.endswith("poss") else "PRP")
    if word.tag.startswith("PRP"):
        return word
    return word._replace(tag="PRP$" if form in POSSESSIVE_DETERMINERS else "PRP")


def _is_among_capitals(token: Token) -> bool:
    """Whether the nearest word on each side is in capitals."""
    sides = list(token.doc[max(token.i - NEIGHBOURHOOD, 0) : token.i])[::-1], token.doc[token.i + 1 :][:NEIGHBOURHOOD]
    nearest = [next((each for each in side if each.is_alpha or each.text in ".!?"), None) for side in sides]
    return all(each.is_upper for each in nearest if each is not None and each.is_alpha)


def _opens_compound(token: Token) -> bool:
    """As in "he-man" and "she-wolf"."""
    is_hyphenated = token.i + 1 < len(token.doc) and not token.whitespace_ and token.nbor().text == "-"
    return is_hyphenated and (token.tag_.startswith("NN") or token.dep_ in ("compound", "amod", "nmod"))


def unparsed(nlp: Parser, words: list[str], *, is_one_sentence: bool = True) -> Doc:
    plain = [word.translate(PLAIN_CHARACTERS) for word in words]
    starts: list[bool | int | None] = [at == 0 for at in range(len(words))]
    if nlp.spelling:
        plain = [spacy_universal.shown(word, nlp.spelling) for word in plain]
        starts, is_one_sentence = starts if is_one_sentence else spacy_universal.possible_starts(plain), True
    return Doc(
        nlp.nlp.vocab, plain, guessed_spaces(words, nlp.spelling), sent_starts=starts if is_one_sentence else None
    )


def parse_tokens(document: Document, model: str = DEFAULT_MODEL) -> Document:
    """The document with spaCy's syntax in place of its own. Its words, sentences and annotation stay."""
    nlp = pipeline(model, language_read(document))
    sentences = [document.words[start:end] for start, end in document.sentence_spans]
    result = replace(document, sentences=[], words=[], tags=[], lemmas=[], name_kinds={}, parse=[], dependencies=[])
    docs = parsed(nlp, (unparsed(nlp, words) for words in sentences))
    for old, words, doc in zip(document.sentences, sentences, docs, strict=True):
        add_tokens(result, list(doc), words, nlp.spelling)
        result.words[old.tree.start :] = words
        result.sentences[-1] = replace(old, tree=result.sentences[-1].tree)
    return result
