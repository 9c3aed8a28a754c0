"""What the Snakefile needs: the plan of a study, and the frame of a job."""
