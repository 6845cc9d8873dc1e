"""Model-labelled dependency parses, written as word/TAG/head/relation."""

from anaphora_asp.model.document import Word


def parse(written):
    rows = [item.rsplit("/", 3) for item in written.split()]
    return [Word(form, tag, int(head) - 1 if head != "0" else None, relation) for form, tag, head, relation in rows]


def conllu(*sentences):
    def row(number, word):
        head = 0 if word.head is None else word.head + 1
        return f"{number}\t{word.form}\t{word.form.lower()}\t_\t{word.tag}\t_\t{head}\t{word.relation}\t_\t_\n"

    return "".join("".join(row(*each) for each in enumerate(parse(sentence), 1)) + "\n" for sentence in sentences)


def shape(node):
    label = "-".join([node.label, *node.functions])
    return node.word or f"[{label} {' '.join(map(shape, node.children))}]"


STORY = """\
# newdoc id = harbour
# global.Entity = eid-etype-head-other
# newpar
# sent_id = 1
# speaker = Ann
# text = Ida's boat lost its mast.
1-2	Ida's	_	_	_	_	_	_	_	_
1	Ida	Ida	PROPN	NNP	Number=Sing	3	nmod:poss	3:nmod:poss	Entity=(e2-object-3(e1-person-1)
2	's	's	PART	POS	_	1	case	1:case	_
3	boat	boat	NOUN	NN	Number=Sing	4	nsubj	4:nsubj	Entity=e2)
4	lost	lose	VERB	VBD	Tense=Past|VerbForm=Fin	0	root	0:root	_
5	its	its	PRON	PRP$	Poss=Yes	6	nmod:poss	_	Bridge=e2<e3|Entity=(e3-object-2(e2-object-1)
6	mast	mast	NOUN	NN	Number=Sing	4	obj	4:obj	Entity=e3)|SpaceAfter=No
7	.	.	PUNCT	.	_	4	punct	4:punct	_

# sent_id = 2
# transition = retain
# text = She wept.
1	She	she	PRON	PRP	Case=Nom|PronType=Prs	2	nsubj	2:nsubj	Entity=(e1-person-1)
2	wept	weep	VERB	VBD	Tense=Past|VerbForm=Fin	0	root	0:root	SpaceAfter=No
2.1	_	_	PRON	_	_	_	_	2:obj	Entity=(e4-object-1)
3	.	.	PUNCT	.	_	2	punct	2:punct	_

"""
