simplemma: hbs
