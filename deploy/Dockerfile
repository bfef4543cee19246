# Build from the checkout's root: docker build -f deploy/Dockerfile .
FROM python:3.13-slim AS build
WORKDIR /source
COPY requirements.txt .
RUN python -m venv /opt/pairplay && /opt/pairplay/bin/pip install --no-cache-dir -r requirements.txt
COPY . .
RUN /opt/pairplay/bin/pip install --no-cache-dir --no-deps .

FROM python:3.13-slim
# Pillow needs it to set right-to-left text in an ad's backup picture.
RUN apt-get update && apt-get install -y --no-install-recommends libfribidi0 && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 1000 --create-home pairplay && install -d -m 700 -o pairplay /data
COPY --from=build /opt/pairplay /opt/pairplay
ENV PATH=/opt/pairplay/bin:$PATH PAIRPLAY_HOME=/data PYTHONUNBUFFERED=1
USER pairplay
WORKDIR /home/pairplay
VOLUME /data
EXPOSE 8000
CMD ["pairplay", "start", "--host", "0.0.0.0"]
