# Caddy, two nodes and PostgreSQL. Write NOUGHTS_DOMAIN and POSTGRES_PASSWORD into a file named
# .env in this folder, and run `docker compose up --detach` here.

name: noughts-cluster

x-node: &node
  build: ..  # The image has its own health check, on /api/ready.
  restart: unless-stopped
  environment:
    NOUGHTS_DATABASE: postgresql://noughts@postgres/noughts
    # Outside the URL, a password needs no escaping.
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?choose a password for the database}
    NOUGHTS_PUBLIC_URL: https://${NOUGHTS_DOMAIN:?name the site, like play.example.org}
    NOUGHTS_TRUSTED_PROXIES: &caddy-address ${NOUGHTS_NETWORK:-172.29.87}.2
  networks: [front, back]
  depends_on:
    postgres:
      condition: service_healthy

services:
  caddy:
    image: caddy:2
    restart: unless-stopped
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    environment:
      NOUGHTS_DOMAIN: ${NOUGHTS_DOMAIN:?name the site, like play.example.org}
      NOUGHTS_NODES: node1:3000 node2:3000
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      front:
        ipv4_address: *caddy-address
    healthcheck:
      test: [CMD, wget, --quiet, --output-document=/dev/null, "http://127.0.0.1:2019/config/"]
      interval: 15s
      timeout: 5s
    depends_on: [node1, node2]

  node1: *node
  node2: *node

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: noughts
      POSTGRES_PASSWORD: *password
    volumes:
      - database:/var/lib/postgresql/data
    networks: [back]
    healthcheck:
      # Over TCP, since the server that sets up a new volume answers on its Unix socket only.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=noughts]
      interval: 5s
      timeout: 5s
      start_period: 30s

networks:
  # Caddy has a fixed address, so that the nodes can trust it and nothing else.
  front:
    ipam:
      config:
        - subnet: ${NOUGHTS_NETWORK:-172.29.87}.0/24
          # The nodes start first, and must not be given Caddy's address.
          ip_range: ${NOUGHTS_NETWORK:-172.29.87}.128/25
          gateway: ${NOUGHTS_NETWORK:-172.29.87}.1
  back:
    internal: true

volumes:
  certificates:
  database:
