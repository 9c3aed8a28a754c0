"""Measures trained translation systems: the decoder's speed, reranking, and glossaries.

    python benchmarks/translation.py STUDY.yaml PREFIX [--glossary SOURCE-TARGET FILE]...

The study must have been run, with both strategies. PREFIX.LANGUAGE is the text to translate.
"""

import argparse
import time
from pathlib import Path

from planning import load_workflow
from sacrebleu import corpus_bleu
from threadpoolctl import threadpool_limits

from pivotlex.settings.corpora import CorpusSource
from pivotlex.settings.files import read_config
from pivotlex.settings.translation import Cascade, Glossary
from pivotlex.translation.decoding.system import System
from pivotlex.translation.glossary.enforcement import decide_uses
from pivotlex.translation.glossary.marking import GlossaryEntries
from pivotlex.translation.text.pairs import read_pairs
from pivotlex.translation.translator import translate_lines


def measure(name, systems, prefix, before=None, **options):
    """Times all that lies between two lines of text, but not loading the models."""
    source, target = systems[0].direction.source, systems[-1].direction.target
    pairs = read_pairs([CorpusSource(path=prefix)], (source, target))
    lines = pairs[source].to_pylist()
    translate_lines(lines[:5], systems, **options)
    start = time.process_time()
    made = translate_lines(lines, systems, **options)
    speed = sum(len(line.split()) for line in lines) / (time.process_time() - start)
    bleu = corpus_bleu(made, [pairs[target].to_pylist()]).score
    changed = f", {sum(map(str.__ne__, made, before))} lines changed" if before else ""
    print(f"{source}-{target} {name}: BLEU {bleu:.2f}, {speed:,.0f} words a CPU-second{changed}")
    return made


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("study", type=Path)
    parser.add_argument("prefix")
    parser.add_argument("--glossary", nargs=2, action="append", default=[])
    arguments = parser.parse_args()
    workflow, prefix = load_workflow(read_config(arguments.study)), arguments.prefix
    for route in workflow.ROUTES:
        direction, wildcards = route.direction, workflow.route_wildcards(route)
        legs = [*map(System, workflow.systems_of(wildcards | {"strategy": "cascade"}))]
        for leg in legs:
            measure("leg", [leg], prefix)
        for sizes in (Cascade(n=1, m=1), workflow.STUDY.translation.cascade):
            measure(f"cascade {sizes.n} × {sizes.m}", legs, prefix, reranking=sizes)
        direct = [*map(System, workflow.systems_of(wildcards | {"strategy": "pseudo-corpus"}))]
        plain = measure("pseudo-corpus", direct, prefix)
        for path in (path for name, path in arguments.glossary if name == str(direction)):
            for label, least in (("by default", 1), ("all enforced", 0)):
                terms = GlossaryEntries.of(
                    decide_uses(Glossary(path=path, enforce_from=least), direct)
                )
                measure(f"{Path(path).name}, {label}", direct, prefix, plain, terms=terms)


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
