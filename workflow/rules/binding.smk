# Gives every rule that has a script the conda environment, typed wildcards for its functions, and
# further reasons to be run again.

from pivotlex.workflow.staleness import watch_rule

for each in workflow.rules:
    if each.script:
        each.conda_env = str(BUNDLE / "envs/pivotlex.yaml")
        plan.graph.bind(each)
        watch_rule(each, workflow, plan.graph)
