name: Checks

on:
  push:
    branches: [main]
  pull_request:
  workflow_call: # by image.yml, before it publishes

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.13"]
    env:
      SABACC_REQUIRE_BROWSER: "1"
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          fetch-depth: 0 # `make test-install` clones the checkout.
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
          cache: pip
          cache-dependency-path: constraints.txt
      - run: make lint
      - run: make test
      - run: make test-slow
      - run: make test-install

  docker:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: docker build --tag sabacc-bot .
      - name: The image plays
        run: docker run --rm --network none sabacc-bot simulate --games 2
      - name: With no token, it says how to get one and exits with 78
        run: |
          status=0
          docker run --rm --network none sabacc-bot 2> said || status=$?
          cat said
          test "$status" = 78
          grep -q DISCORD_TOKEN said
      - name: Its user can make a database on the volume
        run: |
          docker run --rm --network none --entrypoint python sabacc-bot -c '
          import asyncio
          from bot import settings
          from bot.store.database import Database
          database = Database(settings.load().database)
          with asyncio.Runner() as runner:
              runner.run(database.open())
              runner.run(database.close())
          '
