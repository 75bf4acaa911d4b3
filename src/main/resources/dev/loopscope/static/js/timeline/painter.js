/** @import {Axis} from "./axes.js" */
/** @import {Bar, Part, Row} from "./lanes.js" */
import { barReaching } from "./lanes.js";

/** @typedef {{from: number, span: number}} View The part of the axis that shows. */

export const GUTTER = 84;
export const RULER = 22;
export const ROW = 24;
const THINNEST = 2;
const TICK_SPACING = 90;

/** Draws the timeline. Its work grows with the canvas's width, and not with the number of bars. */
export class Painter {
  /** @type {Map<string, string>} */
  #colours = new Map();
  #canvas;
  #pen;
  #width = 0;
  #xOf = (/** @type {number} */ position) => position;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  forgetColours() {
    this.#colours.clear();
  }

  /** @param {Row[]} rows @param {Axis} axis @param {View} view @param {number} playhead */
  paint(rows, axis, view, playhead) {
    const canvas = this.#canvas;
    const pen = this.#pen;
    const height = RULER + rows.length * ROW + 4;
    canvas.style.height = `${height}px`;
    this.#width = canvas.clientWidth;
    if (this.#width <= GUTTER) return;
    canvas.width = this.#width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.font = `11px ${getComputedStyle(canvas).fontFamily}`;
    pen.textBaseline = "middle";
    const perPixel = view.span / (this.#width - GUTTER);
    this.#xOf = (position) => GUTTER + (position - view.from) / perPixel;

    this.#paintRuler(axis, view, perPixel, height);
    rows.forEach((row, index) => {
      const top = RULER + index * ROW;
      if (row.name) {
        this.#rectangle("line", 0, top, this.#width, 1);
        this.#text("muted", row.name, 0, top + ROW / 2 + 1, GUTTER - 6);
      }
      let i = barReaching(row, view.from);
      while (i < row.bars.length && row.bars[i].from <= view.from + view.span) {
        const bar = row.bars[i];
        this.#paintBar(bar, top + 3);
        // Bars that end under this one's pixels would not show.
        i = barReaching(row, Math.max(bar.to, bar.from + THINNEST * perPixel), i + 1);
      }
    });
    const x = this.#xOf(playhead);
    if (x >= GUTTER) {
      this.#rectangle("text", x - 0.75, RULER - 4, 1.5, height);
      pen.fill(new Path2D(`M${x - 5} ${RULER - 6}h10l-5 7z`));
    }
  }

  /** @param {Axis} axis @param {View} view @param {number} perPixel @param {number} height */
  #paintRuler(axis, view, perPixel, height) {
    const least = TICK_SPACING * perPixel;
    const power = 10 ** Math.floor(Math.log10(least));
    const gap = power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
    for (let tick = Math.ceil(view.from / gap); tick * gap < view.from + view.span; tick++) {
      const x = Math.round(this.#xOf(tick * gap));
      const label = axis.label(Math.abs(tick * gap));
      this.#rectangle("line", x, 2, 1, height);
      if (x + 4 + this.#pen.measureText(label).width < this.#width) this.#text("muted", label, x + 4, 8, Infinity);
    }
  }

  /** @param {Bar} bar @param {number} top */
  #paintBar(bar, top) {
    const [left, width] = this.#paintPart(bar, top, THINNEST);
    bar.parts?.forEach((part) => this.#paintPart(part, top, 0));
    // A gap keeps neighbours apart, where there is room for one.
    if (width > 6) this.#pen.clearRect(left + width - 1, top, 1, ROW - 5);
    if (width > 28) this.#text("on-bar", bar.label, left + 5, top + ROW / 2 - 2, width - 9);
  }

  /** @param {Part} part @param {number} top @param {number} thinnest */
  #paintPart({ from, to, tone }, top, thinnest) {
    const left = Math.max(GUTTER, this.#xOf(from));
    const width = Math.max(thinnest, Math.min(this.#width, this.#xOf(to)) - left);
    this.#rectangle(`${tone}-bar`, left, top, width, ROW - 5);
    return [left, width];
  }

  /** @param {string} colour @param {number} x @param {number} y @param {number} width @param {number} height */
  #rectangle(colour, x, y, width, height) {
    this.#pen.fillStyle = this.#colour(colour);
    this.#pen.fillRect(x, y, width, height);
  }

  /** @param {string} colour @param {string} text @param {number} x @param {number} y @param {number} room */
  #text(colour, text, x, y, room) {
    const short = text.slice(0, 200);
    const share = room / this.#pen.measureText(short).width;
    this.#pen.fillStyle = this.#colour(colour);
    this.#pen.fillText(share >= 1 ? short : `${short.slice(0, Math.max(0, short.length * share - 2))}…`, x, y);
  }

  /** A canvas cannot read a custom property, but its element can. @param {string} name */
  #colour(name) {
    let colour = this.#colours.get(name);
    if (!colour) {
      this.#canvas.style.color = `var(--${name})`;
      colour = getComputedStyle(this.#canvas).color;
      this.#colours.set(name, colour);
    }
    return colour;
  }
}
