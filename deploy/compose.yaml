# Pairplay with PostgreSQL, Redis, a Celery worker and automatic HTTPS. See docs/operators/deploying.md.
name: pairplay

x-service: &service
  restart: unless-stopped
  logging:
    driver: local # rotates by itself

x-pairplay: &pairplay
  <<: *service
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  init: true
  env_file: .env
  environment:
    PAIRPLAY_URL: https://${DOMAIN:?Set DOMAIN in deploy/.env}
    PAIRPLAY_PROXIES: ${PAIRPLAY_PROXIES:-1}
    DATABASE_URL: postgres://pairplay@postgres/pairplay
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set it in deploy/.env} # apart from the URL, it needs no escaping
    REDIS_URL: redis://redis:6379/0
  volumes:
    - data:/data

services:
  web:
    <<: *pairplay
    command: pairplay start --host 0.0.0.0 --workers ${WEB_WORKERS:-2}
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_started
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - from urllib.request import urlopen; urlopen("http://127.0.0.1:8000/healthz", timeout=5)
      interval: 10s
      start_period: 2m

  worker:
    <<: *pairplay
    command: pairplay worker
    stop_grace_period: 30s # for the deliveries in flight
    depends_on:
      web:
        condition: service_healthy # it has migrated

  caddy:
    <<: *service
    image: caddy:2
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      DOMAIN: ${DOMAIN}
      CDN_RANGES: ${CDN_RANGES:-}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  postgres:
    <<: *service
    image: postgres:17
    command: postgres -c max_connections=200 -c log_error_verbosity=terse -c log_min_error_statement=panic
    environment:
      POSTGRES_USER: pairplay
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username pairplay
      interval: 5s
      start_period: 1m

  redis:
    <<: *service
    image: redis:7
    # Nothing in Redis needs to outlive it: the database says what is due.
    command: ["redis-server", "--save", "", "--maxmemory", "256mb", "--maxmemory-policy", "allkeys-lru"]

networks:
  default:
    # Without this, Docker relays IPv6 visitors itself, and they all reach Caddy from one address.
    enable_ipv6: true

volumes:
  certificates:
  data:
  postgres:
