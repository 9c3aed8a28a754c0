import pytest

from pivotlex.settings.codes import Direction
from pivotlex.settings.translation import SystemParts, TranslationSettings
from pivotlex.translation.decoding.system import System
from pivotlex.translation.language_models.kneser_ney import estimate
from pivotlex.translation.language_models.word_classes import estimate_class_model
from pivotlex.translation.phrases.corpus import align_corpus, tokenise_corpus
from pivotlex.translation.phrases.scoring import AlignedCorpus, phrase_table, tuple_table
from pivotlex.translation.text.pairs import (
    table_of,
)


@pytest.fixture(scope="session")
def train_on(tmp_path_factory):
    def system(texts, source, target, model="phrases"):
        settings, direction = TranslationSettings(), Direction(source, target)
        corpus, links, table, *folders = (tmp_path_factory.mktemp("part-") for _ in range(6))
        tokenise_corpus(table_of(texts), [source, target], 100, corpus)
        align_corpus(corpus, [source, target], {}, False, settings.alignment, 1, links)
        aligned = AlignedCorpus.load(corpus, links, direction)
        models = [estimate(aligned.target, 3), estimate_class_model(aligned.target, 3, None)]
        if model == "tuples":
            units, text = tuple_table(aligned, settings.units)
            models.append(estimate(text, 3))
        else:
            units = phrase_table(aligned, settings.units)
        units.save(table)
        for each, folder in zip(models, folders, strict=False):
            each.save(folder)
        return System(
            SystemParts(
                direction=direction,
                model=model,
                corpus=str(corpus),
                table=str(table),
                language_models=list(map(str, folders[: len(models)])),
                max_words=5,
                search={"distortion_limit": 0} if model == "tuples" else {},
            )
        )

    return system
