import type * as V8 from "node:v8";
import { LRUCache } from "lru-cache";
import { parse } from "./parse.js";
import { MAX_SHAPE_LENGTH, type Piece, Pieces } from "./shape.js";
import { type Dialect, emptyDraft, type Statement, UnreadableSql } from "./statement.js";

/** What each dialect's cache may hold. */
const MAX_BYTES = 4 * 1024 * 1024;
/** A longer text is seldom sent twice, so only its shape is kept. */
const MAX_EXACT_LENGTH = 8 * 1024;
/** The limits, in characters, past which nothing is parsed. A syntax tree is many times as large as its text. */
const MAX_TEXT_LENGTH = 64 * 1024 * 1024;
const MAX_LENGTH_OF_ALL_SHAPES = 2 * 1024 * 1024;

type Cache = LRUCache<string, readonly Statement[]>;
const caches: Partial<Record<Dialect, Cache>> = {};

/** An estimate from above: two bytes a character, in the key and again in names, and the objects that hold them. */
function bytesOf(statements: readonly Statement[], key: string): number {
  let objects = 1;
  for (const { reads, writes, effects, changes = [], calls = [], defines } of statements) {
    objects += 2 + reads.length + writes.length + effects.length + changes.length + calls.length;
    // A body has no more than an object for a few characters. A table keeps little but its keys.
    if (defines) objects += defines.definition.kind === "table" ? 4 : Math.ceil(key.length / statements.length / 8);
  }
  return 4 * key.length + 160 * objects;
}

/** A piece cut from a string keeps all of that string in memory, be it a whole dump. A copy does not. */
function copyOf(text: string): string {
  return ` ${text}`.slice(1);
}

/** A syntax tree and its walk take up to this many bytes for a character of SQL, as in `f(a,a,a,…)`. */
const BYTES_FOR_A_CHARACTER = 400;
const ALWAYS_FITS = 16 * 1024;
/** V8 counts its young generation as available, though nothing that lasts can stay there. */
const YOUNG_GENERATION_BYTES = 48 * 1024 * 1024;

/** Running out of heap cannot be caught: it ends the job. */
function parseIfItFits(sql: string, dialect: Dialect): Statement[] {
  if (sql.length > ALWAYS_FITS) {
    // Loading it at once would slow every job's start.
    const { getHeapStatistics } = require("node:v8") as typeof V8;
    const free = getHeapStatistics().total_available_size - YOUNG_GENERATION_BYTES;
    if (sql.length * BYTES_FOR_A_CHARACTER > free) throw new UnreadableSql("it is too long for the heap that is left");
  }
  return parse(sql, dialect);
}

function unclear(error: unknown): Statement[] {
  if (!(error instanceof UnreadableSql)) throw error;
  return [{ ...emptyDraft(), unclear: error.reason }];
}

function readPiece(sql: string, { shape, start, end }: Piece, dialect: Dialect, cache: Cache): readonly Statement[] {
  const known = cache.get(shape);
  if (known) return known;
  try {
    const key = copyOf(shape);
    const statements = parseIfItFits(key, dialect);
    cache.set(key, statements);
    return statements;
  } catch (error) {
    if (!(error instanceof UnreadableSql) || end - start > MAX_SHAPE_LENGTH) return unclear(error);
  }
  // A few statements are valid only with their own constants, as `float(24)` is and `float(0)` is not.
  try {
    return parseIfItFits(copyOf(sql.slice(start, end)), dialect);
  } catch (error) {
    return unclear(error);
  }
}

/** For each statement of a text, the first piece that has its shape. */
function piecesOf(sql: string, dialect: Dialect): Piece[] {
  if (sql.length > MAX_TEXT_LENGTH) throw new UnreadableSql("its text is longer than 64 MB");
  const byShape = new Map<string, Piece>();
  const all: Piece[] = [];
  let length = 0;
  const pieces = new Pieces(sql, dialect);
  for (let piece = pieces.next(); piece; piece = pieces.next()) {
    const { shape } = piece;
    const first = byShape.get(shape);
    all.push(first ?? piece);
    if (first) continue;
    byShape.set(shape, piece);
    length += shape.length;
    if (length > MAX_LENGTH_OF_ALL_SHAPES) throw new UnreadableSql("its text has over 2 MB of different statements");
  }
  return all;
}

function read(sql: string, dialect: Dialect, cache: Cache): readonly Statement[] {
  let pieces: Piece[];
  try {
    pieces = piecesOf(sql, dialect);
  } catch (error) {
    return unclear(error);
  }
  const [only] = pieces;
  if (only && pieces.length === 1) return readPiece(sql, only, dialect, cache);
  const byPiece = new Map([...new Set(pieces)].map((piece) => [piece, readPiece(sql, piece, dialect, cache)]));
  const statements: Statement[] = [];
  for (const piece of pieces) for (const statement of byPiece.get(piece) ?? []) statements.push(statement);
  return statements;
}

/**
 * What each statement of `sql` does, at once, for SQL that a database has accepted. SQL that cannot be read is one
 * statement that is `unclear`. The result is cached and shared: statements of one shape are one object.
 * For PostgreSQL, await `loadPostgresParser` first.
 */
export function statementsOf(sql: string, dialect: Dialect): readonly Statement[] {
  const cache = (caches[dialect] ??= new LRUCache({ maxSize: MAX_BYTES, sizeCalculation: bytesOf }));
  if (sql.length > MAX_EXACT_LENGTH) return read(sql, dialect, cache);
  const known = cache.get(sql);
  if (known) return known;
  const key = copyOf(sql);
  const statements = read(key, dialect, cache);
  cache.set(key, statements);
  return statements;
}
