# Snakemake reads this by itself.
rerun-incomplete: true
# The default scheduler starts a solver for every decision, which costs more than it saves.
scheduler: greedy
