# Input functions for the rules from downloads to vectors.
#
# Their `w` is a job's wildcards. It also has the job's `study`, which a sweep may have changed,
# the `connections` of its corpora, and whatever else was passed to the `resolve` or `output_of` that
# asked for the job, such as `origin` in `files` below.

from operator import attrgetter

from pivotlex.corpus.sources import files_of
from pivotlex.lexicon.term_list import read_wanted_terms
from pivotlex.settings.corpora import Origin, Source
from pivotlex.settings.languages import language, language_files
from pivotlex.settings.study import Messages
from pivotlex.workflow.resources import unpacked_size

TERMS_TO_TRANSLATE = read_wanted_terms(STUDY)


def setting(name):
    return attrgetter(f"study.{name}")


def files(sources):
    """The files behind local addresses, and for each remote one the receipt of its download."""
    paths = []
    for source in sources:
        if source.address.startswith(f"{WORK}/"):
            paths.append(source.address)
        elif isinstance(source, Source) and not source.is_remote:
            paths += sorted(map(str, files_of(source)))
        else:
            origin = Origin(**source.model_dump(include=set(Origin.model_fields)))
            paths.append(
                resolve(rules.download_file.output.receipt, name=source.label, origin=origin)
            )
    return paths


def files_below(folder):
    return sorted(str(path) for path in Path(folder).rglob("*") if path.is_file())


def fetched_model(library, name):
    return [resolve(rules.fetch_model.output.receipt, name=library, model=name)]


def pair_of(one, other):
    return tuple(sorted((one, other)))


def partner(w):
    """The pair's other language."""
    return w.pair[1] if w.pair[0] == w.language else w.pair[0]


def both_in_pair(w):
    return list(w.pair)


def every_pair(w):
    return [pair_of(w.language, other) for other in w.connections.partners(w.language)]


def vocabulary_pairs(w):
    return [pair_of(w.language, o) for o in w.made_from if o not in ("dictionaries", "vectors")]


def if_made_from(name, output):
    return lambda w: [resolve(output, w)] if name in w.made_from else []


def segments(w):
    is_text = w.pair[0] == w.pair[1]
    return resolve(rules.clean_text.output.text if is_text else rules.clean_corpus.output.bitext, w)


def message_language(w):
    return w.connections.corpora(*w.pair)[0].message_language


def disjoint_bitext(w):
    """See the setting `messages.disjoint_from`."""
    first, shared = w.study.messages.disjoint_from, message_language(w)
    if first and first not in w.pair and shared in w.pair and w.connections.corpora(first, shared):
        return resolve(rules.clean_corpus.output.bitext, w, pair=pair_of(first, shared))
    return []


def dealt_share(w):
    """See the setting `messages.dealt`."""
    translated = set(w.pair) - {message_language(w)}
    share = w.study.messages.dealt.get(min(translated), (0, 1)) if len(translated) == 1 else (0, 1)
    return tuple(map(float, share))


def dictionaries(w):
    return sorted(w.study.dictionaries, key=repr)


def user_vectors(w):
    sources = [source for source in w.study.vectors if source.language == w.language]
    if len(sources) > 1:
        raise InputError(f"`vectors` has {len(sources)} files for {w.language}: keep one")
    return sources


def background(w):
    """The study whose corpora are this one's background."""
    changes = {"corpora": w.study.background, "messages": Messages(), "term_lists": []}
    return w.study.model_copy(update=changes)


def language_data(w):
    return language_files(w.language)


def tagging(w):
    """The settings for this language alone, so that another's back end changes nothing."""
    backend = w.study.tagging.backend_for(w.language)
    return w.study.tagging.model_copy(update={"backend": backend, "backends": {}})


def device(w):
    return w.study.device if tagging(w).backend == "stanza" else "cpu"


def tagger_model(w):
    settings, data = tagging(w), language(w.language)
    if settings.backend == "stanza" and settings.stanza_models:
        folders = (f"{settings.stanza_models}/{name}" for name in data.stanza_models())
        return [file for folder in folders for file in files_below(folder)]
    if settings.backend == "stanza":
        return [file for name in data.stanza_models() for file in fetched_model("stanza", name)]
    return files(filter(None, [data.model_of(settings.backend)]))


def has_tagger(w, code):
    return w.study.tagging.backend_for(code) != "plain"


def teacher_language(w):
    """The pair's other language if it has a tagger, or else another partner that has one.

    Failing that it is the other language still, whose files may come with tags of their own.
    """
    others = [partner(w)] * (w.pair[0] != w.pair[1])
    tagged = [code for code in others + w.connections.partners(w.language) if has_tagger(w, code)]
    return next(iter(tagged + others), None) if w.study.tagging.teach else None


def teaching_pair(w):
    return pair_of(w.language, teacher_language(w)) if teacher_language(w) else w.pair


def teacher_text(w):
    if not teacher_language(w):
        return []
    changes = dict(pair=teaching_pair(w), language=teacher_language(w), part="segments")
    return [resolve(rules.tag_text.output.tagged, w, **changes)]


def seeds_of_language(w):
    directions = (each for each in dict.fromkeys(w.study.directions) if w.language in each)
    seeds = ((each, w.study.lists_for(w.study.seed, each)) for each in directions)
    return [(each, lists, w.study.lists_for(w.study.gold, each)) for each, lists in seeds if lists]


def word_list_files(w):
    seeds = [each for _, lists, gold in seeds_of_language(w) for each in lists + gold]
    return files([*dictionaries(w), *seeds, *filter(None, [language(w.language).word_list])])


def has_own_tags(w):
    """Whether the pair's corpora have a file in CoNLL-U."""
    sources = w.connections.corpora(*w.pair) if w.pair[0] != w.pair[1] else []
    paths = (file for source in sources if not source.is_remote for file in files_of(source))
    return any(".conll" in file.name for file in paths)


def tagged_text(w):
    backend, data, teacher = tagging(w).backend, language(w.language), teacher_language(w)
    has_teacher = teacher and (has_tagger(w, teacher) or has_own_tags(w))
    if backend == "plain" and (has_teacher or data.spaced_syllables or not data.spaced):
        return resolve(rules.teach_tagger.output.tagged, w)
    # A pivot's own headwords are never printed, and a user's own tags are taken as they are.
    is_end = any(w.language in direction for direction in w.study.directions)
    is_aligned = has_teacher and w.part == "segments" and w.pair == teaching_pair(w)
    if backend in ("spacy", "stanza") and is_end and is_aligned and not has_own_tags(w):
        return resolve(rules.correct_tags.output.tagged, w)
    return resolve(rules.tag_text.output.tagged, w)


def shard_numbers(w):
    """A download counts for nothing, or else the jobs would change once it is there."""
    if tagging(w).backend == "plain" or tagging(w).has_student(w.language) or w.part != "segments":
        return []
    is_text = w.pair[0] == w.pair[1]
    sources = w.connections.texts(w.language) if is_text else w.connections.corpora(*w.pair)
    local = (file for source in sources if not source.is_remote for file in files_of(source))
    count = w.study.sharding.count(sum(map(unpacked_size, local)) / 1e6)
    return list(range(1, count + 1)) if count > 1 else []


def tagged_shard(w):
    return resolve(rules.tag_shard.output.tagged, w)


def wanted_terms(w):
    is_own = w.study.term_lists == STUDY.term_lists
    listed = TERMS_TO_TRANSLATE if is_own else read_wanted_terms(w.study)
    return sorted(listed.get(w.language, []))
