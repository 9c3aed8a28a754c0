from pivotlex.workflow.job import running
from pivotlex.settings.languages import language
from pivotlex.tagging.text import TaggedText
from pivotlex.teaching.corrections import corrected
from pivotlex.teaching.teacher import Teacher

with running(snakemake) as job:
    text, data = TaggedText.load(job.input.tagged), language(job.wildcards.language)
    teacher = Teacher.load(job.input.teacher, job.params.teacher_language)
    corrected(text, data, teacher).save(job.output.tagged)
