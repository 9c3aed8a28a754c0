"""What methods start from: a direction's entries as vectors over pivots, contexts or words."""
