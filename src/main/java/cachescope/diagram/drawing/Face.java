package cachescope.diagram.drawing;

import static java.util.Objects.requireNonNull;

import java.io.InputStream;
import java.util.List;

/** A typeface that ships in the jar. Both painters load the same file, so their widths agree. */
public enum Face {
  SANS("inter/Inter-Regular.otf"),
  BOLD("inter/Inter-SemiBold.otf"),
  MONO("jetbrains_mono/JetBrainsMono-Regular.ttf");

  /** The shipped faces have no Chinese. These are the systems' own, best first. */
  public static final List<String> CHINESE_FAMILIES =
      List.of(
          "PingFang SC",
          "Microsoft YaHei",
          "Noto Sans CJK SC",
          "Source Han Sans SC",
          "WenQuanYi Micro Hei");

  private final String file;

  Face(String file) {
    this.file = file;
  }

  public InputStream open() {
    return open(file);
  }

  /** Any file of the two families, such as {@code inter/Inter-Italic.otf}. */
  public static InputStream open(String file) {
    return requireNonNull(Face.class.getResourceAsStream("/com/formdev/flatlaf/fonts/" + file));
  }
}
