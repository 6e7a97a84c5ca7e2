# Sightline on PostgreSQL and Redis, for a proxy or a tunnel on the same machine to reach.
#   POSTGRES_PASSWORD=$(openssl rand -hex 16) is best kept in deploy/.env
#   docker compose -f deploy/compose.yaml up
name: sightline

services:
  sightline:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      DATABASE_URL: postgres://sightline:${POSTGRES_PASSWORD:?choose one}@postgres/sightline
      REDIS_URL: redis://redis
      VTT_PUBLIC_URL: ${VTT_PUBLIC_URL:-}
      VTT_TRUSTED_PROXY: ${VTT_TRUSTED_PROXY:-}
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_started
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: sightline
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose one}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, sightline]
      interval: 2s
      retries: 30
    restart: unless-stopped

  redis:
    image: redis:8
    # It carries only notices, so nothing in it needs keeping.
    command: [redis-server, --save, ""]
    restart: unless-stopped

volumes:
  data:
  postgres:
