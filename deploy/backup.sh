# Backs up or restores the database. The PG… variables say where it is.
set -eu
umask 077

KEEP_DAYS=14
stamp=$(date -u +%Y%m%d_%H%M%S)

case "${1:-}" in
  now)
    # Under another name until it is whole.
    pg_dump --format=custom --file="baodan-$stamp.part" baodan
    mv "baodan-$stamp.part" "baodan-$stamp.dump"
    ln -sf "baodan-$stamp.dump" latest.dump
    find . -name 'baodan-*' -mtime "+$KEEP_DAYS" -delete
    echo "Wrote baodan-$stamp.dump."
    ;;
  daily)
    # A failure ends this, and Docker starts it again.
    while true; do
      sh "$0" now
      sleep 86400
    done
    ;;
  restore)
    # The present database is kept. Renaming it fails while a server uses it.
    dump=${2:?Name a file in backups.}
    dropdb --if-exists restoring
    createdb restoring
    pg_restore --no-owner --single-transaction --dbname=restoring "$dump"
    psql --quiet --dbname=postgres \
      --command="alter database baodan rename to before_$stamp; alter database restoring rename to baodan"
    echo "Restored $dump. The database that it replaces is now before_$stamp."
    ;;
  *)
    echo 'Give one of: now, daily, restore FILE' >&2
    exit 1
    ;;
esac
