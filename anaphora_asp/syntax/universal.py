"""A phrase-structure tree as Universal Dependencies, in which content words are the heads."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from anaphora_asp.lexicon.closed_classes import word_list, words
from anaphora_asp.lexicon.lemmas import SHORT_MODALS, verb_lemma
from anaphora_asp.model.document import Word
from anaphora_asp.model.tree import Node
from anaphora_asp.syntax.heads import NOMINALS, NOUNS, PUNCTUATION, conjunction, head_child, is_possessor
from anaphora_asp.syntax.roles import THAT_CLAUSE_OPENERS, VERBS, is_finite, roles_under, tagged_role, verb_of


def _by_label(**labels: str) -> dict[str, str]:
    return {label: value.replace("_", ":") for value, listed in labels.items() for label in listed.split()}


UNIVERSAL_TAGS = _by_label(
    ADJ="JJ JJR JJS AFX", ADP="IN RP TO", ADV="RB RBR RBS WRB", AUX="MD", CCONJ="CC", DET="DT PDT", INTJ="UH",
    NOUN="NN NNS", NUM="CD LS", PART="POS", PRON="EX PRP PRP$ WP WP$ WDT", PROPN="NNP NNPS ADD", SYM="SYM $ #",
    VERB="VB VBD VBG VBN VBP VBZ", PUNCT=" ".join(PUNCTUATION),
)  # fmt: skip
# Where a word's relation settles its universal tag.
TAGS_BY_RELATION = {"aux": "AUX", "cop": "AUX", "det": "DET", "mark": "SCONJ"}
ANYWHERE = _by_label(
    punct=" ".join(PUNCTUATION), cc="CC CONJP", discourse="UH INTJ LS LST", reparandum="EDITED", expl="EX",
    advmod="RB RBR RBS WRB ADVP WHADVP", compound_prt="RP PRT", case="POS", parataxis="PRN",
)  # fmt: skip
UNDER_A_NOUN = _by_label(
    det="DT PDT WDT", nummod="CD QP", amod="JJ JJR JJS ADJP VBN VBG", nmod_poss="PRP$ WP$", nmod="PP WHPP",
    compound="NN NNS NNP NNPS NML NX FW", acl="S SBAR VP RRC", appos="NP",
)  # fmt: skip
ROLES = {
    "subject": "nsubj", "object": "obj", "indirect_object": "iobj", "predicate": "xcomp", "vocative": "vocative",
    "adverbial": "obl:unmarked",
}  # fmt: skip
CLAUSES = words("S SINV SQ SBAR SBARQ")
NOUN_PHRASES = NOMINALS | {"WHNP", "QP", "NAC"}
FUNCTION_WORDS = words("aux case cc cop det mark punct")
NOMINAL = ("nsubj", "obj", "iobj", "obl", "nmod", "appos", "vocative", "expl")
JOINERS = words("CC CONJP , :")
AUXILIARIES, COPULA = word_list("auxiliaries"), word_list("copula")
# The likeliest heads of each other phrase, best first.
HEADS = {
    **dict.fromkeys(("S", "SINV", "SQ", "VP"), ({"VP"}, VERBS, CLAUSES, {"ADJP"})),
    **dict.fromkeys(("SBAR", "SBARQ"), (CLAUSES | {"FRAG"},)),
    **dict.fromkeys(("PP", "WHPP"), (NOUN_PHRASES | CLAUSES, {"PP"}, {"ADJP", "ADVP"})),
    **dict.fromkeys(("ADJP", "WHADJP"), ({"JJ", "JJR", "JJS", "VBN", "VBG", "ADJP"}, NOUNS)),
    **dict.fromkeys(("ADVP", "WHADVP"), ({"RB", "RBR", "RBS", "WRB", "ADVP"},)),
}


# The rest of spaCy's are not UD's, or not those of its English.
FEATURES = (
    "Case=",
    "Definite=",
    "Degree=",
    "Gender=",
    "Mood=",
    "Num",
    "Person=",
    "Poss=",
    "PronType=",
    "Reflex=",
    "Tense=",
    "VerbForm=",
)


class Arc(NamedTuple):
    """`head` is a token of the document, or None for the root."""

    head: int | None
    relation: str
    universal_tag: str


def features_of(word: Word, arc: Arc) -> str:
    """Those that spaCy gave it, if that took it for the same part of speech."""
    kept = "Number=" if arc.universal_tag in ("NOUN", "PROPN") else FEATURES
    features = word.features.split("|") if word.universal_tag == arc.universal_tag else []
    return "|".join(each for each in features if each.startswith(kept))


def lemma_of(word: Node, given: str, arc: Arc) -> str:
    """UD lists the auxiliaries, and spaCy leaves some of them as they are written."""
    if arc.universal_tag != "AUX" or not given:
        return given
    lemma = given.lower().replace("’", "'")
    if word.label == "MD":
        return SHORT_MODALS.get(lemma, lemma)
    return lemma if lemma in AUXILIARIES else verb_lemma(word.word)


def arcs_of(tree: Node) -> dict[int, Arc]:
    """For each token of a sentence."""
    arcs: dict[int, Arc] = {}
    _attach(arcs, _head_word(tree, arcs), None, "root")
    return dict(_as_ud_demands(arcs))


def _as_ud_demands(arcs: dict[int, Arc]) -> Iterator[tuple[int, Arc]]:
    """Function words have no dependents, a noun has no obliques, and no word has two subjects or objects."""
    filled = set()
    for token, arc in sorted(arcs.items()):
        while arc.head is not None and arcs[arc.head].relation in FUNCTION_WORDS:
            arc = arc._replace(head=arcs[arc.head].head)
        slot = arc.head, arc.relation.replace("csubj", "nsubj")
        if arc.head is not None and arc.relation.startswith("obl") and arcs[arc.head].relation.startswith(NOMINAL):
            arc = arc._replace(relation=arc.relation.replace("obl", "nmod"))
        elif slot in filled:
            arc = arc._replace(relation="dep")
        elif slot[1] in ("nsubj", "obj"):
            filled.add(slot)
        yield token, arc


def _attach(arcs: dict[int, Arc], word: Node, head: Node | None, relation: str) -> None:
    tag = UNIVERSAL_TAGS.get(word.label, "X")
    if word.label == "TO" and relation == "mark":
        tag = "PART"
    elif tag == "PUNCT" and head:
        relation = "punct"
    elif relation == "nummod" and tag not in ("NUM", "NOUN", "SYM"):
        relation = "det" if tag == "DET" else "amod"
    elif relation == "advmod" and tag not in ("ADV", "ADJ"):
        relation = "obl"
    else:
        tag = TAGS_BY_RELATION.get(relation, tag) if tag not in ("ADV", "ADP") or relation == "mark" else tag
    arcs[word.start] = Arc(head.start if head else None, relation, tag)


def _head_word(node: Node, arcs: dict[int, Arc]) -> Node:
    """All the other words of the phrase are attached on the way."""
    if node.word:
        return node
    heads = {child: _head_word(child, arcs) for child in node.children}
    parts = [child for child in node.children if heads[child].label not in PUNCTUATION] or list(node.children)
    conjuncts = _conjuncts(node, parts)
    chief = conjuncts[0] if conjuncts else _head_child(node, parts)
    roles = {} if node.label in NOUN_PHRASES else roles_under(node, verb_of(node))
    for at, child in enumerate(node.children):
        if child is chief:
            continue
        relation = "conj" if child in conjuncts else _relation(child, heads[child], node, chief, roles)
        # A conjunction, and a comma between conjuncts, go with the one that follows.
        following = next((each for each in node.children[at:] if each.label not in JOINERS), chief)
        goes_on = child.label in JOINERS and following in conjuncts[1:]
        _attach(arcs, heads[child], heads[following if goes_on else chief], relation)
    return heads[chief]


def _conjuncts(node: Node, parts: Sequence[Node]) -> list[Node]:
    joiners = [at for at, part in enumerate(parts[1:-1], 1) if part.label in ("CC", "CONJP")]
    if not joiners:
        return []
    if node.label in NOUN_PHRASES and conjunction(node.children):
        return [part for part in parts if part.label in NOMINALS]
    kind = parts[joiners[-1] + 1].label[:2]
    alike = [part for part in parts if part.label[:2] == kind or (node.label == "UCP" and not part.word)]
    return alike if len(alike) > 1 and kind not in ("CC", "CO") and node.label not in NOUN_PHRASES else []


def _head_child(node: Node, parts: Sequence[Node]) -> Node:
    if node.label in NOUN_PHRASES:
        return head_child(parts)
    verb = verb_of(node)
    if verb and not any(part.label == "VP" for part in parts) and _is(verb, COPULA):
        after = [part for part in parts if part.start > verb.start and tagged_role(part) in ("", "predicate")]
        return next((part for part in after[node.label == "SQ" :] if part.label in ("NP", "ADJP", "PP")), verb)
    if verb and node.label == "VP" and not _is(verb, AUXILIARIES) and verb.label != "MD":
        return verb
    contents = [part for part in parts if part.label not in ANYWHERE]
    ranked = (part for labels in HEADS.get(node.label, ()) for part in parts if part.label in labels)
    predicates = (part for part in parts if "PRD" in part.functions)
    return (
        next(ranked, None)
        or next(predicates, None)
        or next((part for part in contents if not part.word), (contents or parts)[0])
    )


def _is(verb: Node, lemmas: frozenset[str]) -> bool:
    return verb_lemma(verb.word) in lemmas


def _relation(child: Node, word: Node, mother: Node, chief: Node, roles: dict[Node, str]) -> str:
    """Of `child`, whose head is `word`, to its sister `chief`."""
    label = child.label
    if word.label in PUNCTUATION or word.label == "EX":
        return ANYWHERE[word.label]
    if label in ANYWHERE:
        return ANYWHERE[label]
    if mother.label in NOUN_PHRASES:
        if is_possessor(child):
            return "nmod:poss"
        is_relative = label == "SBAR" and not child.children[0].word
        return (
            "acl:relcl"
            if is_relative
            else "nmod"
            if label == "NP" and child.start < chief.start
            else UNDER_A_NOUN.get(label, "dep")
        )
    if label in ("IN", "TO") or (label in VERBS and mother.label == "PP"):
        return "mark" if chief.label in CLAUSES or chief.label == "VP" else "case"
    if label in VERBS and child.start < chief.start and (label == "MD" or _is(child, AUXILIARIES)):
        return "aux" if chief.label == "VP" or not _is(child, COPULA) else "cop"
    if child in roles:
        return ROLES.get(roles[child], "dep")
    if label == "WHNP":
        return "obj" if "subject" in roles_under(chief, None).values() else "nsubj"
    if label in CLAUSES:
        return _clause_relation(child, mother, chief)
    return {"PP": "obl", "WHPP": "obl", "ADJP": "xcomp", "VP": "xcomp", "JJ": "advmod"}.get(label, "dep")


def _clause_relation(clause: Node, mother: Node, chief: Node) -> str:
    if tagged_role(clause) == "subject":
        return "csubj"
    if chief.label in CLAUSES:
        return "parataxis"
    opener = clause.children[0]
    is_introduced = clause.label == "SBAR" and opener.label != "S" and opener.word.lower() not in THAT_CLAUSE_OPENERS
    if tagged_role(clause) == "adverbial" or (is_introduced and opener.label != "WHNP"):
        return "advcl"
    if clause.label == "S" and not is_finite(clause):
        return "advcl" if mother.label in CLAUSES else "xcomp"
    return "ccomp"
