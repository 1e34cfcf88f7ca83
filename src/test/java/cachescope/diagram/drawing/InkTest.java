package cachescope.diagram.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.diagram.Legibility;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class InkTest {
  private static final double LEAST_DIFFERENCE = 12;

  /**
   * Full protanopia, deuteranopia and tritanopia on linear RGB, by Machado, Oliveira and Fernandes
   * (2009).
   */
  private static final Map<String, double[]> EYES =
      Map.of(
          "usual", new double[] {1, 0, 0, 0, 1, 0, 0, 0, 1},
          "protan",
              new double[] {
                .152286, 1.052583, -.204868, .114503, .786281, .099216, -.003882, -.048116, 1.051998
              },
          "deutan",
              new double[] {
                .367322, .860646, -.227968, .280085, .672501, .047413, -.011820, .042940, .968881
              },
          "tritan",
              new double[] {
                1.255528, -.076749, -.178779, -.078411, .930809, .147602, .004733, .691367, .303900
              });

  @ParameterizedTest
  @EnumSource(Theme.class)
  void anyTwoHuesDifferToEveryKindOfColourBlindness(Theme theme) {
    List<Hue> hues = Stream.of(Hue.values()).filter(hue -> hue != Hue.GREY).toList();
    EYES.forEach(
        (name, eye) -> {
          for (Hue one : hues) {
            for (Hue other : hues.subList(0, hues.indexOf(one))) {
              double[] a = lab(one.strong().rgb(theme), eye);
              double[] b = lab(other.strong().rgb(theme), eye);
              assertThat(Math.hypot(a[0] - b[0], Math.hypot(a[1] - b[1], a[2] - b[2])))
                  .as("%s and %s, %s", one, other, name)
                  .isGreaterThan(LEAST_DIFFERENCE);
            }
          }
        });
  }

  /** CIELAB under D65. */
  private static double[] lab(int rgb, double[] eye) {
    double[] light =
        IntStream.of(16, 8, 0)
            .mapToDouble(shift -> Legibility.linear((rgb >> shift) & 0xff))
            .toArray();
    double[] seen =
        IntStream.of(0, 3, 6)
            .mapToDouble(
                row -> Math.max(0, Math.min(1, dot(light, eye[row], eye[row + 1], eye[row + 2]))))
            .toArray();
    double x = curve(dot(seen, .4124, .3576, .1805) / .9505);
    double y = curve(dot(seen, .2126, .7152, .0722));
    double z = curve(dot(seen, .0193, .1192, .9505) / 1.089);
    return new double[] {116 * y - 16, 500 * (x - y), 200 * (y - z)};
  }

  private static double dot(double[] colour, double red, double green, double blue) {
    return colour[0] * red + colour[1] * green + colour[2] * blue;
  }

  private static double curve(double share) {
    return share > 0.008856 ? Math.cbrt(share) : 7.787 * share + 16.0 / 116;
  }
}
