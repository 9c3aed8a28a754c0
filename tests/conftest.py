import os

# As in a job: sums must not depend on the threads, and idle threads would slow the other worker.
os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
