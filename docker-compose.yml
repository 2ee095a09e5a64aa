services:
  tablelog:
    build: .
    environment:
      DATABASE_URL: postgres://tablelog@postgres:5432/tablelog
      # Beside the URL and not in it, so that it needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:-tablelog}
      TABLELOG_ADMIN_KEY: ${TABLELOG_ADMIN_KEY:-}
      TABLELOG_RATE_LIMIT: ${TABLELOG_RATE_LIMIT:-}
      TABLELOG_MAX_CACHED: ${TABLELOG_MAX_CACHED:-}
      TABLELOG_MAX_PENDING: ${TABLELOG_MAX_PENDING:-}
      TABLELOG_MAX_STREAMS: ${TABLELOG_MAX_STREAMS:-}
      TABLELOG_MAX_HELD_MB: ${TABLELOG_MAX_HELD_MB:-}
      TABLELOG_TRUST_PROXY: ${TABLELOG_TRUST_PROXY:-}
      TABLELOG_CORS_ORIGINS: ${TABLELOG_CORS_ORIGINS:-}
      TABLELOG_WEBHOOK_ALLOW: ${TABLELOG_WEBHOOK_ALLOW:-}
    ports:
      - 127.0.0.1:${PORT:-4280}:4280
    depends_on:
      postgres:
        condition: service_healthy
    healthcheck:
      test:
        - CMD
        - node
        - -e
        - "fetch('http://127.0.0.1:4280/health/ready').then((reply) => process.exit(reply.ok ? 0 : 1))"
      interval: 10s
      timeout: 5s
      start_period: 30s
    restart: unless-stopped

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: tablelog
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-tablelog}
      POSTGRES_DB: tablelog
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new database answers on the socket only.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, tablelog]
      interval: 5s
      timeout: 5s
      retries: 12
    restart: unless-stopped

volumes:
  postgres:
