# The service with PostgreSQL, Prometheus and Grafana, all published on loopback:
#   docker compose up --build
# The first start makes the secrets. To see the API key and Grafana's password:
#   docker compose run --rm secrets show
name: loopscope

x-contained: &contained
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  mem_limit: 512m

x-after-secrets: &after-secrets
  secrets:
    condition: service_completed_successfully

services:
  secrets:
    <<: *contained
    # Any image with a shell would do, and this one is pulled anyway.
    image: postgres:17
    restart: "no"
    network_mode: none
    cap_drop: [ALL]
    entrypoint: [sh, /secrets.sh]
    environment:
      LOOPSCOPE_API_KEY: ${LOOPSCOPE_API_KEY:-}
      LOOPSCOPE_PUBLIC_USE: ${LOOPSCOPE_PUBLIC_USE:-}
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
      GRAFANA_PASSWORD: ${GRAFANA_PASSWORD:-}
    volumes:
      - ./deploy/secrets.sh:/secrets.sh:ro
      - api-secret:/run/secrets/api
      - database-secret:/run/secrets/database
      - grafana-secret:/run/secrets/grafana

  loopscope:
    <<: *contained
    build: .
    init: true
    read_only: true
    # The service sizes its workers to fit.
    mem_limit: ${LOOPSCOPE_MEMORY:-4g}
    # Workers load a native library from here, and a tmpfs is noexec by default.
    tmpfs: ["/tmp:exec,size=256m"]
    cap_drop: [ALL]
    stop_grace_period: 60s
    ports: ["127.0.0.1:8080:8080"]
    environment:
      LOOPSCOPE_LESSONS: ${LOOPSCOPE_LESSONS:-}
      LOOPSCOPE_ALLOWED_ORIGINS: ${LOOPSCOPE_ALLOWED_ORIGINS:-}
      SPRING_CONFIG_IMPORT: configtree:/run/secrets/api/,configtree:/run/secrets/database/
      SPRING_DATASOURCE_URL: jdbc:postgresql://postgres/loopscope
      SPRING_DATASOURCE_USERNAME: loopscope
    volumes:
      - api-secret:/run/secrets/api:ro
      - database-secret:/run/secrets/database:ro
    depends_on:
      <<: *after-secrets
      postgres:
        condition: service_healthy

  postgres:
    <<: *contained
    image: postgres:17
    environment:
      POSTGRES_USER: loopscope
      POSTGRES_PASSWORD_FILE: /run/secrets/database/spring.datasource.password
    volumes:
      - database-secret:/run/secrets/database:ro
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, loopscope]
      interval: 3s
      retries: 20
    depends_on: *after-secrets

  prometheus:
    <<: *contained
    image: prom/prometheus:v3.5.0
    mem_limit: 1g
    cap_drop: [ALL]
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - api-secret:/run/secrets/api:ro
      - ./deploy/prometheus:/etc/prometheus:ro
      - prometheus:/prometheus
    depends_on: *after-secrets

  grafana:
    <<: *contained
    image: grafana/grafana:12.1.0
    cap_drop: [ALL]
    ports: ["127.0.0.1:3000:3000"]
    environment:
      GF_SECURITY_ADMIN_PASSWORD__FILE: /run/secrets/grafana/password
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/loopscope.json
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: "false"
    volumes:
      - grafana-secret:/run/secrets/grafana:ro
      - ./deploy/grafana/provisioning:/etc/grafana/provisioning:ro
      - ./deploy/grafana/dashboards:/etc/grafana/dashboards:ro
      - grafana:/var/lib/grafana
    depends_on: *after-secrets

volumes:
  api-secret:
  database-secret:
  grafana-secret:
  postgres:
  prometheus:
  grafana:
