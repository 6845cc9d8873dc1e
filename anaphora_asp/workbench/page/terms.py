"""The page's terms of art, in plain words."""

TERMS = {
    "gold": "The right answer, as the corpus gives it or as you mark it. Links are judged by it, and no rule sees it.",
    "baseline": "What your rules are compared with: at first, the same algorithm without your changes.",
    "fixed, broken": "Wrong in the baseline and right with your changes, and the other way round.",
    "Cf": "The forward-looking centers: all that an utterance mentions, the most prominent first.",
    "Cb": "The backward-looking center, or topic: the first of the previous Cf that is mentioned again.",
    "transition": "Whether the Cb stays and heads the Cf (continue), only stays (retain), or changes (a shift).",
    "chance": "How likely the weights make it that the pronoun means this one.",
}
