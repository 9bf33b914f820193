/** An island while it is being edited. It may be unfinished: the server judges it at the end. */

import { heading, Layout } from "../board/layout.js";

/** Terrains that take no number. */
const BARE = ["desert", "lake"];

export class Draft {
  /** @param {import("./island.js").Deal} deal */
  constructor({ view, coast }) {
    this.view = { ...view, board: structuredClone(view.board), robber: null, pieces: [] };
    const layout = new Layout(this.view.board);
    /** @param {string} id */
    const bearing = (id) => (heading(layout.middle, layout.at(id)) + 450) % 360;
    /** Clockwise from the north. */
    this.coast = coast.toSorted((a, b) => bearing(a) - bearing(b));
    /** Row by row, or column by column where a corner points north. */
    this.land = layout.land.toSorted(({ at: [q, r] }, { at: [otherQ, otherR] }) =>
      layout.north === "side" ? r - otherR || q - otherQ : q - otherQ || r - otherR,
    );
  }

  get numbered() {
    return this.land.filter((hex) => !BARE.includes(hex.terrain));
  }

  get harbours() {
    return this.view.board.harbours;
  }

  /** @param {string} place */
  hex(place) {
    return this.land.filter((hex) => hex.id === place)[0];
  }

  /** @param {string} edge */
  harbourAt(edge) {
    return this.harbours.find((harbour) => harbour.edge === edge)?.trades ?? null;
  }

  /**
   * @param {string} place
   * @param {string} terrain
   */
  setTerrain(place, terrain) {
    this.hex(place).terrain = terrain;
    if (BARE.includes(terrain)) this.setNumber(place, 0);
  }

  /**
   * @param {string} place
   * @param {number} number 0 for none.
   */
  setNumber(place, number) {
    Object.assign(this.hex(place), { number, chip: number });
  }

  /**
   * A new harbour replaces those that it would touch, so moving one along takes a single step.
   * @param {string} edge
   * @param {string | null} trades
   */
  setHarbour(edge, trades) {
    const { corners } = this.#edge(edge);
    const clear = this.harbours.filter((other) =>
      trades
        ? !this.#edge(other.edge).corners.some((corner) => corners.includes(corner))
        : other.edge !== edge,
    );
    this.view.board.harbours = trades ? [...clear, { edge, trades }] : clear;
  }

  /** @returns {import("./island.js").Island} */
  toIsland() {
    return {
      hexes: this.land.map(({ at, terrain, chip }) => ({ at, terrain, number: chip || null })),
      harbours: this.harbours.map(({ edge, trades }) => ({ edge: this.#edge(edge).hexes, trades })),
    };
  }

  /** @param {string} id */
  #edge(id) {
    return this.view.board.edges.filter((edge) => edge.id === id)[0];
  }
}
