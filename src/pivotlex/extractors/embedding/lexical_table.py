"""Moses's lexical table, the baseline of Lee, Wang and Lee (4.2), from the links of our aligner.

    lex(t | s) = links(s, t) / Σ links(s, t′)

The pairs whose score reaches a cut-off make a dictionary.
"""

from pivotlex.extractors.embedding.settings import LexicalTable
from pivotlex.lexicon.table import Lexicon
from pivotlex.representations.embeddings import list_dictionaries
from pivotlex.representations.inputs import Inputs
from pivotlex.vectors.sparse import distributions, keep, keep_rows


def extract(inputs: Inputs, settings: LexicalTable) -> Lexicon:
    sources, targets = (inputs.frequent(side, terms=False) for side in inputs.sides)
    lex = distributions(keep_rows(inputs.direct_links.agreed, sources))
    lex = keep(lex, targets[lex.indices])
    dictionaries = {f"≥ {cutoff:g}": keep(lex, lex.data >= cutoff) for cutoff in settings.cutoffs}
    details = {"dictionaries": list_dictionaries(inputs, dictionaries)}
    return Lexicon(inputs.lexicon(lex).entries, details)
