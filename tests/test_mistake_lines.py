"""A misspelling is reported at its own line of a rule."""

import pytest

from anaphora_asp import Resolver, RuleError


@pytest.mark.parametrize(
    ("condition", "said"),
    [
        ("rol(M, subject)", "nothing defines rol/2"),
        ("not role(M)", "nothing defines role/1"),
        ("1 < #count { R : rol(M, (R; subject)) }", "nothing defines rol/2"),
        ("role(M, subjet)", "role is never subjet"),
        ('word(M, "Tom")', "word holds lower-cased text"),
        ("P - M > wide_reech", "wide_reech is compared like a number"),
    ],
)
def test_the_line_is_that_of_the_misspelling(write, condition, said):
    rule = f"""% Mine.
reject(P, M, mine) :-  % rol(M, subjet)
    candidate(P, M), role(P, object), word(P, "rol(é, b)"),
    {condition},
    pronoun(P).
"""
    with pytest.raises(RuleError, match=f"mine.lp:4: {said}"):
        Resolver("hobbs", rules=[write("mine.lp", rule)])
