FROM python:3.13-slim AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY sabacc sabacc
COPY bot bot
RUN python -m venv /opt/sabacc && /opt/sabacc/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.13-slim
RUN useradd --uid 10001 sabacc && install -d -o sabacc /data
COPY --from=build /opt/sabacc /opt/sabacc
ENV PATH=/opt/sabacc/bin:$PATH SABACC_DATABASE=/data/sabacc.db PYTHONUNBUFFERED=1
USER sabacc
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=20s --start-period=60s CMD ["sabacc-bot", "health"]
ENTRYPOINT ["sabacc-bot"]
