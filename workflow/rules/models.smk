# Models that a library downloads: fetched here, so that compute nodes need no network.


rule fetch_model:
    output:
        steps.folder("fetch_model"),
    log:
        steps.log("fetch_model"),
    priority: 2
    localrule: True
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(4000, per_mb=0),
        runtime=minutes(),
    params:
        settings=steps.settings("fetch_model"),
    script:
        "../scripts/fetch_model.py"
