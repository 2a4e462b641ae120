# This image has not been built or run by the project's tests. See docs/hosting.md.
FROM python:3.11-slim

WORKDIR /app
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt
COPY . .
RUN pip install --no-cache-dir --no-deps . \
    && useradd --system --create-home ilustrado \
    && install -d -o ilustrado /data

USER ilustrado
WORKDIR /data
VOLUME /data
ENV PYTHONUNBUFFERED=1
HEALTHCHECK --interval=1m --timeout=20s --start-period=2m CMD ["ilustrado", "status"]
CMD ["ilustrado", "run"]
