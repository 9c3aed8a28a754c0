# What every rule with a script has in common: the conda environment, and the reasons to rerun it.

from pivotlex.workflow.staleness import watch_rule

for each in workflow.rules:
    if each.script:
        each.conda_env = str(BUNDLE / "envs/pivotlex.yaml")
        watch_rule(each, workflow, plan.graph)
