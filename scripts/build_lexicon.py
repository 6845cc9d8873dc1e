"""Rebuild the noun and name tables in `anaphora_asp/lexicon/data`.

Needs WordNet 3.0 where NLTK finds it, and `pip install nomquamgender`.
"""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from nltk.corpus import wordnet
from nomquamgender.nomquamgender import name_data

DATA = Path(__file__).resolve().parent.parent / "anaphora_asp" / "lexicon" / "data"

MIN_NAME_COUNT = 1_000
# A name is gendered when no more than this share of its bearers have the other gender.
MAX_MINORITY = 0.1
# A kind of meaning counts when it has this share of the word's uses.
MIN_SHARE = 0.25

# A definition genders a word only when its genus does: "a female monarch", not "a friend of a woman".
GENUS = r"(?:\([^)]*\) )?(?:an? |the |your |someone's |one's )?(?:(?!of |who |for |to |by |or )[\w-]+ ){0,2}?"
FEMININE = re.compile(GENUS + r"(?:woman|women|female|girl|wife|mother|daughter|sister|lady|widow)(?![\w'-])")
MASCULINE = re.compile(GENUS + r"(?:man|men|male|boy|husband|father|son|brother|nobleman)(?![\w'-])")
EITHER = re.compile(r"\b(?:man or woman|woman or man|male or female|boy or girl|(?:man|woman) or child)\b")
NOT_BY_MEANING = re.compile(r"\b(?:usually|especially|typically|often|originally|mostly)\b")


def ancestors(synset: Any) -> set[str]:
    return {above.name() for path in synset.hypernym_paths() for above in path}


def gender_of(synset: Any, word: str) -> str:
    definition = synset.definition().lower()
    if EITHER.search(definition):
        return ""
    if (genus := FEMININE.match(definition)) and not NOT_BY_MEANING.search(genus[0]):
        # A worker's title is feminine only by its form: "waitress", but not "nanny".
        marked = word.endswith(("ess", "woman", "maid", "girl", "lady", "ette", "rix", "euse"))
        return "f" if marked or "worker.n.01" not in ancestors(synset) else ""
    if (genus := MASCULINE.match(definition)) and not NOT_BY_MEANING.search(genus[0]):
        # Old definitions say "a man who" of many occupations, which women have too.
        generic = re.search(r"\bman (?:who|whose|employed|hired|engaged|in charge|skilled)\b", definition)
        return "" if generic or "worker.n.01" in ancestors(synset) else "m"
    return ""


def kind_of(synset: Any) -> str:
    above = ancestors(synset)
    if synset.lexname() == "noun.person" or synset.name() in ("person.n.01", "homo.n.02"):
        return "person"
    if "animal.n.01" in above and "body_part.n.01" not in above:
        return "animal"
    if above & {"social_group.n.01", "people.n.01"} and not synset.instance_hypernyms():
        return "group"
    return "time" if synset.lexname() == "noun.time" else "thing"


def senses(word: str, capitalized: bool) -> Iterator[tuple[Any, float]]:
    """Each sense with its weight: its count in WordNet's tagged texts, plus a share by rank."""
    lemmas = [lemma for lemma in wordnet.lemmas(word, "n") if lemma.name()[0].isupper() == capitalized]
    # An acronym says nothing of the name that is spelled like it.
    for rank, lemma in enumerate((lemma for lemma in lemmas if not lemma.name().isupper()), 1):
        yield lemma.synset(), lemma.count() + 1 / rank


def classes(word: str, capitalized: bool) -> str:
    """The word's usual kinds of meaning; a person of one gender is `man` or `woman`."""
    weights: Counter[str] = Counter()
    genders = []
    for synset, weight in senses(word, capitalized):
        kind = kind_of(synset)
        if capitalized and kind == "person":
            kind = "named" if synset.instance_hypernyms() else kind
        weights[kind] += weight  # type: ignore[assignment]
        if kind == "person":
            genders.append(gender_of(synset, word))
    kinds = [kind for kind, weight in weights.most_common() if weight >= MIN_SHARE * weights.total()]
    # An agent noun names a machine as readily as a person, however seldom WordNet's texts have it so.
    is_device = any("device.n.01" in ancestors(synset) for synset, _ in senses(word, capitalized))
    if is_device and word.endswith(("er", "or")) and kinds == ["person"] and not any(genders):
        kinds.append("thing")
    person = {"m": "man", "f": "woman"}.get(genders[0], "person") if genders else "person"
    return ",".join(person if kind == "person" else kind for kind in kinds)


def category(word: str, capitalized: bool) -> str:
    """The lexicographers' file, such as `artifact`, that has most of the word's uses."""
    weights: Counter[str] = Counter()
    for synset, weight in senses(word, capitalized):
        is_land = bool(synset.instance_hypernyms()) and synset.lexname() == "noun.object"
        weights["location" if is_land else synset.lexname().removeprefix("noun.").lower()] += weight  # type: ignore[assignment]
    return weights.most_common(1)[0][0] if weights else ""


def write(name: str, rows: dict[str, str]) -> None:
    lines = [f"{word}\t{value}\n" for word, value in sorted(rows.items()) if value]
    (DATA / name).write_text("".join(lines), encoding="utf-8")
    print(f"{name}: {len(lines):,} rows")


def main() -> None:
    words = [word for word in wordnet.all_lemma_names("n") if re.fullmatch(r"[a-z][a-z_.-]+", word)]
    write("nouns.tsv", {word: classes(word, False) for word in words if "_" not in word})
    proper = {word.replace("_", " "): classes(word, True) for word in words if word.count("_") < 3}
    write("proper_nouns.tsv", {word: kinds for word, kinds in proper.items() if " " not in word or kinds == "thing"})
    # The table of nouns already tells people, animals and times from the rest.
    categories = {word: category(word, False) for word in words if "_" not in word}
    write(
        "categories.tsv",
        {word: name for word, name in categories.items() if name not in ("person", "animal", "time", "tops")},
    )
    write("places.tsv", {word: "location" for word in proper if category(word.replace(" ", "_"), True) == "location"})
    irregular = wordnet._exception_map["n"].items()
    write("plurals.tsv", {form: bases[0] for form, bases in irregular if form.isalpha() and form != bases[0]})
    names = {name: row[2] for name, row in name_data.items() if row[1] >= MIN_NAME_COUNT and name.isalpha()}
    write(
        "given_names.tsv",
        {
            name: "woman" if female >= 1 - MAX_MINORITY else "man" if female <= MAX_MINORITY else "person"
            for name, female in names.items()
        },
    )


if __name__ == "__main__":
    main()
