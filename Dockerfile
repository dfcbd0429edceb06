FROM python:3.13-slim

COPY pyproject.toml constraints.txt README.md /src/
COPY server /src/server
COPY templates /src/templates
COPY static /src/static
COPY migrations /src/migrations
COPY locale /src/locale
COPY docs /src/docs
RUN python -m pip install --no-cache-dir -c /src/constraints.txt /src && rm -r /src

RUN useradd --system --uid 10001 gamenight && install -d -o gamenight /data
USER 10001
VOLUME /data

# A container cannot see the address that phones use. Set GAMENIGHT_PUBLIC_URL to it, port included.
ENV GAMENIGHT_DATA_DIR=/data \
    GAMENIGHT_PORT=8000 \
    GAMENIGHT_PUBLIC_URL="" \
    GAMENIGHT_KEEP_AWAKE=off
EXPOSE 8000

HEALTHCHECK --interval=30s --timeout=5s --start-period=15s \
    CMD ["python", "-c", "import http.client, os, sys; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['GAMENIGHT_PORT'])); c.request('GET', '/healthz'); sys.exit(c.getresponse().status != 200)"]
CMD ["gamenight", "serve", "--no-browser"]
