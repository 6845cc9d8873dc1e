"""What the default must get right, since any reader would. The sentences are model-labelled."""

import pytest

from anaphora_asp import resolve


@pytest.mark.parametrize(
    ("text", "pronoun", "referent"),
    [
        ("Sofia knew that it was too late.", "it", None),
        ("Victoria smiled because it had stopped raining.", "it", None),
        ("Florence is old. It has many churches.", "It", "Florence"),
        ("Mercedes raised its prices.", "its", "Mercedes"),
        ("If the printer jams, they will mend it.", "they", None),
        ("The parcel is late, and they will not say why.", "they", None),
        ("The team won. They sang.", "They", "The team"),
        ("Someone broke the gate. Was it your sister?", "it", None),
        ("Who ate the cake? It was Tom.", "It", None),
        ("Baker Hughes, a division of General Electric, said it would cut jobs.", "it", "Baker Hughes"),
        ("Atlas Foods, a subsidiary of Crane Holdings Inc., has raised its prices.", "its", "Atlas Foods"),
        ("Thompson won the race, and her coach cheered.", "her", "Thompson"),
        ("Murphy bought a Toyota. She drives fast.", "She", "Murphy"),
        ("Wilson thanked Anna. She smiled.", "She", "Anna"),
        ("Tom left. She cried.", "She", None),
        ("Ben, his brother, spoke first.", "his", None),
        ("That book you lent me, it was wonderful.", "it", "That book"),
        ("Students must sit in row F. It is near the exit.", "It", "row F"),
        ("The lamp broke. Is it possible to get a new one?", "it", None),
        ("Thanks for the lamp. I appreciate it.", "it", None),
        ("Ida: Tom, the pilot rang.\nTom: Is he late?", "he", "the pilot"),
        ("Hi Ida,\n\nThe pilot rang. She is late.", "She", "The pilot"),
    ],
)
def test_the_referent(text, pronoun, referent, model):
    (found,) = (link.referent for link in resolve(text).links if link.pronoun.text == pronoun)
    assert found.text.startswith(referent) if referent else found is None


@pytest.mark.parametrize("algorithm", ["salience", "hobbs", "lrc"])
def test_a_referent_is_cut_short_of_its_pronoun(algorithm, model):
    first, second = resolve("The old sailor, who sold his boat, left. He was tired.", algorithm).links
    assert (first.referent.text, second.referent.text) == ("The old sailor", "The old sailor, who sold his boat")
