from pathlib import Path

from pivotlex.lookup.indexing import Contents, write_index
from pivotlex.workflow.job import job

with job(snakemake) as settings:
    contents = Contents(**settings["contents"])
    write_index(Path(snakemake.input.lexicon), contents, Path(snakemake.output.database))
