// As much of csv-parse as is used. Its own types bring in all of Node's, which the compiler must refuse here.
export interface Options {
  readonly delimiter: string;
  readonly record_delimiter?: string;
  readonly relax_column_count?: boolean;
  readonly relax_quotes?: boolean;
  readonly trim?: boolean;
}

export class CsvError extends Error {}

export function parse(text: string, options: Options): string[][];
