"""Only `rules/languages/` and the lexicon name English words."""

import ast
import re
from pathlib import Path

import pytest

import anaphora_asp
from anaphora_asp import Resolver, parse_trees
from anaphora_asp.engine.facts.vocabulary import SHAPES, SOMETIMES
from anaphora_asp.engine.rulebook.book import algorithm_names, algorithm_path, load_files
from anaphora_asp.engine.rulebook.files import parse
from anaphora_asp.lexicon import endings, replacing, tagging
from anaphora_asp.lexicon.closed_classes import FORMS, PERSONAL_PRONOUNS, word_list, words
from anaphora_asp.resources import RULES

PACKAGE = Path(anaphora_asp.__file__).parent
SHARED_RULES = sorted(set(RULES.rglob("*.lp")) - set((RULES / "languages").rglob("*.lp")))
# What these say is shown to the user, and decides nothing.
WORDINGS = re.compile(r"\w+_in_words|ranked_as|main_role|lower_role|status_called")
# The kinds and shapes of pronoun, which are part of the names of features.
KINDS = {"i", "we", "you", "he", "it", "they"}
LOOKING = words("centering describing evaluation evidence learning model readers scopes syntax writers")
# Values of our own facts and options.
OUR_TERMS = {"all", "human", "m", "name", "none", "speaker", "unknown"}
# Fields of file formats, an HTML tag, a kind of case and a pattern's group.
HOMONYMS = {
    "readers/messages.py": "from tool",
    "readers/records.py": "a no",
    "readers/prose/debris.py": "em",
    "readers/prose/casing.py": "either",
    "readers/prose/labels.py": "after",
}


def words_in_rules(text):
    """The strings with a letter, the pronouns that are not the name of a kind, and whatever a form is said to be."""
    for statement in parse(text, "rules.lp").statements:
        if statement.defines and all(WORDINGS.fullmatch(name) for name, _ in statement.defines):
            continue
        for term in statement.terms():
            is_string = term.name.startswith('"') and any(map(str.isalpha, term.name))
            if term.kind == "symbol" and (is_string or term.name in PERSONAL_PRONOUNS.keys() - KINDS):
                yield term.label
        for rule in statement.rules:
            literals = [each for outer in rule.body for each in outer.within()]
            atoms = (each.terms[0] for each in literals if each.kind == "atom")
            forms = {atom.parts[1] for atom in atoms if atom.signature == ("form", 2)}
            compared = (term for each in literals if forms.intersection(each.terms) for term in each.terms)
            yield from (term.label for term in (*forms, *compared) if term.kind == "symbol")


@pytest.mark.parametrize(
    ("rule", "found"),
    [
        ('a(P) :- verb_lemma(P, "be").', {"be"}),
        ("a(P) :- b(P), not form(P, (he; she)).", {"he", "she"}),
        ('a(P) :- b(P), #count { M : tag(M, Tag), Tag = "WDT" } > 1.', {"WDT"}),
        ("a(P) :- form(P, Form), Form != it.", {"it"}),
        ("object_form(him).", {"him"}),
        ('weather("rain"; "snow").', {"rain", "snow"}),
        ('a(P) :- form(P, Form), word_after(P, ","), kind(P, it). % "it"', set()),
    ],
)
def test_a_word_in_a_rule_is_noticed(rule, found):
    assert set(words_in_rules(rule)) == found


def test_no_shared_rule_names_a_word_or_a_tag():
    found = {path.name: named for path in SHARED_RULES if (named := {*words_in_rules(path.read_text("utf-8"))})}
    assert len(SHARED_RULES) > 80
    assert not found


@pytest.mark.parametrize(
    "start", [*map(algorithm_path, algorithm_names()), RULES / "chains" / "all.lp"], ids=lambda path: path.stem
)
def test_the_shared_rules_declare_all_that_they_ask_of_a_language(start):
    added = ["chains/model.lp"] if start.stem == "all" else ["chains/over_entities.lp", "filters/selection.lp"]
    shared = [
        each for file in load_files(start, added, {}) if Path(file.name) in SHARED_RULES for each in file.statements
    ]
    given = {*SHAPES, *SOMETIMES}.union(*(each.defines for each in shared))
    assert not set().union(*(each.reads for each in shared)) - given


def test_a_user_adds_to_the_function_words(write, caplog):
    text = parse_trees("(S (NP (NNS Clouds)) (VP (VBD came))) (S (NP (PRP They)) (VP (VBD hailed)))")
    mine = write("mine.lp", 'may_be_expletive(P) :- form(P, they).\nweather("hailed").')
    assert Resolver("lrc").resolve(text).links[0].antecedent
    assert not Resolver("lrc", rules=[mine]).resolve(text).links[0].antecedent
    assert not caplog.text


def strings_of(module):
    values = [value for name, value in vars(module).items() if name.isupper()]
    return {word for each in values for word in ([each] if isinstance(each, str) else each) if isinstance(word, str)}


def english():
    lists = "auxiliaries copulas negations sentence_openers small_words telltales tensed_auxiliaries"
    closed = {form.word for form in FORMS}.union(*map(word_list, lists.split()))
    named = closed.union(*map(strings_of, (endings, replacing, tagging)))
    return {word for word in named if any(map(str.isalpha, word))} - OUR_TERMS


def compared_strings(source):
    """The strings that are compared, listed, or looked for in another. Of a pattern, the alternatives."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Compare(left=left, comparators=others):
                yield from constants(left, *others)
            case ast.MatchValue(value=value) | ast.Assign(value=ast.Tuple() | ast.Set() | ast.Dict() as value):
                yield from constants(value)
            case ast.Call(func=ast.Name("words" | "frozenset"), args=arguments):
                yield from " ".join(constants(*arguments)).split()
            case ast.Call(func=ast.Attribute(ast.Name("re")), args=[pattern, *_]):
                text = "".join(constants(*ast.walk(pattern)))
                yield from re.findall(r"(?:(?<=\\b)|(?<=\(\?:)|(?<=[(|]))[a-z']{2,}(?=[|)]|\\b)", text)
            case ast.Call(func=ast.Attribute(attr="endswith" | "startswith" | "removesuffix" | "removeprefix")):
                yield from map(str.strip, constants(*node.args))


def constants(*nodes):
    for node in nodes:
        match node:
            case ast.Constant(str(value)):
                yield value
            case ast.Tuple(elts=parts) | ast.List(elts=parts) | ast.Set(elts=parts) | ast.Dict(keys=parts):
                yield from constants(*parts)


@pytest.mark.parametrize(
    "code",
    [
        'word == "of"',
        'word in ("&", "of")',
        'KEPT = words("of x")',
        'KEPT = {"of": 1}',
        'word.endswith("ing")',
        're.compile(r"\\b(?:x|of)\\b")',
    ],
)
def test_a_word_in_code_is_noticed(code):
    assert english() & {*compared_strings(code)}


def test_no_code_that_looks_at_the_text_names_a_word():
    named, paths = english(), [path for name in LOOKING for path in (PACKAGE / name).rglob("*.py")]
    found = {
        (path.relative_to(PACKAGE).as_posix(), word)
        for path in paths
        for word in named.intersection(compared_strings(path.read_text("utf-8")))
    }
    assert len(paths) > 100
    assert not found - {(file, word) for file, listed in HOMONYMS.items() for word in listed.split()}


def test_every_list_that_is_asked_for_is_in_its_table():
    asked = {
        tuple(constants(*node.args))
        for path in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "word_list" and [*constants(node.args[0])]
    }
    assert len(asked) > 40
    assert not [names for names in asked if not word_list(*names)]
