"""Composed terms as candidates, with their features."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from pivotlex.compiled import Array
from pivotlex.ranker.composition.joints import Edit, Joint, Joints, joined
from pivotlex.ranker.composition.sequences import ROUTES, WORDS, TermIndex, find_sequences, heads_of
from pivotlex.ranker.features.corpora import CorpusFeatures
from pivotlex.ranker.features.pairs import Features, Pairs
from pivotlex.ranker.features.spelling import literals
from pivotlex.settings.languages import Language
from pivotlex.terms.lemmas import Morphology
from pivotlex.vectors.sparse import from_cells, keep, row_best, values_at

_TERMS, _LEAST_SHARE = 12, 0.01  # for each source, and of the weight of its best
_SURE = 0.85  # A source needs no composed term if the first stage has a candidate this likely.
_TRAITS = (
    *("frequency", "words", "solid", "pmi", "nested", "alone", "capitalised", "linked_whole"),
    *("pivot_share", "pivot_size", "best_pivot_known", "pivot_alone", "linked_directly"),
)
_WORD_TRAITS = ("frequency", "NOUN", "VERB", "alone", "nested")


@dataclass(frozen=True)
class Composition:
    evidence: CorpusFeatures
    shortlist: csr_array
    language: Language
    """The target's."""

    @cached_property
    def _joints(self) -> Joints:
        target = self.evidence.target
        return Joints(target.entries, target.ordered_parts, self.language)

    @cached_property
    def _index(self) -> TermIndex:
        target = self.evidence.target
        return TermIndex(target.ordered_parts, target.traits["frequency"])

    @cached_property
    def _sequences(self) -> pd.DataFrame:
        return find_sequences(self.evidence, self.shortlist, self._joints, self._index)

    @cached_property
    def attested(self) -> csr_array:
        """Sources × the targets that translate them part by part."""
        found = self._sequences[["source", "hash", "weight"]].merge(self._index.hashes)
        rows, columns, weights = (found[name].to_numpy() for name in ("source", "target", "weight"))
        matrix = from_cells(rows, columns, weights, self.shortlist.shape)
        return keep(matrix, self.evidence.target.usable[matrix.indices])

    def features(self, pairs: Pairs) -> Features:
        """For the second stage."""
        weights = pairs.at(self.attested)
        best = self._best_weights[pairs.sources]
        return {
            "by_parts": weights,
            "by_parts_relative": weights / (best + 1e-9),
            "best_by_parts": best,
        }

    @cached_property
    def _best_weights(self) -> Array:
        best = self._sequences.groupby("source")["weight"].max()
        return np.asarray(best.reindex(range(self.shortlist.shape[0]), fill_value=0), np.float32)

    def terms(self, sources: Array) -> pd.DataFrame:
        """For these rows, terms that are no candidates yet: `source`, `text` and the features."""
        is_unsure = row_best(self.shortlist)[1] < _SURE
        table = self._sequences[self._sequences["source"].isin(sources[is_unsure[sources]])]
        sizes = (table[WORDS] >= 0).sum(axis=1)
        spelled = [self._spelled(own, WORDS[:size]) for size, own in table.groupby(sizes)]
        if not spelled:
            return pd.DataFrame({"source": np.zeros(0, int), "text": pd.array([], "str")})
        table = pd.concat(spelled).sort_values(["source", "likelihood"], ascending=[True, False])
        table = table.drop_duplicates(["source", "text"], ignore_index=True)
        groups = table.groupby("source")["likelihood"]
        table["relative"] = table["likelihood"] / groups.transform("first")
        table["share"] = table["likelihood"] / groups.transform("sum")
        table = table[(groups.cumcount() < _TERMS) & (table["relative"] > _LEAST_SHARE)]
        return self._described(table.reset_index(drop=True))

    def _spelled(self, sequences: pd.DataFrame, columns: list[str]) -> pd.DataFrame:
        """Two words are joined in their three likeliest ways, and more words in one."""
        joints, words = self._joints, sequences[columns].to_numpy()
        heads, count = heads_of(words, joints), 3 if len(columns) == 2 else 1
        left, right = heads[:, :-1].ravel(), heads[:, 1:].ravel()
        chosen, probabilities = (
            each.reshape(len(words), -1, count) for each in joints.choose(left, right, count)
        )
        left_uses, right_uses = (u.reshape(len(words), -1).min(1) for u in joints.uses(left, right))
        frequency = np.append(self.evidence.target.traits["frequency"], 0)
        sequences = sequences.assign(
            parts=len(columns),
            inner_terms=(heads != words).sum(axis=1),
            left_uses=left_uses,
            right_uses=right_uses,
            usual=joints.class_shares[joints.classes(left, right)].reshape(len(words), -1).min(1),
            seen=frequency[self._index.commonest(words)],
            seen_reversed=frequency[self._index.commonest(words[:, ::-1])],
            **self._part_features(sequences["source"].to_numpy(), words),
        )
        texts, tables = self.evidence.target.entries["text"].to_numpy(object), []
        for place in range(count):
            joint = probabilities[:, :, place].prod(axis=1)
            rows = np.flatnonzero(joint > 0.03)
            used = chosen[rows, :, place].tolist()
            found = zip(texts[words[rows]].tolist(), texts[heads[rows]].tolist(), used, strict=True)
            table = sequences.iloc[rows].assign(
                joint=joint[rows],
                joint_rank=place,
                link_letters=[len("".join(j.link for j in own).replace(" ", "")) for own in used],
                right_changes=[own[-1].right != Edit() for own in used],
                left_changes=[own[0].left != Edit() for own in used],
                likelihood=sequences["weight"].iloc[rows] * joint[rows],
                text=pd.array(
                    [joined(w, j) if _can_join(w, h, j) else "" for w, h, j in found], "str"
                ),
            )
            tables.append(table[table["text"] != ""])
        return pd.concat(tables)

    def _part_features(self, sources: Array, words: Array) -> dict[str, Array]:
        """How well the weakest and the strongest word fit the source as a whole."""
        own, other = self.evidence.source.vectors, self.evidence.target.vectors
        by_word = [Pairs(sources, np.ascontiguousarray(column)) for column in words.T]
        fits = {
            "pivot_fit": [pairs.dot(own["lemma"], other["lemma"]) for pairs in by_word],
            "pivot_forward": [p.dot(own["lemma_p_pivot"], other["whole_p_word"]) for p in by_word],
            "first": [pairs.at(self.shortlist) for pairs in by_word],
            "direct": [pairs.at(self.evidence.direct.agreed) for pairs in by_word],
            **{name: self.evidence.target.traits[name][words.T] for name in _WORD_TRAITS},
        }
        return {
            f"{end}_{name}": choose(np.array(values), axis=0)
            for name, values in fits.items()
            for end, choose in (("least", np.min), ("most", np.max))
        }

    def _rarest_words(self, texts: pd.Series) -> Array:
        """The general frequency of each term's rarest word, which is 0 for a made-up form."""
        if not (morphology := Morphology(self.language)).frequencies or not self.language.spaced:
            return np.full(len(texts), np.nan)
        words = texts.str.replace(r"\S*['’]", "", regex=True).str.split(" ").explode()
        numbers, distinct = pd.factorize(words)
        rates = np.array(list(map(morphology.frequency, distinct.tolist())))
        return np.asarray(pd.Series(rates[numbers], words.index).groupby(level=0).min())

    def _described(self, table: pd.DataFrame) -> pd.DataFrame:
        source, target, shortlist = self.evidence.source, self.evidence.target, self.shortlist
        rows = table["source"].to_numpy()
        places = pd.Index(target.entries["text"]).get_indexer(table["text"])
        is_listed = values_at(shortlist + self.attested, rows, np.maximum(places, 0)) > 0
        own, other = literals(source.entries["text"].iloc[rows], table["text"])
        is_whole = target.ordered_parts[shortlist.indices, 0] >= 0
        best, best_score = row_best(shortlist)
        table = table.assign(
            **{f"own_{name}": source.traits[name][rows] for name in _TRAITS},
            own_parts=(source.ordered_parts[rows] >= 0).sum(axis=1),
            changed_literals=abs(own - other).sum(axis=1),
            first_best=best_score[rows],
            first_best_term=row_best(keep(shortlist, is_whole))[1][rows],
            best_is_part=(table[WORDS].to_numpy() == best[rows, None]).any(axis=1),
            best_attested=row_best(self.attested)[1][rows] / table["weight"],
            rarest_word=self._rarest_words(table["text"]),
            both_routes=table[list(ROUTES)].min(axis=1),
        )
        return table[(places < 0) | ~is_listed].drop(columns=[*WORDS, "hash"])


def _can_join(words: list[str], heads: list[str], joints: list[Joint]) -> bool:
    """An inner term is inflected only where its head word stands at the joint."""
    return all(
        (joint.left == Edit() or words[place].endswith(heads[place]))
        and (joint.right == Edit() or words[place + 1].partition(" ")[0].endswith(heads[place + 1]))
        for place, joint in enumerate(joints)
    )
