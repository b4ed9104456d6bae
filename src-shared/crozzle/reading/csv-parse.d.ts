// The package's own types pull in Node's, which the games must do without.
declare module 'csv-parse/browser/esm/sync' {
  export interface Position {
    readonly records: number;
    readonly empty_lines: number;
    readonly index: number;
    readonly quoting: boolean;
  }

  export interface Options {
    readonly delimiter: readonly string[];
    readonly record_delimiter: readonly string[];
    readonly trim: boolean;
    readonly relax_column_count: boolean;
    readonly relax_quotes: boolean;
    readonly skip_empty_lines: boolean;
    readonly cast: (value: string, position: Position) => unknown;
    readonly on_record: () => null;
  }

  export const CsvError: new () => Error & Position & { readonly code: string };
  export function parse(text: string, options: Options): unknown;
}
