"""The links that differ between two runs on a document."""

from dataclasses import dataclass

from anaphora_asp.evaluation.scoring import Gold
from anaphora_asp.model.chains import in_order
from anaphora_asp.model.document import Document
from anaphora_asp.model.results import Link, Resolution


@dataclass(frozen=True)
class Change:
    """`effect` is fixed or broken where gold coreference says so, and otherwise empty."""

    document: str
    sentence: int
    before: Link
    after: Link
    effect: str


def changes(before: Resolution, after: Resolution, gold: Gold | None) -> list[Change]:
    earlier = {link.pronoun: link for link in before.links}
    later = {link.pronoun: link for link in after.links}
    if before.scope == after.scope == "all":  # where a name or description with no antecedent has no link
        unlinked = {each: Link(each, None, None) for each in sorted({*earlier, *later}, key=in_order)}
        earlier, later = unlinked | earlier, unlinked | later
    found = []
    for link in later.values():
        old, token = earlier.get(link.pronoun), link.pronoun.head
        if old is None or old.antecedent == link.antecedent:
            continue
        effect = ""
        if gold and gold.before(own := gold.counterpart(link.pronoun)):
            was_right, is_right = (gold.corefers(own, each.antecedent) for each in (old, link))
            effect = "" if was_right == is_right else "fixed" if is_right else "broken"
        sentence = after.sentence_at(token)
        found.append(Change(after.document, sentence, old, link, effect))
    return found


def gold_of(document: Document) -> Gold | None:
    return None if document.gold is None else Gold(document)
