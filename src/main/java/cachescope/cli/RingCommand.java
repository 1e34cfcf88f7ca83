package cachescope.cli;

@picocli.CommandLine.Command(name = "ring")
final class RingCommand {}
