from pivotlex.workflow.job import running
from pivotlex.report.figures import draw_figure

with running(snakemake) as job:
    draw_figure(
        *job.params.figure, job.params.look, job.params.data_name, vars(job.output).values()
    )
