"""Playing games on a Dask cluster. `client` needs the `dask` extra."""
