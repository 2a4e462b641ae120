# Not built or run by the project's tests. See docs/hosting.md.
services:
  bot:
    build: .
    env_file: .env
    volumes:
      - data:/data
    init: true
    # Discord resets a token that connects 1,000 times in a day, so a failing bot must not restart for ever.
    restart: on-failure:20
    stop_grace_period: 15s

volumes:
  data:
