from handmade import units
from scipy.sparse import csr_array

from pivotlex.alignment.unit_links import UnitLinks
from pivotlex.extractors.inputs import Inputs
from pivotlex.extractors.ranked.phrases import links_with_phrases
from pivotlex.settings.languages import language
from pivotlex.settings.layout import Layout, Leg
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
    leg = Leg(units=str(folders[0]), other_units=str(folders[1]), links=str(tmp_path))
    ends = {
        f"{end}_vocabulary": str(folder / "vocabulary")
        for end, folder in zip(("source", "target"), folders, strict=True)
    }
    inputs = Inputs(Layout(direct_legs=[leg], **ends), Entries(), 1)
    links = links_with_phrases(inputs).whole.todok()
    found = {(inputs.source.keys[s], inputs.target.keys[t]): n for (s, t), n in links.items()}
    assert found == {("schaltjahr", "leap year"): 3}

    joined = Inputs(Layout(direct_legs=[leg], source_legs=[leg], **ends), Entries(), 1)
    assert not links_with_phrases(joined).whole.nnz
