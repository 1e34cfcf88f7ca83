package cachescope.system.model;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;

/** A language that the app speaks. One is in force for the whole process. */
public enum Lang implements Named {
  EN("English"),
  ZH("简体中文");

  private static final ThreadLocal<Optional<Lang>> OF_THREAD =
      ThreadLocal.withInitial(Optional::empty);
  private static volatile Lang current = EN;

  private final String title;

  Lang(String title) {
    this.title = title;
  }

  public static Lang current() {
    return OF_THREAD.get().orElse(current);
  }

  /** Does a job in this language, while every other thread keeps to the one in force. */
  public <T> T speak(Supplier<T> job) {
    Optional<Lang> before = OF_THREAD.get();
    OF_THREAD.set(Optional.of(this));
    try {
      return job.get();
    } finally {
      OF_THREAD.set(before);
    }
  }

  /** Chinese for any Chinese locale, and English for all others. */
  public static Lang of(Locale locale) {
    return locale.getLanguage().equals("zh") ? ZH : EN;
  }

  /**
   * Leaves the process with the locale of a language that the app speaks. Libraries follow the
   * default one: in Turkish, H2 would make a dotted capital of {@code UPPER('i')}.
   */
  public static void settleLocale() {
    if (of(Locale.getDefault()) == EN) {
      Locale.setDefault(Locale.US);
    }
  }

  public static void use(Lang lang) {
    current = lang;
  }

  /** Its name in itself. */
  public String title() {
    return title;
  }
}
