"""Settings of Kernel-XGBoost and its baselines."""

from pivotlex.settings.methods.base import Method, Need


class KernelXgboost(Method):
    def needs(self) -> set[Need]:
        return {"parallel", "aligned", "seed", "background"}


class Knrm(Method):
    def needs(self) -> set[Need]:
        return {"parallel", "aligned", "seed", "background"}


class TermCosine(Method):
    def needs(self) -> set[Need]:
        return {"parallel", "aligned", "seed", "background"}
