// Records what one statement names, and what lies behind its views and macros.
import type { DriverTools, Touch } from "../../index.js";
import type { Place } from "./catalog.js";
import { isRelative, touchOfPath } from "./files.js";
import type { Found, Scope } from "./scope.js";
import { Cursor, type Name, splitAt, statementsOf } from "./tokens.js";
import { type FunctionCall, type Uses, usesOf } from "./uses.js";
import { argumentsOf, type Bindings, type Value, valueOf } from "./values.js";

/** Table functions whose first argument is a path, a pattern, or a list of them. */
const READS_FILES = /^(?:read_\w+|parquet_\w+|sniff_csv|st_read\w*|delta_scan|iceberg_scan)$/;
/** Those whose first argument is a table's name. */
const READS_TABLES = /^(?:query_table|histogram(?:_values)?|duckdb_table_sample)$/;
/** Those that make up their rows, or tell of DuckDB itself. `glob` lists files, and reads none. */
const READS_NOTHING =
  /^(?:range|generate_series|unnest|repeat(?:_row)?|json_(?:each|tree)|summary|glob|which_secret|(?:force_)?checkpoint|(?:en|dis)able_\w+|(?:duckdb|pragma|pg|icu|sql|test|truncate_duckdb)_\w+)$/;

const SYSTEM_TABLE = /(?:^|\.)(?:information_schema|pg_catalog|system)\.|(?:^|\.)(?:duckdb|sqlite|pg|pragma)_\w+$/;

/** DuckDB reads a name that is no table as a file, if it ends as a file of a known format does. */
const FILE_NAME =
  /\.(?:[ct]sv|parquet|json|jsonl|ndjson|xlsx|avro|arrows?|d?db|duckdb|gpkg|shp|fgb)(?:\.(?:gz|zst))?(?:\?.*)?$/i;

/** Views and macros that nest more deeply than this are taken to lead back to themselves. */
const MAX_DEPTH = 64;

/** Where some SQL stands: in a statement, or in a view or a macro that it uses. */
interface Context {
  readonly bindings: Bindings;
  readonly depth: number;
  readonly home?: Place;
  /** The nearest view above that is a dataset. */
  readonly view?: Touch;
}

export class Recorder {
  /** A view's query is followed once for each view above it, however often it is named. */
  readonly #followed = new Map<Uses, Set<Touch | undefined>>();

  constructor(
    private readonly tools: DriverTools,
    private readonly scope: Scope,
    private readonly bindings: Bindings,
  ) {}

  get #top(): Context {
    return { bindings: this.bindings, depth: 0 };
  }

  uses(uses: Uses, context = this.#top): void {
    if (context.depth > MAX_DEPTH) {
      this.unreadable("its views or macros nest too deeply");
      return;
    }
    for (const name of uses.reads) this.read(name, context);
    for (const name of uses.writes) this.write(this.scope.find(name));
    for (const call of uses.tableFunctions) this.#tableFunction(call, context);
    for (const call of uses.functions) this.#macros(call, context);
  }

  read(name: Name, context = this.#top): void {
    const found = this.scope.find(name, context.home);
    const text = name.join(".");
    if (found?.relation) {
      this.readFound(found, context);
      return;
    }
    if (FILE_NAME.test(text)) {
      this.paths([text], "read", context);
      return;
    }
    if (SYSTEM_TABLE.test(text.toLowerCase())) return;

    // It may be a view, which would hide what it stands on.
    if (found?.database.otherSystem === undefined) this.#unknownTable();
    if (found) this.readFound(found, context);
  }

  readFound(found: Found, context = this.#top): void {
    const touch = this.#touchOf(found);
    this.#record(touch, "read", context);
    const query = found.relation?.query;
    if (!query) return;

    if (touch) this.tools.record({ facts: [{ kind: "type", dataset: touch.dataset, type: "view" }] });
    const view = touch ?? context.view;
    const views = this.#followed.get(query) ?? new Set();
    if (views.has(view)) return;
    this.#followed.set(query, views.add(view));
    this.uses(query, { bindings: { ...this.bindings, macro: undefined }, depth: context.depth + 1, home: found, view });
  }

  write(found: Found | undefined): void {
    if (!found) {
      this.#unknownTable();
      return;
    }
    if (found.relation?.hasTrigger) this.unreadable("a table that it writes has a trigger", "trigger");
    this.#record(this.#touchOf(found), "change", this.#top);
  }

  /** Notes that a table has come or gone, from which a run's scratch tables are told. */
  move(kind: "made" | "dropped", found: Found): void {
    const dataset = this.#touchOf(found)?.dataset;
    const at = Math.round((performance.timeOrigin + performance.now()) * 1000);
    if (dataset) this.tools.record({ facts: [{ kind, dataset, at }] });
  }

  paths(paths: Value, use: "read" | "change", context = this.#top): void {
    if (!paths) {
      this.unreadable("a file's path is computed; give it as a constant or a parameter", "path");
      return;
    }
    for (const path of paths) {
      const isSearchedFor = use === "read" && this.scope.catalog.searchesForFiles && isRelative(path);
      if (isSearchedFor) this.unreadable("a file is found by file_search_path; give its absolute path", "path");
      else
        this.#record(
          this.#named(() => touchOfPath(this.tools, path, use)),
          use,
          context,
        );
    }
  }

  unreadable(reason: string, subject = "duckdb"): void {
    this.tools.problem(
      "unreadable-sql",
      `duckdb: not all that a statement touched is known, because ${reason}.`,
      subject,
    );
  }

  #unknownTable(): void {
    const message =
      "duckdb: cannot tell which database has a table, or whether it is a view. Attach in a call of its own.";
    this.tools.problem("unknown-schema", message, "duckdb");
  }

  #touchOf({ database, schema, table }: Found): Touch | undefined {
    const { otherSystem } = database;
    if (otherSystem === undefined) return this.#named(() => database.touchOf(schema, table));
    const message = `duckdb: the tables of an attached ${otherSystem} database are not named.`;
    this.tools.problem("uncaptured-driver", message, `duckdb-${otherSystem}`);
    return undefined;
  }

  /** One name that is refused must not cost the statement its others. */
  #named(name: () => Touch | undefined): Touch | undefined {
    try {
      return name();
    } catch (error) {
      if ((error as Error).name !== "LocationError") throw error;
      this.tools.problem("invalid-location", `duckdb: ${(error as Error).message}`);
      return undefined;
    }
  }

  #record(touch: Touch | undefined, use: "read" | "change", { view }: Context): void {
    if (!touch) return;
    if (use === "change") {
      this.tools.record({ writes: [touch] });
      return;
    }
    const facts = view ? [{ kind: "view", view: view.dataset, table: touch.dataset } as const] : [];
    this.tools.record({ reads: [touch], facts });
  }

  #tableFunction(call: FunctionCall, context: Context): void {
    const { name } = call;
    if (this.#macros(call, context) || this.scope.catalog.ownFunctions.has(name)) return;
    const [first = []] = splitAt(call.args, ",");
    const value = valueOf(first, context.bindings);

    if (READS_FILES.test(name)) {
      this.paths(value, "read", context);
    } else if (READS_TABLES.test(name)) {
      const written = value ? undefined : new Cursor(first).name();
      const isPlainName = written !== undefined && first.length === written.length * 2 - 1 && !context.bindings.macro;
      const names = isPlainName ? [written] : value?.map(tableNameIn);
      if (!names) this.unreadable("a table's name is computed", name);
      for (const each of names ?? []) this.read(each, context);
    } else if (name === "query") {
      const [tokens] = statementsOf(value?.[0] ?? "") ?? [];
      if (tokens) this.uses(usesOf(tokens), { ...context, depth: context.depth + 1 });
      else this.unreadable("the text of a query is computed", name);
    } else if (!READS_NOTHING.test(name)) {
      this.unreadable(`the function ${name} is not known`, name);
    }
  }

  /** Follows a call if it is of a macro, and says whether it is. */
  #macros({ name, args }: FunctionCall, context: Context): boolean {
    const all = this.scope.macrosCalled(name);
    if (all.length === 0) return false;
    const count = splitAt(args, ",").length;
    const fitting = all.filter((macro) => macro.parameters.length === count);
    for (const macro of fitting.length ? fitting : all) {
      const given = argumentsOf(args, (index) => macro.parameters[index] ?? "", context.bindings);
      const values = new Map(macro.parameters.map((parameter) => [parameter, given.get(parameter)]));
      this.uses(macro.body, { ...context, bindings: { ...this.bindings, macro: values }, depth: context.depth + 1 });
    }
    return true;
  }
}

/** `query_table` takes a name as SQL writes it, or a path. */
function tableNameIn(text: string): Name {
  return FILE_NAME.test(text) ? [text] : new Cursor(statementsOf(text)?.[0] ?? []).name();
}
