spelling:
  capitals: [[I, ı], [İ, i]]
  loose: [["\u0302", ""]]
# Nouns of quality, agent and action, and adjectives that say "with" or "without".
derived_words: >-
  ( .{3,} (?: l[ıiuü]k | (?<=[lmnrz]|[ıi])c[ıiuü] | (?<=[fhkpsşt])ç[ıiuü] | m[ae] | s[ıiuü]z ) )
  (?: l[ae]r.* | [dt][ae]n? | s[ıiuü](?:n.*)? | n[ıiuü]n | y[aeıiuü] )?
