# Snakemake reads this by itself.
rerun-incomplete: true
# The default scheduler starts a solver for every decision, which costs more than it saves.
scheduler: greedy
# The workflow takes a lock of its own, which a killed run does not leave behind.
nolock: true
