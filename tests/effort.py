"""How much the tests try. ANAPHORA_SLOW=1 has them try more."""

import os

import pytest

IS_THOROUGH = bool(os.environ.get("ANAPHORA_SLOW"))


def usually(amount, *, thoroughly):
    return thoroughly if IS_THOROUGH else amount


def slow_case(*values):
    return pytest.param(
        *values, marks=pytest.mark.skipif(not IS_THOROUGH, reason="set ANAPHORA_SLOW=1 to run this test")
    )


def share_of(items, turn, shares):
    """Tests that take turns get through all the items between them. A thorough run gives each of them all."""
    return items if IS_THOROUGH else items[turn % shares :: shares]
