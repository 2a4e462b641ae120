worker: env PYTHONMALLOC=malloc python -m bot
