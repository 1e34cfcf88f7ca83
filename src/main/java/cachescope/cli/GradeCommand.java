package cachescope.cli;

@picocli.CommandLine.Command(name = "grade")
final class GradeCommand {}
