simplemma: none # Its dictionary gives roots, not headwords.
