package cachescope.export;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** Opens exports as other programs do. */
public final class ReadBack {
  /** What a viewer shows, and for how many hundredths of a second. */
  record Frame(BufferedImage image, int time) {}

  private ReadBack() {}

  /** The text of each page of a PDF. */
  public static List<String> pages(byte[] bytes) throws IOException {
    try (PDDocument document = Loader.loadPDF(bytes)) {
      List<String> pages = new ArrayList<>();
      PDFTextStripper text = new PDFTextStripper();
      for (int page = 1; page <= document.getNumberOfPages(); page++) {
        text.setStartPage(page);
        text.setEndPage(page);
        pages.add(text.getText(document));
      }
      return pages;
    }
  }

  static String text(Path pdf) throws IOException {
    return String.join(" ", pages(Files.readAllBytes(pdf))).replaceAll("\\s+", " ");
  }

  static List<Element> elements(Path svg, String name) throws IOException {
    try {
      NodeList found =
          DocumentBuilderFactory.newDefaultNSInstance()
              .newDocumentBuilder()
              .parse(svg.toFile())
              .getElementsByTagNameNS("http://www.w3.org/2000/svg", name);
      return IntStream.range(0, found.getLength()).mapToObj(i -> (Element) found.item(i)).toList();
    } catch (ParserConfigurationException | SAXException e) {
      throw new IOException(e);
    }
  }

  /** The text of each text element of an SVG. */
  public static List<String> texts(Path svg) throws IOException {
    return elements(svg, "text").stream().map(Element::getTextContent).toList();
  }

  static List<Frame> frames(Path gif) throws IOException {
    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    try (ImageInputStream in = ImageIO.createImageInputStream(gif.toFile())) {
      reader.setInput(in);
      List<Frame> frames = new ArrayList<>();
      int count = reader.getNumImages(true);
      for (int i = 0; i < count; i++) {
        IIOMetadataNode tree =
            (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
        BufferedImage shown =
            new BufferedImage(reader.getWidth(0), reader.getHeight(0), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = shown.createGraphics();
        if (i > 0) {
          graphics.drawImage(frames.get(i - 1).image(), 0, 0, null);
        }
        graphics.drawImage(
            reader.read(i),
            number(tree, "ImageDescriptor", "imageLeftPosition"),
            number(tree, "ImageDescriptor", "imageTopPosition"),
            null);
        frames.add(new Frame(shown, number(tree, "GraphicControlExtension", "delayTime")));
      }
      return frames;
    }
  }

  /** The share of pixels at which two pictures differ by more than a tolerance, out of 255. */
  static double difference(BufferedImage one, BufferedImage other, int tolerance) {
    int width = one.getWidth();
    int[] first = one.getRGB(0, 0, width, one.getHeight(), null, 0, width);
    int[] second = other.getRGB(0, 0, width, one.getHeight(), null, 0, width);
    int count = 0;
    for (int i = 0; i < first.length; i++) {
      int most = 0;
      for (int shift = 0; shift < 24; shift += 8) {
        most = Math.max(most, Math.abs((first[i] >> shift & 0xff) - (second[i] >> shift & 0xff)));
      }
      count += most > tolerance ? 1 : 0;
    }
    return (double) count / first.length;
  }

  private static int number(IIOMetadataNode tree, String element, String attribute) {
    return Integer.parseInt(
        ((Element) tree.getElementsByTagName(element).item(0)).getAttribute(attribute));
  }
}
