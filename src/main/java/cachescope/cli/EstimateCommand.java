package cachescope.cli;

@picocli.CommandLine.Command(name = "estimate")
final class EstimateCommand {}
