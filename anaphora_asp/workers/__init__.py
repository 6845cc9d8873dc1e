"""Running work in other processes: one pool for this machine, and Dask for a cluster."""
