# What made the results.


rule record_provenance:
    input:
        unpack(steps.inputs("record_provenance")),
        results=plan.targets,
    output:
        f"{steps.output}/provenance/{{key}}.json",
    log:
        steps.log("record_provenance"),
    localrule: True
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(500, per_mb=0),
        runtime=minutes(per_mb=0.001),
    params:
        settings=steps.settings("record_provenance"),
    script:
        "../scripts/record_provenance.py"
