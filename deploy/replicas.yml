# Replicas behind nginx, on the same port as the single service:
#   docker compose -f docker-compose.yml -f deploy/replicas.yml up --build
services:
  loopscope:
    ports: !reset []
    deploy:
      replicas: ${LOOPSCOPE_REPLICAS:-2}
    environment:
      # Rate limits then see the client's address, and not nginx's.
      SERVER_FORWARD_HEADERS_STRATEGY: native

  nginx:
    image: nginx:1.28
    restart: unless-stopped
    security_opt: ["no-new-privileges:true"]
    mem_limit: 256m
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["./deploy/nginx:/etc/nginx/conf.d:ro"]
    depends_on: [loopscope]
