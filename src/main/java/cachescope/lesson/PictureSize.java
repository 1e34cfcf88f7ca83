package cachescope.lesson;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import java.util.Set;

/** A picture's size in pixels, read from its header so that a huge one is never decoded. */
record PictureSize(int width, int height) {
  private static final long PNG = 0x89504E470D0A1A0AL;
  private static final int GIF = 0x47494638;
  private static final short JPEG = (short) 0xFFD8;

  /** The JPEG segments that open a baseline, an extended and a progressive frame. */
  private static final Set<Integer> FRAMES = Set.of(0xC0, 0xC1, 0xC2);

  /** Empty unless the bytes start as a PNG, a GIF or a JPEG does. */
  static Optional<PictureSize> of(ByteBuffer data) {
    try {
      return header(data).filter(size -> size.width > 0 && size.height > 0);
    } catch (IndexOutOfBoundsException cutShort) {
      return Optional.empty();
    }
  }

  private static Optional<PictureSize> header(ByteBuffer data) {
    if (data.getLong(0) == PNG) {
      return Optional.of(new PictureSize(data.getInt(16), data.getInt(20)));
    }
    if (data.getInt(0) == GIF) {
      ByteBuffer little = data.duplicate().order(ByteOrder.LITTLE_ENDIAN);
      return Optional.of(new PictureSize(little.getChar(6), little.getChar(8)));
    }
    int at = 2;
    while (data.getShort(0) == JPEG && data.get(at) == -1) {
      int kind = Byte.toUnsignedInt(data.get(at + 1));
      if (FRAMES.contains(kind)) {
        return Optional.of(new PictureSize(data.getChar(at + 7), data.getChar(at + 5)));
      }
      at += kind == 0xFF ? 1 : 2 + data.getChar(at + 2);
    }
    return Optional.empty();
  }
}
