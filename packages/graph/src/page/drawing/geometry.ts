export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** A box by its top left corner. */
export type Box = Point & Size;

/** A node to be placed. The layout sets its box's corner, and widens it to fill its column. */
export interface Block {
  box: Box;
}

/** An edge to be routed. The layout sets the points that it passes between its ends, which keep it clear of boxes. */
export interface Wire {
  from: Block;
  to: Block;
  bends: Point[];
  /** The room for words on it. The layout sets the corner, or takes the label away where it has no place for it. */
  label?: Box;
}

/** Blocks and the wires among them. */
export interface Group {
  blocks: Block[];
  wires: Wire[];
}
