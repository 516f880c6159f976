services:
  noughts:
    build: .
    restart: unless-stopped
    ports:
      - "3000:3000"
    environment:
      # A container cannot see the host's LAN address. Set this for links that phones can open.
      NOUGHTS_PUBLIC_URL: ${NOUGHTS_PUBLIC_URL:-}
    volumes:
      - data:/data

volumes:
  data:
