// Reads the form in which PostgreSQL stores a statement whose names it has resolved: `{VAR :varno 1 :varattno 2}`.

type Part = TreeNode | Part[] | string | undefined;

export class TreeNode {
  constructor(
    readonly kind: string,
    private readonly fields: ReadonlyMap<string, Part>,
  ) {}

  /** A server that names a field otherwise must fail the oracle, and not empty it. */
  #field(name: string): Part {
    if (!this.fields.has(name)) throw new Error(`This server's ${this.kind} has no ${name}`);
    return this.fields.get(name);
  }

  text(name: string): string {
    const value = this.#field(name);
    return typeof value === "string" ? value : "";
  }

  number(name: string): number {
    return Number(this.text(name));
  }

  is(name: string): boolean {
    return this.text(name) === "true";
  }

  list(name: string): Part[] {
    const value = this.#field(name);
    return Array.isArray(value) ? value : [];
  }

  /** A list of strings, each of which is stored in quotes. */
  names(name: string): string[] {
    return this.list(name).flatMap((item) => (typeof item === "string" ? item.slice(1, -1) : []));
  }

  node(name: string): TreeNode | undefined {
    return this.nodes(name)[0];
  }

  /** The nearest nodes in these fields. */
  nodes(...names: string[]): TreeNode[] {
    return names.flatMap((name) => nodesIn(this.#field(name)));
  }

  /** The nearest nodes in all fields but these. */
  children(...except: string[]): TreeNode[] {
    return [...this.fields].flatMap(([name, value]) => (except.includes(name) ? [] : nodesIn(value)));
  }
}

export function nodesIn(part: Part): TreeNode[] {
  if (Array.isArray(part)) return part.flatMap(nodesIn);
  return part instanceof TreeNode ? [part] : [];
}

export function readTree(text: string): TreeNode[] {
  const tokens = text.match(/[(){}]|(?:\\.|[^ \n\t(){}\\])+/gs) ?? [];
  let at = 0;

  function readNode(): TreeNode {
    const kind = tokens[at++] ?? "";
    const fields = new Map<string, Part>();
    for (let token = tokens[at++]; token !== undefined && token !== "}"; token = tokens[at++]) {
      // The other tokens are the bytes of a constant.
      if (token.startsWith(":")) fields.set(token.slice(1), readPart());
    }
    return new TreeNode(kind, fields);
  }

  function readPart(): Part {
    const token = tokens[at++];
    if (token === undefined) throw new Error("A tree ends too soon");
    if (token === "{") return readNode();
    if (token !== "(") return token === "<>" ? undefined : token.replace(/\\(.)/gs, "$1");
    const list: Part[] = [];
    while (tokens[at] !== ")") list.push(readPart());
    at++;
    return list;
  }

  return nodesIn(readPart());
}
