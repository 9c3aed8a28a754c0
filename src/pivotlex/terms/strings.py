"""Frequent strings: the terms of Yu and Zhang (2022, section 4.1), found without term patterns.

Text is cut at stop words and punctuation, and any string of words between two cuts is a
candidate. Identification then keeps the frequent ones, and drops a string that occurs only inside
a longer one. `terms.preset: strings` puts this grammar in the place of a language's own.
"""

from pivotlex.settings.languages import Language, WordClass
from pivotlex.terms.words import CONTENT_TAGS

STRINGS = Language(
    classes={
        "W": WordClass(tags=frozenset(CONTENT_TAGS)),
        # Prepositions and articles, and the particles that stand for them in other languages.
        "P": WordClass(tags=frozenset({"ADP", "DET", "PART"})),
        "S": WordClass(form=r"[\pL\pM']+"),
    },
    patterns={"strings": "W (P? P? W)+"},
    # Beyond the paper: a set phrase with a stop word in it, such as "at least" or "each time".
    collocations="[PS] [PS]? W | W [PS] | W S W",
)
