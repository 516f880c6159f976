# Any Debian-like image with Python 3.11 or newer and its venv module will do.
ARG BASE=docker.io/library/python:3.13-slim

FROM ${BASE} AS build
WORKDIR /source
COPY requirements/run.txt .
RUN python3 -m venv /opt/noughts \
    && /opt/noughts/bin/pip install --no-cache-dir --requirement run.txt
COPY pyproject.toml README.md LICENSE ./
COPY src src
RUN /opt/noughts/bin/pip install --no-cache-dir --no-deps .

FROM ${BASE}
COPY --from=build /opt/noughts /opt/noughts
RUN useradd --uid 10001 --no-create-home noughts && install -d -o noughts /data
# The data folder is set, not the database, so that DATABASE_URL and PORT still count.
ENV PATH=/opt/noughts/bin:/usr/local/bin:/usr/bin:/bin XDG_DATA_HOME=/data
USER 10001
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=15s --timeout=5s --start-period=15s CMD ["python", "-m", "noughts", "ready"]
ENTRYPOINT ["noughts"]
CMD ["serve"]
