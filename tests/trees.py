"""A shorthand for writing trees, and a generator of random ones."""

import json
import random
import re

from anaphora_asp import Resolver, parse_trees
from anaphora_asp.resources import EXAMPLES

EXAMPLE = EXAMPLES / "lighthouse.mrg"
TAGS = {
    word: tag
    for tag, words in {
        "PRP": "i me you we he him she it they them himself herself itself themselves",
        "PRP$": "his her its their my",
        "DT": "the a an this that some every",
        "IN": "in of with about near when because after on for",
        "CC": "and but or",
        "TO": "to",
        "POS": "'s",
        "WP": "who",
        "JJ": "angry clear important easy old",
        "VB": "see help read go",
        "VBD": "saw met said left told was gave took hurt lost had made",
        ",": ",",
        "``": "``",
        "''": "''",
    }.items()
    for word in words.split()
}


def tagged(word):
    if "/" in word:
        word, tag = word.rsplit("/", 1)
    elif word.lower() in TAGS:
        tag = TAGS[word.lower()]
    else:
        tag = "NNP" if word[0].isupper() else "VBD" if word.endswith("ed") else "NNS" if word.endswith("s") else "NN"
    return f"({tag} {word})"


def brackets(shorthand):
    """`[S [NP Ida] [VP left]]` with tags filled in; `her/PRP` gives one outright."""
    tagged_words = re.sub(r"(?<= )[^\s\[\]]+", lambda match: tagged(match[0]), shorthand)
    return tagged_words.replace("[", "(").replace("]", ")")


def document(*sentences):
    return parse_trees("\n".join(map(brackets, sentences)))


def clause(subject, verb, rest=""):
    return f"[S [NP {subject}] [VP {verb} {rest}]]"


def antecedents(algorithm, *sentences, **options):
    links = Resolver(algorithm, **options).resolve(document(*sentences)).links
    return [link.antecedent and link.antecedent.text for link in links]


def referents(algorithm, *sentences, **options):
    links = Resolver(algorithm, **options).resolve(document(*sentences)).links
    return [link.referent and link.referent.text for link in links]


def rows(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def random_document(seed, sentences=6):
    return document(*random_sentences(seed, sentences))


def random_sentences(seed, count):
    dice = random.Random(seed)

    def pick(words):
        return dice.choice(words.split())

    def noun_phrase(depth, case="him her/PRP it them himself me"):
        noun = pick("doctor lamp boat sailors queen dog team")
        shapes = [
            lambda: f"[NP {pick(case)}]",
            lambda: f"[NP {pick('Ida Tom Nora Felix')}]",
            lambda: f"[NP {pick('the a')} {noun}]",
            lambda: f"[NP {pick('his her its their')} {noun}]",
            lambda: f"[NP [NP {pick('Ida Tom')} 's] {noun}]",
            lambda: f"[NP [NP the {noun}] {prepositional(depth - 1)}]",
            lambda: f"[NP {noun_phrase(depth - 1)} and {noun_phrase(depth - 1)}]",
            lambda: f"[NP [NP the {noun}] [SBAR [WHNP who] [S {verb_phrase(depth - 1)}]]]",
        ]
        return dice.choice(shapes if depth > 0 else shapes[:5])()

    def prepositional(depth):
        return f"[PP {pick('in of with near')} {noun_phrase(depth)}]"

    def verb_phrase(depth):
        shapes = [
            lambda: "[VP left]",
            lambda: f"[VP saw {noun_phrase(depth)}]",
            lambda: f"[VP took {noun_phrase(depth)} {prepositional(depth - 1)}]",
            lambda: f"[VP said [SBAR {sentence(depth - 1)}]]",
            lambda: f"[VP hoped [S [VP to [VP see {noun_phrase(depth - 1)}]]]]",
        ]
        return dice.choice(shapes if depth > 0 else shapes[:2])()

    def sentence(depth):
        if depth > 0 and dice.random() < 0.15:
            return f"[S {sentence(depth - 1)} and {sentence(depth - 1)}]"
        fronted = prepositional(depth - 1) + " ," if dice.random() < 0.2 else ""
        return f"[S {fronted} {noun_phrase(depth, 'he she it they I')} {verb_phrase(depth)}]"

    return [sentence(2) for _ in range(count)]


def annotated(sentences, *chains):
    """A document with gold coreference: each chain is a list of spans, and its entity is its position."""
    made = document(*sentences)
    made.gold = {span: str(entity) for entity, chain in enumerate(chains) for span in chain}
    return made


def conll(name, sentences, *chains):
    """The same as the text of a CoNLL-2012 file."""
    made, lines, token = annotated(sentences, *chains), [f"#begin document ({name}); part 000"], 0
    for sentence in sentences:
        for opened, tag, word, closed in re.findall(r"((?:\(\S+ )*)\((\S+) ([^\s()]+)\)([ )]*)", brackets(sentence)):
            marks = [
                "(" * (start == token) + entity + ")" * (end == token + 1)
                for (start, end), entity in made.gold.items()
                if token in (start, end - 1)
            ]
            tree = f"{opened}*{closed}".replace(" ", "")
            lines.append(f"{name} 0 {token} {word} {tag} {tree} {'|'.join(marks) or '-'}")
            token += 1
        lines.append("")
    return "\n".join([*lines, "#end document\n"])


def crowd(pronouns, people, own_people=0):
    """Every "him" of one verb must differ from the others, so too few people make a pigeonhole problem."""

    def about(count):
        return "(PP (IN about) (NP (DT a) (NN sailor))) " * count

    first = f"(S (NP-SBJ (PRP I)) (VP (VBD spoke) {about(people)}))"
    return f"{first}\n(S (NP-SBJ (PRP I)) (VP (VBD told) {'(NP (PRP him)) ' * pronouns} {about(own_people)}))\n"
