import os

# As the command does, and before NumPy loads. On busy cores OpenBLAS's threads spin waiting for
# one another, which makes the blackjack engine five times slower.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
