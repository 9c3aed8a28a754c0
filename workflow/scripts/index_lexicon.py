from pathlib import Path

from pivotlex.lookup.index import Index
from pivotlex.lookup.indexing import Contents, write_index
from pivotlex.report.page import write_page
from pivotlex.workflow.job import job

with job(snakemake) as settings:
    database, page = map(Path, snakemake.output)
    write_index(Path(snakemake.input.lexicon), Contents(**settings["contents"]), database)
    with Index(database) as index:
        write_page(index, list(map(Path, settings["figures"])), page)
