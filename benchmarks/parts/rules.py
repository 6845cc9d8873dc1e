"""What a user's own rule costs."""

from collections.abc import Iterator

from benchmarks.corpora import Corpora
from benchmarks.measuring import Row, best, resolve
from benchmarks.parts.trees import TWO_ALGORITHMS
from benchmarks.synthetic import first_tokens, varied_copies

LOCAL = "reject(P, M, looks_forward) :- candidate(P, M), M > P, not prepended(P)."
FAR = 'reject(P, M, late) :- candidate(P, M), word(M, "tom"), word(X, "epilogue").'


def own_rules(corpora: Corpora) -> Iterator[Row]:
    """The tutorial's rule on GUM's trees, and one that asks whether a word occurs anywhere in one long document."""
    local, far = corpora.write("local.lp", LOCAL), corpora.write("far.lp", FAR)
    trees = corpora.gum / "const"
    long = [first_tokens(varied_copies(trees), corpora.scaled(size)) for size in (20_000, 200_000)]
    for name in TWO_ALGORITHMS:
        plain, ruled = (best(resolve(trees, "-a", name, *more), corpora.repeats) for more in ((), ("--rules", local)))
        runs = (
            (resolve(corpora.write("long.ptb", "".join(texts)), "-a", name, "--rules", far), size)
            for texts, size in long
        )
        short, longer = (best(command, corpora.repeats).cpu / size for command, size in runs)
        yield {
            "Algorithm": f"`{name}`",
            "With the local rule, against without": f"{ruled.cpu / plain.cpu:.2f}",
            "With the far rule, a token of 200,000 against one of 20,000": f"{longer / short:.2f}",
        }
