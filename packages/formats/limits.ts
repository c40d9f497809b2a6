export const MAX_FILE_BYTES = 100_000_000;
/** Of all the members of a zip or an xlsx together. */
export const MAX_UNPACKED_BYTES = 500_000_000;
export const MAX_ZIP_MEMBERS = 100_000;
export const MAX_ENTRIES = 1_000_000;
export const MAX_LANGUAGES = 300;
export const MAX_COLUMNS = 1_000;
/** In characters: of a line of a table, or of a cell of a sheet. */
export const MAX_LINE_LENGTH = 1_000_000;
/** Of a sheet, with the empty cells before each row's last. */
export const MAX_CELLS = 50_000_000;
/** Of XML or JSON. */
export const MAX_DEPTH = 100;

export const MAX_JSON_OBJECTS = 5_000_000;
/** The XML elements or Toolbox fields of one entry. */
export const MAX_ENTRY_PARTS = 100_000;
/** In code points. A longer form costs only its own row. */
export const MAX_FORM_LENGTH = 500;
