"""Model-labelled sentences of Universal Dependencies, written as form/UPOS/head/relation[/FEATS[/MISC]].

A lemma follows its form after ~. A form that begins with * is an empty node,
and one such as im=2 is a token of the next two words.
"""

SHORT = {
    "m": "Gender=Masc",
    "f": "Gender=Fem",
    "n": "Gender=Neut",
    "sg": "Number=Sing",
    "pl": "Number=Plur",
    "1": "Person=1",
    "2": "Person=2",
    "3": "Person=3",
    "prs": "PronType=Prs",
    "poss": "Poss=Yes",
    "fin": "VerbForm=Fin",
}


def rows(sentence):
    number = empties = 0
    for item in sentence.split():
        if "/" not in item:
            form, count = item.split("=")
            yield [f"{number + 1}-{number + int(count)}", form, *"_" * 8]
            continue
        form, tag, head, relation, features, misc, *_ = [*item.split("/"), "", ""]
        features = "|".join(sorted((SHORT.get(each, each) for each in features.split("+")), key=str.lower)) or "_"
        if form.startswith("*"):
            empties += 1
            yield [
                f"{number}.{empties}",
                "_",
                form[1:] or "_",
                tag,
                "_",
                features,
                "_",
                "_",
                f"{head}:{relation}",
                misc or "_",
            ]
        else:
            number, empties = number + 1, 0
            yield [
                str(number),
                form.partition("~")[0],
                form.rpartition("~")[2].lower(),
                tag,
                "_",
                features,
                head,
                relation,
                f"{head}:{relation}",
                misc or "_",
            ]


def treebank(*sentences, name="text"):
    blocks = (
        f"# sent_id = {name}-{number}\n" + "".join("\t".join(row) + "\n" for row in rows(sentence)) + "\n"
        for number, sentence in enumerate(sentences)
    )
    return f"# newdoc id = {name}\n# global.Entity = eid-etype-head-other\n" + "".join(blocks)


GERMAN = treebank(
    "Der/DET/2/det/m+sg/Entity=(e1--2 Tisch/NOUN/3/nsubj/m+sg/Entity=e1) steht/VERB/0/root/3+sg+fin im=2"
    " in/ADP/6/case dem/DET/6/det/m+sg/Entity=(e2--2 Flur/NOUN/3/obl/m+sg/Entity=e2) neben/ADP/9/case"
    " der/DET/9/det/f+sg/Entity=(e3--2 Lampe/NOUN/3/obl/f+sg/Entity=e3) ./PUNCT/3/punct",
    "Sie/PRON/2/nsubj/f+sg+3+prs/Entity=(e3--1) beleuchtet/VERB/0/root/3+sg+fin"
    " ihn/PRON/2/obj/m+sg+3+prs/Entity=(e1--1) ,/PUNCT/8/punct weil/SCONJ/8/mark"
    " er/PRON/8/nsubj/m+sg+3+prs/Entity=(e1--1) dunkel/ADJ/8/xcomp bleibt/VERB/2/advcl/3+sg+fin ./PUNCT/2/punct",
)
SPANISH = treebank(
    "Ana/PROPN/2/nsubj/f+sg/Entity=(e1--1) saludó/VERB/0/root/3+sg+fin a/ADP/5/case los/DET/5/det/m+pl/Entity=(e2--2"
    " niños/NOUN/2/obj/m+pl/Entity=e2) ./PUNCT/2/punct",
    "*/PRON/2/nsubj//Entity=(e2--1) Han/AUX/2/aux/3+pl+fin llegado/VERB/0/root/m+sg/Entity=(e9--1) ./PUNCT/2/punct",
    "Los/PRON/2/obj/m+pl+3+prs/Entity=(e2--1) quiere/VERB/0/root/3+sg+fin ./PUNCT/2/punct */_/2/nsubj//Entity=(e1--1)",
)
