package cachescope.export.web;

import static cachescope.system.model.Messages.tr;
import static java.util.stream.Collectors.joining;

import cachescope.export.SlideExport;
import cachescope.lesson.Course;
import cachescope.lesson.Lesson;
import cachescope.lesson.LessonFiles;
import cachescope.system.model.InputException;
import cachescope.system.model.Lang;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A lesson in one language, and its place in a site.
 *
 * @param file the name of its page
 * @param id the same for its translations
 * @param part the heading under which the index lists it
 * @param number what stands before its title there, or nothing
 */
record Chapter(String file, String id, Lang lang, String part, String number, Lesson lesson) {
  static final String INDEX = "index.html";

  private static final int MOST = 500;

  /** In the language in force. */
  static Chapter alone(Lesson lesson) {
    String name = lesson.source().map(it -> LessonFiles.stem(it.path())).orElse(lesson.title());
    String id = SlideExport.stem(name);
    return new Chapter(unused(id, new HashSet<>()), id, Lang.current(), "", "", lesson);
  }

  static List<Chapter> ofCourse() {
    List<Chapter> chapters = new ArrayList<>();
    for (Lang lang : Lang.values()) {
      for (Course.Entry entry : Course.entries()) {
        String file = lang.word() + "-" + entry.name() + ".html";
        chapters.add(
            lang.speak(
                () ->
                    new Chapter(
                        file, entry.name(), lang, entry.part(), entry.number(), entry.read())));
      }
    }
    return chapters;
  }

  /** A lesson in a folder named en or zh is in that language, and any other in the one in force. */
  static List<Chapter> ofFolder(Path folder) {
    List<Path> paths = LessonFiles.under(folder);
    if (paths.size() > MOST) {
      throw InputException.at(
          folder.toString(),
          1,
          tr("a site holds at most {0} lessons. Export the folders in this one singly.", MOST));
    }
    Set<String> files = new HashSet<>();
    Set<String> ids = new HashSet<>();
    List<Chapter> chapters = new ArrayList<>();
    for (Path path : paths) {
      Path inside = folder.relativize(path);
      List<String> names = new ArrayList<>();
      inside.resolveSibling(LessonFiles.stem(inside)).forEach(name -> names.add(name.toString()));
      List<String> folders = names.subList(0, names.size() - 1);
      Lang lang =
          Stream.concat(
                  folders.stream(),
                  Stream.of(String.valueOf(folder.toAbsolutePath().normalize().getFileName())))
              .flatMap(name -> language(name).stream())
              .findFirst()
              .orElse(Lang.current());
      List<String> topics = folders.stream().filter(name -> language(name).isEmpty()).toList();
      String stem = LessonFiles.stem(path);
      String file = unused(names.stream().map(SlideExport::stem).collect(joining("-")), files);
      String id =
          Stream.concat(topics.stream(), Stream.of(stem))
              .map(SlideExport::stem)
              .collect(joining("-"));
      String own = ids.add(lang + id) ? id : file;
      Optional<Course.Entry> shipped =
          Course.entries().stream().filter(entry -> entry.name().equals(stem)).findFirst();
      Lesson lesson = LessonFiles.read(path);
      String part =
          lang.speak(
              () ->
                  topics.isEmpty()
                      ? shipped.map(Course.Entry::part).orElseGet(() -> tr("Lessons"))
                      : String.join(" / ", topics));
      chapters.add(
          new Chapter(file, own, lang, part, shipped.map(Course.Entry::number).orElse(""), lesson));
    }
    return chapters;
  }

  private static Optional<Lang> language(String folder) {
    return Stream.of(Lang.values()).filter(lang -> lang.word().equals(folder)).findFirst();
  }

  private static String unused(String stem, Set<String> taken) {
    String file = stem + ".html";
    for (int copy = 2; file.equals(INDEX) || !taken.add(file); copy++) {
      file = stem + "-" + copy + ".html";
    }
    return file;
  }
}
