#!/bin/sh
# status N COMMAND... succeeds where the command exits with N.
wanted=$1
shift
"$@"
got=$?
[ "$got" = "$wanted" ] || echo "status: wanted $wanted, got $got" >&2
[ "$got" = "$wanted" ]
