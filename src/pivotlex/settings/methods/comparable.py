"""Settings of the thesis's methods for comparable text."""

from pivotlex.settings.methods.base import Method, Need


class Context(Method):
    def needs(self) -> set[Need]:
        return {"text", "seed"}


class ExtendedContext(Method):
    def needs(self) -> set[Need]:
        return {"text", "seed"}


class IterativeContext(Method):
    def needs(self) -> set[Need]:
        return {"text", "seed"}


class Som(Method):
    def needs(self) -> set[Need]:
        return {"text", "seed"}
