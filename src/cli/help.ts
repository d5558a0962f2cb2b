import { DEFAULT_MEMORY_MB } from '../core/life/engines/createModel';

export const HELP = `Run, convert and identify Game of Life patterns.

Usage:
  life run FILE... [--generations N] [--engine auto|tiles|hashlife] [--rule RULE]
                   [--rules DIR]... [--max-memory MB] [--out FILE] [--drop-marks] [--json]
  life identify FILE... [--rules DIR]... [--json]

run        Advances each pattern, and prints its population and bounding box.
identify   Tells a still life, oscillator or spaceship, or what a pattern settles into.

A FILE holds RLE, plaintext, Life 1.05, Life 1.06, macrocell, MCell, an apgcode or .life
JSON, gzipped or not, or alone in a zip archive. Its content decides. "-" is standard
input. * and ? are wildcards.

Options:
  --generations N   How far to run from the file's own generation: 1000, 1e9, or a power
                    such as "2**40". The default is 0, so that --out converts.
  --engine NAME     auto (the default), tiles or hashlife. Bounded boards always use tiles.
  --rule RULE       Replaces the file's rule: B36/S23, "Brian's Brain", LifeHistory, a rule
                    file's name, or any of them with a board, "B3/S23:T64,64".
  --rules DIR       A folder of .rule files. It may be repeated. A rule's file is looked for
                    beside the pattern, then in these, and then in an installed Golly.
  --max-memory MB   The engine's memory cap. The default is ${DEFAULT_MEMORY_MB}.
  --out FILE        Writes the result. The ending picks the format: .life, .rle, .cells, .mc,
                    .lif (Life 1.05) or _106.lif (Life 1.06), each also with .gz.
  --drop-marks      Keeps only the live cells of a History or Super rule, under its base rule.
  --json            Prints one line of JSON a file.
  -h, --help        Prints this text.
  --version         Prints the version.

Exit status: 0 if all went well, 1 if a file was refused, 2 for a wrong call.

Examples:
  life run acorn.rle --generations 5206
  life run gun.mc.gz --generations "2**40" --out later.mc
  life identify *.rle --json`;
