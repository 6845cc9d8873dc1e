"""Rebuild the verb and adjective tables in `anaphora_asp/lexicon/data`. Needs WordNet 3.0 where NLTK finds it."""

from pathlib import Path

from nltk.corpus import wordnet

DATA = Path(__file__).resolve().parent.parent / "anaphora_asp" / "lexicon" / "data"


def lemmas(part_of_speech: str) -> set[str]:
    return {word for word in wordnet.all_lemma_names(part_of_speech) if word.isalpha()}


def irregular(part_of_speech: str) -> dict[str, str]:
    known = lemmas(part_of_speech)
    forms = wordnet._exception_map[part_of_speech].items()
    return {form: bases[0] for form, bases in forms if form.isalpha() and bases[0] in known}


def verbs() -> dict[str, str]:
    """Each lemma and irregular form. One that is both, as "saw" is, lists itself first."""
    bases = {word: word for word in lemmas("v")}
    return bases | {form: f"{form} {base}" if form in bases else base for form, base in irregular("v").items()}


def comparatives() -> dict[str, str]:
    common = [word for word in lemmas("a") if len(word) > 2 and any(each.count() for each in wordnet.lemmas(word, "a"))]
    short = [word for word in common if len(word) <= 6 and not word.endswith(("ed", "ing", "y"))]
    regular = {word.removesuffix("e") + ending: word for word in sorted(short) for ending in ("er", "est")}
    return {form: base for form, base in (regular | irregular("a")).items() if form != base}


if __name__ == "__main__":
    for name, rows in (("verbs", verbs()), ("comparatives", comparatives())):
        text = "".join(f"{word}\t{value}\n" for word, value in sorted(rows.items()))
        (DATA / f"{name}.tsv").write_text(text, encoding="utf-8")
        print(f"{name}.tsv: {len(rows):,} rows")
