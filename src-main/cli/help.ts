import { DEFAULT_SECONDS } from '../workers/creation-types';

const CHECK_USAGE = 'crozzle check WORDLIST CROZZLE [--json] [--log FILE] [--strict]';
const CREATE_USAGE = `crozzle create WORDLIST [--seconds N] [--threads N] [--seed N] [--target SCORE]
                          [--steps N] [--out FILE] [--json]`;

const EXIT_STATUS = `Exit status:
  0  the crozzle is valid, or one was created
  1  a file or the crozzle is invalid, or no crozzle can be made
  2  could not run: bad usage, or a file is missing, refused or cannot be written
`;

export const OVERVIEW = `Checks, scores and creates crozzles: criss-crosses of words from a list.

Usage:
  ${CHECK_USAGE}
  ${CREATE_USAGE}
  crozzle [check | create] --help
  crozzle --version

WORDLIST is a CSV file: word count, rows, columns, level, then the words.
CROZZLE is a text file: a line for each row, a space for each empty cell.

${EXIT_STATUS}`;

export const CHECK_HELP = `Lists every problem in a word list and its crozzle, then the verdict and the score.

Usage:
  ${CHECK_USAGE}

Options:
  --json      print one JSON object instead of text
  --log FILE  also write a log of the check, replacing FILE
  --strict    count every warning as an error, and refuse the MAGAZINE level

${EXIT_STATUS}`;

export const CREATE_HELP = `Searches for a high-scoring crozzle and prints its grid. Ctrl+C gives the best so far.

Usage:
  ${CREATE_USAGE}

Options:
  --seconds N     time from start to finish (default: ${DEFAULT_SECONDS}, or no limit with --steps)
  --threads N     threads to search on (default: one for each core)
  --seed N        where the random choices start (default: a new one each run)
  --target SCORE  stop as soon as a grid scores this much
  --steps N       search for N steps on each thread instead of by the clock;
                  with --threads 1 and a --seed, every run gives the same grid
  --out FILE      also save the grid to FILE
  --json          print one JSON object instead of the grid

${EXIT_STATUS}`;
