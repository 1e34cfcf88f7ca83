# What the benchmarks of the window share. They need Linux and xvfb-run.

classes=target/test-classes:target/cachescope.jar

# Each pulse ends only when its frame has been painted, so that no two frames overlap.
in_turn=(-Dprism.order=sw -Dquantum.multithreaded=false)

# Runs a command on a screen of its own, and keeps it from the user's settings and progress.
on_screen() {
  CACHESCOPE_DATA=$(mktemp -d target/bench-data.XXXXXX) \
    xvfb-run -a -s "-screen 0 1920x1080x24 -noreset -fbdir target" "$@"
}

# Sets "options" to those that Java has for the window, whether packaged or from the jar.
read_options() {
  mapfile -t options < <(java -cp "$classes" cachescope.bench.PrintOptions)
}
