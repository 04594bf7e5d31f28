services:
  bot:
    build: .
    env_file: .env
    environment:
      SABACC_DATABASE: /data/sabacc.db
    volumes:
      - games:/data
    restart: unless-stopped

volumes:
  games:
