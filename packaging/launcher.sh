#!/bin/sh
# Stands in for jpackage's launcher on Linux, which asks rpm and dpkg about itself at every start.
self=$(readlink -f -- "$0")
lib=${self%/bin/*}/lib
IFS='
'
set -f
exec "$lib/runtime/bin/java" $(sed -n 's/^java-options=//p' "$lib/app/${self##*/}.cfg") \
  --module cachescope/cachescope.cli.Main "$@"
