from pivotlex.report.figures import draw_figure
from pivotlex.workflow.job import job

with job(snakemake):
    draw_figure(snakemake.input, snakemake.output, snakemake.params.settings)
