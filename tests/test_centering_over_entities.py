"""The classic algorithms use the entities of `--scope all`."""

from trees import clause, document

from anaphora_asp import Resolver

TEXT = document(clause("a ferry", "arrived"), clause("the storm", "rocked", "[NP the ferry]"), clause("it", "stopped"))


def test_a_description_realizes_a_center():
    centers = [Resolver("lrc", scope=scope).centers(TEXT)[1].cb for scope in ("third", "all")]
    assert [each and each.text for each in centers] == [None, "the ferry"]


def test_a_description_of_a_known_entity_is_old_on_the_s_list():
    links = [Resolver("s-list", scope=scope).resolve(TEXT).links[-1] for scope in ("third", "all")]
    assert [each.antecedent.text for each in links] == ["the storm", "the ferry"]
