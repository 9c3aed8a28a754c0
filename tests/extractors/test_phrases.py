from handmade import units
from scipy.sparse import csr_array

from pivotlex.alignment.unit_links import UnitLinks
from pivotlex.ranker.features.phrases import links_with_phrases
from pivotlex.representations.inputs import Inputs
from pivotlex.settings.languages import language
from pivotlex.settings.stages import Entries
from pivotlex.terms.vocabulary import merge_units

PAIRS = [("Schaltjahr", "leap year")] * 3 + [("Sprung", "leap"), ("Jahr", "year")] * 2
PAIRS += [("Hund", "big/ADJ dog")] * 3 + [("Hund", "dog")]


def test_a_term_is_linked_only_where_it_beats_its_own_words(tmp_path):
    sizes, folders = [], [tmp_path / "de", tmp_path / "en"]
    for folder, lines in zip(folders, zip(*PAIRS, strict=True), strict=True):
        folder.mkdir()
        found = units([f"{line} ./PUNCT" for line in lines], folder.name)
        found.save(folder)
        merge_units([found.table], language("yo")).to_parquet(folder / "vocabulary")
        sizes.append(len(found.table))
    UnitLinks(*[csr_array(tuple(sizes))] * 3).save(tmp_path)
    ends = dict(zip(("source", "target"), folders, strict=True))

    def inputs_with(units, **links):
        files = {f"{end}_vocabulary": folder / "vocabulary" for end, folder in ends.items()}
        files |= {f"{end}_{units}": [folder] for end, folder in ends.items()}
        return Inputs(files | links, ("zh", "es"), [], Entries(), 1)

    inputs = inputs_with("parallel_units", parallel_links=[tmp_path])
    links = links_with_phrases(inputs).whole.todok()
    found = {(inputs.source.keys[s], inputs.target.keys[t]): n for (s, t), n in links.items()}
    assert found == {("Schaltjahr", "leap year"): 3}

    joined = inputs_with("units", joined_links=[tmp_path], parallel_links=[])
    assert not links_with_phrases(joined).whole.nnz
