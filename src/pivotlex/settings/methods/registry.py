"""The registry of methods."""

from pivotlex.settings.base import Settings
from pivotlex.settings.methods import comparable, embedding, pivot, terminology
from pivotlex.settings.methods.base import Method
from pivotlex.settings.methods.extended_pivot import ExtendedPivot


class Methods(Settings):
    """The registry. A field's name is that of its module in `pivotlex.extractors`."""

    ranked: pivot.Ranked = pivot.Ranked()
    triangulation: pivot.Triangulation = pivot.Triangulation()
    pivot_context: pivot.PivotContext = pivot.PivotContext()
    pivot_multiword: pivot.PivotContext = pivot.PivotContext()
    constituent: pivot.Constituent = pivot.Constituent()
    extended_pivot: ExtendedPivot = ExtendedPivot()
    dictionary_pivot: pivot.DictionaryPivot = pivot.DictionaryPivot()
    context: comparable.Context = comparable.Context()
    extended_context: comparable.ExtendedContext = comparable.ExtendedContext()
    iterative_context: comparable.IterativeContext = comparable.IterativeContext()
    som: comparable.Som = comparable.Som()
    shuffle_skipgram: embedding.ShuffleSkipgram = embedding.ShuffleSkipgram()
    ridge_mapping: embedding.RidgeMapping = embedding.RidgeMapping()
    procrustes: embedding.Procrustes = embedding.Procrustes()
    bootstrap: embedding.Bootstrap = embedding.Bootstrap()
    lexical_table: embedding.LexicalTable = embedding.LexicalTable()
    kernel_xgboost: terminology.KernelXgboost = terminology.KernelXgboost()
    knrm: terminology.Knrm = terminology.Knrm()
    term_cosine: terminology.TermCosine = terminology.TermCosine()

    def method(self, name: str) -> Method:
        settings: Method = getattr(self, name.replace("-", "_"))
        return settings


METHOD_NAMES = [field.replace("_", "-") for field in Methods.model_fields]
