import pytest
from parses import STORY
from trees import EXAMPLE

from anaphora_asp import Resolver
from anaphora_asp.readers.plain_text import parse_text
from anaphora_asp.writers.rewriting import rewritten


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Nora waved. Tom saw her and took her hand.", "Nora waved. Tom saw Nora and took Nora's hand."),
        ("The sailors sold their nets.", "The sailors sold the sailors' nets."),
        ("The children lost their way.", "The children lost the children's way."),
        ("James lost his cap.", "James lost James's cap."),
        ("Nora smiled. The boat was hers.", "Nora smiled. The boat was Nora's."),
        ("Nora didn’t sell her boat.", "Nora didn’t sell Nora’s boat."),
        ("Tom's boat leaks. He is sad.", "Tom's boat leaks. Tom is sad."),
        ("We met a sailor. He was tired.", "We met a sailor. The sailor was tired."),
        ("Sailors mend their nets.", "Sailors mend sailors' nets."),
        ("Danish sailors mend their nets.", "Danish sailors mend Danish sailors' nets."),
        ("Eva Lund, the pilot, waved. She left.", "Eva Lund, the pilot, waved. Eva Lund left."),
        ("The woman who sold oars waved. She left.", "The woman who sold oars waved. The woman left."),
        ("The Bank of Norway shut its doors.", "The Bank of Norway shut the Bank of Norway's doors."),
        ("Tom sold his boat. It was old.", "Tom sold Tom's boat. Tom's boat was old."),
        ("Eva and her son left. They're late.", "Eva and Eva's son left. Eva and Eva's son are late."),
        ("The girls knew they'd won.", "The girls knew the girls had won."),
        ("Eva\r\nLund  left.\r\n\r\n\tShe  ran. ", "Eva\r\nLund  left.\r\n\r\n\tEva Lund  ran. "),
        ("Tom hurt himself.", None),
        ("Nobody lost their way.", None),
        ("He rows. His arms ache.", None),
    ],
)
def test_short_grammatical_forms(text, expected, model):
    resolver = Resolver("hobbs")
    described = resolver.describe(parse_text(text))
    assert rewritten(described, resolver.resolve(described)) == (expected or text)


def test_nested_referents_do_not_grow_without_end(model, run):
    printed = run(
        "resolve", "-", "-a", "hobbs", "--format", "text", stdin="Tom left. " + "His father left. " * 40
    ).stdout
    assert printed.startswith("Tom left. Tom's father left. ")
    assert max(len(sentence.split()) for sentence in printed.split(".")) < 12


def test_tokens_are_set_as_running_text(run):
    assert run("resolve", EXAMPLE, "--format", "text").stdout.startswith(
        "Ida Berg kept the lighthouse with Ida Berg's brother.\n"
    )
    assert (
        run("resolve", "-", "--format", "text", stdin=STORY).stdout == "Ida's boat lost Ida's boat's mast.\nIda wept.\n"
    )


def test_several_texts_each_end_their_line(model, run):
    records = '{"text": "Eva lost her oar."}\n{"text": "Rain fell."}'
    assert run("resolve", "-", "--format", "text", stdin=records).stdout == "Eva lost Eva's oar.\nRain fell.\n"
