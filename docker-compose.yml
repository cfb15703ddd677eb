# A team's Neo4j, with lexgraph's guide and style in its Browser. See docs/servers.md.
#
#   NEO4J_PASSWORD=… docker compose up --detach --wait
name: lexgraph

services:
  neo4j:
    image: neo4j:5.26.30-community
    restart: unless-stopped
    ports:
      - 127.0.0.1:7474:7474
      - 127.0.0.1:7687:7687
    volumes:
      - data:/data
    environment:
      NEO4J_AUTH: "neo4j/${NEO4J_PASSWORD:?set it to a password of eight or more characters, without a slash}"
      NEO4J_server_memory_heap_max__size: 2g
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
      NEO4J_browser_remote__content__hostname__whitelist: 127.0.0.1
      NEO4J_browser_post__connect__cmd: >-
        style http://127.0.0.1:7475/lexgraph.grass; guide http://127.0.0.1:7475/lexgraph.html
      # Without this, Browser loads fonts and analytics from outside hosts.
      NEO4J_dbms_security_http__static__content__security__policy__header: >-
        default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline';
        connect-src 'self' ws://127.0.0.1:7687 ws://localhost:7687 http://127.0.0.1:7475; frame-ancestors 'none'
    healthcheck:
      # This page needs no login, which keeps the password out of the process list.
      test: [CMD, wget, --quiet, --output-document=/dev/null, "http://127.0.0.1:7474/"]
      interval: 5s
      timeout: 5s
      retries: 5
      start_period: 2m

  guide:
    image: nginx:1.28.0-alpine
    restart: unless-stopped
    ports:
      - 127.0.0.1:7475:7475
    volumes:
      - ./cypher/browser:/guide:ro
    configs:
      - source: guide
        target: /etc/nginx/conf.d/default.conf

configs:
  guide:
    # Browser comes from another port, so it may read these files only if the server says so.
    content: |
      server {
        listen 7475;
        root /guide;
        charset utf-8;
        add_header Access-Control-Allow-Origin *;
        add_header Access-Control-Allow-Headers *;
        if ($$request_method = OPTIONS) {
          return 204;
        }
      }

volumes:
  data:
