"""Penn Treebank tags for words that have only Universal Dependencies' tags and features."""

from functools import lru_cache

lazy from conllu.parser import parse_dict_value

from anaphora_asp.lexicon.closed_classes import DEMONSTRATIVES, PERSONAL_PRONOUNS, words
from anaphora_asp.lexicon.endings import GERUND, PAST, THIRD_PERSON, looks_plural
from anaphora_asp.lexicon.tagging import EXISTENTIALS, INFINITIVE_MARKERS, MODALS, WH_ADVERBS, WH_WORDS

PENN_TAGS = words(
    "CC CD DT EX FW IN JJ JJR JJS LS MD NN NNS NNP NNPS PDT POS PRP PRP$ RB RBR RBS RP SYM TO UH VB VBD VBG VBN VBP "
    "VBZ WDT WP WP$ WRB ADD AFX GW HYPH NFP XX $ # . , : `` '' -LRB- -RRB-"
)
# The usual Penn tag for each universal one.
USUAL = dict(
    pair.split(":", 1)
    for pair in words(
        "ADJ:JJ ADP:IN ADV:RB AUX:VB CCONJ:CC CONJ:CC DET:DT INTJ:UH NOUN:NN NUM:CD PART:RB PRON:NN PROPN:NNP "
        "PUNCT:: SCONJ:IN SYM:SYM VERB:VB X:FW"
    )
)
MARKS = {
    mark: tag
    for tag, marks in {
        ",": ",",
        ".": ". ! ?",
        "``": "“ ‘ `` `",
        "''": "” ’ '' ' \"",
        "-LRB-": "( [ {",
        "-RRB-": ") ] }",
        "HYPH": "-",
    }.items()
    for mark in marks.split()
}
FOREIGN_MARKS = {"«": "``", "»": "''", "„": "``", "。": ".", "、": ",", "，": ",", "「": "``", "」": "''"}


def penn_tag(given: str, universal: str, features: str, form: str, relation: str) -> str | None:
    """The given tag if it is one, and None if there is no universal tag to go by."""
    if given in PENN_TAGS:
        return given
    universal = universal.upper() if universal != "_" else given.upper()
    return _derived(universal, features, form.lower(), relation) if universal in USUAL else None


@lru_cache(maxsize=65_536)
def _derived(universal: str, written_features: str, word: str, relation: str) -> str:
    features = parse_dict_value(written_features) or {}
    if universal == "PUNCT":
        return MARKS.get(word, ":")
    if universal in ("NOUN", "PROPN"):
        is_like_plural = universal == "NOUN" and looks_plural(word)
        is_plural = features.get("Number") in ("Plur", "Ptan") if features else is_like_plural
        return USUAL[universal] + "S" * is_plural
    if universal in ("VERB", "AUX"):
        return "MD" if universal == "AUX" and word in MODALS else _verb_tag(features, word)
    if universal in ("PRON", "DET"):
        return _pronoun_tag(universal, features, word, relation)
    if universal == "PART":
        return "TO" if word in INFINITIVE_MARKERS else "POS" if relation == "case" else "RB"
    if word in WH_ADVERBS:
        return "WRB"
    return "RP" if relation == "compound:prt" else USUAL[universal]


def _verb_tag(features: dict[str, str | None], word: str) -> str:
    form, is_past = features.get("VerbForm"), features.get("Tense") == "Past"
    if form == "Inf" or features.get("Mood") == "Imp":
        return "VB"
    if form in ("Part", "Ger") or (form is None and word.endswith(GERUND)):
        return "VBN" if is_past else "VBG"
    return "VBD" if is_past or word.endswith(PAST) else "VBZ" if word.endswith(THIRD_PERSON) else "VBP"


def _pronoun_tag(universal: str, features: dict[str, str | None], word: str, relation: str) -> str:
    if word in PERSONAL_PRONOUNS:
        return "PRP$" if relation.endswith("poss") else "PRP"
    if word in WH_WORDS or features.get("PronType") == "Rel":
        return WH_WORDS.get(word, "WDT")
    if word in EXISTENTIALS:
        return "EX"
    return "DT" if word in DEMONSTRATIVES else USUAL[universal]


def universal_label(universal: str, form: str) -> str | None:
    """A leaf's label where the language is not English: its universal tag, or for punctuation its kind."""
    if universal not in USUAL:
        return None
    return (MARKS | FOREIGN_MARKS).get(form, ":") if universal == "PUNCT" else universal
