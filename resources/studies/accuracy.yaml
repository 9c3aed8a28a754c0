# The accuracy of `ranked`, in results/accuracy/tables/accuracy.tsv. A second config file can add
# benchmarks, or put local files in a dataset's place.

study: accuracy

datasets:
  # The Basic Korean Dictionary's definitions, dealt so that a direction's languages share none.
  world:
    pivots: [en]
    directions: [ja-ru, ru-ja, vi-ar, ar-vi, th-id, id-th]
    gold:
      - url: &krdict "https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/{5000,10000,15000,20000,25000,30000,35000,40000,45000,50000,51954}.xml"
        languages: [ja, ru, vi, ar, th, id]
        splits: [명사] # nouns
        name: words
    corpora:
      - {url: *krdict, languages: [ja, en]}
      - {url: *krdict, languages: [vi, en]}
      - {url: *krdict, languages: [th, en]}
      - {url: *krdict, languages: [ru, en]}
      - {url: *krdict, languages: [ar, en]}
      - {url: *krdict, languages: [id, en]}
    messages:
      dealt: {ja: &one [0, 0.5], vi: *one, th: *one, ru: &other [0.5, 1], ar: *other, id: *other}
    evaluation: {attested_only: true}

benchmarks:
  - data: world
