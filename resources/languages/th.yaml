# Written without spaces. Stanza finds its words far better than the plain tagger does.
spaced: false
free_spacing: true
