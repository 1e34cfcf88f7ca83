package cachescope.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import atlantafx.base.theme.Theme;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.Stylesheet;
import org.apache.commons.io.IOUtils;

/**
 * Cuts AtlantaFX's theme down to the controls that the app has. JavaFX tries each kind of node
 * against every class in a sheet, so the rest would only slow a launch. The build puts the result
 * among the app's classes, where it hides the library's own file.
 */
public final class LeanTheme {
  private static final Set<String> KEPT =
      Set.of(
          """
          accent arrow arrow-button axis axis-label axis-minor-tick-mark axis-tick-mark bar box
          button cell center-pill check check-box check-menu-item clipped-container code
          column-drag-header column-header column-header-background column-overlay
          column-resize-line combo-box combo-box-base combo-box-popup content context-menu corner
          decrement-arrow decrement-arrow-button decrement-button determinate-indicator dot error
          filler graphic-container header horizontal-grabber icon increment-arrow
          increment-arrow-button increment-button indicator label label-container left-container
          left-pill line list-cell list-view mark menu menu-button menu-down-arrow menu-item
          menu-up-arrow mnemonic-underline page percentage placeholder popup progress progress-bar
          progress-indicator radio radio-button radio-menu-item right right-container right-pill
          ring root scroll-arrow scroll-bar scroll-pane segment segment0 segment1 segment2 segment3
          segment4 segment5 segment6 segment7 segment8 segment9 segment10 segment11 selected separator
          sheet show-hide-column-image show-hide-columns-button slider small sort-order sort-order-dot
          sort-order-dots-container spinner split-pane split-pane-divider table-cell table-column
          table-row-cell table-view text text-area text-field text-input thumb thumb-area tick title
          titled-pane toggle-button toggle-switch tooltip track vertical-grabber viewport
          virtual-flow warning
          """
              .split("\\s+"));

  private static final Pattern COMMENT = Pattern.compile("/\\*.*?\\*/", Pattern.DOTALL);
  private static final Pattern RULE = Pattern.compile("([^{}]+)(\\{[^}]*})");
  private static final Pattern STYLE_CLASS = Pattern.compile("(?<=\\.)[\\w-]+");
  private static final Set<String> DROPPED =
      rules(new PrimerLight())
          .flatMap(rule -> classesIn(rule.group(1)))
          .filter(name -> !KEPT.contains(name))
          .collect(Collectors.toSet());

  private LeanTheme() {}

  /** The argument is the folder of the app's classes. */
  public static void main(String[] args) throws IOException {
    for (Theme theme : List.of(new PrimerLight(), new PrimerDark())) {
      Path binary = Path.of(args[0], theme.getUserAgentStylesheetBSS());
      Files.createDirectories(binary.getParent());
      Path text = binary.resolveSibling("lean.css");
      Files.write(text, rules(theme).flatMap(LeanTheme::lean).toList());
      Stylesheet.convertToBinary(text.toFile(), binary.toFile());
      Files.delete(text);
    }
  }

  /** Whether a node of this style class would lack rules that the whole theme has for it. */
  public static boolean drops(String styleClass) {
    return DROPPED.contains(styleClass);
  }

  private static Stream<String> lean(MatchResult rule) {
    String selectors =
        Stream.of(rule.group(1).split(","))
            .filter(selector -> classesIn(selector).noneMatch(LeanTheme::drops))
            .collect(Collectors.joining(","));
    return selectors.isEmpty() ? Stream.empty() : Stream.of(selectors + rule.group(2));
  }

  private static Stream<String> classesIn(String selectors) {
    return STYLE_CLASS.matcher(selectors).results().map(MatchResult::group);
  }

  /** The sheet is flat, as Sass wrote it: no rule holds another, and no value holds a brace. */
  private static Stream<MatchResult> rules(Theme theme) {
    try {
      String sheet = IOUtils.resourceToString(theme.getUserAgentStylesheet(), UTF_8);
      return RULE.matcher(COMMENT.matcher(sheet).replaceAll("")).results();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
