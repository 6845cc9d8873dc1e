"""What of some chains the brackets of CoNLL's formats can hold, which is also what a scorer sees."""

from collections.abc import Iterable

from anaphora_asp.model.results import Mention


def span_taken(mention: Mention) -> tuple[int, int]:
    """Gold has a zero pronoun on the token that it goes by."""
    return (mention.head, mention.head + 1) if mention.is_zero else (mention.start, mention.end)


def bracketed(chains: Iterable[Iterable[Mention]], *, with_zeros: bool = False) -> list[list[Mention]]:
    """Runs of tokens only. No span is there twice, and no two of one chain cross: the earlier is kept."""
    taken: set[tuple[int, int]] = set()
    found = []
    for chain in chains:
        kept: list[Mention] = []
        open_until: list[int] = []
        for mention in sorted(chain, key=lambda each: (each.start, -each.end)):
            span = start, end = mention.start, mention.end
            open_until = [each for each in open_until if each > start]
            if mention.is_zero:
                kept += [mention] * with_zeros
            elif start < end and not mention.parts and span not in taken and all(end <= each for each in open_until):
                taken.add(span)
                open_until.append(end)
                kept.append(mention)
        found.append(kept)
    return [chain for chain in found if chain]
