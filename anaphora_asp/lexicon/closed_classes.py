"""Pronouns, determiners and other short closed lists of English words."""

from anaphora_asp.model.filecard import Agreement

SINGULAR, PLURAL, EITHER_NUMBER = ("singular",), ("plural",), ("singular", "plural")
HUMAN_GENDERS, ANY_GENDER = ("m", "f"), ("m", "f", "n")
HUMAN, ANIMATE, ANY_ANIMACY = ("human",), ("human", "animal"), ("human", "animal", "inanimate")
NOT_HUMAN = ("animal", "inanimate")


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _paradigms(*rows: tuple[str, tuple[str, ...], tuple[str, ...], tuple[str, ...], str]) -> dict[str, Agreement]:
    return {
        form: Agreement(genders, numbers, animacy, "the word itself", person)
        for forms, genders, numbers, animacy, person in rows
        for form in forms.split()
    }


RESOLVABLE_PRONOUNS = _paradigms(
    ("he him his himself", ("m",), SINGULAR, ANIMATE, "third"),
    ("she her hers herself", ("f",), SINGULAR, ANIMATE, "third"),
    ("it its itself", ("n",), SINGULAR, NOT_HUMAN, "third"),
    ("they them their theirs themselves", ANY_GENDER, PLURAL, ANY_ANIMACY, "third"),
    ("themself", ANY_GENDER, EITHER_NUMBER, ANY_ANIMACY, "third"),
)
PERSONAL_PRONOUNS = RESOLVABLE_PRONOUNS | _paradigms(
    ("i me my mine myself", HUMAN_GENDERS, SINGULAR, HUMAN, "first"),
    ("we us our ours ourselves 's ’s", HUMAN_GENDERS, PLURAL, HUMAN, "first"),
    (
        "you your yours yourself yourselves ye ya y' u thou thee thy thine",
        HUMAN_GENDERS,
        EITHER_NUMBER,
        HUMAN,
        "second",
    ),
    ("em 'em ’em", ANY_GENDER, PLURAL, ANY_ANIMACY, "third"),
    ("one oneself s/he", HUMAN_GENDERS, SINGULAR, HUMAN, "third"),
)
DEMONSTRATIVES = _paradigms(
    ("this that", ("n",), SINGULAR, NOT_HUMAN, "third"),
    ("these those", ANY_GENDER, PLURAL, ANY_ANIMACY, "third"),
)
# "Everyone" takes a singular verb, but "they" as readily as "he" or "she".
QUANTIFIERS = _paradigms(
    ("someone somebody anyone anybody everyone everybody nobody whoever", HUMAN_GENDERS, EITHER_NUMBER, HUMAN, "third"),
    ("something anything everything nothing much little less", ("n",), SINGULAR, NOT_HUMAN, "third"),
    ("both many few several others", ANY_GENDER, PLURAL, ANY_ANIMACY, "third"),
    ("one another", ANY_GENDER, SINGULAR, ANY_ANIMACY, "third"),
    ("each either neither", ANY_GENDER, EITHER_NUMBER, ANY_ANIMACY, "third"),
    ("all some any most more none", ("n",), EITHER_NUMBER, ANY_ANIMACY, "third"),
)

DETERMINERS = (
    {"the": "definite"}
    | dict.fromkeys(("a", "an", "another"), "indefinite")
    | dict.fromkeys(DEMONSTRATIVES, "demonstrative")
)
# In "a lot of people", the phrase after "of" settles gender and number.
AMOUNTS = words("all some any most more none half rest lot lots couple bunch plenty majority percent % number")
COMPANY_SUFFIXES = words("inc corp co cos ltd llc plc gmbh ag sa nv bros")
# Even after what looks like a title, as in "Duke University" or "General Motors".
INSTITUTIONS = words("university college school hospital museum institute foundation motors electric assembly")
NAME_SUFFIXES = words("jr sr ii iii iv phd esq")
COPULAS = words(
    "be am is are was were been being 's ’s 're ’re 'm ’m become becomes became becoming "
    "remain remains remained remaining seem seems seemed"
)
