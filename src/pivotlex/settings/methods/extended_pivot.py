"""Settings of the extended pivot-based approach."""

from pivotlex.settings.methods.base import Method, Need


class ExtendedPivot(Method):
    def needs(self) -> set[Need]:
        return {"counts"}
