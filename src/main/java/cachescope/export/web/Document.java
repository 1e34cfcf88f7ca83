package cachescope.export.web;

import static cachescope.system.model.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import cachescope.diagram.drawing.Face;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Theme;
import cachescope.system.model.Lang;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.IOUtils;

/**
 * One HTML file with the player, its fonts and its data inside. Its policy lets it run no other
 * script and make no request.
 *
 * @param theme the one that it opens in. With none, it follows the device
 * @param prose HTML for those who have no script
 * @param data what the player reads
 */
record Document(String title, Optional<Theme> theme, String prose, Record data) {
  /** The player's modules, each after those that it imports. */
  static final List<String> MODULES =
      List.of(
          "dom",
          "storage",
          "shapes",
          "tween",
          "closeup",
          "stage",
          "shell",
          "glossary",
          "answers",
          "questions",
          "journey",
          "cards",
          "work",
          "pane",
          "transport",
          "lesson",
          "library",
          "main");

  /** A page has no other file to import from, so the modules are joined into one. */
  private static final Pattern MODULE_SYNTAX = Pattern.compile("(?m)^import [^;]*;\\n|^export ");

  private static final String SCRIPT =
      MODULES.stream()
          .map(name -> MODULE_SYNTAX.matcher(resource(name + ".js")).replaceAll(""))
          .collect(joining());

  private static final String STYLE =
      Stream.of(Theme.values()).map(Document::inks).collect(joining())
          + Stream.of("base", "lesson", "library", "screens")
              .map(name -> resource(name + ".css"))
              .collect(joining());

  /** In the language in force. */
  byte[] bytes(WebFonts fonts) {
    String json = Json.of(data);
    StringBuilder packed = new StringBuilder(packed("data", json.getBytes(UTF_8)));
    for (Face face : Face.values()) {
      packed.append(packed(Json.word(face), fonts.subset(face, title + prose + json + SCRIPT)));
    }
    return """
    <!doctype html>
    <html lang="%s"%s>
    <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; \
    style-src 'unsafe-inline'; script-src 'sha256-%s'">
    <title>%s · CacheScope</title>
    <link rel="icon" href="data:,">
    <style>%s</style>
    </head>
    <body>
    <main id="text" class="prose">
    <h1>%s</h1>
    <p class="muted">%s</p>
    %s</main>
    %s<script type="module">%s</script>
    </body>
    </html>
    """
        .formatted(
            tag(Lang.current()),
            theme.map(it -> " data-theme=\"" + it.word() + "\"").orElse(""),
            digest(SCRIPT),
            ProseHtml.escape(title),
            STYLE,
            ProseHtml.escape(title),
            tr("The pictures and questions need JavaScript, in a browser from 2023 or later."),
            prose,
            packed,
            SCRIPT)
        .getBytes(UTF_8);
  }

  /** By which a browser picks the font for Chinese. */
  static String tag(Lang lang) {
    return lang == Lang.ZH ? "zh-Hans" : lang.word();
  }

  private static String packed(String name, byte[] bytes) {
    ByteArrayOutputStream small = new ByteArrayOutputStream();
    try (GZIPOutputStream out = new GZIPOutputStream(small)) {
      out.write(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    String text = Base64.getEncoder().encodeToString(small.toByteArray());
    return "<script type=\"application/gzip\" id=\"packed-" + name + "\">" + text + "</script>\n";
  }

  private static String inks(Theme theme) {
    return Stream.of(Ink.values())
        .map(ink -> String.format(Locale.ROOT, "--%s:#%06x;", Json.word(ink), ink.rgb(theme)))
        .collect(
            joining(
                "",
                (theme == Theme.LIGHT ? ":root" : ":root[data-theme=" + theme.word() + "]") + "{",
                "color-scheme:" + theme.word() + "}\n"));
  }

  /** A browser reads every line end as a line feed before it takes the script's digest. */
  private static String resource(String name) {
    try {
      return IOUtils.resourceToString("/web/" + name, UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String digest(String script) {
    try {
      return Base64.getEncoder()
          .encodeToString(MessageDigest.getInstance("SHA-256").digest(script.getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }
}
