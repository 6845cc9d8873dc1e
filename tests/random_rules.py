"""A generator of rule files: local and far-reaching, reading links or not, using absolute numbers or not."""

import random

# From the mention {0} to a mention X.
NEAR = [
    "X = {0}",
    "parent(X, {0})",
    "utterance({0}, U), utterance(X, U)",
    "utterance({0}, U), utterance(X, U - 1)",
    "utterance({0}, U), utterance(X, U - 3)",
    "utterance({0}, U), utterance(X, U + 2)",
    "utterance({0}, U), utterance(X, V), U - V <= 6, V < U",
    "utterance({0}, U), sentence(U, S), sentence(V, S - 1), utterance(X, V)",
    "span({0}, Start, _), span(X, _, Start - 2)",
    "span({0}, _, End), head(X, End + 3)",
]
FAR = [
    "utterance(X, _)",
    "utterance(X, _), X < {0}",
    "utterance(X, _), X > {0} + 9",
    "word({0}, W), word(X, W), X != {0}",
    "X = {0} - 7, utterance(X, _)",
    "utterance({0}, U), part_start(U, First), utterance(X, First)",
    "utterance(X, U), not utterance_span(U + 1, _, _)",
    "follows_on({0}, X)",
]
BY_LINKS = [
    "antecedent({0}, X)",
    "antecedent({0}, Y), antecedent(Y, X)",
    "antecedent(X, {0}), X < P",
    "entity({0}, E), entity(X, E), X < {0}",
    "entity({0}, X), word(X, _)",
    "antecedent(X, {0}), X > P",
]
OF_FACTS = ['word(X, "tom")', "role(X, subject)", "gender(X, f)", "not number(X, plural)", "pronoun(X)", "depth(X, 2)"]
OF_LINKS = ["resolved(X)", "antecedent(X, A), name(A, _)", "pronoun(X), not viable(X, _)", "entity(X, nameless(_))"]
ABSOLUTE = [
    "span(X, Token, _), Token \\ 3 = 0",
    "utterance(X, 2)",
    "X < 12",
    "head(X, T), T > 40",
    "utterance(X, N), place(X, N)",
]
HELPERS = "follows_on(A, B) :- pronoun(A), utterance(A, U), utterance(B, U - 1).\n" + (
    "follows_on(A, C) :- follows_on(A, B), follows_on(B, C).\n"
)


def random_rules(seed, *, weighs):
    dice = random.Random(seed)
    rules = "".join(_rule(dice, f"mine{number}", weighs) for number in range(dice.choice([1, 1, 2])))
    return rules + HELPERS * ("follows_on" in rules) + f"min_reach({dice.choice([2, 11])}).\n" * (dice.random() < 0.15)


def _rule(dice, name, weighs):
    kind = dice.choice(["reject", "reject", "cost", "cost", "skip", "reading", "constraint", "weak", "feature"])
    about, reads_links = "P" if kind == "skip" else dice.choice("MMP"), kind != "skip" and dice.random() < 0.4
    way = dice.choice(dice.choice([NEAR, NEAR, FAR, *[BY_LINKS] * reads_links])).format(about)
    test = dice.choice(dice.choice([OF_FACTS, OF_FACTS, ABSOLUTE, *[OF_LINKS] * reads_links]))
    found = f"{way}, {test}"
    binding = "pronoun(P)" if kind == "skip" else "candidate(P, M)"
    domain = binding if "P" in found and about == "M" else f"utterance({about}, _)"
    helper = f"has_{name}({about}) :- {domain}, {found}.\n"
    sorted_helper = f"{helper}kind_{name}(X, odd) :- has_{name}(X).\nkind_{name}(X, even) :- place(X, 2).\n"
    condition, before = dice.choice(
        [
            (found, ""),
            (found, ""),
            (f"has_{name}({about})", helper),
            (f"not has_{name}({about})", helper),
            (f"#count {{ X : {found} }} {dice.choice(['= 0', '= 1', '> 2'])}", ""),
            (f"role(X, subject) : {found}", ""),
            (f"kind_{name}({about}, odd)", sorted_helper),
            (f"some_{name}(odd)", f"{sorted_helper}some_{name}(Kind) :- kind_{name}(_, Kind).\n"),
        ]
    )
    ranked = f"criterion({name}, {dice.choice([5, 58, 95])}).\n"
    chosen = f"antecedent(P, M), {condition}"
    return (
        before
        + {
            "reject": f"reject(P, M, {name}) :- {binding}, {condition}.\n",
            "skip": f"skip(P, {name}) :- {binding}, {condition}.\n",
            "cost": f"{ranked}cost(P, M, {name}, 1) :- {binding}, {condition}.\n",
            "feature": f"weight({name}, 300).\nfeature(P, M, {name}) :- viable(P, M), {condition}.\n"
            if weighs
            else f"{ranked}cost(P, M, {name}, -1) :- viable(P, M), {condition}.\n",
            "reading": f"{ranked}reading_cost(Here, {name}, 1) :- utterance(P, Here), {chosen}.\n",
            "constraint": f':- word(M, "{dice.choice(["ida", "dog", "boat"])}"), {chosen}.\n',
            "weak": f":~ {chosen}. [1@{dice.choice([-900, 200])}, P]\n",
        }[kind]
    )
