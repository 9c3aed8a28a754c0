from pivotlex.workflow.job import running
from pivotlex.translation.decoding.system import System
from pivotlex.translation.glossary.marking import GlossaryEntries
from pivotlex.translation.text.pairs import load_pairs, write_lines
from pivotlex.translation.translator import translate_lines

with running(snakemake) as job:
    systems = list(map(System, job.params.systems))
    lines = load_pairs(job.input.pairs)[systems[0].direction.source].to_pylist()
    terms = next((GlossaryEntries.load(path.parent) for path in job.input.glossary), None)
    translation = translate_lines(lines, systems, job.threads, job.params.cascade, terms)
    for path in vars(job.output).values():
        write_lines(translation, path)
