import pytest

from pivotlex.lexicon.dictionary import read_dictionary
from pivotlex.settings.codes import Direction

STYLES = {
    "tbx 2": '<tig><term>{}</term><termNote type="administrativeStatus">{}</termNote></tig>',
    "nested": '<ntig><termGrp><term>{}</term><termNote type="normativeAuthorization">{}</termNote>'
    "</termGrp></ntig>",
    "dct": '<termSec><term>{}</term><m:usageStatus xmlns:m="urn:m">{}</m:usageStatus></termSec>',
    "multiterm": '<tig><term>{}</term><descripGrp><descrip type="Status">{}</descrip></descripGrp>'
    "</tig>",
}


@pytest.fixture
def translations(tmp_path):
    def read(*concepts):
        body = "".join(
            f'<termEntry>{fields}<langSet xml:lang="en"><tig><term>laptop</term></tig></langSet>'
            f'<langSet xml:lang="fr">{terms}</langSet></termEntry>'
            for fields, terms in concepts
        )
        (tmp_path / "t.tbx").write_text(f"<martif><text><body>{body}</body></text></martif>")
        pairs = read_dictionary(tmp_path / "t.tbx", Direction("en", "fr"))
        assert pairs == read_dictionary(tmp_path / "t.tbx", None)
        return [target for _, target in pairs]

    return read


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(
    "status",
    ["deprecatedTerm-admn-sts", "supersededTerm", "notRecommended", "Not recommended", "Forbidden"],
)
def test_the_preferred_term_is_first_and_a_deprecated_one_is_absent(translations, style, status):
    terms = [("laptop", status), ("portatif", "admitted"), ("portable", "preferredTerm-admn-sts")]
    section = "".join(STYLES[style].format(*term) for term in terms)
    assert translations(("", section)) == ["portable", "portatif"]


def test_flags_and_a_concept_s_status_count_but_remarks_do_not(translations):
    flagged = '<tig><term>{}</term><termNote type="forbidden">{}</termNote></tig>'
    remark = '<tig><term>deprecated</term><descrip type="context">Forbidden</descrip></tig>'
    assert translations(
        ('<descrip type="status">obsolete</descrip>', "<tig><term>ordi</term></tig>"),
        ("", flagged.format("laptop", "true") + flagged.format("portable", "false") + remark),
    ) == ["portable", "deprecated"]
