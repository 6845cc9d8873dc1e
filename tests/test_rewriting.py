import pytest
from parses import STORY, conllu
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
        ("Two sailors came ashore. They wanted beer.", "Two sailors came ashore. The two sailors wanted beer."),
        ("Tom had six wives. Two of them died.", "Tom had six wives. Two of the six wives died."),
        ("Many people came. They sang.", "Many people came. The people sang."),
        ("Several boys came. They sang.", "Several boys came. The boys sang."),
        ("We have enough money. It is safe.", "We have enough money. The money is safe."),
        ("One sailor came. He sang.", "One sailor came. The sailor sang."),
        ("One hundred boys came. They sang.", "One hundred boys came. The one hundred boys sang."),
        ("More than ten boys came. They sang.", "More than ten boys came. The boys sang."),
        ("A lot of boys came. They sang.", "A lot of boys came. The boys sang."),
        ("A one-eyed man came. He sang.", "A one-eyed man came. The one-eyed man sang."),
        ("The owner of two boats came. He sang.", "The owner of two boats came. The owner of two boats sang."),
        ("A Mr. Smith called. He left.", "A Mr. Smith called. Mr. Smith left."),
        ("We bought a Ford. It broke.", "We bought a Ford. The Ford broke."),
        ("We met a Prime Minister. He sang.", "We met a Prime Minister. The Prime Minister sang."),
        ("Tom rose. He'd better go.", "Tom rose. Tom had better go."),
        ("Tom rose. He'd a boat to sell.", "Tom rose. Tom had a boat to sell."),
        ("Tom rose. He'd rather we left.", "Tom rose. Tom would rather we left."),
        ("Tom rose. He'd never go.", "Tom rose. Tom would never go."),
        ("The girls left. They'll've gone.", "The girls left. The girls will have gone."),
        ("Eva bought apples. She ate them all.", "Eva bought apples. Eva ate them all."),
        ("The apples fell. They all rotted.", "The apples fell. The apples all rotted."),
        ("Every sailor lost his cap.", None),
        ("No girl lost her way.", None),
        ("Each of the boys lost his cap.", None),
        ('"My boat is old," said Tom. It sank.', None),
        ('"My boat is old." "It is not."', None),
        ('My brother came. "His boat is old." It sank.', 'My brother came. "His boat is old." His boat sank.'),
        ("My boat is old. It sank.", "My boat is old. My boat sank."),
        ("Ida has a page. See [the page](https://example.org/her) now.", None),
        ('Ida waved. See [this](her "her page"), [that][her] and https://example.org/?of=her.\n\n[her]: /her', None),
        ("Ida waved. [![A map](her.png)](her) Type `print(her)` now.", None),
        ("We read [the old page](a_(b)). It was long.", "We read [the old page](a_(b)). The old page was long."),
        ("Ida waved. See [her page](her).", "Ida waved. See [Ida's page](her)."),
        ("Tom left. Bill is a he-man.", None),
        ("The firm grew. Tom works in IT now.", None),
        ("The firm grew. IT WAS RICH.", "The firm grew. THE FIRM WAS RICH."),
        ("Tom met Eva. He/she must sign, and s/he must pay. He or she may go.", None),
        ("Tom left--he was tired.", "Tom left--Tom was tired."),
        ("Eva joined Acme Ltd. Later she sold it.", "Eva joined Acme Ltd. Later Eva sold Acme Ltd."),
        ("We chose plan A. It failed.", "We chose plan A. Plan A failed."),
        ("At first Helena kept her hat.", "At first Helena kept Helena's hat."),
        ("Poor Martha lost her cup.", "Poor Martha lost Martha's cup."),
        ("My sister, Ida, waved. She left.", "My sister, Ida, waved. Ida left."),
        ("Berg &amp; Sons Ltd. shut its shop.", "Berg &amp; Sons Ltd. shut Berg & Sons Ltd.'s shop."),
        ("> The old 🐶\n> dog barked.\n> 🔥It left.", "> The old 🐶\n> dog barked.\n> 🔥The old dog left."),
        ("The boat leaks, doesn't it?", None),
        ('The boat leaks. We wrote "it" down.', None),
        ("Eva left. shes late, says @her.", None),
        (
            "Ida: My boat leaks.\nTom: Sell it.\nIda: I love it.",
            "Ida: My boat leaks.\nTom: Sell it.\nIda: I love my boat.",
        ),
        ("— My boat leaks, said Ida.\n\n— Sell it, said Tom.", None),
        ("IDA\nMy boat leaks.\nTOM\nSell it.", None),
        ("My boat\nleaks. I love\nit.", "My boat\nleaks. I love\nmy boat."),
        ("Eva left. [She](x.md)'d gone. **She**'ll be back.", None),
        ("Eva was angry. Her Majesty wrote to Tom.", None),
        (
            "Ida: Eva wrote\nTom: ```\n# her key\n```\nIda: Ben lost his hat.",
            "Ida: Eva wrote\nTom: ```\n# her key\n```\nIda: Ben lost Ben's hat.",
        ),
        ("# A\n\nEva ran.\n\n{% raw %}\nputs her name\n\n{% endraw %} {{ f: {a: her } }} {# her #}", None),
        ("| a | b |\n|--|--|\n| {{ her | it }} |\n| <code>a | b</code> |", None),
        ("> Your boat leaks.\n\nI sold it.", None),
        ("`load` reads files. It is slow.", None),
        ("The a|b switch broke.\n\n| It sank |\n|--|", None),
        ("Eva left.\n\n# Her boat\n\nAsk [her].\n\n[her]: /eva", None),
        ("Tom hurt himself.", None),
        ("Nobody lost their way.", None),
        ("He rows. His arms ache.", None),
    ],
)
def test_short_grammatical_forms(text, expected, model):
    resolver = Resolver("hobbs")
    described = resolver.describe(parse_text(text))
    assert rewritten(described, resolver.resolve(described)) == (expected or text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("They try hard but never pay.", "The bank tries hard but never pays."),
        ("They're late, and they have gone.", "The bank is late, and the bank has gone."),
        ("Do they know? They weren't sure.", "Does the bank know? The bank wasn't sure."),
        ("They always watch us.", "The bank always watches us."),
        ("They will pay soon.", "The bank will pay soon."),
        ("They can't help and want a fee.", None),
        ("They wanna help.", None),
        ("They want a share for themselves.", None),
        ("They both agreed.", None),
        ("They are good people.", None),
        ("We paid one of them.", None),
    ],
)
def test_verbs_agree_with_what_replaces_they(text, expected, model):
    resolver = Resolver(min_confidence=0)
    described = resolver.describe(parse_text(f"The bank wrote. {text}"))
    resolution = resolver.resolve(described)
    assert resolution.links[0].referent.text == "The bank"
    assert rewritten(described, resolution) == f"The bank wrote. {expected or text}"


def test_what_only_looks_like_a_pronoun_gets_no_link(model):
    document = parse_text("The firm grew. Tom is a he-man, and works in IT now. See [the page](her).")
    assert Resolver("hobbs").resolve(document).links == []


@pytest.mark.parametrize(("speaker", "subject"), [("Ann", "My boat"), ("Bob", "It")])
def test_my_is_repeated_only_by_its_speaker(speaker, subject, run):
    first = conllu("My/PRP$/2/nmod:poss boat/NN/3/nsubj leaked/VBD/0/root")
    second = conllu("It/PRP/2/nsubj sank/VBD/0/root")
    talk = f"# speaker = Ann\n{first}# speaker = {speaker}\n{second}"
    assert run("resolve", "-", "-a", "hobbs", "--format", "text", stdin=talk).stdout.endswith(f"\n{subject} sank\n")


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
