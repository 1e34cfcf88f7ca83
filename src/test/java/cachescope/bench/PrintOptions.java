package cachescope.bench;

import cachescope.cli.WindowOptions;

/** Prints the window's Java options, one to a line, for the benchmarks' scripts. */
public final class PrintOptions {
  private PrintOptions() {}

  public static void main(String[] args) {
    WindowOptions.all().forEach(System.out::println);
  }
}
