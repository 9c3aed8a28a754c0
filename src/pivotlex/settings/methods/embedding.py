"""Settings of the methods that map or share an embedding space, and of their baseline."""

from pivotlex.settings.methods.base import Method, Need


class ShuffleSkipgram(Method):
    def needs(self) -> set[Need]:
        return {"parallel", "joint"}


class RidgeMapping(Method):
    def needs(self) -> set[Need]:
        return {"parallel", "joint", "embeddings"}


class Procrustes(Method):
    def needs(self) -> set[Need]:
        return {"embeddings", "seed"}


class Bootstrap(Method):
    def needs(self) -> set[Need]:
        return {"parallel", "embeddings", "seed"}


class LexicalTable(Method):
    def needs(self) -> set[Need]:
        return {"parallel", "alignment"}
