package cachescope.export;

import cachescope.diagram.drawing.Face;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Shape;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.drawing.Theme;
import cachescope.lesson.Block;
import cachescope.system.model.Lang;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.apache.pdfbox.pdmodel.interactive.action.PDActionURI;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotation;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationLink;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDBorderStyleDictionary;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.destination.PDPageXYZDestination;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDDocumentOutline;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;

/**
 * The pages of a PDF, with their fonts, images, links and bookmarks. An A4 page has a footer. Sizes
 * are in points.
 */
final class PdfPages {
  static final Rect A4 = new Rect(0, 0, PDRectangle.A4.getWidth(), PDRectangle.A4.getHeight());

  /** What is inside the margins of A4. */
  static final Rect BODY = A4.inset(44, 44).dropBottom(12);

  private static final TextStyle FOOTER = new TextStyle(Face.SANS, 8);

  private final PDDocument document = new PDDocument();
  private final PDResources resources = new PDResources();
  private final PDDocumentOutline outline = new PDDocumentOutline();
  private final PdfFonts fonts = new PdfFonts();
  private final IdentityHashMap<ByteBuffer, Optional<String>> images = new IdentityHashMap<>();
  private final List<PDAnnotation> links = new ArrayList<>();
  private final String title;
  private final Theme theme;
  private final Typefaces typefaces;
  private final Glyphs glyphs;
  private final Rect sheet;
  private PDPage page;
  private PdfCanvas canvas;

  PdfPages(String title, Rect sheet, Theme theme, Typefaces typefaces) {
    this.title = title;
    this.sheet = sheet;
    page = newPage();
    this.theme = theme;
    this.typefaces = typefaces;
    glyphs = new Glyphs(typefaces);
    canvas = blank();
  }

  /** The page being filled. */
  PdfCanvas canvas() {
    return canvas;
  }

  /** Its name among the resources, or nothing if it cannot be decoded. Each file goes in once. */
  Optional<String> embed(Block.Picture picture) {
    return images.computeIfAbsent(picture.data(), data -> decode(picture));
  }

  private Optional<String> decode(Block.Picture picture) {
    try {
      PDImageXObject image =
          PDImageXObject.createFromByteArray(document, picture.bytes(), picture.alt());
      return Optional.of(resources.add(image).getName());
    } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
      return Optional.empty();
    }
  }

  void bookmark(String name, double y) {
    PDPageXYZDestination place = new PDPageXYZDestination();
    place.setPage(page);
    place.setTop((int) (sheet.height() - y));
    PDOutlineItem item = new PDOutlineItem();
    item.setTitle(name);
    item.setDestination(place);
    outline.addLast(item);
  }

  /** Makes an area of the page being filled lead to a web page. */
  void link(Rect area, URI address) {
    PDActionURI action = new PDActionURI();
    action.setURI(address.toASCIIString());
    PDBorderStyleDictionary none = new PDBorderStyleDictionary();
    none.setWidth(0);
    PDAnnotationLink link = new PDAnnotationLink();
    link.setAction(action);
    link.setBorderStyle(none);
    link.setRectangle(
        new PDRectangle(
            (float) area.x(),
            (float) (sheet.height() - area.bottom()),
            (float) area.width(),
            (float) area.height()));
    links.add(link);
  }

  void turn() {
    if (sheet.equals(A4)) {
      footer();
    }
    if (!links.isEmpty()) {
      page.setAnnotations(List.copyOf(links));
      links.clear();
    }
    page.setContents(new PDStream(PdfFonts.stream(document, canvas.content())));
    page.setResources(resources);
    document.addPage(page);
    page = newPage();
    canvas = blank();
  }

  private PDPage newPage() {
    return new PDPage(new PDRectangle((float) sheet.width(), (float) sheet.height()));
  }

  private void footer() {
    double baseline = BODY.bottom() + 26;
    String name = typefaces.fit(title, FOOTER, BODY.width() - 60);
    canvas.text(name, FOOTER, false, Ink.MUTED, new Point(BODY.x(), baseline));
    String number = String.valueOf(document.getNumberOfPages() + 1);
    double x = BODY.right() - typefaces.width(number, FOOTER);
    canvas.text(number, FOOTER, false, Ink.MUTED, new Point(x, baseline));
  }

  /** Ends the last page and the document. */
  byte[] finish() {
    turn();
    resources.getCOSObject().setItem(COSName.FONT, fonts.embed(document));
    document.getDocumentInformation().setTitle(title);
    document.getDocumentInformation().setCreator("CacheScope");
    document.getDocumentCatalog().setLanguage(Lang.current().word());
    if (outline.hasChildren()) {
      document.getDocumentCatalog().setDocumentOutline(outline);
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (document) {
      document.save(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private PdfCanvas blank() {
    PdfCanvas blank = new PdfCanvas(sheet.height(), glyphs, fonts, theme);
    blank.shape(new Shape.Box(sheet.inset(-1, -1), 0, Ink.PAPER, Optional.empty()));
    return blank;
  }
}
