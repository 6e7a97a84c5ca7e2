# From the top of the repository: docker build -f deploy/Dockerfile -t sightline .
FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/sightline \
    && /opt/sightline/bin/pip install --no-cache-dir --constraint /source/constraints.txt /source

FROM python:3.11-slim
COPY --from=build /opt/sightline /opt/sightline
RUN useradd --system sightline && install -d -o sightline -m 0700 /data
USER sightline
ENV PATH=/opt/sightline/bin:$PATH VTT_DATA=/data VTT_HOST=0.0.0.0
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["vtt", "serve"]
