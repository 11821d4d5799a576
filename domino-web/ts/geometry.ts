import type { Tile } from "./types.js";

/** How to lay the table out. A number beyond its range becomes the nearest in it. */
export interface GeometryOptions {
  /** The most that the table measures across, in half tiles, from 12 to 400. */
  width?: number;
  /** The width and the height to fit, in any unit, such as pixels. They are rounded. */
  screen?: readonly [number, number];
  /** Whether each train has a row, with the viewer's at the bottom. */
  trainRows?: boolean;
}

/** A tile measures 200 by 100. x goes to the right, and y downward. */
export interface Point {
  x: number;
  y: number;
}

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Lay the tile flat with `numbers[0]` at the left, turn it clockwise, and put it on `centre`. */
export interface TileSpot {
  tile: Tile;
  numbers: [number, number];
  centre: Point;
  /** In degrees. */
  rotation: number;
  halves: [Point, Point];
  /** A line to draw from its parent, if the two do not touch. */
  connector: [Point, Point] | null;
}

/** The square that the next tile on an end will cover. */
export interface EndSpot {
  end: string;
  number: number;
  closed: string | null;
  centre: Point;
  rotation: number;
  connector: [Point, Point] | null;
}

export interface TrainRow {
  train: string;
  owner: number | null;
  marked: boolean;
  openDouble: boolean;
  /** How many of its first tiles are left out. */
  hidden: number;
  openEnd: EndSpot;
  bounds: Bounds;
  /** The part that is free for a name. */
  label: Bounds;
}

export interface Geometry {
  tiles: TileSpot[];
  ends: EndSpot[];
  bounds: Bounds;
  /** With a `screen`, the box to show on it. */
  frame?: Bounds;
  /** Under `trainRows`, from the top. */
  rows?: TrainRow[];
}
