# Baodan, its database, daily backups and a TLS proxy on one machine. See docs/guides/go-live.md.
name: baodan

x-service: &service
  restart: unless-stopped
  security_opt: ['no-new-privileges:true']
  logging: { driver: local }

x-password: &password ${POSTGRES_PASSWORD:?Set it in .env}

services:
  proxy:
    <<: *service
    image: caddy:2
    # IPv4 only. Docker would pass on a caller from IPv6 under its own address.
    ports: ['0.0.0.0:80:80', '0.0.0.0:443:443']
    environment:
      BAODAN_PUBLIC_URL: ${BAODAN_PUBLIC_URL:?Set it in .env}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks: [front]

  baodan:
    <<: *service
    build: ..
    env_file: .env
    environment:
      DATABASE_URL: postgres://baodan:${POSTGRES_PASSWORD}@db:5432/baodan
      BAODAN_PRODUCTS_DIR: /etc/baodan/products
      # Safe only while this service publishes no port, so that every caller passes the proxy.
      BAODAN_TRUST_PROXY: '1'
    volumes:
      - ./products:/etc/baodan/products:ro
      - ./keys:/etc/baodan/keys:ro
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    stop_grace_period: 45s
    depends_on:
      db: { condition: service_healthy }
    networks: [front, back]

  db:
    <<: *service
    image: postgres:17
    environment:
      POSTGRES_USER: baodan
      POSTGRES_PASSWORD: *password
      POSTGRES_DB: baodan
    volumes:
      - database:/var/lib/postgresql/data
    shm_size: 256mb
    stop_grace_period: 1m
    healthcheck:
      # By TCP, which is closed until the first start has made the database.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=baodan]
      interval: 5s
      start_period: 1m
    networks: [back]

  backup:
    <<: *service
    image: postgres:17
    entrypoint: [sh, /etc/baodan/backup.sh]
    command: [daily]
    working_dir: /backups
    environment:
      PGHOST: db
      PGUSER: baodan
      PGPASSWORD: *password
    volumes:
      - ./backup.sh:/etc/baodan/backup.sh:ro
      - ./backups:/backups
    init: true
    # The image's own is SIGINT, which the shell would wait out.
    stop_signal: SIGTERM
    depends_on:
      db: { condition: service_healthy }
    networks: [back]

networks:
  front:
  back: { internal: true }

volumes:
  database:
  certificates:
