package cachescope.cli;

@picocli.CommandLine.Command(name = "worksheet")
final class WorksheetCommand {}
