services:
  bot:
    build: .
    env_file: .env
    environment:
      SABACC_DATABASE: /data/sabacc.db
    volumes:
      - games:/data
    # Docker restarts it whatever its exit status, so with a bad token it waits before exiting.
    command: ["--back-off"]
    restart: unless-stopped
    logging:
      driver: local # It drops old lines. Docker's default keeps them until the disk is full.

volumes:
  games:
