"""Plans the steps from corpora to translations and their scores."""

from pivotlex.workflow.preparation import Preparation


def plan_translation(prepared: Preparation) -> list[str]:
    """Registers the steps and returns the files to ask for."""
    return []
