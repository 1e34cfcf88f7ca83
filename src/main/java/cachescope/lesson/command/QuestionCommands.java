package cachescope.lesson.command;

import java.util.List;

final class QuestionCommands { static final List<Spec> SPECS = List.of(); private QuestionCommands() {} }
