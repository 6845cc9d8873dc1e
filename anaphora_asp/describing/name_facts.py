"""What the words of a name and the tables say of it. `language.lp` describes each predicate."""

from collections.abc import Callable

from anaphora_asp.describing.decision import Facts
from anaphora_asp.engine.facts.vocabulary import quote
from anaphora_asp.lexicon.categories import noun_category
from anaphora_asp.lexicon.tables import entry, given_name_kind, noun_kinds, proper_kinds
from anaphora_asp.syntax.names import Name

PARTS: dict[str, Callable[[Name], str]] = {
    "first_word": lambda name: name.words[0],
    "last_word": lambda name: name.words[-1],
    "head_word": lambda name: name.head,
    "whole_name": lambda name: name.written,
    "without_suffix": lambda name: name.without_suffix,
}


NAME_FACTS: Facts[Name] = {
    ("lexical_gender", 2): lambda name: name.agreement.genders,
    ("lexical_number", 2): lambda name: name.agreement.numbers,
    ("lexical_animacy", 2): lambda name: name.agreement.animacy,
    ("has_several_words", 1): lambda name: name.written != name.words[0],
    ("has_title", 1): lambda name: name.has_title,
    ("has_company_suffix", 1): lambda name: name.without_suffix,
    ("has_article", 1): lambda name: name.has_article,
    ("has_capital_head", 1): lambda name: name.has_capital_head,
    ("in_user_lexicon", 1): lambda name: name.in_user_lexicon,
    ("opens_with_given_name", 1): lambda name: given_name_kind(name.words[0]),
    ("opens_with_common_noun", 1): lambda name: noun_kinds(name.words[0], False),
    ("listed_thing", 1): lambda name: proper_kinds(name.written) == "thing",
    ("listed_place", 1): lambda name: entry("places", name.repeats or name.written),
    ("listed_time", 1): lambda name: proper_kinds(name.head) == "time",
    ("listed_group", 1): lambda name: noun_kinds(name.head, False) == "group",
    ("listed_site", 1): lambda name: noun_category(name.head, False) in ("location", "object"),
    ("name_written", 2): lambda name: [quote(name.written)],
    ("name_part", 3): lambda name: [f"{part},{quote(text)}" for part, of in PARTS.items() if (text := of(name))],
    ("name_title", 2): lambda name: [quote(name.title)] if name.title else [],
    ("name_label", 2): lambda name: [quote(name.label)] if name.label else [],
    ("listed_proper_noun", 2): lambda name: [
        end for end in ("first_word", "last_word") if proper_kinds(PARTS[end](name))
    ],
}
