"""Plans the training of a ranking model."""

from pivotlex.errors import InputError
from pivotlex.settings.study import override
from pivotlex.workflow.layouts import Layouts
from pivotlex.workflow.preparation import Preparation, plan_lists
from pivotlex.workflow.word_lists import gold_lists


def plan_training(base: Preparation) -> list[str]:
    """The second stage learns from the first one's shortlists, so the two are trained in turn."""
    steps, lessons = base.steps, []
    for changes in base.study.training:
        prepared = Preparation(override(base.study, changes), steps)
        for direction in prepared.study.directions:
            if not (gold := gold_lists(prepared, direction)):
                raise InputError(f"training on {direction} needs a `gold` list to learn from")
            layout = Layouts(prepared, direction).layout(prepared.study.ranked)
            lessons.append((direction, layout, gold, prepared.study))

    def train(stage: str, first_stage: list[str]) -> str:
        examples = []
        for direction, layout, gold, study in lessons:
            # The first stage is small, and one direction of each study teaches it enough.
            if stage == "first" and direction != study.directions[0]:
                continue
            if stage != "encoder":
                layout = layout.model_copy(update={"encodings": []})
            elif not layout.encodings:
                continue
            inputs = {
                "prepared": layout.paths(),
                "word_lists": plan_lists(steps, gold),
                "first_stage": first_stage,
            }
            settings = {
                "direction": direction,
                "layout": layout,
                "gold": gold,
                "limits": study.entries,
            }
            folder = steps.intermediate("gather_examples", str(direction), inputs, **settings)
            examples.append(f"{folder}/examples.parquet")
        steps.add("train_ranker", stage, {"examples": examples}, stage=stage)
        return f"{steps.output}/model/{stage}.ubj"

    if not lessons:
        return []
    first = train("first", [])
    later = ["second", "encoder"] if any(lesson[1].encodings for lesson in lessons) else ["second"]
    return [first, *(train(stage, [first]) for stage in later)]
