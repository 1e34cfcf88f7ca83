package cachescope.system.model;

/** The part of a user that an edit form submits, and that the cache holds. */
public record Profile(long id, String name, String city) {
  /** A field that can be edited. */
  public enum Field implements Named {
    NAME,
    CITY
  }

  public static Profile from(long id, Row row) {
    return new Profile(id, row.cell(0), row.cell(1));
  }

  public Row toRow() {
    return Row.of(name, city);
  }

  public Profile with(Field field, String value) {
    return field == Field.NAME ? new Profile(id, value, city) : new Profile(id, name, value);
  }
}
