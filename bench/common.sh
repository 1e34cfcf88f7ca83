# What the benchmarks share. Each sources this from the project's root.

export LC_ALL=C.UTF-8
classes=target/test-classes:target/cachescope.jar

# Each pulse ends only when its frame has been painted, so that no two frames overlap.
in_turn=(-Dprism.order=sw -Dquantum.multithreaded=false)

# Builds the jar, with any further options of Maven. BUILT=1 measures what is in target already.
build() {
  [[ ${BUILT:-} ]] || mvn --batch-mode --quiet -DskipTests "$@" package
}

# Runs a command on a screen of its own, and keeps it from the user's settings and progress.
on_screen() {
  CACHESCOPE_DATA=$(mktemp -d target/bench-data.XXXXXX) \
    xvfb-run -a -s "-screen 0 1920x1080x24 -noreset -fbdir target" "$@"
}
