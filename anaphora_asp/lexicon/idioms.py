"""English turns of phrase in which a pronoun cannot give way to a noun phrase."""

import re

from anaphora_asp.lexicon.closed_classes import word_list

# These are matched against lower-cased tokens with a space on each side, and the pronoun in brackets.
SET_PHRASES = re.compile(
    r" (?:thank|bless|mind|damn|(?:^|\W) see) \[you\] | (?:excuse|pardon|dear|believe|trust|let) \[me\] "
    r"| (?:there|here) \[you\] (?:go|are) | how do \[you\] do | if \[you\] (?:will|like|please) \W"
    r"| \[you\] (?:'re|are) (?:\w+ )?welcome (?!to)| \[you\] bet | \[i\] (?:'m|am) afraid (?!of)| \[i\] beg "
    r"| \[my\] (?:god|gosh|goodness|dear|pleasure|bad|lord) | oh (?:, )?\[my\] | \[your\] (?:honou?r|grace|pardon) "
    r"| \[yours\] (?:sincerely|truly|faithfully) | (?:sincerely|truly|faithfully) \[yours\] "
    r"|(?<!do)(?<!did)(?<!n't)(?<! if)(?<!let) \[you\] (?:know|see) (?:\W|$|what i mean|like |i |it 's |um |uh )"
    r"| \[i\] (?:mean|see|guess|suppose) (?:\W|$)|(?:^|\W| and| but| so) \[i\] mean (?!to |it |that )"
)
# Said of anyone: "You never know", "When you row, you face the stern".
ANYONE = re.compile(
    r" you (?:can |do )?(?:never|always|usually|normally|generally|typically|often|sometimes) (?!\w+ed |said|told)"
    r"| (?:whenever|when|every time|the more) you (?!\w+ed |'re ready|get a chance|have time|can \W)"
    r"| (?:sometimes|usually|normally|generally|nowadays) (?:, )?you | how do you (?:say|spell) | you 'd think "
    r"|(?:^|,| and| then| so) you (?:just )?(?:get|take|put|go) | as you (?:might|may|would|can) (?:expect|imagine) "
)
# Several are spoken to, or a noun or a clause hangs from the pronoun.
NO_ROOM = re.compile(
    r" \[you\] (?:all|both|each|two|three|guys|people|folks|lot) | (?:one|both|all|each|any|some|none|two) of \[you\] "
    r"| \[(?:i|me|you)\] (?:, )?who | (?:d'|y'|poor|lucky|silly) \[(?:me|you)\] "
)
# A pronoun that has to stay, and would be at odds with a name: a reflexive, or that of a question tag.
ECHOES = {
    person: re.compile(
        rf" {reflexive} | , (?:{'|'.join(word_list('tensed_auxiliaries'))}|wo|ca|ai) (?:n't )?{subject} [?.]"
    )
    for person, reflexive, subject in (("first", "myself", "i"), ("second", "yoursel(?:f|ves)", "you"))
}
# Only several can do these things.
ONLY_PLURAL = re.compile(
    r"\A(?:(?:are|were|.re|.ve|.ll|have|had|will) )?(?:all|both|each)\b"
    r"|\b(?:together|themselves|each other|one another)\b"
)
# A verb that has no form for the third person singular.
NO_SINGULAR = re.compile(r"\A(?:\S+ )?(?:wanna|gotta|got ta|dunno|need not|need n.t|dare not|better)\b")
# A phrase that means something else in another's mouth.
DEPENDS_ON_SPEAKER = re.compile(r"\b(?:my|y?our|thy|ur|of (?:me|mine|us|you|y?ours))\b", re.IGNORECASE)
EITHER_GENDER = r"\b(?:(?:he|him|his) or (?:she|hers?)|(?:she|hers?) or (?:he|him|his))\b"
