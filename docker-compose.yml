# The service with PostgreSQL, Prometheus and Grafana, all published on loopback. There is no default secret:
#   for name in LOOPSCOPE_API_KEY POSTGRES_PASSWORD GRAFANA_PASSWORD; do echo "$name=$(openssl rand -hex 24)"; done > .env
#   docker compose up --build
name: loopscope

x-contained: &contained
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]

services:
  loopscope:
    <<: *contained
    build: .
    init: true
    read_only: true
    # Workers load a native library from here, and a tmpfs is noexec by default.
    tmpfs: ["/tmp:exec"]
    cap_drop: [ALL]
    stop_grace_period: 60s
    ports: ["127.0.0.1:8080:8080"]
    environment:
      LOOPSCOPE_API_KEYS: ${LOOPSCOPE_API_KEY:?Put a secret in .env, as the top of docker-compose.yml shows}
      LOOPSCOPE_LESSONS: ${LOOPSCOPE_LESSONS:-}
      LOOPSCOPE_ALLOWED_ORIGINS: ${LOOPSCOPE_ALLOWED_ORIGINS:-}
      SPRING_DATASOURCE_URL: jdbc:postgresql://postgres/loopscope
      SPRING_DATASOURCE_USERNAME: loopscope
      SPRING_DATASOURCE_PASSWORD: ${POSTGRES_PASSWORD:?Put a secret in .env, as the top of docker-compose.yml shows}
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    <<: *contained
    image: postgres:17
    environment:
      POSTGRES_USER: loopscope
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put a secret in .env, as the top of docker-compose.yml shows}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, loopscope]
      interval: 3s
      retries: 20

  prometheus:
    <<: *contained
    image: prom/prometheus:v3.5.0
    cap_drop: [ALL]
    ports: ["127.0.0.1:9090:9090"]
    secrets: [loopscope-api-key]
    volumes:
      - ./deploy/prometheus:/etc/prometheus:ro
      - prometheus:/prometheus

  grafana:
    <<: *contained
    image: grafana/grafana:12.1.0
    cap_drop: [ALL]
    ports: ["127.0.0.1:3000:3000"]
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?Put a secret in .env, as the top of docker-compose.yml shows}
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/loopscope.json
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: "false"
    volumes:
      - ./deploy/grafana/provisioning:/etc/grafana/provisioning:ro
      - ./deploy/grafana/dashboards:/etc/grafana/dashboards:ro
      - grafana:/var/lib/grafana

secrets:
  loopscope-api-key:
    environment: LOOPSCOPE_API_KEY

volumes:
  postgres:
  prometheus:
  grafana:
