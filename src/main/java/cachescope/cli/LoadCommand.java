package cachescope.cli;

@picocli.CommandLine.Command(name = "load")
final class LoadCommand {}
