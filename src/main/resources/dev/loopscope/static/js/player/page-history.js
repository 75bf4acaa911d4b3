/** @import {PageState, Screens} from "../types.js" */
import { firstIndex } from "../search.js";

/** The states of a run's pages, by step. */
export class PageHistory {
  /** @type {Map<string, {state: PageState, step: number}[]>} */
  #tracks = new Map();

  /** @param {Screens | undefined} screens @param {(state: PageState) => number} stepOf */
  constructor(screens, stepOf) {
    const states = screens?.states ?? [];
    for (const state of states) {
      const key = `${state.painted} ${state.thread}`;
      const track = this.#tracks.get(key) ?? [];
      track.push({ state, step: Math.max(stepOf(state), track.at(-1)?.step ?? 0) });
      this.#tracks.set(key, track);
    }
    this.threads = [...new Set(states.map((state) => state.thread))];
  }

  /** @param {number} at @param {string} thread @param {boolean} painted @returns {PageState | undefined} */
  stateAt(at, thread, painted) {
    const track = this.#tracks.get(`${painted} ${thread}`) ?? [];
    return track[firstIndex(0, track.length, (i) => track[i].step > at) - 1]?.state;
  }
}
