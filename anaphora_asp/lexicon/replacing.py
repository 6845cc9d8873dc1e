"""The English words that matter where a pronoun is replaced by a noun phrase."""

from anaphora_asp.lexicon.closed_classes import word_list, words

# Those that are written.
DEFINITE_ARTICLE, CONJUNCTION, GENITIVE_PREPOSITION = "the", "and", "of"
OTHER_CONJUNCTIONS = words("or nor &")

# Pronouns.
SPEAKER, HEARER, PLURAL_SUBJECT, PLURAL_OBJECT = "i", "you", "they", "them"
ALWAYS_CAPITAL = "I"
PARTICIPANTS = words("i me my mine you your yours")
POSSESSIVES = words("his hers its their theirs my mine your yours")
# Their verb changes if they give way to a singular.
SUBJECTS = frozenset({SPEAKER, HEARER, PLURAL_SUBJECT})
# A floating quantifier may follow these, but no noun in their place: "ate them all".
QUANTIFIED_OBJECTS = words("them it")

# Speakers' labels.
NO_NAMES = words("me you them unknown")
ROLES = word_list("speaker_words") | words("agent model tool guest human")

# Verbs.
UNCHANGING_VERBS, PLURAL_PAST = words("ai be 'll 'd"), "were"
AUXILIARIES = word_list("tensed_auxiliaries") | word_list("negations") | words("wo ca ai")
# What may follow the pronoun of a question tag.
AFTER_TAG = words("? . ! , not")
# A tagger often takes the verb of "saw you leave" for that of "know you leave".
BEFORE_BARE_VERBS = words("see sees saw seen hear hears heard watch watched let lets make makes made help helps helped")
# They tell which verb "'d" is.
AFTER_HAD, AFTER_WOULD = words("better best"), words("rather sooner")

# Around a pronoun.
FLOATING_QUANTIFIERS = words("all both each")
STYLES = words("majesty majesties highness excellency holiness lordship ladyship eminence")
# Only several can be taken apart so.
TAKES_APART = words("of between among amongst")
WORDS_FOR_NAME = words("name")

# A second mention is definite: "a doctor" comes back as "the doctor", and "many doctors" as "the doctors".
INDEFINITES = words("a an another some any one many several enough much more fewer less numerous")
AMOUNTS = words("lot lots plenty")
# What makes a number inexact, as in "more than ten".
BOUNDS = words("more less fewer than at least most up to over under about around as many")
# "Every sailor" picks out no one to mention again.
BINDERS = words("no none every each neither either")
# It is left out, like "even" and "only", though it has an adjective's tag.
PREDETERMINERS = words("such")
# Both an indefinite and the start of a number; and what makes "more" part of a comparison.
ONE, COMPARER = "one", "than"
